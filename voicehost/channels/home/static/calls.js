// Calls from the beds, which ring until they are answered.
import { askToStayAwake } from "./awake.js";
import { byId, clock, make, redraw, say } from "./parts.js";
import { loudspeaker, ring } from "./ringing.js";
import { wordIn } from "./words.js";

const DANGER_EVERY_MS = 4000;
const NEED_EVERY_MS = 30000;
const ANSWERED = { danger: "answered", need: "answered_need", note: "answered_note" };
const kindOf = (needs) => (!needs.length ? "danger" : needs.every((each) => each === "note") ? "note" : "need");
const ARMING_MS = 1000;

export class Calls {
  #ask;
  #calls = [];
  #rings = null;
  #rangAt = -Infinity;
  #isOn = false;

  constructor(ask) {
    this.#ask = ask;
    addEventListener("click", () => this.#turnOn());
    setInterval(() => this.#remind(), 1000);
  }

  /** The count of rings begins again when voicehost does. */
  forget() {
    this.#rings = null;
  }

  show({ calls, answered, rings }) {
    const isNew = this.#rings === null ? calls.length > 0 : rings > this.#rings;
    [this.#calls, this.#rings] = [calls, rings];
    redraw(byId("calls"), calls, (call) => this.#card(call));
    redraw(byId("answered"), answered, ({ name, time, needs }) =>
      make("p", {}, say(ANSWERED[kindOf(needs)], { name, time: clock(time) })),
    );
    if (isNew) this.#ring();
  }

  #card({ bed, name, time, needs, notes, words }) {
    const onclick = () => this.#ask({ type: "coming", bed }, { quietly: true });
    const button = make("button", { className: "main", onclick, disabled: true }, say("coming"));
    // Another bed's call may have slid under a finger that is tapping twice.
    setTimeout(() => (button.disabled = false), ARMING_MS);
    const asked = needs.filter((each) => each !== "note");
    const need = asked.map((each) => wordIn("alert.need", each) ?? each).join(", ");
    return make(
      "div",
      { className: needs.length ? "call need" : "call" },
      make("h2", {}, say(notes.length && kindOf(needs) === "note" ? "worry" : kindOf(needs), { name, need })),
      ...notes.map((each) => make("p", {}, wordIn("alert.about", each) ?? each)),
      make("p", {}, say("call_time", { time: clock(time) }), " ", words && say("call_words", { words })),
      button,
    );
  }

  #turnOn() {
    askToStayAwake();
    const audio = loudspeaker();
    audio.onstatechange = () => {
      this.#isOn = audio.state === "running";
      [byId("ringing-off").hidden, byId("ringing-on").hidden] = [this.#isOn, !this.#isOn];
    };
    audio.onstatechange();
  }

  #remind() {
    const pause = this.#calls.every((call) => call.needs.length) ? NEED_EVERY_MS : DANGER_EVERY_MS;
    // A note rings only when it comes.
    const isOwed = this.#calls.some((call) => kindOf(call.needs) !== "note");
    if (isOwed && performance.now() - this.#rangAt > pause) this.#ring();
  }

  /** The child is told that a message has gone only if this made a sound. */
  #ring() {
    if (!this.#isOn) return;
    this.#rangAt = performance.now();
    ring();
    navigator.vibrate?.([400, 200, 400]);
    if (this.#rings !== null) this.#ask({ type: "rang", ring: this.#rings }, { quietly: true });
  }
}
