// Finding more worms, for `sparrows.dug`.
import { at, dot, flip, INK, line, rope, shape, slab, WOOD } from "../../art/pen.js";
import { scene } from "../../art/scene.js";
import { sparrow } from "./sparrow.js";
import { worm } from "./worm.js";

const mud = () =>
  shape("M-104 60Q-96 34-66 38Q-40 24-10 36Q24 22 54 36Q96 30 104 60C80 116-80 116-104 60Z", "#80562f") +
  dot(-74, 62, 4, "#a8744a") +
  dot(78, 58, 5, "#a8744a");

const spade = () =>
  rope("M0-20V-76M-12-78H12", WOOD, 6) +
  shape("M-18-22H18V6Q0 32-18 6Z", "#e5483f") +
  slab(-6, -30, 12, 16, 3, "#e5483f");

const stone = () =>
  shape("M8 6Q-6-6 2-22L16-44Q22-54 36-52L58-60Q72-62 82-52L104-44Q116-36 116-20Q124-2 108 6L66 14Z", "#aab2bd") +
  line("M58-58 52-38 62-28M108 4 92-10", INK, 2.5) +
  dot(30, -20, 5, "#8a94a2") +
  dot(84, -30, 4, "#8a94a2") +
  dot(56, -6, 3.5, "#8a94a2");

export const WORM_CAMEOS = {
  digging_in_the_mud: () =>
    scene(
      [4, 4, 126],
      at(74, 18, spade(), 1, 14),
      mud(),
      at(-52, -10, sparrow("blue"), 0.7, 24),
      at(30, 16, flip(worm()), 1, 60) + at(-34, 72, worm()) + at(42, 74, flip(worm())),
    ),
  under_a_stone: () =>
    scene(
      [-2, 5, 125],
      mud(),
      at(90, 42, flip(at(0, 0, stone(), 1.05, -52))),
      at(-66, -6, sparrow("red"), 0.62, 10),
      at(8, 26, flip(worm()), 0.9, 50) + at(-30, 74, worm()) + at(46, 66, flip(worm())),
    ),
};
