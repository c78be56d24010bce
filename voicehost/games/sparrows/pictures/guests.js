// Where the birds sit in the pictures that all games share.
import { nest } from "../../art/nest.js";
import { at, flip, rope } from "../../art/pen.js";
import { snore } from "../../art/signs.js";
import { chick, SIZES } from "./chick.js";
import { family } from "./families.js";
import { sparrow } from "./sparrow.js";

const chicksInNest = () =>
  at(-56, -34, chick("blue", "big"), 0.8) +
  at(12, -30, chick("red", "fluffy"), 0.85) +
  at(70, -36, chick("yellow", "tiny")) +
  nest(108, 56);

/** On the end of a bough that comes in from the right. */
const roosting = (bird) => rope("M-60 100Q300 130 1400 60", "#9a6338", 16) + family(bird, SIZES, { mood: "asleep" });

export const GUESTS = {
  lobby: () => at(590, 290, chicksInNest(), 1.1) + at(320, 190, sparrow("blue"), 0.85, -12),
  dozing: ({ isAlone }) =>
    isAlone ? at(400, 400, roosting("blue"), 2.1) + at(620, 170, snore(), 2.2) : at(650, 170, roosting("blue"), 0.9),
  goodbye: ({ isAlone }) =>
    at(90, 260, sparrow("red", "happy"), 0.8, -12) +
    at(710, 250, flip(sparrow("yellow", "happy")), 0.8, 12) +
    (isAlone ? at(400, 500, family("blue", SIZES, { mood: "happy" }), 1.6) : ""),
};
