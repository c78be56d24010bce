// All the movement of one reply, so that it can be hurried or ended together.
import { framed } from "./art/pen.js";
import { lookAt } from "./life.js";
import { reducedMotion } from "./mood.js";

const STEPS = 12;

export class Motion {
  isOver = false;
  #running = new Set();
  #rate = 1;

  /** Resolves when done. The element then looks as it did, so set its final look first. */
  async play(element, keyframes, timing) {
    if (!element || this.isOver || (keyframes && reducedMotion.matches)) return;
    const animation = element.animate(keyframes, timing);
    animation.playbackRate = this.#rate;
    this.#running.add(animation);
    await animation.finished;
    this.#running.delete(animation);
  }

  pause(duration) {
    return this.play(document.body, null, { duration });
  }

  /** The same, with every creature's eyes on it. */
  perform(element, keyframes, timing) {
    if (element) lookAt(() => element.getBoundingClientRect());
    return this.play(element, keyframes, timing);
  }

  hop(element, iterations = 2) {
    return this.perform(
      element,
      { translate: ["0 0", "0 -18px", "0 0"] },
      { duration: 320, iterations, easing: "ease-out" },
    );
  }

  shake(element) {
    return this.perform(element, { rotate: ["0deg", "-11deg", "11deg", "0deg"] }, { duration: 260, iterations: 3 });
  }

  tumble(element) {
    const keyframes = { rotate: ["-540deg", "0deg"], scale: [0.4, 1.5, 1.3, 1] };
    return this.perform(element, keyframes, { duration: 750, easing: "ease-out" });
  }

  /** Let a drawing, such as a heart, rise from a place in the picture and fade. */
  async float(parent, markup) {
    parent.insertAdjacentHTML("beforeend", `<g>${markup}</g>`);
    const floater = parent.lastElementChild;
    await this.play(floater, { translate: ["0 0", "0 -70px"], opacity: [0, 1, 1, 0] }, { duration: 1100 });
    floater.remove();
  }

  /** Toss a drawing from one rectangle of the page to another. */
  async toss(markup, from, to, delay = 0) {
    const flier = Object.assign(document.createElement("div"), { className: "in-flight" });
    flier.innerHTML = framed(markup, 64);
    const lift = Math.min(90, 30 + Math.abs(to.x - from.x) / 4);
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
      const part = step / STEPS;
      const between = (measure) => measure(from) + (measure(to) - measure(from)) * part;
      const arc = Math.sin(part * Math.PI);
      const x = between((box) => box.x + box.width / 2) - 50;
      const y = between((box) => box.y + box.height / 2) - 50 - lift * arc;
      const size = (between((box) => Math.max(box.width, box.height)) / 100) * (1 + arc / 2);
      return { transform: `translate(${x}px, ${y}px) scale(${size}) rotate(${part}turn)` };
    });
    document.body.append(flier);
    lookAt(() => to);
    await this.play(flier, frames, { duration: 700, delay, fill: "backwards", easing: "ease-in-out" });
    flier.remove();
  }

  setRate(rate) {
    this.#rate = rate;
    for (const animation of this.#running) animation.playbackRate = rate;
  }

  end() {
    this.isOver = true;
    for (const animation of this.#running) animation.finish();
  }
}
