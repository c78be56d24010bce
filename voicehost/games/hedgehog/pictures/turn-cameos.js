// The funny moments of an ordinary turn: a patient's call, a mouthful of medicine, Teddy and his fruit.
import { wholeTeddy } from "../../art/animals.js";
import { bobbleHat } from "../../art/clothes.js";
import { cheek } from "../../art/face.js";
import { gust } from "../../art/outdoors.js";
import { at, disc, dot, pair, rope, shape } from "../../art/pen.js";
import { burst, dashes, scene } from "../../art/scene.js";
import { handbell, hanky } from "./cameo-props.js";
import { dormouse } from "./dormouse.js";
import { apple, FRUIT, pear } from "./fruit.js";
import { robin } from "./robin.js";

const FUR = "#e7a552";

/** The dormouse holds it up at (-84, -6), with one paw left on her tummy. */
const holdingUp = (thing) =>
  thing +
  dormouse("poorly", { wrappedUp: true }) +
  dot(-22, 38, 18, FUR, 13) +
  rope("M-32 34Q-66 28-82-2", FUR, 12) +
  disc(-84, -6, 9, "#f6b0a6");

const fullCheeks = () => pair(shape("M-36-26C-80-34-82 30-22 14", FUR) + cheek(-48, -4, 12));

export const TURN_CAMEOS = {
  robins_bell: () => scene([19, -1, 128], at(84, -28, handbell(), 1.15, -16), robin("poorly", { wrappedUp: true })),
  hat_sneezed_off: () =>
    scene(
      [25, -40, 139],
      at(0, 0, robin("asleep"), 1, 12),
      at(-36, -96, bobbleHat(), 1, -32),
      dashes("M-4-84l10 12M14-98l10 14"),
      at(112, 14, gust(), 0.75, 30),
    ),
  dormouses_bell: () => scene([-13, 15, 129], holdingUp(at(-84, -8, handbell(), 1, 22))),
  waving_her_hanky: () =>
    scene(
      [-24, -11, 144],
      holdingUp(at(-102, -50, hanky(), 1.3, -28)),
      dashes("M-150-62q-10 12-8 26M-100-96q16-4 28 4"),
    ),
  apple_as_big_as_his_head: () => scene([28, 15, 140], at(104, 30, apple(), 2.2), robin("bright", { wrappedUp: true })),
  cheeks_full_of_pear: () => scene([15, -5, 108], dormouse("happy"), fullCheeks(), at(0, 52, pear(), 1.15, 14)),
  lands_on_teddy: ({ fruit = "apple" } = {}) =>
    scene([0, 17, 148], wholeTeddy(), at(8, -78, FRUIT[fruit](), 1.3, 18), pair(at(-20, -58, burst(34, 2), 1, -56))),
  teddy_sits_on_it: ({ fruit = "apple" } = {}) =>
    scene([0, 91, 159], at(0, 182, FRUIT[fruit](), 2.3), wholeTeddy("happy")),
};
