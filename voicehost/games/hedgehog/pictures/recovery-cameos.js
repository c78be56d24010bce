// How the picking and the two patients are getting on, for `hedgehog.milestone`.
import { partyHat, slipper } from "../../art/clothes.js";
import { eye } from "../../art/face.js";
import { tree } from "../../art/nature.js";
import { lawn, WATER } from "../../art/outdoors.js";
import {
  at,
  disc,
  dot,
  draw,
  GOLD,
  INK,
  line,
  oval,
  pair,
  ROSE,
  rope,
  shape,
  slab,
  WHITE,
  WOOD,
} from "../../art/pen.js";
import { bunting } from "../../art/props.js";
import { quilt } from "../../art/quilt.js";
import { dashes, scene, sleepBubbles, tune } from "../../art/scene.js";
import { heart, note, star, sun } from "../../art/signs.js";
import { basket } from "./baskets.js";
import { hanky } from "./cameo-props.js";
import { dormouse } from "./dormouse.js";
import { apple, pear } from "./fruit.js";
import { robin } from "./robin.js";

const bed = (...sleepers) =>
  draw(
    shape("M-84 50V-20Q0-84 84-20V50Z", WOOD),
    slab(-76, -14, 152, 50, 20, WHITE),
    ...sleepers,
    at(0, 34, quilt(84, 56), 0.85),
  );

const bedFromTheSide = () =>
  draw(
    slab(-62, -12, 124, 26, 6, "#8fb4f0"),
    oval(-42, -16, 20, 10, WHITE),
    slab(-72, -40, 12, 72, 6, WOOD) + slab(60, -22, 12, 54, 6, WOOD),
  );

const bothInBed = (robinLooks, dormouseLooks, y = 0) =>
  bed(at(-38, y - 4, robinLooks, 0.6), at(40, y - 2, dormouseLooks, 0.62));
const sideBySide = (robinLooks, dormouseLooks) => at(-48, 6, robinLooks, 0.6) + at(46, 0, dormouseLooks, 0.68);

const oneEyeOpen = () => dormouse("asleep") + dot(-21, -28, 12, "#e7a552") + eye(-21, -30, 9.5);
const raisedWing = () => shape("M-10 6C-50 4-74-36-66-72Q-50-68-44-56Q-34-62-26-46C-8-40 4-16-10 6Z", "#7c5635");
const pillow = () =>
  shape("M-44-28Q0-40 44-28Q52 0 44 28Q0 40-44 28Q-52 0-44-28Z", WHITE) + line("M-30-16q-4 10-2 18", "#bfe3f7", 5);
const card = () => slab(-18, -25, 36, 50, 5, WHITE) + at(0, 2, apple(), 0.52);

const comic = () =>
  pair(shape("M0-20Q-16-30-38-26V24Q-16 20 0 30Z", GOLD)) +
  at(-19, 0, star("#e5483f"), 0.48) +
  slab(8, -14, 22, 26, 3, "#4aa3d8");

const toast = () =>
  shape("M-24 28V-6C-44-36 44-36 24-6V28Z", "#b9702c") +
  dot(0, 4, 18, "#f3cf8e", 19) +
  slab(-8, -6, 16, 14, 3, "#ffe68a");

const hairbrush = () =>
  draw(
    line("M-8-20h-16M-8-10h-16M-8 0h-16M-8 10h-16M-8 20h-16", INK, 4),
    rope("M2 20V62", ROSE, 9),
    slab(-10, -28, 24, 56, 11, ROSE),
  );

const bathtub = () =>
  draw(
    pair(rope("M-44 46-52 62", GOLD, 8)),
    shape("M-78 0C-76 74 76 74 78 0Z", WHITE),
    [-62, -36, 36, 62, -8, 14].map((x) => disc(x, -8, 15, "#e3f4fd")).join(""),
    slab(-86, -4, 172, 14, 7, WATER),
  );

const dressingGown = () =>
  draw(
    pair(rope("M-28 22-62-2", "#8a6fd1", 16) + disc(-70, -8, 8, "#f6b0a6")),
    shape("M-30 8Q0 22 30 8Q52 40 56 72Q0 84-56 72Q-52 40-30 8Z", "#8a6fd1"),
    line("M-22 14 0 44 22 14M0 44V74", WHITE, 6),
    rope("M-43 46H43M4 46 18 62", GOLD, 4),
  );

const fullBasket = (fruit) => basket(at(-26, -10, fruit()) + at(26, -10, fruit()) + at(0, -28, fruit()));
const appleTree = () => tree("#57a44a", "#6fba58");

