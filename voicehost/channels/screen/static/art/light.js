// Night colours. Whatever is played with stands in warm lamplight, and the land around it in blue moonlight.

// For red, green and blue: how much is kept, and how much is added.
const LAMPLIGHT = [[0.78, 4], [0.7, 2], [0.6, 10]];
const MOONLIGHT = [[0.24, 8], [0.33, 12], [0.42, 36]];

function lit(light) {
  const known = new Map();
  return (colour) => {
    if (!known.has(colour)) {
      const digits = colour.length < 7 ? colour.replace(/\w/g, "$&$&") : colour;
      const channel = ([kept, added], n) => Math.round(parseInt(digits.substr(1 + 2 * n, 2), 16) * kept + added);
      known.set(colour, `#${light.map((each, n) => channel(each, n).toString(16).padStart(2, "0")).join("")}${digits.slice(7)}`);
    }
    return known.get(colour);
  };
}

export const inLamplight = lit(LAMPLIGHT);
const inMoonlight = lit(MOONLIGHT);
const COLOURS = /"(#\w+)" color="#\w+"/g;

/** Scenery, which sinks back at night. */
export const moonlit = (...parts) => parts.join("").replace(COLOURS, (_, day) => `"${day}" color="${inMoonlight(day)}"`);
/** What gives its own light. */
export const glowing = (...parts) => parts.join("").replace(COLOURS, '"$1"');
