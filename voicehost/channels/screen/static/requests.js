// The small buttons, which never change places, and the way to the toy box.
import { ARMING_MS, dress, newButton } from "./buttons.js";
import { SMALL_PICTURES } from "./request-pictures.js";
import { onPress } from "./tapping.js";
import { ToyBox } from "./toy-box.js";
import { word } from "./words.js";

const row = document.getElementById("wishes");
// What each place may hold: the first that is on offer.
const PLACES = [
  ({ asking }) => ["undo", "step_in", ["players", "first"].includes(asking) && "other_game"],
  () => ["hint"],
  () => ["repeat"],
];
const ABOUT_THE_PICTURE = ["undo", "hint", "other_game"];

export class Requests {
  #send;
  #places = PLACES.map(() => row.appendChild(newButton()));
  #toyBox = new ToyBox({ onChoice: (button) => this.#press(button), onChange: () => this.#setArmed(this.#isArmed) });
  #arming;
  #isArmed = false;
  #hasCaughtUp = false;

  /** `send` takes a request's name. */
  constructor(send) {
    this.#send = send;
    for (const button of this.#places) onPress(button, () => this.#press(button));
    this.show({ wishes: {} });
  }

  show(reply) {
    this.#hasCaughtUp = false;
    for (const [index, button] of this.#places.entries()) {
      const name = PLACES[index](reply).find((each) => each && Object.keys(reply.wishes).includes(each));
      const looks = name === "other_game" ? "undo" : name;
      if (name && name !== button.dataset.button) {
        dress(button, word("buttons", looks) ?? reply.wishes[name].phrase, SMALL_PICTURES[looks]());
      }
      button.dataset.button = name ?? "";
    }
    this.#toyBox.stock(reply);
    this.disarm();
    this.#arming = row.animate(null, ARMING_MS);
    this.#arming.onfinish = () => this.#setArmed(true);
  }

  catchUp() {
    this.#hasCaughtUp = true;
    this.#setArmed(this.#isArmed);
  }

  disarm() {
    if (this.#arming) this.#arming.onfinish = null;
    this.#setArmed(false);
  }

  close() {
    this.#toyBox.close();
  }

  #setArmed(isArmed) {
    this.#isArmed = isArmed;
    for (const button of [...this.#places, ...this.#toyBox.choices]) {
      const mustWait = !this.#hasCaughtUp && ABOUT_THE_PICTURE.includes(button.dataset.button);
      button.setAttribute("aria-disabled", !isArmed || mustWait);
    }
  }

  #press(button) {
    if (button.getAttribute("aria-disabled") !== "false") return;
    this.close();
    this.#send(button.dataset.button);
  }
}
