// The stories of the cow, the snail and the worm.
import { bow, partyHat } from "../art/clothes.js";
import { eye } from "../art/face.js";
import { cowsHead } from "../art/farmyard.js";
import { at, disc, draw, GOLD, LEAF, line, pair, ROSE, shape, WHITE } from "../art/pen.js";
import { scene } from "../art/scene.js";
import { moon, star } from "../art/signs.js";
import { tallWorm } from "../art/visitors.js";
import { ANIMALS } from "../games/animals/animals.js";

const rainbowArch = () =>
  [ROSE, GOLD, LEAF, "#4aa3d8"]
    .map((colour, n) => line(`M${n * 11 - 94} 0a1 1 0 0 1 ${188 - n * 22} 0`, colour, 12))
    .join("");

const unicornsHorn = () => shape("M-13 0 0-64 13 0Q0 7-13 0Z", "#f9a8c4") + line("M-10-10 8-18M-7-26 5-33", WHITE, 4);

const rocketSnail = () =>
  draw(
    shape("M-56-18Q-92-30-132-4L-108 2-128 20Q-86 34-56 18Z", "#f58a4b") +
      shape("M-56-9Q-80-14-102 2Q-78 16-56 9Z", GOLD),
    shape("M-44-30-66-62Q-24-62-6-42Z", "#e5483f"),
    disc(54, -22, 46, "#f2fbff"),
    ANIMALS.snail(),
  );

const mask = () =>
  pair(shape("M0-12Q-22-24-42-20Q-38 12-12 8L0 2Z", "#8a6fd1") + disc(-15, -4, 8, WHITE) + eye(-14, -4, 4.5));

export const FARM_COVERS = {
  "story.cow_unicorn": {
    colour: "#fde4f4",
    picture: () =>
      scene([0, -2, 102], at(0, 20, rainbowArch()), at(0, 30, cowsHead() + at(0, -46, unicornsHorn(), 1.15), 1.05)),
  },
  "story.space_snail": {
    colour: "#c5cff5",
    picture: () =>
      scene([-2, -2, 98], at(14, 16, rocketSnail(), 0.9, -28), at(-62, -62, moon(), 1.1), at(72, 70, star(), 0.6)),
  },
  "story.fancy_dress": {
    colour: "#dcf5cf",
    picture: () =>
      scene(
        [1, -13, 96],
        shape("M0-4Q-50-20-74 20Q-50 14-44 34Q-24 20 4 30Z", "#e5483f"),
        tallWorm(mask() + at(4, -26, partyHat("#4aa3d8"), 0.8, 10) + at(0, 34, bow(GOLD), 0.9)),
        at(62, 10, star(), 0.55, 12) + at(-52, -60, star(), 0.45, -12),
      ),
  },
};
