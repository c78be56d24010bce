// Plays a reply's scenes in step with the voice, or at its own pace when there is none.
import { Motion } from "./motion.js";

const UNVOICED_SCENE_MS = 600;
// An ending is left to be looked at, since its answers lead straight out of it.
const ENDINGS = ["again", "story_end", "dozing"];
const ENDING_MS = 2000;
const HEARD_OUT = ["story_page", "story_end"];
const CATCHING_UP = 2.5;

export class Director {
  #stage;
  #motion = new Motion();
  #playing = Promise.resolve();
  #voice = { state: "absent" };
  #nextCue = Infinity;
  #asked;
  #onVoice = () => {};

  /** `onCaughtUp` is called when the picture shows how things stand, and `onAsked` when it may be answered. */
  constructor(stage, { onCaughtUp, onAsked }) {
    this.#stage = stage;
    Object.assign(this, { onCaughtUp, onAsked });
  }

  begin(reply, { isNews }) {
    this.#motion.end();
    this.#onVoice();
    const motion = (this.#motion = new Motion());
    const told = { ...reply, ...(isNews ? { isNews } : { scenes: [], refused: null }) };
    this.#playing = this.#playing.then(() => this.#play(told, motion)).catch(console.error);
  }

  follow(voice) {
    this.#voice = voice;
    this.#keepUp();
    this.#onVoice();
  }

  async #play(reply, motion) {
    const question = reply.parts - 1;
    const cues = [...reply.scenes.map((scene) => Math.min(scene.part, question)), question];
    this.#nextCue = Infinity;
    this.#stage.open(reply, motion);
    for (const [index, scene] of reply.scenes.entries()) {
      await this.#cue(cues[index], motion);
      if (motion.isOver) break;
      this.#nextCue = Math.max(cues[index + 1], cues[index] + 1);
      this.#keepUp();
      const isUnvoiced = this.#voice.state === "absent";
      // A scene that fails must not keep the next question off the page.
      const acting = this.#stage.act(scene, reply.scenes[index + 1], motion).catch(console.error);
      await Promise.all([acting, isUnvoiced && motion.pause(UNVOICED_SCENE_MS)]);
    }
    if (reply.scenes.length) await this.#cue(question, motion);
    this.#nextCue = -Infinity;
    motion.setRate(CATCHING_UP);
    await this.#stage.settle(motion).catch(console.error);
    this.#nextCue = Infinity;
    motion.setRate(1);
    if (reply.isNews && ENDINGS.includes(reply.asking) && reply.asking !== this.#asked) await motion.pause(ENDING_MS);
    this.#asked = reply.asking;
    if (!motion.isOver) this.onCaughtUp();
    if (HEARD_OUT.includes(reply.asking)) await this.#cue(question, motion);
    if (!motion.isOver) this.onAsked(reply);
  }

  #hasSpoken(part) {
    return this.#voice.state === "listening" || (this.#voice.state === "talking" && this.#voice.part >= part);
  }

  async #cue(part, motion) {
    while (!motion.isOver && this.#voice.state !== "absent" && !this.#hasSpoken(part)) {
      await new Promise((resolve) => (this.#onVoice = resolve));
    }
  }

  #keepUp() {
    this.#motion.setRate(this.#hasSpoken(this.#nextCue) ? CATCHING_UP : 1);
  }
}
