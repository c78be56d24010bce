import { animalNumber } from "../words.js";
import { ANIMALS, teddyFace } from "./animals.js";
import { face } from "./face.js";
import { at, creature, disc, dot, draw, GOLD, line, oval, pair, rope, scallops, shape, WHITE } from "./pen.js";
import { star } from "./signs.js";

// We cannot know what anybody looks like, so everybody is the colour of a gingerbread man.
const SKIN = "#eebd8b";
const HAIR = "#7a4f30";

export const SEAT_COLOURS = ["#f58a4b", "#8a6fd1", "#2fb3a6", "#ef6fa5", "#6b9be8"];

const HATS = [
  (colour) =>
    shape("M-42-20C-42-66 42-66 42-20Z", colour) + rope("M-41-20Q0-30 41-20", WHITE, 8) + disc(0, -60, 9, WHITE),
  (colour) => shape("M-34-24 4-72 34-24Z", colour) + oval(0, -23, 54, 9, colour) + at(2, -44, star(), 0.36),
  (colour) => shape("M-40-18C-42-66 42-66 40-18Z", colour) + shape("M-8-18Q34-36 64-16Q30-8-8-18Z", GOLD),
  (colour) =>
    pair(oval(-20, -54, 11, 20, colour) + dot(-20, -55, 5, WHITE, 12)) +
    shape("M-43-10C-46-58 46-58 43-10Q0-34-43-10Z", colour),
  (colour) => shape("M-58-18Q-40-34-30-48Q0-70 30-48Q40-34 58-18Q0-30-58-18Z", colour) + disc(0, -40, 7, WHITE),
];

/** A child's head and shoulders, in the hat and colour of their seat. */
export function child(seat, mood = "bright") {
  const colour = SEAT_COLOURS[seat % SEAT_COLOURS.length];
  return creature(
    "hum",
    shape("M-38 66C-38 34 38 34 38 66Z", colour),
    pair(disc(-42, 10, 8, SKIN)),
    oval(0, 6, 42, 41, SKIN),
    shape("M-42 2C-46-46 46-46 42 2Q34-6 30-16Q0-6-30-16Q-34-6-42 2Z", HAIR),
    face(0, 8, 0.92, mood),
    HATS[seat % HATS.length](colour),
  );
}

export function portrait({ name, teddy }, seat, mood) {
  return teddy ? teddyFace(mood) : (ANIMALS[animalNumber(name)]?.() ?? child(seat, mood));
}

const grownUpsHead = () =>
  draw(
    oval(-18, 0, 15, 13, SKIN),
    at(-20, -52, shape(scallops(41, 37, 10), HAIR)),
    oval(-18, -38, 35, 38, SKIN),
    shape("M-54-44C-56-88 20-88 18-44Q4-50-4-62Q-26-46-54-44Z", HAIR),
    face(-15, -36, 0.8, "happy"),
  );

/** Hurrying to the left, with open arms. Their feet are at y = 170. */
export const grownUp = () =>
  draw(
    rope("M-14 80-44 160H-60M18 80 36 124 62 150", "#5b6b9b", 22),
    rope("M-24 8-84 26M26 8 78-10", "#2fb3a6", 18),
    disc(-92, 28, 11, SKIN) + disc(86, -13, 11, SKIN),
    shape("M-38 90C-44 10-30-12 0-12S44 10 38 90Z", "#2fb3a6"),
    at(16, -14, grownUpsHead()),
  );

/** A grown-up with an arm round a child. About 190 tall. */
export const hug = () =>
  draw(
    shape("M-84 92C-88 20-56-2-20-2S44 20 40 92Z", "#2fb3a6"),
    grownUpsHead(),
    shape("M6 92C4 36 74 36 72 92Z", SEAT_COLOURS[0]),
    at(38, 22, child(0, "happy"), 0.7, -10),
    rope("M-58 36Q-40 82 30 74", "#2fb3a6", 18),
    disc(38, 73, 11, SKIN),
    line("M-84 92H72"),
  );
