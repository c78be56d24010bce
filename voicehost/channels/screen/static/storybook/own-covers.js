// The pictures that a grown-up can give to the stories that they record. Each fits a square of 200.
import { ANIMALS, teddyFace } from "../art/animals.js";
import { at } from "../art/pen.js";
import { crown, drop, heart, leaf, star, sun } from "../art/signs.js";

const animal = (index) => () => at(0, 4, ANIMALS[index](), 1.35);
const sign = (drawing) => () => at(0, 0, drawing(), 2.4);

export const OWN_COVERS = {
  teddy: () => at(0, 4, teddyFace(), 1.35),
  panda: animal(0),
  zebra: animal(1),
  kangaroo: animal(2),
  dolphin: animal(3),
  octopus: animal(4),
  star: sign(star),
  heart: sign(heart),
  crown: sign(crown),
  leaf: sign(leaf),
  raindrop: sign(() => drop("#4aa3d8")),
  sun: () => at(0, 0, sun(), 1.1),
};
