// The stories of Doctor Hedgehog, the robin and the dormouse.
import { bobbleHat, nightcap, partyHat } from "../art/clothes.js";
import { cheek, eye, face } from "../art/face.js";
import { puffyCloud, WATER } from "../art/outdoors.js";
import { at, disc, dot, draw, flip, GOLD, INK, line, oval, pair, ROSE, rope, shape, slab, WHITE } from "../art/pen.js";
import { balloon, birthdayCake, castle, wheelbarrow } from "../art/props.js";
import { quilt } from "../art/quilt.js";
import { burst, dashes, scene, tune, wish } from "../art/scene.js";
import { star } from "../art/signs.js";
import { caterpillar } from "../art/visitors.js";
import { ANIMALS } from "../games/animals/animals.js";
import { dormouse } from "../games/hedgehog/dormouse.js";
import { hedgehog } from "../games/hedgehog/hedgehog.js";
import { robin } from "../games/hedgehog/robin.js";
import { humpedBridge } from "./bridge.js";

// It hides the dormouse's everyday tail.
const hugeTail = () =>
  shape(
    "M42 74Q100 98 148 62L146 78Q196 40 194-14L206-2Q214-70 178-112L196-110Q146-176 66-146Q100-138 104-112" +
      "L90-118Q102-84 74-58Q48-40 52-10Q56 30 46 44Z",
    "#d9803a",
  ) + line("M92 50Q150 20 156-40M104-10Q138-50 134-104M172-64Q166-100 146-122", "#f7c987", 6);

const jelly = () =>
  draw(
    oval(0, 72, 92, 14, WHITE),
    shape(
      `M-74 62-58 4Q-56-10-42-10L-36-30Q0-46 36-30L42-10Q56-10 58 4L74 62${"q-18.5 20-37 0".repeat(4)}Z`,
      "#b565d8",
    ),
    line("M-34 4-38 54M0 6V56M34 4 38 54M-40-10Q0 2 40-10", "#dcaaf0", 5),
    pair(dashes("M-76-4q-12 10-4 20t-8 22")),
  );

const wellyWithLegs = () =>
  draw(
    pair(at(18, -84, shape("M-10 20V-12Q-10-22 0-22H22Q32-12 10-6V20Z", "#e0a97c"), 1.1, 14)),
    shape("M-44-36-58-60-38-58-40-82-20-70-8-90 4-72 24-84 26-62 50-66 40-36Z", "#80562f"),
    line("M-30-52l3-10 6 8M-6-56l5-10 5 10M18-52l7-9 2 10", "#ecc796"),
    shape("M-44-40H40L36 30Q104 34 102 78H-44Z", "#e5483f"),
    slab(-50, -46, 96, 18, 7, "#f2796c") + slab(-48, 72, 154, 16, 6, INK),
    line("M-26-12V40", "#ffb3a6", 7),
  );

const dragon = () =>
  draw(
    rope("M-42 50V84M22 50V84", "#62ab4b", 16) + slab(-55, 78, 26, 14, 3, INK) + slab(9, 78, 26, 14, 3, INK),
    shape("M-78 30Q-112 26-112-14L-124-12-108-44-90-14-101-14Q-98 6-70 4Z", "#6cc36a"),
    shape("M-20-6Q-14-58-34-84Q-70-76-86-44Q-68-50-64-30Q-48-38-46-8Z", GOLD) + line("M-34-84-64-30M-34-84-44-24"),
    shape("M10-62 10-98 32-72ZM34-70 44-100 56-64Z", "#2f8a42"),
    shape(
      `M-88 58C-88-14-30-22-4-16C-8-84 56-88 66-52C118-58 118 4 72 2L46 0 52 58${"q-14 24-28 0".repeat(5)}Z`,
      "#6cc36a",
    ),
    dot(-48, 22, 9, "#b5e69a") + dot(-14, 34, 11, "#b5e69a") + dot(20, 20, 8, "#b5e69a"),
    disc(36, -46, 13, WHITE) + eye(38, -46, 7.5) + cheek(28, -20, 9) + dot(88, -36, 4, INK),
    line("M52-20Q70-8 92-16"),
    at(104, -80, puffyCloud(), 0.36) + disc(98, -60, 5, WHITE),
  );

const leafSign = () =>
  draw(
    shape("M-70 0C-60-52 10-52 34-36a12 12 0 0 0 12 20a12 12 0 0 0 18 18C50 52-56 52-70 0Z", "#9bd68b"),
    line("M-68 0H40M-34 0-18-24M-34 0-18 24M2 0 16-20M2 0 18 22", "#4d9440", 4),
  );

