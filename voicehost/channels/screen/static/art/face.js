import { at, dot, draw, INK, line, named, pair, shape, WHITE } from "./pen.js";

/** `mood` is "bright", "happy", "asleep", "poorly" or "sad". */
export function eye(x, y, size, mood = "bright") {
  if (mood === "happy") return line(`M${x - size} ${y + size / 3}q${size} ${-size * 1.5} ${size * 2} 0`);
  if (mood === "asleep") return line(`M${x - size} ${y}q${size} ${size * 1.3} ${size * 2} 0`);
  return draw(
    named(
      "pivot eye",
      dot(x, y, size, "#33221a", size * 1.12),
      dot(x + size * 0.3, y - size * 0.4, size * 0.36, WHITE),
      dot(x - size * 0.35, y + size * 0.42, size * 0.16, WHITE),
    ),
    mood === "sad" && shape(`M${x - size * 0.6} ${y + size * 1.3}c${size * 1.5} ${size * 2.4} ${-size * 1.5} ${size * 2.4} 0 0Z`, "#8cc9f5"),
    ["poorly", "sad"].includes(mood) &&
      line(`M${x - size * 1.2} ${y - size * 1.4}q${size} 0 ${size * 1.8} ${-size * 0.8}`, INK, 2.4),
  );
}

export const cheek = (x, y, size) => dot(x, y, size, "#f4707a70", size * 0.72);
export const smile = (x, y, width) => line(`M${x - width / 2} ${y}q${width / 2} ${width * 0.6} ${width} 0`);

/** Eyes, cheeks and a smile, seen from the front. */
export const face = (x, y, scale = 1, mood = "bright") =>
  at(x, y, pair(eye(-18, 0, 6, mood) + cheek(-30, 14, 9)) + smile(0, 16, 20), scale);
