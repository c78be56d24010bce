// What the host tells of in passing, by the `picture` of its wording. Each fits the circle of radius 100.
import { sock } from "../../art/clothes.js";
import { face } from "../../art/face.js";
import { cow, cowsHead, hatchling, hen, webbedFoot } from "../../art/farmyard.js";
import { nest } from "../../art/nest.js";
import { daisy, gust, hedge, lawn, pool } from "../../art/outdoors.js";
import { at, dot, flip, line, oval, pair, patch, rope, shape, WHITE } from "../../art/pen.js";
import { balloon, bigCrown, castle, egg, eggshell, peg, sailTip, windmill } from "../../art/props.js";
import { burst, dashes, scene, tune, whirl, wish } from "../../art/scene.js";
import { crown, star } from "../../art/signs.js";
import { frogsHead, leapingFrog } from "../../art/visitors.js";
import { ANIMALS } from "../animals/animals.js";
import * as cast from "./cameo-cast.js";
import { chick } from "./chick.js";
import { FLIGHT_CAMEOS } from "./flight-cameos.js";
import { LANDSCAPES } from "./landscapes.js";
import { sparrow } from "./sparrow.js";
import { WORM_CAMEOS } from "./worm-cameos.js";

const { mouse, sheep } = ANIMALS;
const { duckling, king, scarecrow } = cast;

const underTheHedge = (found) =>
  lawn(62, 92) + at(0, -4, hedge()) + patch("M-46 45C-50-20 50-20 46 45Z", "#2f6b35") + found;
const inTheCrown = (sitter) => shape("M-50 40-56 6Q0-10 56 6L50 40Z", "#e09a26") + sitter + at(0, 62, bigCrown(), 1.15);
const kingInACosy = () => king(cast.teaCosy(), "happy");
const peggedSock = (colour) => sock(colour) + at(0, -3, peg());

const DUCKLING = {
  egg_under_the_hedge: () => scene([0, 29, 100], underTheHedge(at(0, 32, egg()))),
  egg_wobbles: () =>
    scene(
      [0, 29, 100],
      underTheHedge(at(0, 32, egg(), 1, 18) + pair(line("M-42 14q-10 18 0 38M-54 20q-7 13 0 26", WHITE, 5))),
    ),
  duckling_hatches: () =>
    scene([0, -15, 91], at(0, -14, duckling()), at(0, 24, eggshell(), 1.05), at(0, -18, burst(68))),
  duckling_tries_to_cheep: () =>
    scene([-1, 18, 110], at(-38, 22, duckling()), at(58, 38, flip(sparrow("blue")), 0.52), at(26, -46, tune())),
  duckling_finds_the_pond: () =>
    scene([0, 17, 99], pool(44), pair(at(18, 22, webbedFoot(), 1, -24)), at(0, -14, duckling("happy"), 1.05)),
  duckling_visits: () =>
    scene(
      [12, 48, 103],
      at(24, 4, chick("blue", "big", true), 0.6) +
        at(66, 8, chick("red", "fluffy", true), 0.55) +
        at(44, 30, nest(52, 34)),
      at(-22, 62, duckling(), 0.9),
      at(-44, -16, tune(), 0.9),
    ),
};

const SCARECROW = {
  sparrow_on_his_nose: () => scene([11, -5, 112], scarecrow("bright", 84), at(68, -53, flip(sparrow("red")), 0.4)),
  cafe_opening: () =>
    scene(
      [0, 8, 110],
      at(0, -8, scarecrow("happy")),
      at(0, 54, cast.cafeTable(), 1.1),
      at(-26, 34, cast.teapot(), 0.75),
      at(32, 44, cast.teacup()),
    ),
  crumbs_at_the_cafe: () =>
    scene(
      [0, 10, 108],
      at(0, -18, scarecrow("happy"), 0.85),
      at(0, 54, cast.cafeTable()),
      at(
        0,
        50,
        cast.plate(
          [
            [-18, -9],
            [18, -9],
            [0, -10],
            [-9, -24],
            [10, -24],
          ]
            .map(([x, y]) => at(x, y, cast.crumb(), 0.9, x * 4))
            .join(""),
        ),
      ),
      at(-66, 34, sparrow("green"), 0.4) + at(66, 34, flip(sparrow("yellow")), 0.4),
    ),
  king_at_the_cafe: () =>
    scene(
      [0, 7, 121],
      at(0, -22, kingInACosy(), 0.9),
      at(0, 56, cast.cafeTable(), 1.25),
      at(0, 54, cast.plate(at(0, -16, cast.crumb(), 1.9))),
    ),
};

