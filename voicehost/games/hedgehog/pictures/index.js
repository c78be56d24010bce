import { word } from "../../words.js";
import { Orchard } from "./board.js";
import { BUTTONS } from "./buttons.js";
import { inRows } from "./heaps.js";

export { emblem, option } from "./buttons.js";
export { CAMEOS } from "./cameos.js";
export { GUESTS } from "./guests.js";
export { cover, lost, won } from "./plates.js";

export const ENDINGS = { won: "won", lost: "lost" };
export const layBoard = (svg, aspect, view, earlier) => new Orchard(svg, aspect, earlier);
export const describe = (view) => word("hedgehog", "board", view);
export const button = ({ intent, slots }, view) => BUTTONS[intent]?.(slots, view);

// Doctor Hedgehog is there to be patted, so fruit is given by carrying it to him.
const held = ({ fruit }) => `[data-held="${fruit}"]`;
export const place = ({ intent, slots }) => ({ keep: held(slots), roll: ".die" })[intent];
export const carry = ({ intent, slots }) =>
  ({ keep: [held(slots), "#players [aria-current]"], give: [held(slots), ".walker"] })[intent];

export function pile(view, seat) {
  const heap = view.piles[seat];
  const count = heap.apples + heap.pears;
  return { picture: count ? inRows(heap) : undefined, count, words: word("hedgehog", "pile", heap) };
}