export const RECOVERY_CAMEOS = {
  peeping_from_bed: () => scene([3, 34, 112], bothInBed(robin("bright", { wrappedUp: true }), dormouse(), 16)),
  napping: () => scene([0, 19, 117], bothInBed(robin("asleep"), dormouse("asleep"), 10), at(-6, -42, sleepBubbles())),
  full_baskets: () => scene([4, 4, 108], at(-38, -18, fullBasket(apple)), at(38, 34, fullBasket(pear))),
  sun_through_branches: () =>
    scene(
      [17, 0, 122],
      at(52, -58, sun(), 0.66),
      at(-22, -4, appleTree() + at(-60, 20, apple(), 1.6) + at(40, 50, apple(), 1.6), 0.42),
    ),
  nearly_bare: () =>
    scene(
      [-2, 4, 112],
      at(-46, -20, appleTree() + at(-10, -84, apple(), 2), 0.36),
      at(46, -6, tree("#3f8f58", "#52a468") + at(14, -76, pear(), 2), 0.36),
    ),
  one_eye_open: () => scene([2, 24, 117], bothInBed(robin(), oneEyeOpen(), -8)),
  wiggling_a_wing: () =>
    scene(
      [6, 7, 120],
      sideBySide(robin("happy") + raisedWing(), dormouse("happy", { wrappedUp: true })),
      dashes("M-80-50q10-8 22-4M-98-40q-6 8-4 18"),
    ),
  comic_and_toast: () =>
    scene([5, 7, 120], sideBySide(robin(), dormouse()), at(-38, 46, comic(), 0.95, -8), at(46, 46, toast(), 0.95, 8)),
  fluffed_pillow: () =>
    scene(
      [1, 28, 113],
      bed(at(-34, -8, pillow(), 1.15, -8), at(-30, 4, robin("happy"), 0.55), at(50, 14, dormouse(), 0.55)),
    ),
  small_hop: () =>
    scene([-3, 16, 112], lawn(104, 60), at(0, -14, robin("happy"), 1, -8), dashes("M-30 78l-6 12M8 82v12M44 74l8 12")),
  one_hanky: () => scene([6, 7, 120], sideBySide(robin("happy"), dormouse()), at(42, 20, hanky(), 0.95)),
  small_song: () => scene([7, -23, 115], robin("happy"), at(92, -62, note(), 0.7, 10)),
  slippers_on: () => scene([4, 9, 112], dormouse("happy"), pair(at(32, 78, slipper(), 1.2))),
  bouncing_on_bed: () =>
    scene(
      [0, 15, 109],
      at(0, 62, bedFromTheSide()),
      at(8, -38, robin("happy") + raisedWing(), 0.7, -10),
      dashes("M-12 28l-3 12M12 30v12M36 24l4 12"),
    ),
  brushing_her_tail: () =>
    scene([24, -5, 113], dormouse("happy"), at(112, 6, hairbrush(), 1, 24), at(92, -62, star(), 0.4)),
  playing_snap: () =>
    scene(
      [5, 7, 120],
      sideBySide(robin(), dormouse("happy")),
      at(-22, 58, card(), 1.1, -14),
      at(16, 60, card(), 1.1, 12),
    ),
  robins_bath: () =>
    scene(
      [3, 3, 102],
      at(6, -26, robin("happy") + raisedWing(), 0.72),
      at(0, 14, bathtub()),
      disc(72, -34, 9, "#e3f4fd") + disc(60, -68, 6, "#e3f4fd") + disc(-72, -46, 8, "#e3f4fd"),
    ),
  paper_hats: () =>
    scene(
      [-2, -3, 130],
      dormouse("happy") + at(0, -66, partyHat(), 1),
      at(-70, 76, partyHat("#4aa3d8"), 1.15, -8),
      at(62, 84, partyHat("#2fb3a6"), 1, 8),
    ),
  flying_round_the_bed: () =>
    scene(
      [3, 1, 103],
      dashes("M-34-44C-124-14-104 86 0 86S116 10 70-26"),
      at(0, 36, bedFromTheSide(), 0.85),
      at(16, -46, robin("happy") + raisedWing(), 0.6, 14),
    ),
  thank_you_song: () => scene([17, -33, 127], robin("happy"), at(92, -72, tune()), at(98, 14, heart(), 0.7, 12)),
  roly_poly: () =>
    scene(
      [0, 0, 119],
      at(0, 0, at(-12, 0, dormouse("happy")), 1, 150),
      dashes("M-104-36Q-92-86-44-102M104 30Q96 80 50 102"),
    ),
  hanging_flags: () =>
    scene(
      [-28, 15, 121],
      at(-8, -56, bunting(), 1.1, 17),
      at(14, 56, line("M76-26Q100-70 92-126", INK, 4) + robin() + raisedWing(), 0.68),
    ),
  dressing_gown: () =>
    scene([5, -11, 117], at(0, 0, dormouse("happy") + dressingGown(), 1, -10), at(-92, -48, note(), 0.9, -12)),
};
