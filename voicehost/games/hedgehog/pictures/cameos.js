// What the host tells of in passing, by the `picture` of its wording. Each fits the circle of radius 100.
import { bow, bowlerHat, glove, sock } from "../../art/clothes.js";
import { eye, face } from "../../art/face.js";
import { duck, swimmingDuck, webbedFoot } from "../../art/farmyard.js";
import { rainbow } from "../../art/nature.js";
import { branch, daisy, gust, hedge, lawn, pool, puffyCloud, WATER, waves } from "../../art/outdoors.js";
import { at, disc, dot, flip, GOLD, line, oval, pair, ROSE, rope, shape, WHITE } from "../../art/pen.js";
import { bunting, trumpet } from "../../art/props.js";
import { burst, dashes, scene, sleepBubbles, tune, wish } from "../../art/scene.js";
import { drop, heart, note, plainDie, star } from "../../art/signs.js";
import { beetle, caterpillar, caterpillarsHead, mole, squirrel, tallWorm } from "../../art/visitors.js";
import { ANIMALS } from "../animals/animals.js";
import { BRIDGE_CAMEOS } from "./bridge-cameos.js";
import * as props from "./cameo-props.js";
import { apple, pear } from "./fruit.js";
import { hedgehog } from "./hedgehog.js";
import { RECOVERY_CAMEOS } from "./recovery-cameos.js";
import { TURN_CAMEOS } from "./turn-cameos.js";

const { bee, butterfly, frog, ladybird, snail, spider } = ANIMALS;

const ducksSock = () => at(0, 4, sock(), 0.8);
const wormsHat = () => at(2, -25, bowlerHat(), 0.85, 8);
const climbingSnail = (x, y) => at(x, y, snail(), 0.62, -90);
const trumpeter = () => frog() + at(4, 4, trumpet(), 1, -10);
const crossEyed = () =>
  hedgehog() + disc(88, -8, 12, WHITE) + eye(92, -12, 6) + disc(68, -2, 14, WHITE) + eye(75, -6, 6.5);

const SNAIL = {
  snail_sets_off: () => scene([2, 3, 114], lawn(62), at(54, -44, props.pearTree(), 0.66), at(-36, 24, snail(), 0.72)),
  snail_passes_a_daisy: () =>
    scene([5, 1, 108], lawn(62), at(-62, -22, daisy(78)), at(26, 12, snail(), 0.85), at(70, -26, burst(22, 3))),
  snail_arrives: () => scene([4, 2, 138], lawn(88), at(40, 0, props.pearTrunk()), at(-42, 42, snail(), 0.78)),
  snail_starts_to_climb: () =>
    scene([3, 1, 126], at(24, 0, props.pearTrunk()), climbingSnail(-32, 36), at(-62, 58, props.sandwich(), 0.85, -12)),
  snail_halfway_up: () =>
    scene(
      [11, -6, 115],
      at(24, 0, props.pearTrunk()),
      climbingSnail(-32, 12),
      dashes("M-74-44q-10 12-6 26M-86-50q-14 18-8 38"),
    ),
  snail_at_the_top: () =>
    scene(
      [1, 13, 110],
      at(0, 34, props.pearTree(), 0.9),
      at(0, -48, snail(), 0.66),
      pair(at(-72, -46, star(), 0.5, -12)),
    ),
  snail_slides_home: () =>
    scene(
      [2, 6, 104],
      shape("M-62 2Q-56-4-46 2L70 54Q92 66 70 68H-62Z", "#8cc063"),
      at(16, -10, snail(), 0.85, 23),
      dashes("M-40-50-70-62M-44-32-82-46"),
    ),
};

const DUCK = {
  duck_in_one_sock: () => scene([13, 11, 86], duck({ feet: [webbedFoot(), ducksSock()] })),
  duck_tries_a_glove: () => scene([13, 18, 90], duck({ feet: [at(-10, 0, ducksSock()), at(10, -2, glove(), 1, -24)] })),
  frog_in_a_sock: () =>
    scene(
      [3, 18, 107],
      at(-50, 0, duck({ feet: [webbedFoot(), ducksSock()] }), 0.72),
      at(50, -18, props.frogInASock(), 0.72),
    ),
  duck_knitting: () =>
    scene(
      [1, 20, 109],
      at(-26, -14, swimmingDuck("happy")),
      line("M48 20Q0 40-22 62", "#4aa3d8") + at(-36, 62, props.wool("#4aa3d8")),
      at(46, 8, sock("#4aa3d8") + at(0, -2, props.needles()), 1.1),
    ),
  orchard_party: () =>
    scene(
      [-6, 1, 117],
      at(0, -84, bunting(), 0.85),
      at(-56, 26, trumpeter(), 0.62),
      at(58, 20, flip(duck({ feet: [ducksSock(), at(4, -6, ducksSock(), 1, -40)], mood: "happy" })), 0.7, 8),
    ),
};

