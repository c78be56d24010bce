// How fruit lies in each place. Every fruit is drawn, so a child can count them.
import { FRUIT, fruitsOf, KINDS } from "./fruit.js";
import { at, dot, framed, scatter, times } from "../../art/pen.js";

export const onTree = (kind, count) =>
  times(count, (n) => at(...scatter(n, 16, 136, 114), FRUIT[kind](), 0.86, ((n * 7) % 5) * 6 - 12));

/** Each kind in rows of its own, of no more than `most`. */
const rowsOf = (heap, most) =>
  KINDS.flatMap((kind) => {
    const count = heap[`${kind}s`];
    return Array.from({ length: Math.ceil(count / most) }, (_, row) => [kind, Math.min(most, count - row * most)]);
  });

/** A stack that rises from his prickles, with none hiding another. A few are drawn large. */
export function onBack(heap) {
  const [most, scale] = rowsOf(heap, 3).length > 3 ? [5, 0.66] : [3, 0.88];
  const place = ([kind, count], row) =>
    times(count, (n) => at(-64 + (n - (count - 1) / 2) * 53 * scale, 14 - row * 60 * scale, FRUIT[kind](), scale));
  return rowsOf(heap, most).map(place).join("");
}

/** A mound that grows from the rim of a basket or a box. */
export function mound(heap) {
  const fruits = fruitsOf(heap);
  const [perRow, scale] = fruits.length > 5 ? [4, 0.6] : [3, 0.75];
  const place = (fruit, n) => {
    const row = Math.floor(n / perRow);
    const x = ((n % perRow) - (perRow - 1) / 2 + (row % 2 ? 0.2 : 0)) * 44 * scale;
    return at(x, -16 - row * 34 * scale, fruit, scale);
  };
  return fruits.map(place).join("");
}

/** Each in a bubble of its own, so that a finger cannot mean both. */
export function inHand(heap) {
  const held = KINDS.filter((kind) => heap[`${kind}s`]);
  const bubble = (kind) =>
    `<g data-held="${kind}">${dot(0, 0, 84, "#fffdf780") + dot(0, 0, 72, "#fffdf7") + at(0, 5, FRUIT[kind](), 1.8)}</g>`;
  return times(held.length, (n) => at((n - (held.length - 1) / 2) * 142, 0, bubble(held[n]), held.length > 1 ? 0.85 : 1));
}

const [WIDE, HIGH, BETWEEN_FIVES] = [56, 66, 22];

/** A player's own fruit, as a picture of its own: in fives, with none hiding another. */
export function inRows(heap) {
  const rows = rowsOf(heap, rowsOf(heap, 5).length > 3 ? 10 : 5);
  const across = (n) => n * WIDE + (n >= 5) * BETWEEN_FIVES;
  const width = across(Math.max(3, ...rows.map(([, count]) => count)) - 1) + WIDE;
  const place = ([kind, count], row) =>
    times(count, (n) => at(across(n) + (WIDE - width) / 2, (row - (rows.length - 1) / 2) * HIGH + 4, FRUIT[kind]()));
  return framed(rows.map(place).join(""), width, Math.max(rows.length, 1.5) * HIGH);
}
