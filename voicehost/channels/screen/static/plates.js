// Full-page pictures that belong to no one game.
import { wholeTeddy } from "./art/animals.js";
import { book } from "./art/controls.js";
import { at, draw, named, shadow } from "./art/pen.js";
import { quilt } from "./art/quilt.js";
import { RABBIT } from "./art/rabbit.js";
import { die, heart, hourglass, query, star } from "./art/signs.js";
import { afterRain, champions, dancing, field, party } from "./backdrops.js";
import { CALL_PLATES } from "./call-plates.js";
import { games } from "./games.js";
import { coverOf, openBook } from "./storybook/books.js";

export const PLATE_BOX = "0 0 800 700";

/** Those of the game that was being played, if it has any here, and otherwise everybody. */
function guests(plate, played) {
  const isAlone = Boolean(games.get(played)?.GUESTS?.[plate]);
  const present = [...games].filter(([id]) => !isAlone || id === played);
  // An id is a Python name, so is safe in markup.
  return present.map(([id, game]) => `<g data-game="${id}">${game.GUESTS?.[plate]?.({ isAlone }) ?? ""}</g>`);
}

function storytime(reply) {
  const cover = coverOf(reply.story, reply);
  const listener = (x, y, scale) => at(x, y, at(0, 0, wholeTeddy(), 1.4) + at(0, 130, quilt(140, 110)), scale);
  if (cover) return at(400, 250, openBook(cover)) + at(130, 570, RABBIT.talking(), 1.7) + listener(650, 530, 0.7);
  const isRiddle = reply.story?.startsWith("riddle.");
  return at(250, 380, RABBIT.talking(), 2.6) + (isRiddle ? at(430, 170, query(), 3) : at(230, 560, book(), 2.8, -6)) + listener(590, 400, 1);
}

export const lobby = () => draw(field(), ...guests("lobby"));

const teddy = (x) => shadow(x, 640, 130) + at(x, 385, wholeTeddy(), 1.7);

/** Each is given the reply. */
export const PLATES = {
  // For a game that has no picture of its own.
  table: () => draw(field(), teddy(300), at(570, 560, die(at(0, 0, star(), 1.3)), 1.3, 8)),
  won: ({ view }) => party(at(400, 230, champions(view, 1.5)), dancing(400, 500, wholeTeddy("happy"), 1.1)),
  lost: () => afterRain(at(400, 430, wholeTeddy("sad"), 1.4)),

  paused: () => draw(field(), teddy(280), shadow(570, 638, 100), at(570, 515, hourglass(), 3.3)),
  ...CALL_PLATES,
  story: (reply) => draw(field([60, 70, 0.8]), storytime(reply)),
  dozing: ({ game }) => draw(field([130, 110, 1.3]), ...guests("dozing", game)),
  goodbye: ({ game }) =>
    named(
      "dusk",
      field([400, 310, 2]),
      ...guests("goodbye", game),
      at(190, 170, heart(), 0.9, -14),
      at(620, 150, heart(), 1.1, 14),
    ),
};
