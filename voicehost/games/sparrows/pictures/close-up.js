// The chicks are small on the board, so they are shown large to be picked from, and to be offered a worm.
import { chick, peeps, SIZES } from "./chick.js";
import { moonlit } from "../../art/light.js";
import { nest } from "../../art/nest.js";
import { at, disc, dot, named } from "../../art/pen.js";
import { heart } from "../../art/signs.js";
import { LANDSCAPES } from "./landscapes.js";
import { FAMILIES, sparrow } from "./sparrow.js";
import { worm } from "./worm.js";

const DURATION = 2000;
const PERCHED = { big: { scale: 1, top: -72 }, fluffy: { scale: 1.08, top: -62 }, tiny: { scale: 1.3, top: -54 } };
const BEAK_Y = { big: -35, fluffy: 45, tiny: 70 };

/** It fills the ring, whose pictures no longer matter but for the one beside the bird. */
export function chicksToPick({ bird, closed, die, peeping }) {
  const { coat, pale } = FAMILIES[bird];
  const perch = (size, n) => {
    const { scale, top } = PERCHED[size];
    const picture = at(0, 50 - 50 * scale, chick(bird, size, closed[bird].includes(size)), scale);
    const notes = peeping.includes(size) ? at(26, top, peeps()) : "";
    return at((n - 1) * 280, 110, `<g data-pick="${size}">${dot(0, 0, 50, "transparent", 80) + picture + notes}</g>`, 2.75);
  };
  return (
    disc(0, 0, 468, coat) +
    moonlit(disc(0, 0, 450, pale)) +
    at(-125, -275, sparrow(bird) + at(80, -4, worm(), 0.8, 75), 1.5) +
    at(170, -255, disc(0, 0, 70, LANDSCAPES[die].ground) + LANDSCAPES[die].picture(), 1.65) +
    SIZES.map(perch).join("") +
    at(0, 236, nest(215, 98), 1.8)
  );
}

/** `onAnswer` is called at the moment when the chick eats or refuses. */
export async function closeUp(place, details, eats, motion, onAnswer) {
  const { bird, chick: size } = details;
  const { coat, pale } = FAMILIES[bird];
  const portrait = (isFull) => at(0, 30, chick(bird, size, isFull), 2.9);
  const frame = disc(0, 0, 250, coat) + disc(0, 0, 232, pale);
  place.innerHTML =
    frame +
    named("pivot diner", portrait(false)) +
    at(0, BEAK_Y[size] - 30, named("pivot meal", at(0, 0, worm(), 1.8, 100)));
  const [diner, meal] = [".diner", ".meal"].map((selector) => place.querySelector(selector));
  const showing = motion.play(place, { scale: [0, 1, 1, 0], offset: [0, 0.1, 0.92, 1] }, { duration: DURATION });
  await motion.play(meal, { translate: ["110px -170px", "0 0"] }, { duration: 550, easing: "ease-in" });
  onAnswer();
  if (eats) {
    diner.innerHTML = portrait(true) + at(140, -110, heart(), 1.5, 15);
    meal.remove();
    motion.hop(diner, 3);
  } else {
    Object.assign(meal.style, { translate: `120px ${185 - BEAK_Y[size]}px`, rotate: "-100deg" });
    motion.play(
      meal,
      { translate: ["0 0", meal.style.translate], rotate: ["0deg", meal.style.rotate] },
      { duration: 600, easing: "ease-in" },
    );
    motion.shake(diner);
  }
  await showing;
  place.innerHTML = "";
}
