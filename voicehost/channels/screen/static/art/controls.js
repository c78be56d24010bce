// Signs for things to do, most of them about 70 across.
import { at, disc, dot, draw, GOLD, INK, line, pair, ROSE, rope, shape, slab, times, WHITE, WOOD } from "./pen.js";
import { moon, star } from "./signs.js";

const [GREEN, RED] = ["#6cc36a", "#e5483f"];

export const bulb = () =>
  draw(
    line("M-30-30-36-36M30-30 36-36M-34-8H-41M34-8H41", "#ffb830", 4),
    shape("M-11 18C-12 8-24 2-24-12A24 24 0 0 1 24-12C24 2 12 8 11 18Z", "#ffe14d"),
    line("M-6 16-8-4 0 2 8-4 6 16", "#e09a26", 2.5),
    slab(-11, 18, 22, 15, 5, "#c9d3dc"),
  );

export const backArrow = () => rope("M-12-12H8A18 18 0 0 1 8 24H-10", "#4aa3d8", 9) + shape("M-34-12-10-32V8Z", "#4aa3d8");

export const book = () =>
  draw(
    shape("M-42-20V30Q-18 24 0 33Q18 24 42 30V-20Z", ROSE),
    pair(shape("M0-20Q-16-32-37-26V23Q-16 18 0 28Z", WHITE)),
    at(-19, -2, moon(), 0.42),
    at(19, -3, star(), 0.42),
  );

export const toyBox = () =>
  draw(
    disc(-17, -14, 15, "#4aa3d8"),
    at(15, -20, star(), 0.62, 14),
    slab(-34, -6, 68, 40, 6, WOOD),
    times(3, (n) => dot((n - 1) * 17, 14, 5, WHITE)),
  );

export const bed = () =>
  draw(
    at(10, -28, moon(), 0.5),
    slab(-41, -18, 10, 54, 5, WOOD) + slab(32, 2, 9, 34, 4, WOOD),
    slab(-31, -4, 24, 16, 7, WHITE),
    slab(-32, 16, 66, 11, 2, WOOD),
    shape("M-12 20V4Q-12-4 0-4H22Q33-4 33 8V20Z", "#8fb4f0"),
  );

export const cup = () =>
  draw(
    rope("M4 0 12-36 26-40", ROSE, 4),
    shape("M-24-22H24L18 36H-18Z", "#e7f6fb"),
    shape("M-22-6Q-11-12 0-6T22-6L18 36H-18Z", "#4aa3d8"),
  );

export const toilet = () =>
  draw(
    slab(-34, -40, 26, 44, 5, WHITE),
    slab(-37, -43, 32, 9, 4, "#bfe3f7"),
    shape("M-32 6H34C34 20 22 26 12 28L16 40H-20L-16 24Q-32 20-32 6Z", WHITE),
    slab(-12, -2, 50, 9, 4, "#4aa3d8"),
    dot(-21, -24, 3.5, "#9aa7b3"),
  );

export const flag = () => line("M-18 32V-30", INK, 5) + shape("M-18-30Q2-36 30-14Q2-4-18 4Z", RED);

export const feather = () =>
  shape("M-22 24C-32-6 0-36 32-34C32-4 10 28-22 24Z", "#bfe3f7") + line("M-32 34 16-16M-8 9H8M3-3V-17");

export const mountain = () =>
  shape("M-40 30-6-28 12 2 20-8 40 30Z", "#9aa7b3") + shape("M-17-9-6-28 5-9-2-13-8-6Z", WHITE) + at(1, -38, flag(), 0.36);

/** A clock with so much of it filled. */
export const clock = (part) =>
  disc(0, 0, 34, WHITE) +
  (part < 1 ? shape("M0 0V-27A27 27 0 0 1 27 0Z", GOLD) : disc(0, 0, 27, GOLD)) +
  line("M0 0V-22", INK, 4) +
  slab(-7, -44, 14, 9, 3, ROSE);

export const plus = () => disc(0, 0, 26, GREEN) + line("M-13 0H13M0-13V13", WHITE, 8);
export const minus = () => disc(0, 0, 26, "#f08a7a") + line("M-13 0H13", WHITE, 8);
export const tick = () => disc(0, 0, 26, GREEN) + line("M-12 1-4 10 13-10", WHITE, 7);
export const cross = () => disc(0, 0, 26, RED) + line("M-10-10 10 10M10-10-10 10", WHITE, 7);

export const microphoneSign = (isOn) =>
  draw(
    disc(0, 0, 38, isOn ? "#2f9e4b" : "#8d8590"),
    slab(-9, -26, 18, 32, 9, WHITE),
    line("M-17-3a17 17 0 0 0 34 0M0 15V25", WHITE, 5),
    !isOn && line("M-25-25 25 25", RED, 8),
  );

export const pointingHand = () =>
  shape(
    "M-8 4V-30C-8-40 6-40 6-30V-8C8-14 17-13 18-6C21-11 28-9 29-2C33-6 39-3 39 3V18C39 34 30 42 14 42C0 42-6 36-12 28L-26 10C-30 2-20-4-14 3Z",
    "#ffd866",
  );

export const phone = (screen) => slab(-30, -52, 60, 104, 10, "#3d3539") + slab(-24, -42, 48, 80, 3, screen);
export const envelope = () => slab(-30, -20, 60, 40, 4, WHITE) + line("M-28-17 0 5 28-17");
