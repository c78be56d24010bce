// Farm animals from head to foot, so that they can wear things and get up to things.
import { cheek, eye, smile } from "./face.js";
import { at, disc, dot, draw, GOLD, INK, line, oval, pair, patch, rope, scallops, shape, slab, WHITE } from "./pen.js";

const [BLACK, PINK, ORANGE, YELLOW] = ["#3d3539", "#f8b4b4", "#f29338", "#ffdc4f"];

export const swimmingDuck = (mood = "bright", coat = YELLOW) =>
  draw(
    shape("M-62-22Q-36-2 2-18L38-20C76 62-72 70-62-22Z", coat),
    shape("M44-46Q80-48 76-35Q66-23 44-26Z", ORANGE),
    disc(22, -38, 29, coat),
    shape("M-34 8Q-14 38 14 8", coat === YELLOW ? GOLD : "#e9e2d4"),
    eye(31, -44, 5.5, mood) + cheek(20, -28, 7),
  );

export const webbedFoot = () =>
  rope("M0 0V34", ORANGE, 5) + shape("M-5 30 24 30 19 37 25 44 14 44 10 50-6 42Z", ORANGE);

/** About 140 across. Each foot hangs from its own origin. */
export const duck = ({ feet = [webbedFoot(), webbedFoot()], mood = "bright" } = {}) =>
  at(-28, 32, feet[0]) + at(14, 32, feet[1]) + swimmingDuck(mood);

/** A ball of down, 100 across, seen from the front. */
export const hatchling = (mood = "bright", beak = shape("M-10 4Q0-3 10 4L0 17Z", ORANGE)) =>
  draw(
    line("M0-44Q-2-60-12-60M2-44Q6-62 16-58"),
    pair(at(-48, 12, oval(0, 0, 10, 20, GOLD), 1, 50)),
    oval(0, 0, 47, 46, "#ffe36e"),
    pair(eye(-19, -8, 6.5, mood) + cheek(-31, 9, 8)),
    beak,
  );

export const hen = (mood = "bright") =>
  draw(
    line("M-12 46V74m-9 0h20M14 46 26 72m-8 3 20-6", "#d9822b", 5),
    at(26, -56, shape(scallops(14, 10, 6, 1.4), "#e5483f")),
    shape("M-48 8Q-80-10-68-26Q-66-46-50-34Q-36-44-30-6Z", "#a8693c"),
    shape("M-54-14Q-24 4 0-12C-2-66 56-62 52-22C70 66-62 80-54-14Z", "#dd9552"),
    shape("M-28 12Q-6 48 24 14", "#a8693c"),
    oval(50, -11, 6, 10, "#e5483f"),
    shape("M49-36 71-27 50-19Z", GOLD),
    eye(34, -33, 5, mood) + cheek(26, -18, 7),
  );

/** `earTilt` raises her ears by so many degrees. */
export const cowsHead = (mood = "bright", earTilt = 10) =>
  draw(
    pair(shape("M-20-40Q-44-44-40-66Q-30-52-12-52Z", "#f3d3a2")),
    pair(at(-38, -24, oval(-20, 0, 23, 12, BLACK) + dot(-21, 0, 14, PINK, 6), 1, earTilt)),
    oval(0, -6, 44, 47, WHITE),
    patch("M8-51Q38-44 42-14Q28-18 22-26Q4-32 8-51Z", BLACK),
    pair(eye(-17, -8, 6, mood)),
    oval(0, 33, 45, 27, PINK),
    pair(dot(-16, 26, 4.5, INK, 6)),
    smile(0, 41, 26),
  );

const cowsLeg = (x, turn) => at(x, 36, slab(-9, 0, 18, 44, 4, WHITE) + slab(-9, 34, 18, 12, 3, BLACK), 1, turn);

/** About 200 across, with her hooves on y = 82 and her head at (48, -20). `kick` splays her legs. */
export const cow = ({ mood = "bright", earTilt = 10, kick = 0, lying = false } = {}) =>
  draw(
    rope("M-72 0Q-92 4-90 30", WHITE, 4) + oval(-90, 36, 7, 11, BLACK),
    !lying && cowsLeg(-56, kick) + cowsLeg(-32, kick) + cowsLeg(6, -kick) + cowsLeg(30, -kick),
    slab(-78, -24, 128, 80, 36, WHITE),
    patch("M-52-22H-12C-8 12-56 14-52-22ZM-28 54C-32 24 10 22 8 54Z", BLACK) + dot(-58, 26, 10, BLACK),
    at(48, -20, cowsHead(mood, earTilt), 0.82),
  );
