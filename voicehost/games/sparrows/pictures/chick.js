import { cheek, eye } from "../../art/face.js";
import { at, creature, disc, dot, draw, INK, line, named, oval, pair, scallops, shape, WHITE } from "../../art/pen.js";
import { note } from "../../art/signs.js";
import { FAMILIES } from "./sparrow.js";

const BEAK = "#ffab2e";

const hungryFace = () =>
  draw(
    pair(eye(-21, -18, 5.5)),
    shape("M0-26Q12-14 20-2Q12 18 0 25Q-12 18-20-2Q-12-14 0-26Z", BEAK),
    shape("M0-13 13-2Q8 12 0 16Q-8 12-13-2Z", "#9c2433"),
    dot(0, 8, 5, "#f58a94"),
  );

const fullFace = (mood) => pair(eye(-17, -11, 6.5, mood) + cheek(-25, 3, 8)) + shape("M-9-3Q0-9 9-3L0 8Z", BEAK);

const wings = (colour, isFull) =>
  pair(at(-34, 6, shape("M2-8Q-10-24-20-20Q-24-12-18-8Q-22 0-14 2Q-10 10 2 10Z", colour), 1, isFull ? -75 : 0));

// Each stands on y = 50.
const CHICKS = {
  big: ({ down, coat, pale }, looks, isFull) =>
    draw(
      line("M0-64Q-2-80 10-82M-2-64Q-8-74-16-74", INK, 3.5),
      at(0, 0, wings(coat, isFull), 1.12),
      shape("M0-66C30-66 42-38 43 0C46 36 28 50 0 50S-46 36-43 0C-42-38-30-66 0-66Z", down),
      dot(0, 28, 26, pale, 19),
      at(0, -22, looks, 1.08),
    ),
  fluffy: ({ down, pale }, looks) =>
    draw(
      at(0, -36, shape(scallops(13, 12, 6, 1.5), pale)),
      at(0, 8, shape(scallops(39, 38, 15, 1.26), down)),
      line("M-22 32q4 6 9 1q4 6 9 1q4 6 9 0q5 4 9-2", pale, 3),
      at(0, 4, looks, 0.92),
    ),
  tiny: ({ down }, looks) =>
    draw(
      oval(0, 16, 25, 27, down),
      at(0, 14, looks, 0.66),
      shape("M-28 26-18 35-9 31 0 38 9 31 18 35 28 26C28 58-28 58-28 26Z", WHITE),
      shape("M-17-5-8-9-2-4 5-10 14-8C10-26-16-24-17-5Z", WHITE),
    ),
};

export const SIZES = Object.keys(CHICKS);
export const chick = (family, size, isFull = false, mood = "happy") =>
  creature(isFull ? "full" : "peep", CHICKS[size](FAMILIES[family], isFull ? fullFace(mood) : hungryFace(), isFull));

/** The notes of a chick that has peeped. They stay for as long as the question does. */
export const peeps = () => named("peeps", disc(0, 0, 21, "#fff35c"), at(-3, 0, note(), 0.68));
