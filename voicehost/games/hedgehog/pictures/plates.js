// The hedgehog game's cover and endings.
import { basket, gameBox } from "./baskets.js";
import { dormouse } from "./dormouse.js";
import { hedgehog } from "./hedgehog.js";
import { moonlit } from "../../art/light.js";
import { tree } from "../../art/nature.js";
import { at, draw, flip, shadow } from "../../art/pen.js";
import { quilt } from "../../art/quilt.js";
import { robin } from "./robin.js";
import { afterRain, champions, dancing, field, party } from "../../backdrops.js";
import { mound, onBack, onTree } from "./heaps.js";

export const cover = () =>
  draw(
    field([400, 90, 0.8]),
    at(170, 235, moonlit(tree("#57a44a", "#6fba58")) + onTree("apple", 16), 0.9),
    at(630, 235, moonlit(tree("#3f8f58", "#52a468")) + onTree("pear", 16), 0.9),
    at(105, 560, robin("poorly", { wrappedUp: true }), 0.9),
    shadow(400, 650, 160),
    at(400, 535, hedgehog() + onBack({ apples: 2, pears: 2 }), 1.4),
    at(690, 560, dormouse("poorly", { wrappedUp: true }), 0.95),
  );

export const won = ({ baskets, box, players, winners }) =>
  party(
    at(400, 190, champions({ players, winners })),
    shadow(400, 555, 140),
    dancing(400, 455, hedgehog("happy"), 1.2),
    dancing(125, 420, robin("happy"), 1.1),
    dancing(680, 435, dormouse("happy"), 1.05),
    at(160, 610, basket(mound({ apples: baskets.apples })), 1.35),
    at(630, 620, basket(mound({ pears: baskets.pears })), 1.3),
    box.apples + box.pears > 0 && at(400, 630, gameBox(mound(box))),
  );

export const lost = () =>
  afterRain(
    at(165, 505, robin("poorly", { wrappedUp: true })),
    at(645, 500, dormouse("sad", { wrappedUp: true })),
    at(425, 485, flip(hedgehog("sad")), 1.15),
    at(400, 562, quilt(330, 105)),
  );
