// Small symbols, most of them about 60 across.
import { face } from "./face.js";
import {
  around,
  at,
  disc,
  dot,
  draw,
  GOLD,
  INK,
  LEAF,
  line,
  ROSE,
  rope,
  shape,
  slab,
  times,
  toy,
  WHITE,
  WOOD,
} from "./pen.js";

export const heart = (fill = ROSE) => shape("M0 26C-44-2-24-38 0-14C24-38 44-2 0 26Z", fill);
export const star = (fill = GOLD) => shape(`M${times(10, (n) => `${around(n * 36, n % 2 ? 14 : 30)} `)}Z`, fill);
export const drop = (fill) => shape("M0-30C8-14 22-4 22 8A22 21 0 0 1-22 8C-22-4-8-14 0-30Z", fill);
export const leaf = (fill = LEAF) => shape("M-22 22C-32-12-4-26 26-26C26 6 12 32-22 22Z", fill) + line("M-26 26 10-10");
export const crown = () => shape("M-26 18-32-16-14-2 0-24 14-2 32-16 26 18Z", GOLD) + disc(0, 7, 4.5, ROSE);
export const arrow = (fill = GOLD) => shape("M-26-9H2V-22L28 0 2 22V9H-26Z", fill);
export const note = () => line("M8 14V-22Q12-12 22-10", INK, 5) + disc(0, 14, 8, INK);
export const query = () => rope("M-14-14C-14-34 18-34 16-13C15-2 0-2 0 10", "#8a6fd1", 8) + disc(0, 29, 6.5, "#8a6fd1");
export const snore = () => line("M-20 4H-6L-20 20H-6M4-22H24L4 0H24", "#8aa5dc", 4.5);

export const moon = () =>
  shape("M8-30A30 30 0 1 0 30 10A25 25 0 0 1 8-30Z", "#ffe68a") + line("M-19 0q5 6 10 0M-8 15q6 5 11 1", INK, 2.5);

export const sun = (mood = "happy") =>
  toy(
    "hum",
    times(12, (n) => line(`M${around(n * 30, 60)} ${around(n * 30, n % 2 ? 72 : 80)}`, "#ffb830", 8)),
    disc(0, 0, 48, "#ffd954"),
    face(0, -6, 1, mood),
  );

export const roundAgain = (colour = "#4aa3d8") =>
  rope("M22-14A26 26 0 1 0 24 12", colour, 7) + shape("M34-30 32 0 5-11Z", colour);

export const hourglass = () =>
  draw(
    shape("M-20-30C-20-8-4-6-4 0S-20 8-20 30H20C20 8 4 6 4 0S20-8 20-30Z", "#e7f6fb"),
    shape("M-12-16H12L0-4ZM-17 30Q0 6 17 30Z", GOLD),
    slab(-26, -37, 52, 8, 4, WOOD),
    slab(-26, 29, 52, 8, 4, WOOD),
  );

export const bell = () =>
  draw(
    disc(0, 24, 7, "#e09a26"),
    disc(0, -27, 5, GOLD),
    shape("M-27 21Q-18 12-18-4C-18-32 18-32 18-4Q18 12 27 21Z", GOLD),
    line("M-29-18Q-36-8-34 3M29-18Q36-8 34 3", "#e09a26", 3.5),
  );

export const lamp = () =>
  draw(rope("M0 0V26M-13 27H13", WOOD, 4), shape("M-14-28H14L26 4H-26Z", "#ffe68a"), line("M16 5V16", INK, 2.5));

export const brokenLink = () =>
  draw(
    rope("M-38 18Q-30 0-20 0M38-18Q30 0 22 0", "#9aa7b3", 4),
    line("M-8-6H0M-8 6H0"),
    shape("M-8-13V13C-28 13-28-13-8-13ZM10-13V13C30 13 30-13 10-13Z", "#c9d3dc"),
  );

const thumb = () =>
  draw(
    shape(
      "M-28-4C-14-12-12-28-10-42C-6-54 10-48 9-34L6-14H32C44-14 44 0 36 2C46 6 42 16 34 17C42 22 37 31 29 31C34 38 28 44 20 44H-8Q-20 44-28 38Z",
      "#ffd866",
    ),
    line("M36 2H20M34 17H19M29 31H17", INK, 2.5),
    slab(-48, -8, 20, 52, 6, WHITE),
  );

export const yes = () => disc(0, 0, 84, "#6cc36a") + at(2, 0, thumb(), 1.25);
export const no = () => disc(0, 0, 84, "#f08a7a") + at(-2, 0, thumb(), 1.25, 180);

export const die = (picture) =>
  toy("rattle", slab(-55, -51, 110, 110, 24, "#e3cfa8"), slab(-55, -55, 110, 106, 24, WHITE), at(0, -2, picture));

export const plainDie = () =>
  die(times(3, (n) => dot((n - 1) * 27, (n - 1) * 27, 11, INK)) + dot(27, -27, 11, INK) + dot(-27, 27, 11, INK));

export const thought = (picture) =>
  draw(disc(-96, 104, 8, WHITE), disc(-76, 82, 14, WHITE), disc(0, 0, 92, WHITE), picture);
