// Where the friends stand in the pictures that all games share.
import { moonlit } from "../../art/light.js";
import { tree } from "../../art/nature.js";
import { around, at, flip, shadow, slab, times, WHITE } from "../../art/pen.js";
import { quilt } from "../../art/quilt.js";
import { snore } from "../../art/signs.js";
import { dormouse } from "./dormouse.js";
import { apple, pear } from "./fruit.js";
import { hedgehog } from "./hedgehog.js";
import { robin } from "./robin.js";

const appleTree = () => moonlit(tree("#57a44a", "#6fba58")) + times(5, (n) => at(...around(n * 36 - 72, 122, 100), apple(), 0.8));

export const GUESTS = {
  lobby: () =>
    at(590, 215, appleTree(), 1.15) +
    shadow(235, 640, 170) +
    at(225, 520, hedgehog() + at(-76, -46, apple(), 1, -30) + at(-18, -72, pear()), 1.5) +
    at(520, 570, flip(robin()), 0.85) +
    at(675, 560, dormouse(), 0.95),
  dozing: () =>
    at(540, 585, slab(-110, -44, 220, 88, 40, WHITE), 1, -6) +
    at(390, 505, hedgehog("asleep"), 1.6) +
    at(312, 535, quilt(150, 105), 1, 5) +
    at(600, 370, snore(), 2.2),
  goodbye: () =>
    at(130, 550, robin("happy"), 0.95) + at(390, 530, hedgehog("happy"), 1.3) + at(670, 545, dormouse("happy")),
};
