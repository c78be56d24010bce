// The five parts of the puddle's holiday. She is on every cover, with what she meets that night.
import { sunglasses } from "../art/clothes.js";
import { face, smile } from "../art/face.js";
import { cow, hen } from "../art/farmyard.js";
import { WATER } from "../art/outdoors.js";
import { at, draw, GOLD, line, oval, rope, shape, WHITE, WOOD } from "../art/pen.js";
import { bigCrown, windmill } from "../art/props.js";
import { scene } from "../art/scene.js";
import { drop, sun } from "../art/signs.js";
import { humpedBridge } from "./bridge.js";

const PUDDLE =
  "M-50-20C-30-36 24-36 46-24C58-16 54-12 72-8C100 2 80 26 50 24C32 23 34 36 0 36" +
  "C-34 36-32 24-56 24C-98 22-88-4-68-8C-56-10-58-14-50-20Z";

const puddle = (looks = face(0, -8, 0.95)) =>
  draw(
    shape(PUDDLE, WATER),
    line("M-68 4q-2 8 12 10M70 4q2 8-12 9", WHITE, 4),
    at(-50, -44, drop(WATER), 0.4, -30) + at(52, -44, drop(WATER), 0.4, 30),
    looks,
  );

const upturnedUmbrella = () =>
  draw(
    rope("M0 60V78", WOOD, 5),
    shape(`M-96 0${"q24 20 48 0".repeat(4)}C86 84-86 84-96 0Z`, "#e5483f"),
    shape("M-48 0q24 20 48 0q24 20 48 0Q40 50 0 63Q-40 50-48 0Z", GOLD),
    line("M0 0V63"),
  );

const sea = () =>
  draw(
    shape("M-96 60C-70 50-72-84 20-84C70-84 96-50 88-22Q66-44 52-22C42 6 64 44 98 60Q0 80-96 60Z", "#4a9fe0"),
    shape("M-26-68C10-102 104-90 92-18Q78-12 74-28Q58-22 56-42Q38-38 34-56Q16-50 8-66Q-10-56-26-68Z", WHITE),
    face(-4, -20, 1.15, "happy"),
  );

export const PUDDLE_COVERS = {
  "story.puddle_1": {
    colour: "#e6f7d4",
    picture: () =>
      scene(
        [0, -3, 105],
        rope("M0-20V-84a15 15 0 0 1 30 0", WOOD, 7),
        at(0, -4, puddle(), 1.08),
        at(0, 16, upturnedUmbrella()),
      ),
  },
  "story.puddle_2": {
    colour: "#ffeccc",
    picture: () =>
      scene(
        [2, 2, 118],
        at(0, 14, humpedBridge()),
        at(0, -46, cow({ mood: "asleep", lying: true }), 0.9),
        at(42, 92, puddle(), 0.66),
      ),
  },
  "story.puddle_3": {
    colour: "#fff6b8",
    picture: () =>
      scene(
        [0, -8, 107],
        at(10, -58, windmill(), 0.62) + at(-72, -76, sun(), 0.4),
        at(0, 50, puddle(at(0, -8, sunglasses(), 0.85) + smile(0, 16, 26)), 1.2),
      ),
  },
  "story.puddle_4": {
    colour: "#eadcfa",
    picture: () => scene([8, 4, 105], at(-14, 0, hen() + at(26, -50, bigCrown(), 0.6), 1.1), at(58, 84, puddle(), 0.6)),
  },
  "story.puddle_5": {
    colour: "#ffe2d2",
    picture: () => scene([0, 2, 108], oval(0, 68, 104, 34, "#f7dc94"), at(0, -12, sea()), at(14, 68, puddle(), 0.66)),
  },
};
