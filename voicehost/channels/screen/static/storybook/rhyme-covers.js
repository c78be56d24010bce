import { sock } from "../art/clothes.js";
import { cheek, eye } from "../art/face.js";
import { swimmingDuck } from "../art/farmyard.js";
import { gust, puffyCloud } from "../art/outdoors.js";
import { at, disc, flip, line, pair, times, WHITE } from "../art/pen.js";
import { BRIGHTS, peg, windmill } from "../art/props.js";
import { quilt } from "../art/quilt.js";
import { scene } from "../art/scene.js";
import { heart } from "../art/signs.js";

const socksOnALine = (colours) =>
  line("M-96 0H96") +
  times(colours.length, (n) =>
    at((n - (colours.length - 1) / 2) * 62 - 10, 4, sock(colours[n]) + at(0, -3, peg()), 1.1),
  );

const blowingCloud = () => puffyCloud() + pair(eye(-16, -6, 6, "asleep")) + cheek(-24, 8, 8) + disc(8, 9, 5, "#f58a94");

export const RHYME_COVERS = {
  "rhyme.socks": {
    colour: "#e2f6ee",
    picture: () =>
      scene([0, -2, 101], at(0, -84, socksOnALine(BRIGHTS.slice(0, 3))), at(0, 14, socksOnALine(BRIGHTS.slice(3)))),
  },
  "rhyme.windmill": {
    colour: "#c7e3fa",
    picture: () =>
      scene([-4, -5, 112], at(24, -20, windmill()), at(-66, 72, blowingCloud(), 0.72), at(-66, -26, gust(), 0.75)),
  },
  "rhyme.ducks": {
    colour: "#ffe9ef",
    picture: () =>
      scene(
        [0, 4, 104],
        at(-54, 0, swimmingDuck("happy"), 0.72) + at(54, 0, flip(swimmingDuck("happy", WHITE)), 0.72),
        at(0, -72, heart(), 0.7),
        at(0, 30, quilt(92, 64), 0.85),
      ),
  },
};