const MOLE = {
  mole_pops_up: () => scene([0, 10, 102], mole(), at(0, -14, burst(58))),
  mole_pops_up_again: () =>
    scene(
      [2, 2, 105],
      at(-62, -30, props.hole()),
      at(66, -46, props.hole(), 0.8),
      at(0, 8, mole({ waving: true }), 0.9),
    ),
  mole_with_a_map: () => scene([0, 28, 92], mole({ held: at(0, 44, props.treasureMap(), 0.98, 180) })),
  mole_asks_to_stay: () =>
    scene([0, 4, 106], at(-66, -6, daisy(60), 0.8, -10), mole({ mood: "happy" }), at(60, -52, heart(), 0.7, 14)),
  mole_moves_in: () =>
    scene(
      [-7, -11, 109],
      at(-42, -66, props.appleTree(), 0.66),
      shape("M-92-8H92C92 124-92 124-92-8Z", "#80562f") +
        dot(0, 40, 62, "#f3d3a2", 42) +
        rope("M-92-8H92", "#8cc063", 7),
      at(0, 42, mole({ mood: "happy" }), 0.56),
      at(30, -38, props.frontDoor(), 0.62, 16) + oval(22, -6, 24, 8, "#f3d3a2"),
    ),
  mole_posts_invitations: () =>
    scene(
      [0, -2, 110],
      pair(at(-66, -30, props.gardenDoor("#4aa3d8") + at(0, 2, props.invitation(), 0.6, 14), 0.9)),
      at(0, 20, mole({ held: at(0, 28, props.invitation(), 1.5, -6) }), 0.85),
    ),
};

const CATERPILLAR = {
  caterpillar_snores: () =>
    scene([1, 7, 108], at(0, 36, branch()), caterpillar("asleep"), at(14, -34, flip(sleepBubbles()))),
  caterpillar_wrapped_up: () =>
    scene(
      [1, -8, 106],
      at(0, -70, branch(), 0.85),
      at(-26, 4, props.cocoon(at(0, -16, caterpillarsHead("asleep")))),
      at(46, -12, props.backSoonSign()),
    ),
  new_butterfly: () =>
    scene([0, 4, 101], at(0, 0, butterfly(), 1.1), at(0, -80, star(), 0.4), pair(at(-84, 34, star(), 0.36))),
  butterfly_on_the_die: () => scene([-1, -2, 99], at(0, 44, plainDie(), 0.75, -6), at(4, -38, butterfly(), 0.8, 8)),
};

const WORM = {
  worm_in_a_hat: () => scene([0, 15, 100], lawn(70), tallWorm(wormsHat())),
  hat_blows_away: () =>
    scene(
      [0, 12, 115],
      at(46, 40, hedge(), 0.62),
      at(-44, 16, tallWorm(), 0.72),
      at(-14, -56, gust(), 0.9, -12),
      at(54, -46, bowlerHat(), 1.05, 35),
    ),
  beetle_sails_a_hat: () =>
    scene([0, -3, 96], at(0, -38, beetle(), 0.8), at(0, 0, bowlerHat(), 2.1, 180), at(0, 32, waves())),
  beetle_returns_the_hat: () =>
    scene(
      [-8, 32, 109],
      at(-50, 14, tallWorm("", "happy"), 0.75),
      at(54, 20, beetle(), 0.8),
      at(8, 4, bowlerHat(), 0.95, -10),
      at(-2, 28, drop(WATER), 0.28) + at(8, 48, drop(WATER), 0.24),
    ),
  hat_tied_on: () =>
    scene(
      [-24, -2, 93],
      tallWorm(line("M-22-22C-40 40 40 40 24-20", "#4aa3d8", 5) + wormsHat() + at(0, 30, bow("#4aa3d8")), "happy"),
      at(-58, -30, gust(), 0.7),
    ),
};

