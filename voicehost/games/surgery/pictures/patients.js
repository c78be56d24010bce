// Each patient's portrait, about 130 across.
import { ANIMALS, teddyFace } from "../../art/animals.js";
import { cheek, eye, face, smile } from "../../art/face.js";
import { at, creature, disc, dot, draw, GOLD, INK, line, oval, pair, ROSE, scallops, shape, times, WHITE } from "../../art/pen.js";
import { heart } from "../../art/signs.js";
import { dormouse } from "../hedgehog/dormouse.js";
import { robin } from "../hedgehog/robin.js";
import { chick } from "../sparrows/chick.js";

const [PINK, BEAK, GREEN] = ["#f8b4b4", "#ffab2e", "#7cc35c"];
const head = (colour) => oval(0, 6, 50, 46, colour);
const eyes = (mood, y = -4) => pair(eye(-19, y, 5.5, mood) + cheek(-34, y + 18, 8));
const ears = (x, y, rx, ry, turn, colour) =>
  pair(at(x, y, oval(0, 0, rx, ry, colour) + dot(0, 0, rx / 2, PINK, ry * 0.65), 1, turn));
const snout = (y, rx, colour) => oval(0, y, rx, rx * 0.66, colour) + pair(dot(-rx * 0.36, y, 3.4, INK, 4.5));
const beak = (y) => shape(`M-11 ${y}H11L0 ${y + 17}Z`, BEAK);
const [panda, zebra, kangaroo, dolphin, octopus] = ANIMALS;

const PORTRAITS = {
  bear: teddyFace,
  bunny: (mood) => at(0, 14, ears(-20, -52, 13, 32, -10, "#d9cfc6") + head("#d9cfc6") + face(0, 2, 1, mood) + dot(0, 12, 5, ROSE, 4), 0.9),
  dolly: (mood) =>
    draw(
      shape("M-34 68C-34 36 34 36 34 68Z", "#8a6fd1"),
      pair(oval(-52, 18, 14, 26, "#d9622b") + disc(-48, -8, 8, ROSE)),
      oval(0, 0, 44, 44, "#f6cfa6"),
      shape("M-45 0C-52-62 52-62 45 0Q20-8 0-28Q-20-8-45 0Z", "#d9622b"),
      face(0, 6, 0.95, mood),
    ),
  dinosaur: (mood) =>
    draw(
      shape("M-46 58-68 42-50 28-70 8-48-2-60-28-36-26-34-56-14-40 2-62 12-36Z", GOLD),
      shape("M-48 62V-4C-48-50 14-52 26-24C76-28 78 30 34 32H12V62Z", GREEN),
      eye(-2, -14, 6.5, mood) + cheek(-14, 8, 9) + dot(50, -8, 3, INK),
      line("M10 12Q32 22 56 12"),
    ),
  cat: (mood) =>
    pair(shape("M-46-8-48-56-10-36Z", "#f2a65a")) + head("#f2a65a") + face(0, 2, 1, mood) + pair(line("M-34 20-64 14M-34 26-62 32", INK, 2)),
  puppy: (mood) =>
    head("#f3d3a2") + pair(at(-48, 0, oval(0, 0, 15, 34, "#9a7048"), 1, 14)) + eyes(mood) + oval(0, 14, 9, 6, INK) + smile(0, 26, 20),
  lion: (mood) => at(0, 2, shape(scallops(56, 54, 12), "#d9803a")) + disc(0, 2, 40, GOLD) + face(0, -4, 0.9, mood) + dot(0, 6, 6, INK, 4),
  pig: (mood) => pair(shape("M-44-12-50-50-12-36Z", "#f59aa5")) + head("#fbc0c4") + eyes(mood, -8) + snout(18, 20, "#f59aa5"),
  lamb: (mood) =>
    draw(
      shape(scallops(52, 50, 12), WHITE),
      ears(-52, 6, 10, 20, -110, "#d8c3ad"),
      oval(0, 12, 33, 36, "#d8c3ad"),
      at(0, -26, shape(scallops(26, 13, 7), WHITE)),
      face(0, 10, 0.75, mood),
    ),
  cow: (mood) =>
    draw(
      pair(shape("M-34-28Q-46-50-34-62Q-30-44-16-36Z", GOLD)) + ears(-54, -14, 11, 18, -70, WHITE),
      head(WHITE) + dot(22, -16, 19, "#b98a62") + eyes(mood, -10),
      snout(30, 34, PINK),
    ),
  duck: (mood) => line("M0-40Q-4-58-14-56M2-40Q6-60 16-56") + head("#ffe068") + eyes(mood, -8) + oval(0, 20, 28, 13, BEAK) + line("M-22 20H22", INK, 2),
  frog: (mood) =>
    oval(0, 14, 60, 40, GREEN) + pair(disc(-28, -26, 20, GREEN) + disc(-28, -26, 12, WHITE) + eye(-28, -26, 6, mood) + cheek(-42, 16, 9)) + smile(0, 16, 52),
  owl: (mood) =>
    shape("M-48-54-22-38H22L48-54C70 20 44 58 0 58S-70 20-48-54Z", "#a87c54") + pair(disc(-22, -6, 21, "#fff0d2") + eye(-22, -6, 8, mood)) + beak(10),
  hen: (mood) =>
    times(3, (n) => oval((n - 1) * 17, n === 1 ? -48 : -42, 11, 16, "#ec4438")) + head("#f0d2a4") + eyes(mood) + oval(0, 32, 7, 11, "#ec4438") + beak(8),
  robin: (mood) => at(10, -4, robin(mood), 0.76),
  dormouse: (mood) => at(-4, 4, dormouse(mood), 0.74),
  big: () => at(0, 8, chick("blue", "big", true)),
  fluffy: () => chick("yellow", "fluffy", true),
  tiny: () => at(0, -18, chick("red", "tiny", true), 1.3),
  ...{ panda, zebra, kangaroo, dolphin, octopus },
};

/** A patchwork toy stands in for any that we cannot draw. */
const anyToy = (mood) =>
  pair(disc(-38, -32, 16, "#8fd3c7")) + head("#c9b6f2") + face(0, 4, 1, mood) + at(22, -24, heart(), 0.36, 16) + line("M0-40V-20M-5-34H5M-5-26H5", INK, 2);

export const portrait = (patient, mood = "bright") => creature("hum", (PORTRAITS[patient] ?? anyToy)(mood));
