// What happens when Doctor Hedgehog runs over a bridge. A cameo that shows fruit takes its kind from the event.
import { cheek, eye } from "../../art/face.js";
import { swimmingDuck, webbedFoot } from "../../art/farmyard.js";
import { lawn, pool, waves } from "../../art/outdoors.js";
import {
  around,
  at,
  disc,
  dot,
  draw,
  flip,
  GOLD,
  INK,
  line,
  oval,
  pair,
  rope,
  shape,
  slab,
  times,
  WHITE,
} from "../../art/pen.js";
import { burst, dashes, scene, whirl } from "../../art/scene.js";
import { cheeringFrog } from "../../art/visitors.js";
import { FRUIT } from "./fruit.js";
import { hedgehog } from "./hedgehog.js";

const [FUR, YELLOW] = ["#fbe2b8", "#ffdc4f"];

/** From the side, 260 across, with its planks on y = 0. */
function footbridge({ hasGap = false } = {}) {
  const plank = (n) => slab(n * 40 - 120, 0, 40, 18, 4, n % 2 ? "#d9a468" : "#e6b87e");
  return draw(
    at(0, 30, waves(), 1.4),
    pair(rope("M-122-34V40", "#b0703c", 9)),
    times(6, (n) => (hasGap && (n === 2 || n === 3) ? "" : plank(n))),
  );
}

/** A stroke along `d`, which ends at (x, y) heading so many degrees clockwise from up. */
const arrow = (d, x, y, heading) => dashes(d) + at(x, y, dashes("M-10 13 0 0 10 13"), 1, heading);

function prickleBall() {
  const outline = (radius, length) =>
    `M${times(20, (n) => `${around(n * 18, radius)} ${around(n * 18 + 7, radius + length)} `)}Z`;
  return draw(
    shape(outline(66, 22), "#6f4a2f"),
    shape(outline(48, 18), "#986a42"),
    pair(disc(-27, -24, 11, FUR)),
    disc(0, 4, 38, FUR),
    pair(eye(-16, -4, 7, "happy") + cheek(-25, 12, 7) + oval(-20, 42, 12, 8, "#e0a97c")),
    dot(0, 11, 8, "#33221a") + line("M-9 25q9 7 18 0"),
    slab(-17, -50, 34, 24, 5, WHITE) + line("M0-44V-32M-6-38H6", "#2fa46a", 5),
  );
}

/** Seen from the front, with her wing tips together. */
const clappingDuck = () =>
  draw(
    pair(at(-20, 40, flip(webbedFoot()), 0.9)),
    oval(0, 30, 42, 42, YELLOW),
    line("M0-68q-2-12-10-12M2-68q4-12 12-10") + disc(0, -38, 32, YELLOW),
    pair(eye(-14, -46, 6, "happy") + cheek(-23, -34, 6)),
    oval(0, -26, 20, 10, "#f29338") + line("M-14-27q14 7 28 0", INK, 2),
    pair(shape("M-34 6C-74 6-62 58-28 54Q-14 56-12 46Q-2 42-4 32Q2 26 0 16Q-20 34-34 6Z", GOLD)),
    at(0, 20, burst(10, 3), 0.8),
  );

export const BRIDGE_CAMEOS = {
  caught_on_his_nose: ({ fruit = "apple" } = {}) =>
    scene(
      [1, 8, 174],
      at(0, 74, footbridge()),
      at(-14, 2, hedgehog("happy"), 0.8, -22),
      at(82, -76, FRUIT[fruit](), 1.3),
      dashes("M38-106q-8 14-4 28M126-102q8 14 4 28"),
    ),
  rolls_to_his_tail: ({ fruit = "apple" } = {}) =>
    scene(
      [-8, 33, 163],
      at(0, 68, footbridge()),
      at(18, 4, hedgehog(), 0.8),
      at(-100, -30, FRUIT[fruit](), 1.3, -50),
      arrow("M-88-78Q-50-118 10-96", 10, -96, 110) + arrow("", -88, -78, 224),
    ),
  backwards_on_one_foot: () =>
    scene(
      [3, 29, 162],
      at(0, 74, footbridge()),
      at(0, 4, flip(at(0, 0, hedgehog("happy"), 0.8, -28))),
      at(6, -104, whirl(), 1.6),
      arrow("M96-46H140", 140, -46, 90),
    ),
  hanging_by_a_prickle: ({ fruit = "apple" } = {}) =>
    scene(
      [-10, 28, 166],
      at(0, 68, footbridge()),
      shape("M-40-40Q-80-46-124-72Q-88-38-48-26Z", "#6f4a2f"),
      at(30, 4, hedgehog(), 0.8),
      at(-108, -32, FRUIT[fruit](), 1.3, -10),
      dashes("M-152-44q-6 16 2 32"),
    ),
  rolls_like_a_ball: () =>
    scene(
      [0, 29, 160],
      at(0, 74, footbridge()),
      at(10, -10, prickleBall(), 1, 40),
      arrow("M-92-30Q-84-104-10-114", -10, -114, 84),
      dashes("M-88 10h-34M-76 38h-30"),
    ),
  leaps_the_gap: () =>
    scene(
      [0, 32, 159],
      at(0, 74, footbridge({ hasGap: true })),
      at(14, -44, hedgehog("happy"), 0.76, -14),
      dashes("M-92 60Q-86 34-66 20M-66 62Q-62 46-50 38"),
    ),
  bounces_off_a_duck: ({ fruit = "apple" } = {}) =>
    scene(
      [8, 44, 146],
      at(-58, 46, footbridge(), 0.56),
      at(-58, 4, hedgehog(), 0.52),
      at(78, 96, pool(0, 60)),
      at(78, 66, flip(swimmingDuck()), 0.85),
      at(62, -22, FRUIT[fruit](), 1.15, 16),
      arrow("M36-58Q-8-100-52-56", -52, -56, 222),
      at(62, -14, burst(46, 3), 1, 50),
    ),
  frogs_cheer: () =>
    scene([0, 9, 134], pool(62, 116), pair(at(-58, -6, cheeringFrog(), 0.85, -6)), at(0, -40, burst(30, 3))),
  ducks_clap: () => scene([0, 20, 115], lawn(70, 100), pair(at(-54, 0, clappingDuck(), 0.85, -5))),
};