const SQUIRREL = {
  squirrel_buries_an_acorn: () =>
    scene([0, 7, 116], lawn(68), at(-26, 0, squirrel()), at(64, 66, props.hole()), at(64, 46, props.acorn(), 0.9, 14)),
  squirrel_digs_holes: () =>
    scene(
      [7, 2, 115],
      at(-24, -6, squirrel(), 0.85),
      at(-52, 70, props.hole(), 0.9) + at(10, 80, props.hole()) + at(62, 52, props.hole(), 0.9),
      at(66, -48, wish(props.acorn()), 0.8),
    ),
  baby_oak: () => scene([0, -41, 80], lawn(14, 54), props.babyOak()),
  squirrel_waters_the_oak: () =>
    scene(
      [-3, 16, 132],
      dot(10, 82, 96, "#a8d880", 30),
      at(-42, 0, squirrel()),
      at(76, 96, props.babyOak(), 0.52),
      at(32, 16, props.thimble(), 0.9, -70) + at(56, 16, drop(WATER), 0.25, -40) + at(68, 28, drop(WATER), 0.25, -20),
    ),
};

const OTHERS = {
  ladybird_on_his_nose: () => scene([19, 2, 159], crossEyed(), at(134, -36, ladybird(), 0.46, -20)),
  ladybird_counts_her_spots: () =>
    scene(
      [0, 0, 104],
      at(0, 0, ladybird(), 1, 24),
      dashes("M-88-10Q-84-66-30-84l-16-4m16 4-10 13M88 10Q84 66 30 84l16 4m-16-4 10-13"),
    ),
  hiccups: () =>
    scene(
      [-1, 1, 117],
      at(0, 34, hedgehog("happy"), 0.7),
      at(-54, -62, apple(), 0.9, -24) + at(0, -80, pear(), 0.9, 10) + at(54, -60, apple(), 0.9, 24),
      dashes("M-44-36l4 9M-2-50v10M42-34l-4 9"),
    ),
  listening_to_a_tree: () =>
    scene(
      [4, 10, 132],
      at(50, -26, props.appleTree(), 1.1),
      at(-46, 38, hedgehog("happy"), 0.52),
      rope("M-10 74Q30 84 46 50", "#4aa3d8", 3) + disc(50, 44, 12, "#e4edf2") + at(50, 45, heart(), 0.26),
    ),
  one_raindrop: () =>
    scene([0, -4, 91], at(0, -52, puffyCloud() + face(0, -6, 0.7)), at(0, 20, drop(WATER), 0.95), pool(70, 40)),
  dormouses_drawing: () => scene([0, 0, 96], at(0, 0, props.whiskeryPortrait(), 1, -6)),
  bee_asleep: () => scene([24, 0, 100], props.beeInAFlower(), at(52, -34, sleepBubbles(), 0.9)),
  spoonful_of_honey: () => scene([-5, -2, 95], at(-6, -38, bee(), 0.8), at(-14, 50, props.honeySpoon())),
  spider_knitting: () =>
    scene(
      [-4, -8, 108],
      at(0, -50, spider(), 0.8),
      shape("M-30 12H30Q34 44 66 56L44 84Q-40 76-30 12Z", ROSE) + line("M-26 32H30M-16 56 40 48M14 72 52 62", GOLD, 7),
      at(0, 14, props.needles(), 1.15),
      at(-58, 56, props.wool(ROSE)),
    ),
  spiders_flags: () =>
    scene(
      [0, -18, 114],
      pair(at(-78, -26, props.pearTree(), 0.5)),
      at(0, 50, spider(), 0.6),
      at(0, -30, bunting(), 0.95),
    ),
  rainbow_in_the_tree: () =>
    scene(
      [-9, 20, 107],
      at(-14, 6, rainbow(), 0.26),
      at(-80, 12, puffyCloud(), 0.5),
      at(50, 22, props.pearTree(), 0.66),
    ),
  frog_plays_one_note: () => scene([15, -6, 114], trumpeter(), at(80, -64, note(), 1, 10)),
  frog_plays_two_notes: () => scene([19, -14, 124], trumpeter(), at(76, -68, tune(), 1.1)),
  robins_feather: () =>
    scene(
      [0, 0, 88],
      at(0, 0, props.robinsFeather() + at(0, 64, bow("#4aa3d8"), 0.8), 1, 30),
      at(-48, -40, heart(), 0.7, -14),
    ),
};

export const CAMEOS = {
  ...SNAIL,
  ...DUCK,
  ...MOLE,
  ...CATERPILLAR,
  ...WORM,
  ...SQUIRREL,
  ...OTHERS,
  ...RECOVERY_CAMEOS,
  ...BRIDGE_CAMEOS,
  ...TURN_CAMEOS,
};
