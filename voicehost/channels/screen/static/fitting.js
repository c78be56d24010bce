// Making things as big as their space allows, and no bigger.

const SMALLEST_ON_ONE_LINE_PX = 10;

/** Square buttons, in however many rows that takes. */
export function fitSquares(box) {
  const count = box.children.length;
  const { width, height } = box.getBoundingClientRect();
  const sizes = Array.from({ length: count }, (_, n) => Math.min(width / (n + 1), height / Math.ceil(count / (n + 1))));
  box.style.setProperty("--size", `${Math.floor(Math.max(0, ...sizes))}px`);
  for (const label of box.querySelectorAll(".label")) fitLine(label);
}

/** Give the style sheet a hundredth of the shorter side of `measured`. Container queries are too new. */
export function setUnit(box, measured = box) {
  const { width, height } = measured.getBoundingClientRect();
  box.style.setProperty("--unit", `${Math.min(width, height) / 100}px`);
}

/** Smaller letters before a second line, and smaller still before a word is broken. */
export function fitLine(element) {
  const shrink = (whiteSpace, smallest) => {
    element.style.whiteSpace = whiteSpace;
    const needed = parseFloat(getComputedStyle(element).fontSize) * (element.clientWidth / element.scrollWidth);
    if (element.scrollWidth > element.clientWidth) element.style.fontSize = `${Math.max(needed * 0.96, smallest)}px`;
  };
  element.style.fontSize = "";
  shrink("nowrap", SMALLEST_ON_ONE_LINE_PX);
  shrink("", 0);
}
