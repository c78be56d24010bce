// Portraits of the animals that players are named after. Each is about 130 across.
import { cheek, eye, face, smile } from "./face.js";
import { at, creature, disc, dot, draw, INK, line, oval, pair, patch, ROSE, rope, shape, WHITE } from "./pen.js";

const BLACK = "#3d3539";
const muzzle = (y) => oval(0, y, 8, 5.5, BLACK) + pair(line(`M0 ${y + 4}Q-2 ${y + 17}-12 ${y + 12}`));

const panda = () =>
  draw(
    pair(disc(-40, -38, 19, BLACK)),
    oval(0, 4, 56, 50, WHITE),
    pair(
      at(-23, 0, dot(0, 0, 13, BLACK, 17), 1, 24) + dot(-21, -2, 6.5, WHITE) + eye(-21, -2, 4.2) + cheek(-38, 24, 8),
    ),
    muzzle(18),
  );

const zebra = () =>
  draw(
    pair(at(-32, -44, oval(0, 0, 11, 20, WHITE) + dot(0, 2, 5, "#f6b0a6", 11), 1, -28)),
    shape("M-14-40-16-62-6-56 0-68 6-56 16-62 14-40Z", BLACK),
    shape("M0-46C46-46 44 0 34 36H-34C-44 0-46-46 0-46Z", WHITE),
    pair(patch("M-37-26-16-22-40-14ZM-40-2-24 6-38 10Z", BLACK) + eye(-17, -6, 5.5)),
    patch("M-18-43H18L0-32ZM-11-30H11L0-20Z", BLACK),
    oval(0, 37, 36, 25, "#8d8590"),
    pair(dot(-13, 30, 3.5, BLACK)),
    smile(0, 43, 24),
  );

const kangaroo = () =>
  draw(
    pair(at(-30, -42, oval(0, 0, 14, 30, "#d9935a") + dot(0, 2, 7, "#f6c0ae", 20), 1, -22)),
    shape("M0-32C30-32 42-10 38 10C34 30 24 62 0 62S-34 30-38 10C-42-10-30-32 0-32Z", "#d9935a"),
    dot(0, 40, 20, "#fbe2b8", 19),
    pair(eye(-17, 4, 5.5) + cheek(-26, 20, 7)),
    muzzle(32),
  );

const dolphin = () =>
  draw(
    shape("M-14-34Q-20-54-34-58Q-6-62 10-40Z", "#4f9fd6"),
    shape("M-44 34Q-62 38-66 56Q-50 56-42 48Q-34 60-20 60Q-22 42-34 34Z", "#4f9fd6"),
    shape("M-46 38C-62-16-20-48 18-42C40-38 50-24 52-12C72-10 72 4 54 6C30 18-16 0-33 38Z", "#74bdec"),
    patch("M52 4C28 15-14 0-32 32C-26-8 20 0 52 4Z", "#e3f4fd"),
    shape("M0 2Q-4 22-12 28Q12 26 18 6", "#4f9fd6"),
    eye(28, -20, 5),
    line("M34-5Q46 1 62-3", INK, 2.5),
    cheek(20, -8, 6),
  );

const octopus = () =>
  draw(
    pair(rope("M-30 8Q-56 24-60 2M-24 18Q-40 48-56 36M-14 22Q-20 58-36 56M-4 22Q-4 48-10 58", "#b583dd", 9)),
    oval(0, -14, 44, 42, "#c79aea"),
    face(0, -12, 0.95),
  );

const teddy = (mood) =>
  creature(
    "hum",
    pair(disc(-38, -38, 19, "#c48a52") + dot(-38, -38, 10, "#f3d3a2")),
    oval(0, 0, 52, 48, "#c48a52"),
    dot(0, 18, 23, "#f3d3a2", 19),
    pair(eye(-20, -8, 5.5, mood) + cheek(-35, 12, 8)),
    mood === "sad" ? oval(0, 11, 8, 5.5, BLACK) + line("M-10 30Q0 20 10 30") : muzzle(11),
    pair(shape("M0 52-26 40V64Z", ROSE)),
    disc(0, 52, 6, ROSE),
  );

// In the order of `animals` in prompts/.
export const ANIMALS = [panda, zebra, kangaroo, dolphin, octopus].map((animal) => () => creature("hum", animal()));
export { teddy as teddyFace };

/** All of Teddy, sitting on y = 150. */
export const wholeTeddy = (mood) =>
  creature(
    "hum",
    pair(rope("M-30 62-62 96", "#c48a52", 24)),
    oval(0, 94, 46, 52, "#c48a52"),
    dot(0, 100, 28, "#f3d3a2", 32),
    pair(oval(-42, 130, 24, 22, "#c48a52") + dot(-42, 131, 13, "#f3d3a2")),
    teddy(mood),
  );
