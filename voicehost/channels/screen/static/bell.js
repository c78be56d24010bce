// The button that calls a grown-up. It never moves, is never deaf, and no press of it is lost.
import { dress } from "./buttons.js";
import { PLATE_BOX, PLATES } from "./plates.js";
import { ring } from "./ringing.js";
import { SMALL_PICTURES } from "./request-pictures.js";
import { onLanding } from "./tapping.js";
import { word } from "./words.js";

const [button, unreachable] = ["bell", "unreachable"].map((id) => document.getElementById(id));
// The first asks "do you need your grown-up?", and the second says yes.
const PRESSES_TO_CALL = 2;

export class Bell {
  #send;
  #owed = 0;
  #isSending = false;

  /** `send` resolves to whether the host has taken the press. */
  constructor(send) {
    this.#send = send;
    this.label();
    onLanding(button, async () => {
      button.animate({ rotate: ["0deg", "-14deg", "14deg", "0deg"] }, { duration: 200, iterations: 2 });
      this.#owed = Math.min(this.#owed + 1, PRESSES_TO_CALL);
      if (!unreachable.hasAttribute("hidden")) ring();
      if (!(await this.deliver())) ring();
    });
  }

  label() {
    dress(button, word("buttons", "grown_up"), SMALL_PICTURES.grown_up());
    unreachable.setAttribute("aria-label", word("plates", "failed") ?? "");
  }

  /** Send the presses that the host has not had. False if it cannot be reached. */
  async deliver() {
    if (this.#isSending || !this.#owed) return true;
    this.#isSending = true;
    while (this.#owed && (await this.#send())) this.#owed--;
    this.#isSending = false;
    unreachable.setAttribute("viewBox", PLATE_BOX);
    unreachable.innerHTML = this.#owed ? PLATES.failed() : "";
    unreachable.toggleAttribute("hidden", !this.#owed);
    return !this.#owed;
  }
}
