// How a button looks, and when it may be pressed.
import { framed } from "./art/pen.js";

// Longer than a finger takes that was already on its way when the question changed.
export const ARMING_MS = 500;

/** Give a button its look. `caption` is for grown-ups, under the picture. */
export function dress(button, label, picture, caption) {
  Object.assign(button, { type: "button", title: label ?? "" });
  button.setAttribute("aria-label", label ?? "");
  const span = (className, textContent) => Object.assign(document.createElement("span"), { className, textContent });
  if (picture?.text) button.replaceChildren(span("symbol", picture.text));
  else if (picture) button.innerHTML = framed(picture);
  else button.textContent = label;
  if (picture && caption) button.append(span("label", caption));
  button.classList.toggle("with-text", Boolean(button.querySelector("span")));
  return button;
}

export const newButton = (...look) => dress(document.createElement("button"), ...look);
