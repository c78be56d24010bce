// The orchard in play.
import { basket, gameBox } from "./baskets.js";
import { dormouse } from "./dormouse.js";
import { FRUIT, KINDS } from "./fruit.js";
import { nest } from "../../art/nest.js";
import { at, draw, named, shadow } from "../../art/pen.js";
import { redraw } from "../../redraw.js";
import { robin } from "./robin.js";
import { die, heart, query } from "../../art/signs.js";
import { FACES } from "./faces.js";
import { inHand, mound, onBack, onTree } from "./heaps.js";
import { layOut, STOPS } from "./layout.js";
import { scenery } from "./scenery.js";
import { Walker, walkerMarkup } from "./walker.js";

const heap = (name) => `<g data-heap="${name}"></g>`;
const fruitIn = (name, kind) => [...document.querySelectorAll(`[data-heap="${name}"] .${kind}`)];

function heapsOf({ tree, brush, hand, baskets, box, piles }) {
  return { tree, brush, hand, baskets, box, ...Object.fromEntries(piles.map((pile, seat) => [`pile-${seat}`, pile])) };
}

export class Orchard {
  constructor(svg, aspect, earlier) {
    this.svg = svg;
    this.layout = layOut(aspect);
    const { width, height, middle, patient, ward, hand } = this.layout;
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.innerHTML = draw(
      named("scenery"),
      heap("tree"),
      at(patient, ward - 62, at(4, -50, named("pivot robin")) + nest(80, 42)),
      at(width - patient - 4, ward - 80, named("pivot dormouse"), 0.95),
      heap("baskets"),
      at(width - 100, height - 80, shadow(0, 46, 76) + gameBox(heap("box")), 1.1),
      walkerMarkup(),
      at(100, height - 100, shadow(0, 60, 62) + named("pivot die"), 1.25),
      at(middle, hand, heap("hand")),
    );
    this.walker = new Walker(this.#part(".walker"), this.layout, earlier?.walker);
  }

  show(view) {
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    const { width, middle, trees, patient, ward } = this.layout;
    const { tree, brush, hand, baskets, box } = view;
    if (view.bridges !== this.view?.bridges) this.#part(".scenery").innerHTML = scenery(this.layout, view.bridges);
    const contents = {
      tree:
        at(middle - trees.apart, trees.y, onTree("apple", tree.apples)) +
        at(middle + trees.apart, trees.y, onTree("pear", tree.pears)),
      baskets:
        at(patient + 128, ward - 42, basket(mound({ apples: baskets.apples })), 0.85) +
        at(width - patient - 140, ward - 42, basket(mound({ pears: baskets.pears })), 0.85),
      brush: onBack(brush),
      box: mound(box),
      hand: inHand(hand),
    };
    for (const [name, markup] of Object.entries(contents)) redraw(this.#part(`[data-heap="${name}"]`), markup);
    redraw(this.#part(".robin"), robin(baskets.apples ? "bright" : "poorly", { wrappedUp: true }));
    redraw(this.#part(".dormouse"), dormouse(baskets.pears ? "bright" : "poorly", { wrappedUp: true }));
    redraw(this.#part(".die"), die(FACES[view.die]?.() ?? at(0, 0, query(), 1.1)));
    this.#part(".die").dataset.face = view.die ?? "";
    this.view = view;
  }

  async act({ event, details, view }, motion, commit) {
    const { walker } = this;
    const patient = this.#part(`.${view.die === "dormouse" ? "dormouse" : "robin"}`);
    const moveFruit = () => this.#moveFruit(view, motion, commit);
    switch (event) {
      case "rolled":
      case "shown":
        await walker.goHome(motion);
        commit();
        return motion.tumble(this.#part(".die"));
      case "called":
        walker.setOut(details.patient);
        return motion.hop(patient);
      case "walked":
        walker.setOut(view.die);
        walker.pace = details.pace;
        return walker.walkTo(view.bridges === 3 ? STOPS.firstBridge : STOPS.patient, motion);
      case "crossed":
      case "dropped":
        await walker.walkTo(details.way === "out" ? STOPS.firstBridge + 1 : STOPS.lastBridge, motion);
        if (event === "dropped") await Promise.all([motion.shake(walker.body), moveFruit()]);
        return walker.walkTo(details.way === "out" ? STOPS.patient : STOPS.homeAgain, motion);
      case "delivered":
      case "first_robin":
      case "first_dormouse":
        if (walker.stop === STOPS.home) walker.setOut(view.die);
        await walker.walkTo(STOPS.patient, motion);
        await moveFruit();
        return Promise.all([motion.hop(patient), motion.float(patient.parentNode, at(0, -90, heart()))]);
      case "teetered": {
        const fruit = fruitIn("brush", details.fruit).pop();
        const flight = { transform: ["translate(0, 0)", "translate(30px, -230px)", "translate(0, 0)"], easing: "ease-out" };
        return Promise.all([motion.shake(walker.body), motion.play(fruit, flight, { duration: 1100 })]);
      }
      case "helpless":
      case "none_left":
        return motion.shake(walker.body);
      default:
        return moveFruit();
    }
  }

  async rest(reply, motion) {
    await this.walker.goHome(motion);
  }

  /** Toss each fruit from the heap that has lost it to the heap that has gained it. */
  #moveFruit(view, motion, commit) {
    const [before, after] = [heapsOf(this.view), heapsOf(view)];
    const changed = (kind, sign) =>
      Object.keys(after).flatMap((name) => {
        const count = sign * (after[name][`${kind}s`] - (before[name]?.[`${kind}s`] ?? 0));
        return count > 0 ? fruitIn(name, kind).slice(-count) : [];
      });
    const sources = KINDS.map((kind) => changed(kind, -1).map((fruit) => fruit.getBoundingClientRect()));
    commit();
    const tosses = KINDS.flatMap((kind, k) =>
      changed(kind, 1)
        .slice(0, sources[k].length)
        .map(async (fruit, n) => {
          fruit.style.visibility = "hidden";
          await motion.toss(FRUIT[kind](), sources[k][n], fruit.getBoundingClientRect(), n * 80);
          fruit.style.visibility = "";
        }),
    );
    return Promise.all(tosses);
  }

  #part(selector) {
    return this.svg.querySelector(selector);
  }
}
