import { draw, line, pair, rope, shape, slab, WOOD } from "../art/pen.js";

/** A humped wooden bridge from the side, 190 across, with the top of its hump on y = -20. */
export const humpedBridge = () =>
  draw(
    pair(rope("M-80 0V-36M-42-14V-54", WOOD, 7)),
    rope("M0-20V-60", WOOD, 7),
    rope("M-88-34Q0-90 88-34", "#b0703c", 8),
    shape("M-94 8Q0-50 94 8V70H52C46 26-46 26-52 70H-94Z", "#e6b87e"),
    pair(line("M-72 0V30M-52-10V16", "#c98f55") + slab(-98, 60, 50, 14, 5, "#b0703c")),
  );
