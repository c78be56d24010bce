// Who lives round the sparrows' farm, and what they have about them.
import { cheek, eye, face, smile } from "../../art/face.js";
import { hatchling } from "../../art/farmyard.js";
import {
  at,
  disc,
  dot,
  draw,
  GOLD,
  INK,
  line,
  oval,
  pair,
  ROSE,
  rope,
  scallops,
  shape,
  slab,
  times,
  WHITE,
  WOOD,
} from "../../art/pen.js";

const [SKIN, GINGER, STRAW, RED] = ["#eebd8b", "#d9803a", "#f7d774", "#e5483f"];

export const duckling = (mood) => hatchling(mood, oval(0, 12, 20, 10, "#f29338") + line("M-14 12H14", INK, 2));

export const tadpole = ({ hasLegs = false } = {}) =>
  draw(
    hasLegs && rope("M-8 24-20 46-4 56M16 26 12 48 28 56", "#7cc455", 7),
    shape("M-10-16C-40-22-50 6-84-22C-76 28-40 14-10 18Z", "#5d8a55"),
    oval(12, 0, 40, 34, "#7fae6b"),
    face(16, -6, 0.8),
  );

/** From the waist up, 150 tall. His hat goes on at the origin. */
export const king = (hat = "", mood = "bright") =>
  draw(
    shape("M-56 84C-58 10 58 10 56 84Z", "#8a4fc4"),
    rope("M-36 42Q0 76 36 42", GOLD, 6) + disc(0, 64, 11, GOLD) + dot(0, 64, 5, RED),
    pair(disc(-36, -16, 12, GINGER)),
    oval(0, -14, 35, 36, SKIN),
    at(0, 20, shape(scallops(28, 19, 9), GINGER)),
    pair(eye(-14, -20, 5, mood) + cheek(-24, -8, 7)),
    oval(0, -6, 8, 7, "#f0a08a") + smile(0, 12, 20),
    at(0, -38, hat),
  );

export const teaCosy = () =>
  draw(
    shape("M-42 4C-46-62 46-62 42 4Z", "#2fb3a6"),
    line("M-20-34V0M0-42V0M20-34V0", GOLD, 8),
    slab(-45, -4, 90, 12, 6, ROSE),
    disc(0, -50, 10, ROSE),
  );

export const teapot = () =>
  draw(
    rope("M-24-10C-52-18-50 18-22 14M22 8Q38 6 44-14", "#4aa3d8", 6),
    disc(0, -25, 5, WHITE),
    oval(0, 0, 30, 24, "#4aa3d8"),
    dot(0, 2, 9, WHITE),
  );

export const teacup = () => rope("M14-6c16-2 14 14-2 13", WHITE, 2) + shape("M-17-12H17C17 20-17 20-17-12Z", WHITE);

/** About 180 across, with a carrot so long for a nose. */
export const scarecrow = (mood = "bright", nose = 16) =>
  draw(
    rope("M0 60V96", WOOD, 9),
    pair(shape("M-66 8-90 0-82 14-94 20-82 25-88 38-66 30Z", STRAW)),
    shape("M-70 4H70V34H32L36 70H-36L-32 34H-70Z", "#5b8fd6"),
    slab(8, 40, 18, 18, 2, RED) + dot(-6, 26, 4, GOLD) + dot(-6, 46, 4, GOLD),
    pair(shape("M-26-52-50-36-38-34-46-18-28-22Z", STRAW)),
    disc(0, -28, 35, "#f3dfae"),
    face(0, -34, 0.85, mood) + shape(`M-2-32 ${nose}-22-2-20Q-8-26-2-32Z`, "#f29338"),
    shape("M-26-56-18-88H18L26-56Z", "#a8744a") + line("M-22-64H22", RED, 6) + oval(0, -56, 50, 8, "#a8744a"),
  );

/** Its top is on y = 0. */
export const cafeTable = () =>
  rope("M0 20V44M-20 46H20", WOOD, 7) +
  shape(`M-54 0H54L60 20${"q-15 16-30 0".repeat(4)}Z`, WHITE) +
  times(4, (n) => dot(n * 28 - 42, 13, 6, RED));

export const crumb = () => shape("M-10 6-12-4-3-11 9-8 12 3 4 9Z", "#e3b273") + dot(-2, -2, 2, "#a8744a");
export const plate = (food) => oval(0, 0, 36, 7, "#bfe3f7") + food;

export const haystack = () =>
  shape(
    "M-90 34-80 14-88 6-66-2-68-16-44-14-36-30-16-20 0-34 16-20 38-30 44-14 68-16 66-2 88 6 80 14 90 34Q0 56-90 34Z",
    STRAW,
  ) + line("M-52 10l-8 16M-20 0l-4 18M14 12l2 18M46 4l8 18", "#d9a441", 4);

export const cabbageWing = () =>
  shape("M0 0C-50-10-50-60-24-76a11 11 0 0 0 20 6a11 11 0 0 0 20 8C34-40 24-10 0 0Z", "#9bd68b") +
  line("M0 0-8-56M-3-20-24-38M-4-28 12-44", "#4d9440", 4);

const plume = (colour) => shape("M0 0C-20-16-14-48 0-62C14-48 20-16 0 0Z", colour) + line("M0 10V-42", INK, 2.5);
export const plumes = () =>
  [RED, "#4a97e6", GOLD, "#52b558"].map((colour, n) => at(0, 0, plume(colour), 1, n * 28 - 42)).join("");

export const featheredHat = () =>
  at(0, -18, plumes(), 0.8) + shape("M-24 0-20-26H20L24 0Z", "#8a6fd1") + oval(0, 0, 44, 8, "#8a6fd1");

export const bucket = () =>
  shape("M-48 0H48L38 66H-38Z", "#9fb4c7") + slab(-53, -6, 106, 13, 6, "#c9d3dc") + line("M-46 6Q0 62 46 6", INK, 4);
export const trousers = () => shape("M-20-24H20L26 26H6L0-4-6 26H-26Z", "#4a97e6") + line("M-19-17H19", GOLD, 5);

/** The envelope of a hot air balloon, 130 across, with its mouth on y = 66. */
export const airBalloon = () =>
  shape("M-20 66C-112-6-56-62 0-62S112-6 20 66Z", RED) + shape("M-8 66C-48-4-30-62 0-62S48-4 8 66Z", GOLD);

export const wicker = () =>
  shape("M-40 0H40L34 36H-34Z", "#e3b272") +
  line("M-36 18H36M-14 2V34M14 2V34", "#b57c42") +
  slab(-44, -5, 88, 10, 5, WOOD);
