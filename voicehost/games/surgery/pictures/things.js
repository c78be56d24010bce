// What is in the doctor's bag. Each fills a button, from -100 to 100.
import { teddyFace } from "../../art/animals.js";
import { feather } from "../../art/controls.js";
import { eye } from "../../art/face.js";
import { flower } from "../../art/nature.js";
import { at, disc, dot, draw, flip, GOLD, INK, LEAF, line, pair, ROSE, rope, shape, slab, times, WHITE, WOOD } from "../../art/pen.js";
import { quilt } from "../../art/quilt.js";
import { crown, drop, heart, moon, note, snore, star, sun } from "../../art/signs.js";
import { apple, pear } from "../hedgehog/fruit.js";
import { portrait } from "./patients.js";

const SKIN = "#eebd8b";

export const THINGS = {
  listen: () =>
    draw(
      rope("M-62-70C-84-10-56 8-34 8S16-10-6-70M-34 8C-34 96 52 96 52 30", "#4aa3d8", 9),
      disc(-58, -74, 10, WHITE) + disc(-10, -74, 10, WHITE),
      disc(52, 10, 30, "#e4edf2") + at(52, 11, heart(), 0.62),
    ),
  look: () => rope("M28 28 74 74", WOOD, 18) + disc(-18, -18, 66, WOOD) + disc(-18, -18, 54, "#e3f4fd") + eye(-18, -18, 22),
  tickle: () =>
    draw(
      at(-22, -14, teddyFace("happy") + shape("M-15 22H15Q13 44 0 44T-15 22Z", "#9c2433"), 1.15, -14),
      at(52, 52, flip(feather()), 1.3),
      line("M56-62 72-78M66-40 88-46M66-18 86-10", "#e07b1f", 6),
    ),
  cuddle: () =>
    draw(
      at(0, 4, heart(), 3.3),
      at(0, -6, teddyFace("happy"), 0.68),
      pair(rope("M-74 0Q-70 48-16 40", "#2fb3a6", 15) + disc(-12, 39, 11, SKIN)),
    ),
  blanket: () => at(0, -44, quilt(66, 92)),
  pear: () => at(0, 12, pear(), 2.7),
  song: () => at(-44, 22, note(), 2.4, -10) + at(32, -14, note(), 2.4, 10),
  nap: () => slab(-80, 4, 160, 72, 30, WHITE) + pair(eye(-28, 34, 13, "asleep")) + at(14, -44, snore(), 1.9),
  plaster: () => at(0, 0, slab(-84, -28, 168, 56, 26, SKIN) + slab(-28, -28, 56, 56, 2, WHITE) + times(2, (n) => dot(n * 112 - 56, 0, 4, INK)), 1, -30),
  drink: () => at(0, 0, drop("#8cc9f5"), 2.4),
  kiss: () => at(0, 0, heart(), 2.6),
};

const STICKERS = {
  star: () => at(0, 4, star(), 2.2),
  heart: () => at(0, 2, heart(), 2.2),
  rainbow: () => [ROSE, GOLD, LEAF, "#4aa3d8"].map((colour, n) => line(`M${n * 12 - 60} 30a1 1 0 0 1 ${120 - n * 24} 0`, colour, 13)).join(""),
  crown: () => at(0, 0, crown(), 1.9),
  moon: () => at(0, 0, moon(), 1.8),
  sun: () => at(0, 0, sun(), 0.9),
  flower: () => at(0, -14, flower(ROSE), 2.8),
  apple: () => at(0, 6, apple(), 2.1),
};

export const sticker = (name) =>
  disc(0, 0, 92, WHITE) + dot(0, 0, 82, "#cfe6fb") + (STICKERS[name]?.() ?? portrait(name, "happy"));

/** A squiggle over whoever is not quite right. */
export const bother = () => line("M-34 8C-50-30 10-36 4 0S-34 10-8-14S50-10 30 12", "#8a6fd1", 5);
