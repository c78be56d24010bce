// Pictures for all that a child can ask for beside the answers. Each fits a square of 200.
import { ANIMALS, teddyFace } from "./art/animals.js";
import { backArrow, bed, book, bulb, clock, cup, feather, minus, mountain, plus, pointingHand, toilet, toyBox } from "./art/controls.js";
import { child, hug, portrait } from "./art/people.js";
import { around, at, disc, draw, shape, times } from "./art/pen.js";
import { RABBIT } from "./art/rabbit.js";
import { bell, heart, moon, note, plainDie, query, roundAgain, star } from "./art/signs.js";
import { games } from "./games.js";
import { closedBook, coverOf } from "./storybook/books.js";

const night = () => disc(0, 0, 84, "#3d4a8a") + at(-4, 4, moon(), 1.9) + at(40, -28, star(), 0.55);
const play = () => disc(0, 0, 84, "#6cc36a") + shape("M-28-46 52 0-28 46Z", "#fffdf7");
const noteBadge = () => disc(0, 0, 28, "#fffdf7") + at(-3, 0, note(), 0.9);
const NEEDS = { drink: () => at(0, 0, cup(), 2.2), toilet: () => at(0, 0, toilet(), 2.1), cuddle: () => at(4, -4, hug(), 0.85) + at(56, -52, heart(), 0.9) };
const badged = (picture, badge) => at(-10, -8, picture, 1.1) + at(52, 52, badge, 1.4);

export const again = (game, badge = disc(0, 0, 42, "#fffdf7") + roundAgain("#6cc36a")) =>
  at(0, -14, game?.emblem() ?? at(0, 0, plainDie(), 1.2), 0.72) + at(0, 62, badge, 0.8);
export const carryOn = (game) => again(game, at(0, 0, play(), 0.5));

export function crowd(count) {
  const [reach, scale] =
    [
      [0, 1.3],
      [48, 0.72],
      [52, 0.66],
      [62, 0.6],
      [66, 0.52],
    ][count - 1] ?? [];
  const turn = count % 2 ? 0 : -180 / count;
  return scale && times(count, (n) => at(...around(turn + (n * 360) / count, reach), ANIMALS[n](), scale));
}

export const SMALL_PICTURES = {
  repeat: () => at(2, -8, RABBIT.talking(), 1.05) + at(44, 48, disc(0, 0, 40, "#fffdf7") + roundAgain(), 0.95),
  goodnight: night,
  grown_up: () => at(-22, 14, hug(), 0.62) + at(36, -26, bell(), 1.45, 18),
  other_game: () =>
    draw(...[...games.values()].slice(0, 2).map((game, n) => at(n ? 36 : -34, n ? 34 : -34, game.emblem(), 0.58))),
  undo: () => at(2, 0, backArrow(), 2.1),
  hint: () => at(0, 4, bulb(), 2.1),
  step_in: play,
  more: () => at(0, 6, toyBox(), 2.5),
  bed: () => at(0, 10, bed(), 2.2),
  start: () => at(-4, -22, RABBIT.talking(), 0.95) + at(22, 46, pointingHand(), 1.15, -20),
};

export const SHELF_PICTURES = {
  stories: () => at(0, 0, book(), 2.1),
  listening: () => at(-26, 6, RABBIT.talking(), 1.05) + at(60, -40, note(), 1.6),
  changing: () => at(0, 0, plainDie(), 1.2, 14),
  seating: () => at(-38, 0, child(0), 0.85) + at(38, 8, child(1), 0.85),
};

function player(name, { view }) {
  const seat = view.players?.findIndex((each) => each.name === name) ?? -1;
  return portrait({ name: name ?? "" }, seat < 0 ? (view.players?.length ?? 0) : seat);
}

const REQUEST_PICTURES = {
  ...SMALL_PICTURES,
  story: ({ recording, title } = {}, reply) => (recording || title ? closedBook(coverOf(recording ?? title, reply)) : at(0, 0, book(), 2)),
  verse: () => badged(at(0, 0, hug(), 0.7), noteBadge()),
  need: ({ need }) => NEEDS[need]?.(),
  rhyme: () => badged(at(0, 0, pointingHand(), 1.5), noteBadge()),
  joke: () => badged(teddyFace(), at(0, 0, star(), 1.1)),
  riddle: () => at(-30, 6, RABBIT.talking(), 0.95) + at(58, -20, query(), 1.6),
  lullaby: ({ own } = {}) => (own ? badged(at(0, 0, hug(), 0.7), at(0, 0, night(), 0.36)) : night() + at(44, 40, noteBadge(), 1.35)),
  watch: () => badged(teddyFace(), at(0, 0, plainDie(), 0.48, 14)),
  gentle: () => at(0, 0, feather(), 2.2),
  not_gentle: () => at(0, 14, mountain(), 2),
  play_again: (slots, reply) => again(games.get(reply.game)),
  old_game: () => badged(at(0, 0, SMALL_PICTURES.other_game(), 0.8), disc(0, 0, 28, "#fffdf7") + at(0, 0, backArrow(), 0.65)),
  join: ({ player: name }, reply) => badged(player(name, reply), plus()),
  depart: ({ player: name }, reply) => badged(player(name, reply), minus()),
  teddy_joins: () => badged(teddyFace(), plus()),
  teddy_leaves: () => badged(teddyFace(), minus()),
  choose(slots, reply) {
    if (slots.game) return games.get(slots.game)?.emblem();
    if (slots.count) return crowd(slots.count);
    if (slots.length) return at(0, 8, clock(slots.length === "quick" ? 0.25 : 1), 2);
    return games.get(reply.game)?.option?.(slots);
  },
};

export const requestPicture = ({ intent, slots }, reply) =>
  Object.keys(REQUEST_PICTURES).includes(intent) ? REQUEST_PICTURES[intent](slots, reply) : undefined;
