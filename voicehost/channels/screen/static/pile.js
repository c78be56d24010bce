// A player's pile, laid out large for counting with a finger.
import { dress } from "./buttons.js";
import { SMALL_PICTURES } from "./request-pictures.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const closeUp = document.getElementById("pile");
const wayOut = Object.assign(document.createElement("button"), { id: "put-away" });
const UNTOUCHED_MS = 12000;
let [shown, closing] = [];

/** A second touch of the same card puts it away. */
export function togglePile(card) {
  if (card === shown || !card.querySelector(".pile svg")) return putPileAway();
  shown = card;
  dress(wayOut, word("buttons", "close"), SMALL_PICTURES.undo());
  closeUp.replaceChildren(...[".portrait", ".pile"].map((part) => card.querySelector(part).cloneNode(true)), wayOut);
  closeUp.hidden = false;
  keepOpen();
}

export function putPileAway() {
  shown = null;
  closeUp.hidden = true;
  closeUp.replaceChildren();
}

function keepOpen() {
  clearTimeout(closing);
  closing = setTimeout(putPileAway, UNTOUCHED_MS);
}

wayOut.dataset.button = "close";
wayOut.setAttribute("aria-disabled", false);
onPress(wayOut, putPileAway);
addEventListener("keydown", ({ key }) => key === "Escape" && putPileAway());
// Only a finger that is counting keeps it open.
addEventListener("pointerup", ({ target }) => {
  if (target.closest("#players, #pile .toy, #put-away")) keepOpen();
  else if (shown) putPileAway();
});
