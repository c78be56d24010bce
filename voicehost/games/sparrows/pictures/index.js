import { chick, peeps, SIZES } from "./chick.js";
import { LANDSCAPES } from "./landscapes.js";
import { teddyFace } from "../../art/animals.js";
import { flag } from "../../art/controls.js";
import { at, disc, framed, named, times } from "../../art/pen.js";
import { crown, no, roundAgain, star, yes } from "../../art/signs.js";
import { FAMILIES, sparrow } from "./sparrow.js";
import { worm } from "./worm.js";
import { spoken, word } from "../../words.js";
import { Nest } from "./board.js";
import { family } from "./families.js";
import { Tally } from "./tally.js";

export { CAMEOS } from "./cameos.js";
export { GUESTS } from "./guests.js";
export { cover, lost, won } from "./plates.js";

export const ENDINGS = { won: "won", won_race: "won", lost: "lost" };
export const emblem = () => at(0, 6, family("blue", [], { hasWorm: true }), 0.8);
export const layBoard = (svg, aspect, view) => (view.own_box ? new Tally(svg) : new Nest(svg, aspect, view));

const ateIt = () => at(-16, -4, chick("yellow", "fluffy", true), 1.45) + at(56, 56, yes(), 0.46);
const leftIt = () => at(-16, -4, chick("yellow", "fluffy"), 1.45) + at(-52, 76, worm()) + at(56, 56, no(), 0.46);

const BUTTONS = {
  fly: ({ bird }) => bird && at(6, 6, sparrow(bird), 1.1),
  call_out: (slots, { die }) => disc(0, 0, 94, LANDSCAPES[die].ground) + at(0, 0, LANDSCAPES[die].picture(), 1.25),
  feed: ({ chick: size }, { bird, peeping }) =>
    size &&
    at(0, size === "tiny" ? -6 : 14, chick(bird ?? "yellow", size), size === "tiny" ? 1.7 : 1.4) +
      (peeping.includes(size) ? at(-66, -62, peeps(), 1.5) : ""),
  dig: () => times(3, (n) => at((n - 1) * 50, 0, worm(), 1.7, -70)),
  report: ({ meal }) => ({ eaten: ateIt, spurned: leftIt })[meal]?.(),
};

export const button = ({ intent, slots }, view) => BUTTONS[intent]?.(slots, view);

export const place = ({ intent, slots }, { die }) =>
  ({
    fly: `[data-bird="${slots.bird}"]`,
    call_out: `.die, [data-landscape="${die}"]`,
    feed: `[data-pick="${slots.chick}"]`,
  })[intent];

export function hinted({ slots }, { event, details }) {
  const isNamed = details.chicks?.includes(slots.chick);
  return { hint_unknown: true, hint_ate: isNamed, hint_spurned: !isNamed }[event];
}

export function option({ variant, side }) {
  if (side) return at(0, 6, family(side === "a" ? "red" : "green", []), 0.62) + at(54, 54, disc(0, 0, 42, "#fffdf7") + roundAgain(), 0.9);
  if (variant === "champion") return at(-22, 18, teddyFace(), 1.05) + at(-22, -50, crown(), 1.2) + at(66, 14, flag(), 1.5);
  return variant === "race" ? at(-26, -30, worm(), 1.4) + at(-44, 40, worm(), 1.4) + at(60, 0, flag(), 2) : variant && emblem();
}

/** In a race, a star for each chick fed. The worms are in the earth, and are drawn only there. */
export function pile(view, seat) {
  const [worms, length] = [view.race_worms?.[seat], view.race_length];
  if (worms === undefined) return undefined;
  const fed = length - worms;
  const step = (n) => (n < fed ? named("fed", star()) : disc(0, 2, 13, "#e6cfa4"));
  return {
    picture: framed(times(length, (n) => at((n - (length - 1) / 2) * 60, 0, step(n))), length * 60, 70),
    leads: worms === Math.min(...view.race_worms) && worms < Math.max(...view.race_worms),
    words: word("sparrows", "pile", { fed, worms }),
  };
}

export function describe(view) {
  const families = (view.own_box ? [] : Object.keys(FAMILIES)).map((bird) => {
    const open = SIZES.filter((size) => !view.closed[bird].includes(size));
    const [colour, landscape, chicks] = [bird, view.ring[view.stops[bird]], open].map((each) => spoken("sparrows", each));
    return word("sparrows", "family", { bird: colour, landscape, chicks: chicks || word("sparrows", "none") });
  });
  return [word("sparrows", "board", view), ...families].join(" ");
}
