import { countryside, meadow } from "../../art/nature.js";
import { at, CREAM, disc, draw, GOLD, line, named, pair, shadow, shape, slab, times, WHITE } from "../../art/pen.js";
import { eye } from "../../art/face.js";
import { note, query } from "../../art/signs.js";
import { dancing, field, party } from "../../backdrops.js";
import { spoken, word } from "../../words.js";
import { ANIMALS } from "./animals.js";

const [RED, DARK] = ["#d9574a", "#4a3328"];
const PLACES = 6;

const peepers = () => pair(disc(-15, 0, 14, WHITE) + eye(-12, 1, 6.5));

/** About 440 wide and 380 high, standing on y = 170, with `inside` in its doorway. */
const barn = (inside) =>
  draw(
    shape("M-200 170V-60L-130-160 0-205 130-160 200-60V170Z", RED),
    line(times(9, (n) => `M${n * 40 - 160} -60V166`), "#bd4439"),
    shape("M-224-46-142-176 0-224 142-176 224-46 200-36 126-152 0-194-126-152-200-36Z", "#8a5a3a"),
    disc(0, -122, 34, CREAM) + disc(0, -122, 26, DARK),
    slab(-104, -56, 208, 226, 8, CREAM) + slab(-94, -46, 188, 216, 4, DARK),
    pair(slab(-180, -46, 76, 216, 4, RED) + line("M-172-38-112 162M-112-38-172 162", CREAM, 7)),
    inside,
    shape("M-104 170l8-34 16 14 14-24 18 20 20-22 20 22 22-20 18 22 20-22 16 22 22-14 12 36Z", GOLD),
  );

const somebody = () => at(0, 78, peepers(), 1.5) + at(0, 0, query(), 1.1);
const shy = (animal) => disc(0, 56, 86, CREAM) + at(0, 56, ANIMALS[animal](), 0.98);

class Farmyard {
  constructor(svg, aspect) {
    // On a wide stage, those found stand on each side of the barn.
    const isWide = aspect > 1.35;
    const [width, height] = isWide ? [1120, 560] : [760, 760];
    this.spot = (n) =>
      isWide
        ? [[250, 870, 90, 1030, 240, 880][n], [270, 270, 380, 380, 470, 470][n]]
        : [140 + (n % 3) * 240, 505 + Math.floor(n / 3) * 165];
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.innerHTML = draw(
      countryside(width, isWide ? 190 : 290, [80, 80]),
      at(width / 2, height + 150, meadow(40, width, 200)),
      at(width / 2, isWide ? 280 : 240, named("barn", barn(named("doorway")))),
      named("yard"),
    );
    this.svg = svg;
  }

  show({ found, hiding, peeping }) {
    const place = (n) =>
      at(...this.spot(n), shadow(0, 70, 56) + (found[n] ? named("found", ANIMALS[found[n]]()) : at(0, 34, query(), 0.8)));
    this.svg.querySelector(".doorway").innerHTML = peeping ? shy(peeping) : hiding ? somebody() : "";
    this.svg.querySelector(".yard").innerHTML = times(PLACES, place);
  }

  async act({ event }, motion, commit) {
    commit();
    if (event === "entrance") await motion.hop([...this.svg.querySelectorAll(".found")].pop(), 3);
    if (["hiding", "wrong"].includes(event)) await motion.hop(this.svg.querySelector(".doorway"), 1);
  }
}

export const ENDINGS = { parade: "won" };
export const layBoard = (svg, aspect) => new Farmyard(svg, aspect);
export const emblem = () => at(0, 8, barn(""), 0.42) + at(0, 34, ANIMALS.cow(), 0.72);

const BUTTONS = {
  guess: ({ animal }) => ANIMALS[animal] && at(0, 0, ANIMALS[animal](), 1.15),
  clue: () => shape("M-56-74H56Q82-74 82-48V24Q82 50 56 50H-10L-54 84-44 50H-56Q-82 50-82 24V-48Q-82-74-56-74Z", WHITE) + at(0, -16, query(), 1.4),
  give_up: () => at(0, 10, barn(at(0, 56, peepers(), 2.8)), 0.42),
  call: (slots, { peeping }) => peeping && at(-16, 12, ANIMALS[peeping]()) + at(62, -56, note(), 1.4),
};
export const button = ({ intent, slots }, view) => BUTTONS[intent]?.(slots, view);
export const place = ({ intent }) => (intent === "call" ? ".barn" : undefined);
/** A hint names all the pictures, and favours none. */
export const hinted = ({ intent }) => ["guess", "call"].includes(intent);

export const cover = () =>
  draw(field(), at(400, 330, barn(somebody()), 1.15), at(120, 560, ANIMALS.pig()), at(680, 560, ANIMALS.duck()));

export const won = ({ found }) =>
  party(...found.map((each, n) => dancing(150 + (n % 3) * 250, 340 + Math.floor(n / 3) * 220, ANIMALS[each](), 1.35)));

export const describe = ({ found, hiding, peeping }) =>
  [
    word("animals", "board", { hiding }),
    found.length && word("animals", "found", { animals: spoken("animals", found) }),
    peeping && word("animals", "peeping", { animal: spoken("animals", peeping) }),
  ]
    .filter(Boolean)
    .join(" ");
