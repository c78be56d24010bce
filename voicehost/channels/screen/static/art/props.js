// Things that turn up in the stories and in the games' small pictures.
import {
  around,
  at,
  disc,
  dot,
  draw,
  GOLD,
  line,
  oval,
  pair,
  ROSE,
  rope,
  shape,
  slab,
  times,
  WHITE,
  WOOD,
} from "./pen.js";

export const BRIGHTS = ["#e5483f", GOLD, "#4aa3d8", "#8a6fd1", "#f58a4b"];

/** The mouthpiece is at the origin. */
export const trumpet = () =>
  draw(
    rope("M20 2C8 24 62 24 52 2", GOLD, 4),
    rope("M26 0V-13M36 0V-13M46 0V-13", GOLD, 3),
    shape("M0-4H52Q72-6 82-24V24Q72 6 52 4H0Z", GOLD),
    oval(83, 0, 7, 24, "#e09a26"),
  );

/** The string ends at y = 90. */
export const balloon = (colour) =>
  draw(
    line("M0 34Q-6 62 0 90"),
    shape("M0 30-6 40H6Z", colour),
    oval(0, 0, 28, 33, colour),
    line("M-16-6Q-16-18-7-22", WHITE, 4),
  );

/** A string of flags from x = -80 to 80. */
export const bunting = () =>
  line("M-80 0Q0 36 80 0") +
  times(5, (n) => at(n * 30 - 60, 18 - (n - 2) ** 2 * 2.5, shape("M-13 0H13L0 28Z", BRIGHTS[n]), 1, (2 - n) * 9));

export const peg = () => slab(-4, -10, 8, 20, 3, WOOD);

export const egg = () =>
  shape("M0-40C22-40 32-6 32 10A32 30 0 0 1-32 10C-32-6-22-40 0-40Z", "#fff3dc") +
  draw(dot(12, 14, 4, "#dcb987"), dot(-12, 22, 3, "#dcb987"), dot(-6, -14, 3.5, "#dcb987"));

/** The bottom half, with its broken edge about y = 0. */
export const eggshell = () => shape("M-50-6-34 8-18-6 0 8 18-6 34 8 50-6C54 62-54 62-50-6Z", "#fff3dc");

/** Big enough to sit in, with its band's foot on y = 0. */
export const bigCrown = () =>
  draw(
    shape("M-44 0-54-50-26-28 0-56 26-28 54-50 44 0Q0 10-44 0Z", GOLD),
    pair(disc(-54, -52, 6, GOLD) + disc(-26, -11, 5, "#4aa3d8")),
    disc(0, -58, 6, GOLD) + disc(0, -12, 8, "#e5483f"),
  );

/** What it carries goes behind its tray, whose rim is on y = 0. */
export const wheelbarrow = (load) =>
  draw(
    rope("M-104-8-50 30H54M-42 30-50 76", WOOD, 7),
    load,
    shape("M-72 0H88L56 48H-52Z", "#e5483f"),
    slab(-78, -5, 172, 12, 6, "#f2796c"),
    disc(52, 58, 24, "#6d6268") + disc(52, 58, 10, GOLD),
  );

export const magnifier = () =>
  rope("M20 20 48 52", WOOD, 9) +
  disc(0, 0, 32, "#e5483f") +
  disc(0, 0, 24, "#e3f4fd") +
  line("M-14-2Q-13-12-3-15", WHITE, 5);

const candle = (n) =>
  at(n * 30 - 30, -44, slab(-5, -26, 10, 28, 3, BRIGHTS[n + 2]) + shape("M0-50C14-32 6-28 0-28S-14-32 0-50Z", GOLD));

export const birthdayCake = () =>
  draw(
    oval(0, 46, 80, 12, WHITE),
    times(3, candle),
    slab(-62, -44, 124, 90, 14, "#e3b273"),
    line("M-58 18H58", "#e5483f", 8),
    shape(`M-64-18Q-68-48-44-48H44Q68-48 64-18${"q-16 30-32 0".repeat(4)}Z`, "#f9a8c4"),
  );

/** Its sails turn about the origin, and its foot is on y = 110. */
export function windmill(turn = 45) {
  const sail = shape("M0-20H28V-86H0Z", WHITE) + line("M0-42H28M0-64H28", WOOD) + rope("M0 0V-86", WOOD, 3);
  return draw(
    shape("M-44 110-26 0H26L44 110Z", "#e9b66a"),
    shape("M-32 4Q0-58 32 4Z", "#9a6338"),
    shape("M-13 110V88C-13 70 13 70 13 88V110Z", "#7a4f30"),
    times(4, (n) => at(0, 0, sail, 1, turn + n * 90)),
    disc(0, 0, 9, ROSE),
  );
}

/** Where a sail of the windmill ends. */
export const sailTip = (turn) => around(turn, 84);

/** About 180 across, with the top of its middle tower on y = -50. */
export const castle = () =>
  draw(
    shape("M-44 76V-50H-26V-36H-9V-50H9V-36H26V-50H44V76Z", "#d5d3e3"),
    pair(
      slab(-82, -24, 40, 100, 2, "#bfbcd6") + shape("M-90-24-62-82-34-24Z", "#8a6fd1") + slab(-68, 0, 12, 24, 6, GOLD),
    ),
    shape("M-20 76V48C-20 22 20 22 20 48V76Z", "#7a4f30"),
  );