const SOCK = {
  sock_over_the_barn: () =>
    scene(
      [2, 0, 104],
      at(0, 44, LANDSCAPES.barn.picture(), 0.95),
      at(-6, -54, sock(), 1.1, -70),
      at(-56, -42, gust(), 0.8, -14),
    ),
  sock_on_the_windmill: () => scene([18, 16, 118], windmill(), at(...sailTip(52), at(0, -14, sock(), 1.1), 1, -20)),
  sock_for_a_flag: () =>
    scene([2, 6, 114], rope("M0 0V-92", WHITE, 2), at(0, 40, castle(), 0.75), at(3, -70, flip(sock()), 1.15, -90)),
  sock_comes_home: () =>
    scene(
      [0, -18, 102],
      line("M-96-36Q0-20 96-36"),
      at(-62, -28, peggedSock("#8a6fd1"), 0.85) + at(68, -28, flip(peggedSock("#4aa3d8")), 0.85),
      at(-4, -26, peggedSock(), 1.45) + at(-4, -30, burst(26)),
    ),
};

const COW = {
  cow_flaps_her_ears: () =>
    scene(
      [1, -15, 105],
      at(0, 26, cowsHead("bright", 34)),
      pair(dashes("M-88-8q-4 16 8 26M-72 14q4 10 14 12")),
      at(6, -82, sparrow("blue"), 0.42, -24) + dashes("M-44-66-64-58M-46-80-62-74"),
    ),
  cabbage_wings: () =>
    scene(
      [4, -11, 120],
      at(-36, -14, cast.cabbageWing(), 1, -34),
      at(-14, -16, cast.cabbageWing(), 1, 4),
      cow({ mood: "happy" }),
    ),
  cow_bounces: () =>
    scene(
      [3, 2, 120],
      at(0, 68, cast.haystack(), 0.75),
      at(0, -34, cow({ mood: "happy", kick: 40, earTilt: 34 }), 0.75, -8),
      dashes("M-22 22v14M0 22v12"),
    ),
  feathers_for_the_cow: () =>
    scene(
      [0, 28, 107],
      at(0, 6, cast.plumes(), 1.3),
      at(-54, 44, sparrow("red"), 0.55),
      at(54, 44, flip(sparrow("blue")), 0.55),
    ),
  cow_has_a_plan: () =>
    scene(
      [-18, 4, 117],
      at(-52, -52, balloon("#e5483f"), 1.45),
      at(6, 40, cow() + at(48, -56, cast.featheredHat()), 0.78),
    ),
  cow_flies: () =>
    scene(
      [0, 2, 122],
      pair(line("M-42-20-38 74")),
      at(0, -56, cast.airBalloon(), 0.95),
      at(0, 44, cowsHead("happy"), 0.58),
      at(0, 78, cast.wicker()),
    ),
  cow_lands: () =>
    scene([5, 12, 123], at(0, -14, cow({ mood: "happy", lying: true }), 0.9), at(0, 48, cast.haystack())),
};