const doctorsBag = () =>
  rope("M-16-20C-16-44 16-44 16-20", INK, 2) +
  slab(-38, -22, 76, 54, 12, WHITE) +
  line("M0-8V18M-13 5H13", "#2fa46a", 9);

const moustache = () => pair(shape("M0-8C-20-22-30 4-52-14C-52 18-12 16 0 0Z", "#4d9440"));

export const ORCHARD_COVERS = {
  "story.tail": {
    colour: "#d9e6ff",
    picture: () =>
      scene(
        [72, -34, 141],
        dormouse("asleep") + at(0, -66, nightcap(), 0.9),
        hugeTail(),
        dashes("M44-150Q22-140 18-120M66-124Q52-118 50-104"),
      ),
  },
  "story.behind_you": {
    colour: "#fff0b8",
    picture: () =>
      scene(
        [2, -16, 124],
        at(0, 40, hedgehog(), 0.8),
        rope("M98-6Q116-70 58-72", "#e5483f", 8) + shape("M30-68 60-92 64-52Z", "#e5483f"),
        at(-56, -90, flip(wish(at(0, 20, bobbleHat(), 0.85))), 1.1),
      ),
  },
  "story.last_word": {
    colour: "#d8f5e6",
    picture: () => scene([4, -14, 104], jelly(), at(-6, -78, robin("happy"), 0.56), at(72, -92, tune(), 0.8)),
  },
  "story.castle": {
    colour: "#ffe0ea",
    picture: () =>
      scene(
        [0, -16, 97],
        castle(),
        face(0, -8, 0.85, "happy"),
        at(2, -82, robin(), 0.42),
        dashes("M44-102q6 8 0 16M54-108q10 14 0 28"),
      ),
  },
  "story.hide_and_seek": {
    colour: "#e3f5c4",
    picture: () => scene([-4, -10, 129], at(-62, 38, flip(dormouse("asleep")), 0.6), at(14, 0, wellyWithLegs(), 1)),
  },
  "story.bridge": {
    colour: "#d4f1fa",
    picture: () =>
      scene(
        [4, 1, 104],
        oval(0, 70, 84, 22, WATER),
        at(0, 0, humpedBridge() + face(0, 0, 1.05), 1, -5),
        pair(dashes("M-92-58q2-14 14-12t14-12")) + dashes("M-20-84q7-10 14 0t14 0t14 0"),
      ),
  },
  "story.why": {
    colour: "#dcd9fa",
    picture: () =>
      scene(
        [-6, -10, 107],
        wheelbarrow(at(6, -28, hedgehog("asleep"), 0.66)),
        at(-78, -84, star(), 0.6),
        at(76, -88, star(), 0.45),
      ),
  },
  "story.dragon": { colour: "#ffe3c7", picture: () => scene([0, -4, 130], dragon()) },
  "story.nibbled_sign": {
    colour: "#fffacf",
    picture: () =>
      scene(
        [4, 0, 112],
        at(0, -30, ANIMALS.pig(), 1.25),
        at(-42, 74, leafSign(), 0.85),
        at(62, 80, flip(caterpillar()), 0.58),
      ),
  },
  "story.cockerel": {
    colour: "#d4ecff",
    picture: () =>
      scene(
        [1, -7, 102],
        at(10, -14, disc(0, 0, 64, "#ffe68a") + burst(74, 7)),
        at(0, 4, ANIMALS.cockerel(), 1.2),
        at(64, 66, doctorsBag(), 0.75),
      ),
  },
  "story.party": {
    colour: "#f0defa",
    picture: () =>
      scene(
        [1, 3, 104],
        at(-68, -48, balloon("#e5483f"), 1.1, -8) + at(70, -52, balloon(GOLD), 1.1, 8),
        at(0, 14, dormouse("happy") + at(0, -66, partyHat("#2fb3a6"), 1.15), 0.78),
        at(0, 44, quilt(88, 56), 0.8),
      ),
  },
  "story.sheep": {
    colour: "#c9ecdf",
    picture: () =>
      scene(
        [4, 0, 115],
        at(-16, 24, ANIMALS.sheep(), 1.25),
        at(52, -62, dormouse() + at(0, 0, moustache(), 1.1), 0.52, 16),
      ),
  },
  "story.surprise": {
    colour: "#ccf0f2",
    picture: () =>
      scene(
        [-6, -10, 108],
        at(14, 0, birthdayCake(), 1.05),
        at(-58, 38, robin() + at(18, -62, partyHat(ROSE), 1, -10), 0.5),
      ),
  },
};
