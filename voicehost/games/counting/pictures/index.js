import { wholeTeddy } from "../../art/animals.js";
import { tree } from "../../art/nature.js";
import { around, at, disc, dot, draw, GOLD, line, oval, ROSE, shape, slab, times, WHITE, WOOD } from "../../art/pen.js";
import { dancing, field, party } from "../../backdrops.js";
import { word } from "../../words.js";
import { hedgehog } from "../hedgehog/hedgehog.js";
import { numeral, rows } from "./board.js";
import { prize, THINGS } from "./things.js";

export { layBoard } from "./board.js";

export const ENDINGS = { won: "won" };

export const emblem = () =>
  draw(
    times(3, (n) => at((n - 1) * 62, n === 1 ? -62 : -48, disc(0, 0, 29, [GOLD, WHITE, "#cfe6f7"][n]) + numeral(0, 0, n + 1, 46))),
    at(-34, 44, THINGS.apple(), 1.8),
    at(48, 50, THINGS.worm(), 1.6),
  );

/** Too many to draw are beads, in rows of ten that change colour at five. */
const beads = (count) => times(count, (n) => dot((n % 10) * 19 - 85.5, Math.floor(n / 10) * 28 - 26, 8.5, n % 10 < 5 ? "#ec4438" : "#39699a"));

export function button({ slots: { number } }, { thing }) {
  if (number === undefined) return undefined;
  return numeral(0, -56, number, 84) + at(0, 38, number > 15 ? beads(number) : rows(thing, number, 190, 112, { largest: 0.75 }));
}

// A hint is a way to count, so no button lights up.
export const hinted = () => false;

export const describe = (view) =>
  word("counting", "board", { ...view, sum: word("counting", view.kind, { ...view, things: word("counting", view.thing) }) });

export const cover = () =>
  draw(field(), at(610, 300, tree("#62ab4b", "#86cc62"), 1.1), at(330, 400, emblem(), 2.4), at(650, 580, hedgehog(), 0.8));

const cake = () => slab(-130, -40, 260, 130, 20, "#dc9e56") + slab(-136, -52, 272, 52, 26, ROSE) + oval(0, 96, 160, 14, WHITE);
const kite = () => shape("M0-130 90-30 0 110-90-30Z", ROSE) + shape("M0-130V110L-90-30H90Z", GOLD);
const hamper = () => slab(-125, -20, 250, 120, 24, "#e3b272") + line("M-120 25H120M-120 60H120M-60-20V100M0-20V100M60-20V100", WOOD, 5);
const MIDDLES = { cake, kite, picnic: hamper };

/** The prizes stand on the cake, or else arch over the party. */
export function won({ goal, rounds }) {
  const one = (n) => {
    if (goal === "cake") return at(400 + (n / (rounds - 1) - 0.5) * 220, 350, prize(goal, n), 1.7);
    const [x, y] = around((n / (rounds - 1) - 0.5) * 150, 330, 260);
    return dancing(400 + x, 450 + y, prize(goal, n), 1.7);
  };
  const middle = MIDDLES[goal];
  return party(
    times(rounds, one),
    middle ? at(400, 440, middle()) : "",
    dancing(middle ? 670 : 540, 510, wholeTeddy("happy"), middle ? 0.7 : 1),
    dancing(middle ? 140 : 260, 590, hedgehog("happy"), middle ? 0.75 : 1),
  );
}