const KING = {
  king_has_no_crown: () =>
    scene(
      [3, -3, 130],
      at(-20, -26, king(), 0.9),
      shape("M-84 26H-62V42H-42V32H2V42H22V26H44V88H-84Z", "#d5d3e3") + line("M-62 62h22M-10 72h24", "#a5a1c0", 4),
      at(66, -66, wish(crown()), 0.85),
    ),
  hen_in_a_crown: () => scene([15, -4, 92], hen("happy"), at(26, -50, bigCrown(), 0.55)),
  egg_in_the_crown: () =>
    scene([-3, 14, 96], at(-44, -18, king(), 0.8), at(36, 10, inTheCrown(at(0, 0, egg(), 1.15)), 0.78)),
  king_in_a_tea_cosy: () => scene([0, 2, 104], kingInACosy()),
  royal_chick: () => scene([0, -17, 98], inTheCrown(at(0, -30, hatchling())), pair(at(-68, -66, star(), 0.4))),
  picnic: () =>
    scene(
      [2, 19, 111],
      at(44, -34, pool(0, 50)),
      shape("M-70 36H70L88 76H-88Z", "#f9a8c4") + line("M-76 56H76M-36 38-44 74M0 38V74M36 38 44 74", WHITE, 5),
      at(46, -52, duckling(), 0.42),
      at(-42, -16, king("", "happy"), 0.72),
      line("M48 13Q54 22 52 50", "#b9702c", 5) + at(14, 14, cast.teapot(), 0.75, 16) + at(52, 56, cast.teacup()),
      at(-40, 66, cast.teaCosy(), 0.5),
    ),
};

const FROG = {
  tadpole: () =>
    scene(
      [0, 0, 95],
      dot(0, 0, 92, "#a9dcf5"),
      at(12, 8, cast.tadpole()),
      at(30, -50, oval(0, 0, 8, 8, WHITE) + oval(-22, -14, 5, 5, WHITE)),
    ),
  tadpole_with_legs: () =>
    scene(
      [0, 0, 103],
      dot(0, 0, 100, "#a9dcf5"),
      at(-6, 26, cast.tadpole({ hasLegs: true }), 0.95),
      at(38, -52, wish(cast.trousers()), 0.8),
    ),
  frog_in_a_bucket: () => scene([0, -6, 94], at(0, -20, frogsHead()), at(0, 10, cast.bucket()), at(0, -14, burst(66))),
  hopping_lessons: () =>
    scene(
      [0, 13, 108],
      lawn(80),
      at(-50, -34, leapingFrog(), 0.68, -10),
      at(48, -4, sheep(), 0.75, 12),
      dashes("M-50 40v20M-34 38v12M26 56l-2 10M54 60l-2 10"),
    ),
};

const OTHERS = {
  worm_cloud: () =>
    scene(
      [0, 5, 112],
      dot(0, 0, 104, "#bfe3f7"),
      line("M-62-30Q-46-66-24-42T20-40Q32-56 46-54", WHITE, 28) +
        dot(50, -52, 22, WHITE) +
        face(50, -55, 0.45, "happy"),
      at(-40, 38, chick("blue", "big"), 0.52) +
        at(8, 42, chick("yellow", "fluffy"), 0.52) +
        at(46, 40, chick("red", "tiny"), 0.65) +
        at(0, 60, nest(66, 34)),
    ),
  mouse_rides_the_windmill: () =>
    scene([26, 4, 132], windmill(70), at(66, -64, mouse(), 0.62, 12), dashes("M-92-36Q-82-72-54-88")),
  dizzy_mouse: () =>
    scene(
      [-8, 7, 102],
      at(-6, 72, whirl(), 1.7),
      at(0, -4, mouse(), 1, -12),
      at(-6, -80, star(), 0.4) + at(74, -18, star(), 0.36) + at(-76, 18, star(), 0.36),
    ),
  sheep_eats_a_flower: () =>
    scene(
      [-2, 28, 93],
      lawn(66),
      sheep(),
      at(-72, 46, daisy(44, "#b9a2ee"), 0.55),
      at(44, 32, daisy(64, "#f77fae"), 0.68, 98),
    ),
};

export const CAMEOS = {
  ...DUCKLING,
  ...SCARECROW,
  ...SOCK,
  ...COW,
  ...KING,
  ...FROG,
  ...OTHERS,
  ...FLIGHT_CAMEOS,
  ...WORM_CAMEOS,
};
