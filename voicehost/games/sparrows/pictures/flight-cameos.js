// What a parent bird meets on the way, for `sparrows.flew`. Each takes the bird's colour from the event.
import { cow } from "../../art/farmyard.js";
import { rainbow } from "../../art/nature.js";
import { lawn, puffyCloud, WATER } from "../../art/outdoors.js";
import { at, flip, pair, shape, times } from "../../art/pen.js";
import { dashes, scene } from "../../art/scene.js";
import { drop } from "../../art/signs.js";
import { ANIMALS } from "../animals/animals.js";
import { FAMILIES, sparrow } from "./sparrow.js";

const { bee } = ANIMALS;

const flying = (bird, mood) =>
  shape("M-14 6C-56 4-80-36-72-72Q-56-68-50-56Q-40-62-32-46C-14-40 0-16-14 6Z", FAMILIES[bird].wing) +
  sparrow(bird, mood) +
  dashes("M-84 34h-26M-58 54h-36");

const raindrop = (n) => at([-76, -44, 50, 84, 74, -84][n], [-24, -10, -22, -4, 56, 14][n], drop(WATER), 0.36);

export const FLIGHT_CAMEOS = {
  through_a_cloud: ({ bird = "blue" } = {}) =>
    scene(
      [-7, 13, 108],
      at(-24, -14, puffyCloud(), 1.3),
      at(26, -8, flying(bird, "happy"), 0.8, -12),
      at(-10, 44, puffyCloud(), 1.4),
    ),
  past_the_cows: ({ bird = "blue" } = {}) =>
    scene([0, 7, 124], lawn(74, 100), pair(at(-54, 32, cow(), 0.52)), at(6, -56, flying(bird), 0.62)),
  racing_a_bee: ({ bird = "blue" } = {}) =>
    scene([3, -8, 111], at(0, -44, flying(bird), 0.75), at(22, 58, bee(), 0.66), dashes("M-34 54h-34M-30 72h-22")),
  under_a_rainbow: ({ bird = "blue" } = {}) =>
    scene(
      [0, 6, 115],
      at(0, 0, rainbow(), 0.3),
      pair(at(-84, 4, puffyCloud(), 0.44)),
      at(6, 24, flying(bird, "happy"), 0.64),
    ),
  through_the_rain: ({ bird = "blue" } = {}) =>
    scene([3, -6, 108], at(0, -66, puffyCloud(), 1.1), times(6, raindrop), at(8, 44, flying(bird), 0.66)),
  flying_upside_down: ({ bird = "blue" } = {}) => scene([-19, 0, 103], at(0, 0, flip(flying(bird, "happy")), 1, 180)),
};
