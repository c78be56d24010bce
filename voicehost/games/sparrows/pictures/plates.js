// The sparrows' cover and endings.
import { LANDSCAPES } from "./landscapes.js";
import { flag } from "../../art/controls.js";
import { at, draw, flip } from "../../art/pen.js";
import { FAMILIES, sparrow } from "./sparrow.js";
import { afterRain, champions, dancing, field, party } from "../../backdrops.js";
import { family } from "./families.js";
import { wormery } from "./wormery.js";

const BIRDS = Object.keys(FAMILIES);

export const cover = () =>
  draw(
    field([400, 90, 0.8]),
    at(110, 340, LANDSCAPES.windmill.picture(), 1.4),
    at(690, 345, LANDSCAPES.castle.picture(), 1.4),
    at(170, 150, sparrow("red"), 0.95, -12),
    at(630, 160, flip(sparrow("yellow")), 0.95, 12),
    at(400, 450, family("blue", [], { hasWorm: true }), 1.9),
    at(110, 570, sparrow("green"), 0.95),
  );

const inARow = (view, mood, y, place = at) =>
  BIRDS.map((bird, n) => place(112 + n * 192, y - (n % 3 ? 0 : 30), family(bird, view.closed[bird], { mood }), 0.88));

/** After a race, some chicks are still hungry. */
export const won = (view) =>
  party(
    view.race_worms && at(600, 330, flag(), 2.2),
    at(400, 270, champions(view, 1.6)),
    ...(view.race_worms ? inARow(view, "bright", 575) : inARow(view, "happy", 575, dancing)),
  );

export const lost = (view) => afterRain(...inARow(view, "sad", 470), at(400, 640, wormery(0, 7, 1)));
