// Doctor Hedgehog on his rounds.
import { hedgehog } from "./hedgehog.js";
import { at, creature, named, shadow } from "../../art/pen.js";
import { along, STOPS } from "./layout.js";

const PIXELS_A_MS = { careful: 0.26, hurry: 0.55 };

/** How far along a line each of its points is. */
function distances(points) {
  let total = 0;
  return points.map(([x, y], n) => (total += n && Math.hypot(x - points[n - 1][0], y - points[n - 1][1])));
}

export const walkerMarkup = () =>
  named(
    "walker",
    named("facing", shadow(0, 0, 115), named("pivot gait", at(0, -80, creature("snuffle", hedgehog(), '<g data-heap="brush"></g>')))),
  );

export class Walker {
  patient = "robin";
  stop = STOPS.home;
  pace = "careful";

  /** `earlier` is the walker of a board that was laid out for another shape. */
  constructor(element, layout, earlier) {
    Object.assign(this, earlier, { element, layout });
    this.#stand();
  }

  /** Walk on round the route. He never goes backwards. */
  async walkTo(stop, motion) {
    if (stop <= this.stop) return;
    const points = along(this.layout.routes[this.patient], this.stop, stop);
    const walked = distances(points);
    const wholeWay = walked[walked.length - 1];
    const duration = wholeWay / PIXELS_A_MS[this.pace];
    const offset = walked.map((distance) => distance / wholeWay);
    const isHomeward = (step) => this.stop + ((stop - this.stop) * step) / (points.length - 1) > STOPS.lastBridge;
    const placings = { offset, transform: points.map((point) => this.#placing(point)) };
    const facings = { offset, transform: points.map((_, step) => this.#facing(isHomeward(step))), easing: "step-end" };
    this.stop = stop % STOPS.homeAgain;
    this.#stand();
    await Promise.all([
      motion.perform(this.element, placings, { duration }),
      motion.play(this.element.firstChild, facings, { duration }),
      motion.play(this.body, { rotate: ["0deg", "-4deg", "4deg", "0deg"] }, { duration: duration / 5, iterations: 5 }),
    ]);
  }

  async goHome(motion) {
    if (this.stop !== STOPS.home) await this.walkTo(STOPS.homeAgain, motion);
  }

  setOut(patient) {
    Object.assign(this, { patient, stop: STOPS.home });
    this.#stand();
  }

  get body() {
    return this.element.querySelector(".gait");
  }

  #stand() {
    this.element.style.transform = this.#placing(this.layout.routes[this.patient][this.stop]);
    this.element.firstChild.style.transform =
      this.stop === STOPS.home ? "" : this.#facing(this.stop > STOPS.lastBridge);
  }

  /** He looks smaller the further off he is. */
  #placing([x, y]) {
    const { home, ward, height } = this.layout;
    const nearest = height < 1000 ? 1.05 : 1.2;
    return `translate(${x}px, ${y}px) scale(${0.72 + ((nearest - 0.72) * (y - ward)) / (home - ward)})`;
  }

  #facing(isHomeward) {
    return (this.patient === "robin") === isHomeward ? "scale(1, 1)" : "scale(-1, 1)";
  }
}
