import { chick, SIZES } from "./chick.js";
import { nest } from "../../art/nest.js";
import { at, draw, named, rope } from "../../art/pen.js";
import { leaf } from "../../art/signs.js";
import { sparrow } from "./sparrow.js";
import { worm } from "./worm.js";

const PERCHES = { big: [-63, 34, 0.76], fluffy: [12, 35, 0.8], tiny: [74, 25, 0.98] };

export function chickMarkup(bird, size, isFull, mood) {
  return `<g class="pivot chick ${isFull ? "full" : "hungry"}" data-chick="${bird} ${size}">${chick(bird, size, isFull, mood)}</g>`;
}

/** A parent behind its three chicks, within a circle of radius 125. */
export const family = (bird, closed, { hasWorm = false, mood = "bright" } = {}) =>
  draw(
    rope("M-74-14Q0-4 84-18", "#9a6338", 5),
    at(88, -26, leaf(), 0.42, 10),
    at(
      6,
      -62,
      named("pivot parent", sparrow(bird, mood), hasWorm && at(80, -4, named("beakful", worm()), 0.8, 75)),
      0.7,
    ),
    SIZES.map((size) =>
      at(...PERCHES[size].slice(0, 2), chickMarkup(bird, size, closed.includes(size), mood === "asleep" ? mood : undefined), PERCHES[size][2]),
    ).join(""),
    at(0, 66, nest(100, 48)),
  );
