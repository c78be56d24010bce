// The turning nest in its ring of landscapes.
import { SIZES } from "./chick.js";
import { LANDSCAPES } from "./landscapes.js";
import { moonlit } from "../../art/light.js";
import { countryside, lantern, meadow } from "../../art/nature.js";
import { around, at, disc, draw, line, named, shape, times } from "../../art/pen.js";
import { die, note, query } from "../../art/signs.js";
import { redraw } from "../../redraw.js";
import { FAMILIES } from "./sparrow.js";
import { worm } from "./worm.js";
import { chicksToPick, closeUp } from "./close-up.js";
import { family } from "./families.js";
import { wormery } from "./wormery.js";

const [OUTER, INNER, PERCH] = [462, 322, 183];
const DEGREES_A_STOP = 30;
const BIRDS = Object.keys(FAMILIES);

const wedge = (fill) =>
  shape(
    `M${around(-15, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${around(15, OUTER)}L${around(15, INNER)}A${INNER} ${INNER} 0 0 0 ${around(-15, INNER)}Z`,
    fill,
  );

function stop(landscape, index) {
  const { picture, ground } = LANDSCAPES[landscape];
  const angle = index * DEGREES_A_STOP;
  const markup =
    at(0, 0, moonlit(wedge(ground)), 1, angle) + at(...around(angle, (OUTER + INNER) / 2 + 4), named("pivot", picture()), 0.98);
  return `<g data-stop="${index}" data-landscape="${landscape}">${markup}</g>`;
}

const spotlight = ({ bird, stops }) =>
  at(0, 0, `<g stroke="${FAMILIES[bird].wing}" stroke-width="14">${wedge("none")}</g>`, 1, stops[bird] * DEGREES_A_STOP);

function twigs() {
  const twig = (n) => {
    const reach = 290 - (n % 4) * 17;
    return `M${around(n * 9 - 9, reach + 3)}Q${around(n * 9, reach + 16)} ${around(n * 9 + 9, reach + (n % 2 ? -6 : 5))}`;
  };
  return ["#a5743c", "#e6c07e"].map((colour, first) => line(times(20, (n) => twig(first + 2 * n)), colour, 5)).join("");
}

/** A family's cushion, with a pointer to the landscape in front of it. */
function seat(bird, index) {
  const { coat, pale } = FAMILIES[bird];
  const cushion = shape("M0-160 36-118H-36Z", coat) + disc(0, 0, 128, coat) + moonlit(disc(0, 0, 119, pale));
  return at(0, 0, at(0, -PERCH, `<g data-bird="${bird}">${cushion}${named("upright")}</g>`), 1, index * 90);
}

export class Nest {
  hasWorm = true;

  constructor(svg, aspect, view) {
    this.svg = svg;
    this.isWide = aspect > 1.02;
    const [width, height] = this.isWide ? [1165, 950] : [950, 1100];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.innerHTML = draw(
      countryside(width, 330, this.isWide ? [1050, 85] : [70, 66, 0.65]),
      at(width / 2, 960, meadow(70, 1050, 560)),
      at(24, 930, lantern(), 1.2),
      at(
        475,
        475,
        view.ring.map(stop).join("") +
          named("spotlight") +
          named("disk", moonlit(disc(0, 0, INNER - 4, "#c99a58"), twigs()), ...BIRDS.map(seat)),
      ),
      at(475, 475, named("pivot die"), 0.82),
      at(...(this.isWide ? [1056, 600] : [475, 1020]), named("supply")),
      at(475, 475, named("picking") + named("close-up")),
    );
  }

  suits(view) {
    return !view.own_box;
  }

  show(view) {
    this.#part(".picking").innerHTML = "";
    this.view = view;
    this.hasWorm ||= !view.bird;
    const isCarried = Boolean(view.bird) && this.hasWorm && view.outcome === "playing";
    const angle = view.stops.red * DEGREES_A_STOP;
    this.#part(".disk").style.rotate = `${angle}deg`;
    for (const [index, bird] of BIRDS.entries()) {
      const upright = this.#part(`[data-bird="${bird}"] .upright`);
      upright.style.rotate = `${-angle - index * 90}deg`;
      redraw(upright, family(bird, view.closed[bird], { hasWorm: bird === view.bird && isCarried }));
      upright.classList.toggle("faint", Boolean(view.bird) && bird !== view.bird);
    }
    redraw(this.#part(".spotlight"), view.bird ? spotlight(view) : "");
    redraw(this.#part(".die"), die(view.die ? at(0, 0, LANDSCAPES[view.die].picture(), 0.78) : query()));
    this.#part(".die").dataset.face = view.die ?? "";
    const inRace = view.race_worms?.[view.players.findIndex(({ name }) => name === view.turn)];
    const [across, down] = inRace === undefined ? [10, 2] : [view.race_length, 1];
    const inEarth = (inRace ?? view.worms) - isCarried;
    redraw(this.#part(".supply"), wormery(inEarth, ...(this.isWide ? [down, across] : [across, down])));
  }

  rest({ choices, view }) {
    const isPicking = choices.some(({ intent }) => intent === "feed");
    this.#part(".picking").innerHTML = isPicking ? chicksToPick(view) : "";
  }

  async act({ event, details, view }, motion, commit) {
    const chick = () => this.#part(`[data-chick="${view.bird} ${details.chick}"]`);
    switch (event) {
      case "flew":
        return this.#fly(view, motion, commit);
      case "peeped":
        return Promise.all([motion.hop(chick(), 3), motion.float(chick().parentNode, at(20, -70, note(), 1.3))]);
      case "only_chick":
        return motion.hop(chick());
      case "ate":
      case "spurned":
      case "spurned_race":
        this.hasWorm = false;
        this.#part(".beakful")?.remove();
        return closeUp(this.#part(".close-up"), details, event === "ate", motion, commit);
      case "nest_full":
      case "reopened":
        commit();
        return Promise.all(SIZES.map((size) => motion.hop(this.#part(`[data-chick="${details.bird} ${size}"]`))));
    }
  }

  async #fly(view, motion, commit) {
    const sweep = ((view.stops.red - this.view.stops.red + 12) % 12) * DEGREES_A_STOP;
    this.hasWorm = true;
    commit();
    const beakful = this.#part(".beakful");
    beakful.style.visibility = "hidden";
    const timing = { duration: 500 + sweep * 5, delay: 600, fill: "backwards", easing: "ease-in-out" };
    const turn = (element, by) => {
      const end = parseFloat(element.style.rotate);
      return motion.play(element, { rotate: [`${end - by}deg`, `${end}deg`] }, timing);
    };
    await Promise.all([
      motion.tumble(this.#part(".die")),
      turn(this.#part(".disk"), sweep),
      ...[...this.svg.querySelectorAll(".upright")].map((upright) => turn(upright, -sweep)),
    ]);
    await Promise.all([
      motion.hop(this.#part(`[data-stop="${view.stops[view.bird]}"] .pivot`)),
      motion.toss(worm(), this.#part(".supply .hole").getBoundingClientRect(), beakful.getBoundingClientRect()),
    ]);
    beakful.style.visibility = "";
  }

  #part(selector) {
    return this.svg.querySelector(selector);
  }
}
