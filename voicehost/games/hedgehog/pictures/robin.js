import { cheek, eye } from "../../art/face.js";
import { at, creature, disc, draw, line, patch, shape, WHITE } from "../../art/pen.js";

const BROWN = "#9a7048";
const BODY = "M18-66C48-66 62-44 62-22C76 26 46 62 2 62C-36 62-60 38-62 8C-40 2-32-14-28-30C-22-54-4-66 18-66Z";

const woollyHat = () =>
  draw(
    shape("M-30 0Q-28-32 0-32T30 0Z", "#5aa9dd"),
    shape("M-34 8Q0-4 34 8L33-5Q0-16-33-5Z", WHITE),
    disc(0, -37, 9, WHITE),
  );

/** About 190 wide, with its feet at y = 84. */
export const robin = (mood = "bright", { wrappedUp = false } = {}) =>
  creature(
    "chirp",
    line("M-8 58V82M-18 84-8 80 4 84M20 58V82M10 84 20 80 32 84", "#6b4a32", 4),
    shape("M-48 2-98-26Q-108-14-98-2Q-102 8-92 12L-52 34Z", "#7c5635"),
    patch(BODY, BROWN),
    patch("M-44 44C-20 20 30 10 64 10C60 44 34 62 2 62C-18 62-34 55-44 44Z", "#fff4e2"),
    patch("M52-52Q62-38 62-22Q68-2 64 16C56 40 20 44 4 22C-4 8 4-8 4-24C4-50 30-60 52-52Z", "#f0562c"),
    shape(BODY, "none"),
    shape("M-6-6C6 20-16 42-66 28C-52 16-42-14-6-6Z", "#7c5635"),
    line("M-48 24Q-28 26-18 16M-40 14Q-26 14-20 6", "#c39a6c", 2.5),
    shape("M59-36 84-28 61-19Z", "#4b382c"),
    eye(36, -32, 7.5, mood),
    cheek(28, -12, 9),
    wrappedUp && at(10, -60, woollyHat(), 0.95, -14),
  );
