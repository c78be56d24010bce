import { draw, INK, LEAF, line, named, shape, toy } from "../../art/pen.js";

const fruit = (kind, ...parts) => toy("pop", named(kind, ...parts));

// Each is about 50 across.
export const apple = () =>
  fruit(
    "apple",
    line("M0-14Q0-23 4-28", INK, 3.5),
    shape("M0-15C12-25 26-15 25 1C24 17 12 27 0 22C-12 27-24 17-25 1C-26-15-12-25 0-15Z", "#ec4438"),
    shape("M3-22Q10-34 21-28Q15-18 3-22Z", LEAF),
    line("M-16-1Q-16-9-10-11", "#ffc3b0", 4),
  );

export const pear = () =>
  fruit(
    "pear",
    line("M0-24Q0-31 5-35", INK, 3.5),
    shape("M0-26C11-26 9-11 17-2C28 12 17 26 0 26S-28 12-17-2C-9-11-11-26 0-26Z", "#f3dc4a"),
    shape("M-1-28Q-10-38-19-30Q-11-23-1-28Z", LEAF),
    line("M-13 11Q-13 4-9 0", "#fffbd6", 4),
  );

export const FRUIT = { apple, pear };
export const KINDS = Object.keys(FRUIT);

/** One drawing for each fruit of a heap such as `{apples: 2, pears: 1}`. */
export const fruitsOf = (heap) => KINDS.flatMap((kind) => Array(heap[`${kind}s`] ?? 0).fill(draw(FRUIT[kind]())));
