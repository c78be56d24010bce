// The parts of the orchard that stay still.
import { moonlit } from "../../art/light.js";
import { bush, countryside, flower, lantern, meadow, toadstool, tree } from "../../art/nature.js";
import { at, dot, draw, flip, GOLD, line, named, rope, shadow, shape, slab, times, WHITE } from "../../art/pen.js";
import { leaf } from "../../art/signs.js";
import { along, STOPS } from "./layout.js";

export const bridge = () =>
  draw(
    times(6, (n) => slab(-50, -51 + n * 17, 100, 17, 3, n % 2 ? "#d9a468" : "#e6b87e")),
    rope("M-54 52V22Q-62-24-52-74V-48M54 52V22Q62-24 52-74V-48M-57-14V4M57-14V4", "#b0703c", 6),
  );

function stream(width) {
  const course = `M-2000 0${"q100-16 200 0t200 0".repeat(14)}`;
  const ripple = (n) => line(`M${(n * width) / 9 - 30} ${n % 2 ? 8 : -10}q9 7 18 0q9 7 18 0`, "#e8f8ff");
  return `<g data-voice="plop">${line(course, "#a0cf7c", 84) + line(course, "#7cc6ee", 66) + times(11, ripple)}</g>`;
}

function paths({ routes }) {
  const course = Object.values(routes)
    .map((route) => `M${along(route, STOPS.home, STOPS.homeAgain).join(" ")}`)
    .join("");
  return line(course, "#dcc088", 62) + line(course, "#f5e2b3", 52);
}

/** The robin's nest goes on top. */
export const stump = () =>
  draw(
    shadow(0, 2, 80),
    shape("M-44-52C-42-20-46-8-62 2Q0 14 62 2C46-8 42-20 44-52Z", "#a8744a"),
    line("M-18-24V-4M16-20V0", "#855733"),
    at(-58, -26, leaf(), 0.6, -80),
  );

/** The dormouse's hole, in a mossy bank. */
export const den = () =>
  draw(
    shadow(0, 2, 115),
    at(-52, -178, toadstool(), 1, -24),
    shape("M-104 2C-132-256 132-256 104 2Q0 12-104 2Z", "#8cc063"),
    shape("M-62 4C-138-214 138-214 62 4Z", "#7d5536"),
    at(58, -172, flower(WHITE, 14), 0.9),
    times(5, (n) => at(n * 40 - 80, 0, leaf(n % 2 ? "#f0a03c" : "#e2703a"), 0.7, n * 25 - 10)),
  );

export function scenery(layout, bridges) {
  const { width, height, middle, horizon, trees, patient, ward, home, sun } = layout;
  const crossings = [layout.bridge, width - layout.bridge, middle].slice(0, bridges);
  const land = moonlit(
    countryside(width, horizon, sun),
    at(middle, (horizon + height) / 2 + 230, meadow(80, width * 0.85, (height - horizon) / 2 + 190)),
    at(20, horizon + 30, bush()),
    at(width - 10, horizon + 20, bush(), 1.1),
    at(0, layout.stream, stream(width)),
    paths(layout),
    dot(middle, home - 14, 175, "#dcc088", 46) + dot(middle, home - 14, 169, "#f5e2b3", 41),
    crossings.map((x) => at(x, layout.stream, named("bridge", bridge()))).join(""),
    at(middle - trees.apart, trees.y, tree("#57a44a", "#6fba58")),
    at(middle + trees.apart, trees.y, tree("#3f8f58", "#52a468")),
    at(patient, ward, stump()),
    at(width - patient, ward, den()),
    at(width - 44, layout.stream + 78, flower(WHITE), 1.3),
    at(width - 84, layout.stream + 96, flower(GOLD), 1.1),
  );
  return land + at(patient + 190, ward - 30, flip(lantern())) + at(width - patient - 200, ward - 30, lantern()) + at(middle + 228, home - 30, flip(lantern()));
}
