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
export const place = ({ intent, slots }) => ({ keep: `[data-held="${slots.fruit}"]`, give: ".walker", roll: ".die" })[intent];

export function pile(view, seat) {
  const heap = view.piles[seat];
  const count = heap.apples + heap.pears;
  return { picture: count ? inRows(heap) : undefined, count, words: word("hedgehog", "pile", heap) };
}
