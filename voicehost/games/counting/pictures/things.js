// What is counted, and what each answer brings. Each is about 56 across.
import { flower } from "../../art/nature.js";
import { at, disc, dot, draw, GOLD, INK, LEAF, line, oval, pair, ROSE, shape, slab, WHITE } from "../../art/pen.js";
import { apple } from "../hedgehog/fruit.js";
import { worm } from "../sparrows/worm.js";

const BLUE = "#5aa9dd";
export const COLOURS = [ROSE, GOLD, BLUE, "#b9a2ee"];

export const THINGS = {
  apple: () => at(0, 3, apple()),
  worm: () => at(-1, 3, worm(), 0.85, -20),
  duck: () =>
    draw(
      shape("M-27-2Q-14 4 2-2L20 0C26 30-28 34-27-2Z", GOLD),
      shape("M19-17 30-12 19-7Z", "#f58a4b"),
      disc(9, -13, 13, GOLD),
      dot(12, -16, 2.3, INK),
      line("M-12 9Q-4 18 5 10", INK, 2),
    ),
  egg: () => shape("M0-26C14-26 21-4 21 6A21 20 0 0 1-21 6C-21-4-14-26 0-26Z", "#f3cfa0") + dot(7, 6, 2.5, "#c98f55") + dot(-6, 13, 2, "#c98f55"),
  frog: () =>
    draw(
      pair(oval(-17, 20, 10, 5, LEAF)),
      oval(0, 4, 25, 18, "#86cc62"),
      pair(disc(-12, -14, 9, WHITE) + dot(-11, -14, 3.5, INK)),
      line("M-12 5Q0 16 12 5", INK, 2.5),
    ),
  snail: () =>
    draw(
      line("M19-8 15-21M23-8 27-21", INK, 2.5),
      shape("M-28 23Q-20 12 13 12V-3A8 8 0 0 1 29-3C29 16 26 23 12 23Z", "#f3dfae"),
      disc(-7, 0, 18, "#c58ad6"),
      line("M-7 1q5-3 1-7q-11-3-11 7q3 12 15 7", INK, 2),
      dot(23, -2, 2, INK),
    ),
  sock: () => shape("M-4-26H19V8Q19 14 12 18L-8 26C-24 30-27 12-15 7L-4 2Z", BLUE) + line("M-1-17H16M-1-7H16", WHITE, 4),
  bun: () =>
    draw(
      shape("M-26 12C-28-22 28-22 26 12Q26 22 0 22T-26 12Z", "#dc9e56"),
      shape("M-21-3C-12-18 12-18 21-3Q16 8 9 2Q0 11-8 2Q-16 8-21-3Z", WHITE),
      disc(0, -17, 6, "#ec4438"),
    ),
};

/** By the goal. */
export const PRIZES = {
  picnic: () =>
    shape("M0 27C-34 0-24-20 0-18C24-20 34 0 0 27Z", "#ec4438") +
    shape("M-16-22-5-21 0-28 5-21 16-22 8-12 0-15-8-12Z", LEAF) +
    pair(dot(-9, -2, 2, GOLD)) +
    dot(0, 10, 2, GOLD),
  cake: (colour) => slab(-7, -6, 14, 34, 3, colour) + shape("M0-30C14-12 6-8 0-8S-14-12 0-30Z", GOLD),
  kite: (colour) => pair(shape("M0 0-26-16V16Z", colour)) + disc(0, 0, 6, WHITE),
  lanterns: (colour) => slab(-9, -27, 18, 54, 3, INK) + oval(0, 0, 25, 21, colour) + oval(0, 0, 11, 21, "#fff3b8"),
  bed: (colour) => shape("M-16 18C-24-8 0-28 24-26C24 0 8 20-16 18Z", colour) + line("M-24 27 12-13M-4 4H8M-4 4V-9", INK, 2),
  balloons: (colour) => line("M0 14q-6 8 0 16", INK, 2) + oval(0, -7, 18, 22, colour) + line("M-10-10Q-10-18-4-21", WHITE),
  garden: (colour) => at(0, -8, flower(colour), 1.3),
  boats: (colour) => line("M1 10V-24") + shape("M2-26 24 4H2Z", WHITE) + shape("M-27 9H27L17 25H-17Z", colour),
};

export const prize = (goal, index) => PRIZES[goal](COLOURS[index % COLOURS.length]);
