// Lends this tablet's loudspeaker and microphone to the host. Nothing is kept, here or there.
import { watchDevice } from "./device.js";
import { FORM, Loan, pieceLength } from "./loan.js";
import { Microphone } from "./microphone.js";
import { loudspeaker } from "./ringing.js";
import { playToysThrough } from "./toy-sounds.js";

const RETRY_MS = 500;
const start = document.getElementById("start");

export class Sound {
  #link;
  #audio;
  #node;
  #microphone = new Microphone(() => this.#show());
  /** "free", "yours" or "taken". Null where this page is no speaker, or has lost its link. */
  #whose = null;
  #cause = "touch";
  /** A page that has seen another hold the sound needs a touch, or it could win it from the bed at a restart. */
  #mayOffer = false;
  #settingUp;
  #loan = null;
  /** From an offer until the last request of its loan is over, so that none can stray into the next. */
  #isBusy = false;
  #describe = watchDevice(() => this.#introduce());

  constructor(link) {
    this.#link = link;
  }

  /** Call this when a finger lifts: a browser allows sound only then. */
  async touched({ toWake, insisting }) {
    if (!this.#whose) return;
    if (!this.#isLent) this.#cause = toWake || this.#cause === "wake" ? "wake" : "touch";
    this.#mayOffer = this.#whose !== "taken";
    this.#audio = loudspeaker();
    // If it fails, as on a poor network, the next touch tries again.
    await (this.#settingUp ??= this.#setUp().catch(() => (this.#settingUp = undefined)));
    if (this.#isLent) this.#microphone.open(this.#node, { insisting });
    this.#offer();
  }

  follow(whose) {
    this.#whose = whose;
    if (whose === null || whose === "taken") this.#loan?.end();
    if (whose === "taken") {
      this.#mayOffer = false;
      this.#microphone.close();
    }
    this.#offer();
  }

  /** The host has gone for long. The microphone is asked for again when it is back. */
  letGo() {
    this.#microphone.close();
  }

  async #setUp() {
    await this.#audio.audioWorklet.addModule("sound-worklet.js");
    this.#node = new AudioWorkletNode(this.#audio, "both-ends", {
      numberOfInputs: 2,
      channelCount: 1,
      channelCountMode: "explicit",
      outputChannelCount: [1],
      processorOptions: { pieceLength: pieceLength(this.#audio) },
    });
    this.#node.connect(this.#audio.destination);
    playToysThrough(this.#node, 1);
    this.#audio.onstatechange = () => this.#offer();
  }

  get #isReady() {
    return this.#mayOffer && Boolean(this.#node) && this.#audio.state === "running";
  }

  get #isLent() {
    return Boolean(this.#loan?.isOn);
  }

  async #offer() {
    this.#show();
    if (!this.#isReady || this.#isBusy || !["free", "yours"].includes(this.#whose)) return;
    this.#isBusy = true;
    const answer = await this.#link.send({ type: "speak", form: FORM, cause: this.#cause });
    if (answer?.taken) await this.#lend();
    this.#isBusy = false;
  }

  async #lend() {
    [this.#loan, this.#cause] = [new Loan(this.#link, this.#node, this.#microphone, () => this.#show()), "link"];
    this.#microphone.open(this.#node);
    this.#show();
    this.#introduce();
    await this.#loan.run();
    setTimeout(() => this.#offer(), RETRY_MS);
  }

  #introduce() {
    if (this.#isLent) this.#link.send({ type: "about", ...this.#describe() });
  }

  #show() {
    const needsTouch = !this.#isReady || (this.#isLent && this.#microphone.state === "ended");
    start.hidden = !(needsTouch && ["free", "yours"].includes(this.#whose));
    this.#microphone.show(this.#whose === "taken" ? "taken" : this.#isLent && this.#isReady ? "ours" : null);
  }
}
