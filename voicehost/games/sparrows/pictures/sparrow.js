import { cheek, eye } from "../../art/face.js";
import { at, creature, disc, dot, GOLD, INK, line, oval, pair, patch, shape, WHITE } from "../../art/pen.js";
import { drop, heart, leaf, star } from "../../art/signs.js";

const BODY = "M14-56C44-56 58-34 56-12C64 28 38 54 0 54C-32 54-52 34-56 6C-38 0-32-10-30-22C-26-44-8-56 14-56Z";

const bow = () =>
  at(
    4,
    -58,
    pair(
      shape("M0 0 30-22Q40-2 32 16Z", "#8f1d3c") +
        dot(25, -8, 3, WHITE) +
        dot(26, 5, 3, WHITE) +
        dot(15, -1, 2.5, WHITE),
    ) + disc(0, 0, 7, "#8f1d3c"),
    1,
    -18,
  );
const sailorsCap = () =>
  at(
    12,
    -54,
    shape("M-26 4-32-14Q0-32 32-14L26 4Z", WHITE) +
      shape("M-27 8Q0 0 27 8L27-2Q0-10-27-2Z", "#27508f") +
      disc(0, -26, 5.5, "#27508f"),
    1,
    -8,
  );
const spectacles = () =>
  disc(30, -24, 16, "#ffffff80") + line("M14-26-14-30M46-26 55-28", INK, 4) + line("M14-24a16 16 0 1 0 0-.1", INK, 4.5);
const sunHat = () =>
  at(
    12,
    -52,
    oval(0, 0, 46, 9, "#f7e3b0") +
      shape("M-24-2C-24-34 24-34 24-2Q0 5-24-2Z", "#f7e3b0") +
      line("M-21-6Q0 0 21-6", "#b05fc4", 6),
    1,
    -10,
  );

/** Each family has its own badge and headgear as well as its colour. */
export const FAMILIES = {
  red: { coat: "#ee5246", wing: "#c9302c", down: "#ffa99a", pale: "#ffe2da", badge: heart, worn: bow },
  blue: { coat: "#4a97e6", wing: "#2d6cc0", down: "#a5d0fa", pale: "#e0f0ff", badge: drop, worn: sailorsCap },
  green: { coat: "#52b558", wing: "#2f8a42", down: "#b0e39a", pale: "#e7f8dc", badge: leaf, worn: spectacles },
  yellow: { coat: "#ffd23f", wing: "#eda623", down: "#ffe985", pale: "#fff8d6", badge: star, worn: sunHat },
};

/** A parent bird, about 170 wide, with its feet at y = 72. */
export function sparrow(family, mood = "bright") {
  const { coat, wing, pale, badge, worn } = FAMILIES[family];
  return creature(
    "chirp",
    line("M-8 52V70M-17 72-8 68 2 72M16 52V70M7 72 16 68 26 72", "#b9702c", 4),
    shape("M-44 2-84-24Q-94-14-84-4Q-92 6-80 11L-48 30Z", wing),
    patch(BODY, coat),
    dot(24, 22, 29, pale, 27),
    shape(BODY, "none"),
    at(27, 23, badge(coat), 0.5),
    `<g class="wing">${shape("M-8-4C4 20-16 38-58 26C-46 14-40-12-8-4Z", wing) + line("M-42 21Q-26 23-18 14M-35 12Q-24 12-19 5", pale, 2.5)}</g>`,
    shape("M53-30Q70-28 78-19Q68-11 54-10Z", family === "yellow" ? "#f58a2e" : GOLD),
    worn(),
    eye(31, -24, 7, mood),
    cheek(16, -8, 8),
  );
}
