// The sum as the story tells it, on cards, above the prizes so far.
import { countryside } from "../../art/nature.js";
import { at, disc, dot, draw, INK, line, named, slab, times, WHITE } from "../../art/pen.js";
import { query } from "../../art/signs.js";
import { chick, SIZES } from "../sparrows/chick.js";
import { prize, THINGS } from "./things.js";

const [WIDTH, HEIGHT, CELL] = [800, 620, 64];

export const numeral = (x, y, number, size) =>
  `<text x="${x}" y="${y + size * 0.35}" font-size="${size}" font-weight="800" text-anchor="middle" fill="${INK}" stroke="none">${number}</text>`;

/** Rows of five, or of `across`, as big as fits. The last `gone` are crossed out. */
export function rows(thing, count, width, height, { gone = 0, across = 5, largest = 2 } = {}) {
  if (!count) return "";
  const [columns, lines] = [Math.min(count, across), Math.ceil(count / across)];
  const crossed = `<g opacity="0.4">${THINGS[thing]()}</g>${line("M-22 22 22-22", "#d0342c", 5)}`;
  const one = (n) =>
    at(((n % across) - (columns - 1) / 2) * CELL, (Math.floor(n / across) - (lines - 1) / 2) * CELL, n < count - gone ? THINGS[thing]() : crossed);
  return at(0, 0, times(count, one), Math.min(largest, width / columns / CELL, height / lines / CELL));
}

const card = (width, height, ...parts) => slab(-width / 2, -height / 2, width, height, 26, WHITE) + draw(...parts);
const heap = (thing, count, width, label = count, gone = 0) =>
  card(width, 400, at(0, 45, rows(thing, count, width - 30, 280, { gone, largest: width > 400 ? 2 : 1.3 })), numeral(0, -145, label, 84));
const gap = (width, height) => card(width, height, at(0, 0, query(), 2.2));
const sign = (x, text) => at(x, 0, disc(0, 0, 27, "#fff3b8") + numeral(0, -2, text, 48));
const inARow = (span, ...cards) => times(cards.length, (n) => at((n - (cards.length - 1) / 2) * span, 0, cards[n]));

const adding = ({ thing, a, b }) => inARow(400, heap(thing, a, 350), heap(thing, b, 350)) + sign(0, "+");
const taking = ({ thing, a, b }) => heap(thing, a, 700, `${a} − ${b}`, b);
const sharing = ({ thing, a }, ...takers) =>
  at(-130, 0, heap(thing, a, 480)) + times(takers.length, (n) => at(260, ((n - (takers.length - 1) / 2) * 400) / takers.length, takers[n]));

function groups({ thing, a, b }) {
  const across = a > 3 ? Math.ceil(a / 2) : a;
  const [width, height] = [760 / across, a > 3 ? 205 : 300];
  const one = card(width - 14, height - 14, rows(thing, b, width - 36, height - 36, { across: b === 5 ? 3 : 5, largest: 1.3 }));
  return times(a, (n) => at(((n % across) - (across - 1) / 2) * width, a > 3 ? (Math.floor(n / across) - 0.5) * height : 0, one));
}

const SUMS = {
  listen: ({ thing, a }) => card(720, 260, rows(thing, a, 680, 240, { largest: 2.4 })),
  next: ({ thing, a, b, c }) =>
    inARow(192, ...[a, b, c].map((n) => card(176, 320, numeral(0, -95, n, 96), at(0, 55, rows(thing, n, 156, 180, { across: c > 6 ? 5 : 3, largest: 0.8 })))), gap(176, 320)),
  more: adding,
  add: adding,
  double: adding,
  fewer: taking,
  take: taking,
  half: (sum) => sharing(sum, ...Array(2).fill(disc(0, 0, 88, "#cfe6f7") + disc(0, 0, 62, WHITE) + at(0, -2, query(), 1.2))),
  share: (sum) => sharing(sum, ...SIZES.map((size) => at(0, 10, chick("yellow", size), 1.1))),
  groups,
  missing: ({ thing, a, b }) => at(-245, 0, heap(thing, a, 280)) + gap(130, 400) + at(245, 0, heap(thing, b, 280)) + sign(-85, "+") + sign(85, "="),
  two_step: ({ thing, a, b, c }) =>
    inARow(268, heap(thing, a, 236), heap(thing, b, 236), heap(thing, c, 236, c, c)) + sign(-134, "+") + sign(134, "−"),
};

function prizes({ goal, done, rounds }) {
  const one = (n) => (n < done ? named(n === done - 1 ? "latest" : "", prize(goal, n)) : dot(0, 0, 13, "#e6cfa4"));
  return slab(-rounds * 42 - 10, -52, rounds * 84 + 20, 104, 52, "#fff3dc") + times(rounds, (n) => at((n - (rounds - 1) / 2) * 84, 0, one(n), 1.3));
}

export function layBoard(svg) {
  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  svg.innerHTML = `${countryside(WIDTH, 380)}<g class="sum"></g>`;
  const table = svg.querySelector(".sum");
  return {
    show(view) {
      table.innerHTML = view.goal ? at(WIDTH / 2, 240, SUMS[view.kind](view)) + at(WIDTH / 2, 540, prizes(view)) : "";
    },
    async act({ event }, motion, commit) {
      commit();
      if (event === "right" || event === "together") await motion.hop(table.querySelector(".latest"));
    },
  };
}
