// The dim look follows the device's dark mode until somebody presses the lamp.
import { at } from "./art/pen.js";
import { lamp } from "./art/signs.js";
import { dress } from "./buttons.js";
import { stored } from "./stored.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const button = document.getElementById("dim");
const darkMode = matchMedia("(prefers-color-scheme: dark)");

function apply() {
  const isDim = JSON.parse(stored.dim ?? null) ?? darkMode.matches;
  document.documentElement.classList.toggle("dim", isDim);
  button.setAttribute("aria-pressed", isDim);
}

export function offerDimming() {
  dress(button, word("buttons", "dim"), at(0, 8, lamp(), 3));
  onPress(button, () => {
    stored.dim = !document.documentElement.classList.contains("dim");
    apply();
  });
}

darkMode.onchange = apply;
apply();
