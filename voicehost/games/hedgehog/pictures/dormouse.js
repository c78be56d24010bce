import { cheek, eye } from "../../art/face.js";
import { at, creature, disc, dot, draw, INK, line, oval, pair, rope, shape, WHITE } from "../../art/pen.js";

const FUR = "#e7a552";
const PALE = "#fff0d2";
const PINK = "#f6b0a6";

const bushyTail = () =>
  draw(
    shape(
      "M28 74Q66 86 88 62L86 70Q108 48 104 22L110 28Q112-2 98-20L106-18Q90-46 62-38Q48-30 56-18" +
        "Q70-12 68 6L63 2Q70 24 58 38L56 32Q48 46 30 44Z",
      "#d58c3c",
    ),
    line("M62 62Q84 48 86 26M86 8Q88-10 76-24", "#f2c07a", 3),
  );

const scarf = () =>
  draw(
    shape("M12 14 32 46 16 52 2 18Z", "#e5566d"),
    rope("M-32 8Q0 26 32 8", "#e5566d", 10),
    line("M-20 10-22 18M0 13V21M20 10 22 18M14 38 25 34", WHITE, 3),
  );

/** Sitting up, about 180 tall, with its feet at y = 84. */
export const dormouse = (mood = "bright", { wrappedUp = false } = {}) =>
  creature(
    "squeak",
    bushyTail(),
    shape("M-26 0C-56 30-54 80 0 80S56 30 26 0Z", FUR),
    dot(0, 48, 27, PALE, 29),
    pair(oval(-26, 79, 16, 7, PINK)),
    pair(disc(-38, -64, 23, FUR) + dot(-38, -63, 14, PINK)),
    shape("M0-70C30-70 48-48 48-26C48-2 18 14 0 14S-48-2-48-26C-48-48-30-70 0-70Z", FUR),
    dot(0, -4, 23, PALE, 16),
    pair(eye(-21, -30, 9.5, mood) + cheek(-34, -11, 8)),
    pair(line("M-16-7-58-14M-16-3-58 0", INK, 1.6) + line(mood === "sad" ? "M0-7V-1Q-6-1-10 5" : "M0-7Q-2 3-10 0", INK, 2.2)),
    oval(0, -11, 6.5, 5, "#ee7f86"),
    pair(line("M-36 30Q-28 46-16 42", INK, 2.5) + disc(-13, 40, 6.5, PINK)),
    wrappedUp && at(0, 2, scarf()),
  );
