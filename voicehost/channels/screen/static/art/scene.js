// Putting a few drawings together into one small picture.
import { around, at, disc, draw, line, times, WHITE } from "./pen.js";
import { note } from "./signs.js";

/** Shows what lies within `reach` of (x, y), resized to lie within 100 of the origin. */
export function scene([x, y, reach], ...parts) {
  const scale = +(100 / reach).toFixed(3);
  return at(+(-x * scale).toFixed(1), +(-y * scale).toFixed(1), draw(...parts), scale);
}

/** Strokes that say "this moves", or "this is loud". */
export const dashes = (d) => line(d, "#7f93b8", 4.5);

/** A fan of short rays above the origin: a pop, a surprise, a proud moment. */
export const burst = (radius, count = 5) =>
  times(count, (n) => {
    const degrees = (n - (count - 1) / 2) * 28;
    return line(`M${around(degrees, radius)} ${around(degrees, radius + 15)}`, "#f29338", 5);
  });

/** Rising to the right, from a sleeper at the origin. */
export const sleepBubbles = () => disc(0, 0, 4, "#e3f4fd") + disc(10, -16, 7, "#e3f4fd") + disc(26, -38, 11, "#e3f4fd");

/** Somebody below and to the left is thinking of this. */
export const wish = (picture) => disc(-46, 54, 5, WHITE) + disc(-35, 41, 8, WHITE) + disc(0, 0, 42, WHITE) + picture;

export const tune = () => at(-16, 10, note(), 0.8, -10) + at(16, -10, note(), 0.8, 10);
export const whirl = () =>
  line("M0 0a6 4 0 0 1 12 0a15 9 0 0 1-30 0a24 14 0 0 1 48 0a32 19 0 0 1-36 19", "#7f93b8", 2.5);
