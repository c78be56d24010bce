// After a call for help. Only the last has a grown-up in it, since only then has one said that they are coming.
import { cross, envelope, phone, tick } from "./art/controls.js";
import { moonlit } from "./art/light.js";
import { child, grownUp } from "./art/people.js";
import { at, disc, dot, draw, GOLD, line, named, oval, patch, slab, times, WHITE, WOOD } from "./art/pen.js";
import { quilt } from "./art/quilt.js";
import { bell, heart } from "./art/signs.js";

const bedroom = (wall) => moonlit(patch("M-3000-3000H3000V3000H-3000Z", wall), patch("M-3000 610H3000V3000H-3000Z", "#d9b98a"));
const doorway = (fill) => slab(570, 210, 200, 400, 10, WOOD) + slab(588, 228, 164, 382, 4, fill);
const shutDoor = () => doorway("#e3b272") + disc(612, 430, 10, GOLD);

const inBed = (face) => slab(50, 400, 300, 130, 55, WHITE) + at(200, 400, face, 2.3) + at(200, 540, quilt(165, 120));
const shouting = () => child(0) + oval(0, 31, 13, 14, "#9c2433") + dot(0, 38, 7, "#f58a94", 4);
const waves = (count, colour) =>
  named(
    "waves",
    times(count, (n) => line(`M${340 + n * 48} ${410 - n * 30}q${28 + n * 16} ${55 + n * 30} 0 ${110 + n * 60}`, colour, 15)),
  );

export const CALL_PLATES = {
  grown_up: () =>
    draw(bedroom("#ffe9c2"), shutDoor(), inBed(shouting()), waves(3, "#e07b1f"), at(400, 160, bell(), 3, 18)),
  sent: () =>
    draw(
      bedroom("#dcecfa"),
      shutDoor(),
      inBed(shouting()),
      waves(2, "#e07b1f"),
      at(400, 165, phone("#bfe9b5") + at(0, -2, envelope(), 0.68), 2.6, 8),
      at(490, 260, tick(), 1.9),
    ),
  failed: () =>
    draw(
      bedroom("#ffc9c2"),
      shutDoor(),
      inBed(shouting()),
      waves(5, "#d62f26"),
      at(330, 140, phone("#9aa7b3"), 2.2, -14),
      at(330, 140, cross(), 2.4),
    ),
  coming: () =>
    draw(
      bedroom("#dff5d5"),
      doorway("#fff3b8"),
      inBed(child(0, "happy")),
      at(590, 370, grownUp(), 1.55),
      at(390, 220, heart(), 2, -10),
    ),
};
