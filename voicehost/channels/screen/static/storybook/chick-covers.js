// The stories of the sparrows and their chicks.
import { sock } from "../art/clothes.js";
import { eggshell, magnifier } from "../art/props.js";
import { hatchling } from "../art/farmyard.js";
import { nest } from "../art/nest.js";
import { at, disc, dot, draw, flip, GOLD, line, pair, rope, shape, slab, WHITE } from "../art/pen.js";
import { burst, dashes, scene } from "../art/scene.js";
import { sun } from "../art/signs.js";
import { chick } from "../games/sparrows/chick.js";
import { sparrow } from "../games/sparrows/sparrow.js";

const pirateHat = () =>
  draw(
    shape("M-72 2Q-66-26-44-26C-34-70 34-70 44-26Q66-26 72 2Q0-14-72 2Z", "#3d3539"),
    line("M-64-4Q0-19 64-4", GOLD, 4),
    line("M-13-46 13-26M13-46-13-26", WHITE, 6),
    pair(dot(-14, -47, 5, WHITE) + dot(-14, -25, 5, WHITE)),
  );

const eyePatch = () => line("M-6-32 45 4") + disc(19, -8, 11, "#3d3539");

const detectivesHat = () =>
  draw(
    shape("M-46 6Q-30-8 0-8T46 6Q0 12-46 6Z", "#a8744a"),
    shape("M-28 0C-30-42 30-42 28 0Z", "#d9a468"),
    line("M-10-28V-2M10-28V-2M-24-14H24", "#855733"),
    disc(0, -34, 5, "#a8744a"),
  );

const hugeJumper = () =>
  draw(
    pair(rope("M-44-14Q-80 0-78 62", "#2fb3a6", 28) + slab(-95, 62, 34, 16, 5, GOLD)),
    shape("M-54 76V-22Q0-50 54-22V76Z", "#2fb3a6"),
    line("M-48 24l12-12 12 12 12-12 12 12 12-12 12 12 12-12 12 12", WHITE, 7),
    line("M-50 48H50", "#e5483f", 8),
    slab(-56, 70, 112, 16, 6, GOLD),
  );

const autumnLeaf = () =>
  draw(
    shape("M0-84 22-48 46-60 44-20 78-26 62 8 76 24 30 48 0 46-30 48-76 24-62 8-78-26-44-20-46-60-22-48Z", "#f5a03c"),
    line("M0 80V-50M0 30 46-2M0 30-46-2M0 0 22-28M0 0-22-28", "#b5621f", 5),
  );

export const CHICK_COVERS = {
  "story.middle": {
    colour: "#fff2cc",
    picture: () =>
      scene(
        [-3, -18, 116],
        at(4, -74, burst(40)) + at(4, -90, chick("red", "tiny", true), 1.2),
        at(-42, 14, chick("blue", "big", true), 0.95, 8) + at(42, 10, chick("yellow", "fluffy", true), 1, -8),
        at(0, 48, nest(88, 46)),
      ),
  },
  "story.sock": {
    colour: "#dff3fb",
    picture: () =>
      scene(
        [2, 0, 112],
        at(-10, -84, sock(), 2.5, 14),
        at(62, -50, flip(sparrow("blue")), 0.55),
        dashes("M-76-50l-22-6M-82-24l-22-6M-88 2l-16-4"),
      ),
  },
  "story.sunshine": {
    colour: "#cfe6fb",
    picture: () => scene([5, -4, 108], at(22, -26, sun(), 1), at(-36, 42, chick("red", "fluffy", true), 1.1)),
  },
  "story.pirate_arrows": {
    colour: "#bfeaf0",
    picture: () =>
      scene([0, -7, 84], hatchling() + eyePatch(), at(0, 30, eggshell(), 0.95), at(0, -28, pirateHat(), 1, -6)),
  },
  "story.shrinking_nest": {
    colour: "#ffe6d5",
    picture: () =>
      scene(
        [0, -14, 101],
        at(-14, 0, chick("green", "big", true), 1.2) + at(-14, -72, detectivesHat(), 1, -8),
        at(-14, 50, nest(46, 30)),
        line("M-48 50-76 66m-4-12 4 12-8 10M20 50 46 70m10-10-10 10 2 12", "#d9822b", 6),
        at(58, -24, magnifier(), 1.05, 24),
      ),
  },
  "story.name_swap": {
    colour: "#ffdfe0",
    picture: () =>
      scene([0, -9, 99], at(0, -78, chick("red", "tiny", true), 1.25), hugeJumper(), slab(-42, -46, 84, 22, 10, GOLD)),
  },
  "story.big_shush": {
    colour: "#e4e0fb",
    picture: () =>
      scene(
        [0, -2, 115],
        at(34, -36, autumnLeaf(), 0.95, -14),
        at(-48, 58, sparrow("red", "asleep"), 0.7),
        dashes("M18 50h16M16 62l20 10M10 72l12 16"),
      ),
  },
};
