import { moonlit } from "../../art/light.js";
import { at, dot, draw, named, shape, times } from "../../art/pen.js";
import { worm } from "./worm.js";

const [WIDE, HIGH] = [84, 56];

/** A rectangle with a lumpy edge. */
function clod(x, y) {
  const side = (across, down) => {
    const lumps = Math.round(Math.hypot(across, down) / 62);
    return `a44 44 0 0 1 ${across / lumps} ${down / lumps}`.repeat(lumps);
  };
  return `M${-x} ${-y}${side(2 * x, 0)}${side(0, 2 * y)}${side(-2 * x, 0)}${side(0, -2 * y)}Z`;
}

/** A bed of earth with room for so many worms. An empty hole shows where each one was. */
export function wormery(count, columns, rows) {
  const place = (n) => [((n % columns) - (columns - 1) / 2) * WIDE, (Math.floor(n / columns) - (rows - 1) / 2) * HIGH];
  const [width, height] = [columns * WIDE + 6, rows * HIGH];
  return draw(
    moonlit(shape(clod(width / 2, height / 2), "#b98a5e")),
    times(columns * rows, (n) => at(...place(n), n < count ? at(0, 3, worm()) : named("hole", moonlit(dot(0, 4, 22, "#8a6140", 10))))),
  );
}
