import { disc, dot, INK, line, named, rope, toy } from "../../art/pen.js";

const PINK = "#f79aa6";

/** About 75 long. */
export const worm = () => toy("wriggle", body());

const body = () =>
  named(
    "worm",
    rope("M-30 8Q-22-12-11 2T9 4Q16-8 24-8", PINK, 11),
    line("M-23-5-19 3M-9-2-13 6M1 6V13", "#d96a80", 2),
    disc(25, -9, 10.5, PINK),
    dot(22, -12, 1.9, INK),
    dot(29, -12, 1.9, INK),
    line("M22-6q3.5 3 7 0", INK, 1.6),
  );
