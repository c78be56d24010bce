// The host. Tall ears mean listening; an open mouth means talking.
import { cheek, eye } from "./face.js";
import { at, creature, dot, flip, INK, line, named, oval, pair, WHITE } from "./pen.js";
import { snore } from "./signs.js";

const PINK = "#f8b4b4";
const ear = (length, turn) =>
  at(-16, -6, oval(0, -length, 13, length, WHITE) + dot(0, -length, 6, PINK, length * 0.7), 1, turn);
const head = (mood) =>
  oval(0, 18, 40, 35, WHITE) + pair(eye(-16, 12, 5, mood) + cheek(-27, 25, 7)) + dot(0, 22, 5, "#ee7f86", 3.5);
const closedMouth = () => pair(line("M0 25Q-2 35-10 31", INK, 2.5));

export const RABBIT = {
  talking: () =>
    creature(
      "squeak",
      at(
        -14,
        8,
        ear(30, -42) +
          flip(ear(30, -8)) +
          head("happy") +
          named("mouth", oval(0, 36, 10, 9, "#9c2433") + dot(0, 40, 5, PINK, 3)),
      ),
      named("waves", line("M34 18Q41 30 34 42M45 10Q57 30 45 50M56 2Q73 30 56 58", "#e07b1f", 5)),
    ),
  listening: () => at(0, 12, creature("squeak", pair(ear(35, -12)), head("bright"), closedMouth())),
  sorry: () => at(0, 8, ear(32, -70) + flip(ear(32, -24)) + head("poorly") + line("M-8 35H8", INK, 2.5)),
  resting: () =>
    at(0, -8, pair(at(-12, -2, ear(30, -160))) + head("asleep") + closedMouth()) + at(22, -50, snore(), 0.9),
};
