// Drawings are functions that return SVG markup, centred on the origin and facing right.
// Markup is made of our own constants and numbers only; names and words go in through textContent.
import { inLamplight } from "./light.js";

export const INK = "#543a2b";
export const CREAM = "#fff3dc";
export const WHITE = "#fffdf7";
export const GOLD = "#ffcb3d";
export const ROSE = "#f2697c";
export const WOOD = "#c98f55";
export const LEAF = "#62ab4b";

/** `color` holds what it is at night, when light.css paints with that. */
const paint = (part, colour) => `${part}="${colour}"${colour?.startsWith("#") ? ` color="${inLamplight(colour)}"` : ""}`;

// With an ink outline.
export const shape = (d, fill) => `<path d="${d}" ${paint("fill", fill)}/>`;
export const oval = (x, y, rx, ry, fill) =>
  `<ellipse cx="${x}" cy="${y}" rx="${rx}" ry="${ry}" ${paint("fill", fill)}/>`;
export const disc = (x, y, r, fill) => oval(x, y, r, r, fill);
export const slab = (x, y, width, height, corner, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${corner}" ${paint("fill", fill)}/>`;

// Without one.
export const plain = (...parts) => `<g stroke="none">${parts.join("")}</g>`;
export const patch = (d, fill) => plain(shape(d, fill));
export const dot = (x, y, r, fill, ry = r) => plain(oval(x, y, r, ry, fill));
export const line = (d, colour = INK, width = 3) =>
  `<path d="${d}" fill="none" ${paint("stroke", colour)} stroke-width="${width}"/>`;

/** A thick line with an outline: a limb, a tail, a branch. */
export const rope = (d, colour, width) => line(d, INK, width + 6) + line(d, colour, width);
export const shadow = (x, y, rx) => dot(x, y, rx, "#2c4a1c26", rx / 7);

export const draw = (...parts) => parts.filter(Boolean).join("");
export const at = (x, y, markup, scale = 1, turn = 0) =>
  `<g transform="translate(${x} ${y}) rotate(${turn}) scale(${scale})">${markup}</g>`;
export const flip = (markup) => `<g transform="scale(-1 1)">${markup}</g>`;
export const pair = (markup) => markup + flip(markup);
export const named = (name, ...parts) => `<g class="${name}">${draw(...parts)}</g>`;
export const times = (count, each) => Array.from({ length: count }, (_, index) => each(index)).join("");

/** Something that moves as one when it is touched, with a sound from toy-sounds.js. */
export const toy = (voice, ...parts) => `<g class="toy" data-voice="${voice}">${draw(...parts)}</g>`;
/** A toy that also breathes, blinks and looks about. */
export const creature = (voice, ...parts) => `<g class="toy creature" data-voice="${voice}">${draw(...parts)}</g>`;

/** The point on an ellipse at so many degrees clockwise from the top. */
export function around(degrees, rx, ry = rx) {
  const angle = (degrees * Math.PI) / 180;
  return [+(rx * Math.sin(angle)).toFixed(1), +(-ry * Math.cos(angle)).toFixed(1)];
}

/** The outline of a cloud, a treetop or a ball of fluff. */
export function scallops(rx, ry, count, bulge = 1.22) {
  const step = 360 / count;
  const bump = (n) => {
    const controls = [0.08, 0.92].map((part) => around((n + part) * step, rx * bulge, ry * bulge));
    return `C${controls.join(" ")} ${around((n + 1) * step, rx, ry)}`;
  };
  return `M${around(0, rx, ry)}${times(count, bump)}Z`;
}

/** Where the nth of so many things goes, to fill an ellipse evenly. */
export const scatter = (index, count, rx, ry) => {
  const reach = Math.sqrt((index + 0.4) / count);
  return around(index * 137.5, rx * reach, ry * reach);
};

/** A picture of its own, showing the square of this size around the origin. */
export const framed = (markup, width = 200, height = width) =>
  `<svg viewBox="${-width / 2} ${-height / 2} ${width} ${height}" aria-hidden="true">${markup}</svg>`;
