// A little flag for each way in which this game is not the usual one.
import { feather } from "./art/controls.js";
import { at, framed, shape, toy } from "./art/pen.js";
import { star } from "./art/signs.js";
import { requestPicture } from "./request-pictures.js";
import { word } from "./words.js";

const line = document.getElementById("pennants");
let shown;

function pennant(label, picture) {
  const flag = document.createElement("div");
  flag.innerHTML = framed(toy("plink", shape("M-46-60H46V34L0 60-46 34Z", "#fff3b8") + at(0, -8, picture, 0.44)), 96, 124);
  flag.setAttribute("role", "img");
  return Object.assign(flag, { title: label });
}

export function showPennants(reply) {
  const { game, gentle, options } = reply;
  const key = JSON.stringify([game, gentle, options]);
  if (key === shown) return;
  shown = key;
  const forOption = ([name, value]) =>
    pennant(
      word("page", "option", { name, value }),
      requestPicture({ intent: "choose", slots: { [name]: value } }, reply) || at(0, 0, star(), 2.4),
    );
  const forGentle = gentle ? [pennant(word("page", "gentle"), at(0, 0, feather(), 2.5))] : [];
  line.replaceChildren(...forGentle, ...Object.entries(options).map(forOption));
}
