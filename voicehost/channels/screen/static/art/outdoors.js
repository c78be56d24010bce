// Bits of countryside for small pictures.
import { around, at, disc, dot, draw, GOLD, LEAF, line, oval, rope, shape, times, WHITE } from "./pen.js";

export const WATER = "#7cc6ee";

export const lawn = (y, halfWidth = 80) => dot(0, y, halfWidth, "#a8d880", halfWidth / 6);

export const pool = (y, halfWidth = 90) =>
  oval(0, y, halfWidth, halfWidth / 3.4, WATER) +
  line(`M${-halfWidth * 0.7} ${y + 4}q7 6 14 0M${halfWidth * 0.35} ${y + halfWidth / 16}q7 6 14 0`, WHITE);

/** Water for something to float in, with its surface on y = 0. */
export const waves = () =>
  shape(`M-84 0${"q14 14 28 0".repeat(6)}C76 50-76 50-84 0Z`, WATER) + line("M-40 20q8 7 16 0M18 22q8 7 16 0", WHITE);

export const daisy = (stem = 70, colour = WHITE) =>
  draw(
    line(`M0 0V${stem}`, "#4d9440", 6),
    shape(`M0 ${stem - 8}q2-22 24-22q-2 22-24 22Z`, LEAF),
    times(8, (n) => at(...around(n * 45, 19), oval(0, 0, 8, 13, colour), 1, n * 45)),
    disc(0, 0, 11, GOLD),
  );

export const hedge = () =>
  shape("M-76 50Q-98 28-80 8Q-92-26-58-30Q-48-62-18-48Q4-70 26-48Q56-60 62-28Q94-22 80 8Q98 30 76 50Z", "#57a44a") +
  line("M-62-4q8 10 16 0M-22-28q8 10 16 0M44-6q8 10 16 0M-70 26q8 10 16 0M54 28q8 10 16 0", "#8ccb6c", 4) +
  dot(-42, -24, 5, WHITE) +
  dot(24, -32, 5, WHITE);

export const branch = () =>
  rope("M-84 0Q0 8 84-4", "#a8744a", 11) + shape("M56 4q26 0 28 28q-26 0-28-28ZM-60 6q-22 4-20 28q22-4 20-28Z", LEAF);

export const puffyCloud = () =>
  shape("M-44 22C-72 22-70-14-42-12C-40-42 0-44 8-20C24-34 48-24 44-6C70-6 68 22 44 22Z", WHITE);

export const gust = () => line("M-40-8H12a11 11 0 1 0-10-15M-30 8H28a11 11 0 1 1-10 15", "#6fb0dd", 5);
