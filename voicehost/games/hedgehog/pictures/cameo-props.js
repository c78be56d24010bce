// What the orchard's visitors carry, make and find. Most are about 70 across.
import { sock } from "../../art/clothes.js";
import { face } from "../../art/face.js";
import { tree } from "../../art/nature.js";
import {
  at,
  disc,
  dot,
  draw,
  GOLD,
  INK,
  LEAF,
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
import { heart, hourglass } from "../../art/signs.js";
import { frogsHead } from "../../art/visitors.js";
import { apple, pear } from "./fruit.js";

const fruitTree = (fruit, green, light) =>
  at(0, 0, tree(green, light), 0.4) + at(-30, -2, fruit(), 0.6) + at(4, -26, fruit(), 0.6) + at(30, 12, fruit(), 0.6);

/** The crown is 130 across, and the roots are at y = 86. */
export const pearTree = () => fruitTree(pear, "#3f8f58", "#52a468");
export const appleTree = () => fruitTree(apple, "#57a44a", "#6fba58");

/** From close by, all trunk, with its roots at y = 90. */
export const pearTrunk = () =>
  draw(
    shape("M-22-60V60Q-24 82-42 90H42Q24 82 22 60V-60Z", "#a8744a"),
    line("M-6-10V16M8 40V66", "#855733"),
    at(0, -70, shape(scallops(66, 28, 9), "#52a468") + at(-34, 12, pear(), 0.7) + at(36, 10, pear(), 0.7)),
  );

export const acorn = () =>
  line("M0-18V-28", INK, 4) +
  shape("M-16-4C-18 16-6 24 0 28C6 24 18 16 16-4Z", "#e3b273") +
  shape("M-21-2C-21-26 21-26 21-2Z", "#80502e");

export const hole = () => oval(0, 0, 30, 12, "#a8744a") + dot(0, 0, 22, "#4f3223", 7);

const oakLeaf = () =>
  shape("M0 0Q-16-4-10-16Q-26-24-12-32Q-22-46-8-46Q0-64 8-46Q22-46 12-32Q26-24 10-16Q16-4 0 0Z", LEAF) +
  line("M0 0V-40", "#3f8a3a");

/** It grows from an acorn at the origin. */
export const babyOak = () =>
  draw(
    rope("M0 0V-66", "#a8744a", 5),
    at(0, -62, oakLeaf()),
    pair(at(0, -38, oakLeaf(), 0.95, 62)),
    at(0, 4, acorn(), 0.85, 110),
  );

export const treasureMap = () =>
  draw(
    shape("M-46-28-16-34 16-28 46-34V30L16 36-16 30-46 36Z", "#fff3dc"),
    line("M-16-32V28M16-26V34", "#e3cfa8", 2),
    line("M-18 14Q-14 28 4 22T36 24", "#7cc6ee", 5),
    slab(-32, -10, 28, 22, 1, GOLD) + slab(-22, -1, 8, 13, 1, "#4aa3d8") + shape("M-35-10-18-25-1-10Z", "#e5483f"),
    rope("M20-6V12", "#a8744a", 3) + at(20, -12, shape(scallops(12, 11, 7), LEAF)),
  );

export const sandwich = () =>
  shape("M-32 16H32V26H-32Z", "#f3d3a2") +
  rope("M-33 13q8 8 16 0t16 0t17 0t17 0", LEAF, 4) +
  shape("M-32 8 0-26 32 8Z", "#fff3dc");

export const needles = () => pair(rope("M-30-26 22 10", "#c9d3dc", 2) + disc(-32, -27, 5, GOLD));
export const wool = (colour) =>
  disc(0, 0, 20, colour) + line("M-14-10Q4-10 16 6M-17 2Q-2 2 8 16M-4-18Q10-16 18-6", INK, 2);

export const frogInASock = (colour) => at(0, -14, frogsHead("asleep"), 0.85) + at(0, 0, sock(colour), 1.7);

export const cocoon = (head) =>
  draw(
    line("M0-76V-40"),
    head,
    shape("M-28-2Q0 10 28-2C52 40 30 84 0 84S-52 40-28-2Z", "#fff3dc"),
    line("M-34 18Q0 36 36 26M-36 42Q0 58 34 50M-26 66Q0 76 22 72", "#cdb58c", 4),
  );

export const whiskeryPortrait = () =>
  draw(
    slab(-62, -70, 124, 140, 4, WHITE),
    line("M0 24V56M-30 30 0 40 30 28", "#8a6fd1", 6),
    disc(0, -16, 38, "#eebd8b"),
    line("M-24-46l-4-12M-8-53l-2-10M8-53l2-10M24-46l4-12", "#7a4f30", 5),
    face(0, -22, 0.85),
    pair(line("M-14-12-54-24M-14-8-56-8M-14-4-52 8", "#e5483f")),
  );

/** A picture of an hourglass says "back soon". */
export const backSoonSign = () =>
  line("M-14-24 0-56 14-24") + slab(-26, -26, 52, 52, 6, WHITE) + at(0, 0, hourglass(), 0.52);

export const frontDoor = () => gardenDoor("#e5483f") + disc(0, -30, 8, "#e3f4fd");

export const honeySpoon = () =>
  draw(
    rope("M20 0 88-22", WOOD, 9),
    shape("M-36 0C-32-36 24-36 28 0Z", "#ffb830"),
    shape("M-42-2H34C30 30-38 30-42-2Z", WOOD),
    shape("M-26-4H2C2 14-6 10-6 30A6 6 0 0 1-18 30C-18 12-26 14-26-4Z", "#ffb830"),
  );

export const thimble = () =>
  shape("M-15 16-11-12Q0-22 11-12L15 16Z", "#c9d3dc") +
  times(3, (n) => dot(n * 6 - 6, -5, 1.6, INK)) +
  slab(-18, 10, 36, 8, 4, "#9aa7b3");

export const robinsFeather = () =>
  shape("M0 56C-44 30-34-50 0-84C26-60 34-30 32-10L18-2 31 4Q26 40 0 56Z", "#f0562c") +
  line("M0 84V-56M0 24-18 4M0-8-18-28M0 30 16 16M0-20 14-36");

export const gardenDoor = (colour) =>
  shape("M-28 46V-20C-28-56 28-56 28-20V46Z", colour) + slab(-16, -14, 32, 9, 3, GOLD) + disc(16, 14, 4, GOLD);

export const invitation = () => slab(-24, -16, 48, 32, 3, WHITE) + line("M-22-13 0 4 22-13") + disc(0, 4, 6, ROSE);

export const beeInAFlower = () =>
  draw(
    rope("M0 40V88", "#4d9440", 6) + shape("M2 84q4-28 34-26q-4 28-34 26Z", LEAF),
    line("M-30-30-44-58l-10 4M-14-34-20-66l-11 2", INK, 5),
    at(-10, -16, oval(0, 0, 36, 26, GOLD) + line("M-16-20V20M2-23V23", INK, 9)),
    line("M24-46 22-62M36-44 44-58") + disc(26, -26, 24, GOLD) + face(26, -30, 0.52, "asleep"),
    shape("M-60-20Q-36-20-26-2Q-10-12 0-14Q10-12 26-2Q40-16 60-16C62 70-62 70-60-20Z", "#f77fae"),
    line("M-26-2Q-26 26-12 44M26-2Q26 26 12 44"),
  );

export const hanky = () =>
  shape("M0-26Q4-6 20-8T40 10Q20 10 20 24T6 44Q2 26-14 28T-36 10Q-16 8-16-6T0-26Z", WHITE) +
  line("M-1-12Q2 0 16 0T26 6M-22 15Q-6 18 0 24T6 30", "#8fb4f0", 4) +
  at(2, 11, heart(), 0.3);

/** Ringing, and held at the origin. */
export const handbell = () =>
  draw(
    rope("M0-4V20", WOOD, 6),
    disc(4, 64, 7, "#e09a26"),
    shape("M-28 60Q-19 52-19 38C-19 12 19 12 19 38Q19 52 28 60Z", GOLD),
    line("M-10 40Q-10 30-4 27", WHITE, 4),
    pair(line("M-31 26q-7 10-6 22", "#f29338", 4)),
  );
