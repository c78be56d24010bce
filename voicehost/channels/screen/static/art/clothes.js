// Things to wear. A hat has the middle of its brim at the origin.
import { at, disc, dot, draw, GOLD, INK, line, oval, pair, patch, ROSE, rope, shape, slab, WHITE } from "./pen.js";

const SOCK = "M-15 0H15V36L33 42C48 49 41 69 24 66L-4 59Q-15 56-15 44Z";

/** It hangs from the origin, 66 long, with its toe to the right. */
export const sock = (colour = "#e5483f") =>
  draw(
    patch(SOCK, colour),
    patch("M-15 9H15V17H-15ZM-15 26H15V34H-15ZM17 37 25 39 16 64 8 62Z", WHITE),
    line(SOCK, INK, 2.5),
  );

/** Fingers down, with its cuff at the origin. */
export const glove = () =>
  draw(
    rope("M-8 24-27 36M-8 30-14 58M1 30 2 64M8 30 17 60M11 24 30 48", "#4aa3d8", 9),
    dot(1, 25, 17, "#4aa3d8", 17),
    slab(-16, 0, 34, 14, 4, WHITE),
  );

export const bowlerHat = () =>
  draw(shape("M-19 0C-24-40 24-40 19 0Z", "#8a6fd1"), line("M-17-8H17", GOLD, 6), slab(-30, -4, 60, 9, 4.5, "#8a6fd1"));

export const bobbleHat = () =>
  draw(shape("M-30 0C-30-48 30-48 30 0Z", "#5aa9dd"), slab(-35, -6, 70, 15, 7, WHITE), disc(0, -42, 10, WHITE));

export const partyHat = (colour = ROSE) =>
  draw(
    shape("M-22 0 0-54 22 0Q0 9-22 0Z", colour),
    dot(-7, -9, 4.5, WHITE) + dot(8, -15, 4, WHITE) + dot(-1, -29, 3.5, WHITE),
    disc(0, -55, 7, GOLD),
  );

export const nightcap = () =>
  draw(
    shape("M30 0C26-52-36-62-62-8Q-44-26-30 0Z", "#6b9be8"),
    slab(-35, -6, 70, 14, 7, WHITE),
    disc(-62, -4, 9, WHITE),
  );

export const bow = (colour = ROSE) => pair(shape("M0 0Q-26-24-26 0T0 0Z", colour)) + disc(0, 0, 6, colour);

export const slipper = () =>
  shape("M-26 10Q-28-4-14-4Q20-26 30 4Q30 12 20 12H-20Z", "#8a6fd1") + at(14, -12, disc(0, 0, 8, WHITE));

export const sunglasses = () =>
  draw(
    line("M-8-4Q0-10 8-4", "#e5483f", 6),
    pair(oval(-28, 0, 24, 19, "#e5483f") + dot(-28, 0, 18, "#3d3539", 13) + line("M-37 1-30-6", WHITE)),
  );
