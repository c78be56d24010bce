// A round picture that comes and goes over the board: something that the words tell of, or a refusal.
import { cross } from "./art/controls.js";
import { at, creature, disc, dot, framed, named, WHITE } from "./art/pen.js";
import { RABBIT } from "./art/rabbit.js";

const box = document.getElementById("cameo");
const SHOWN_MS = 2400;

export function clearCameo() {
  box.replaceChildren();
}

/** It stays until it is cleared. Resolves when there has been time to see it. */
export function showCameo(markup, motion) {
  box.innerHTML = framed(dot(0, 0, 122, WHITE) + disc(0, 0, 116, "#e4f3cf") + creature("hum", markup), 250);
  motion.play(box.firstChild, { transform: ["scale(0.2)", "scale(1.08)", "scale(1)"] }, { duration: 380 });
  return motion.pause(SHOWN_MS);
}

/** The rabbit shakes its head at what was asked for, if that has a picture. */
export async function showRefusal(asked, motion) {
  const rabbit = named("pivot sorry", RABBIT.sorry());
  const markup = asked
    ? at(26, 0, asked, 0.72) + at(62, 58, cross(), 1.1) + at(-66, 14, rabbit, 0.62)
    : at(-8, 0, rabbit, 1.3) + at(62, 58, cross(), 1.1);
  const seen = showCameo(markup, motion);
  const picture = box.firstChild;
  picture.classList.add("refusal");
  await Promise.all([seen, motion.shake(picture.querySelector(".sorry"))]);
  picture.remove();
}
