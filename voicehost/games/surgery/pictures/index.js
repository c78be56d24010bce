// The surgery: a bed, the helper, and a bench to wait on. docs/screen.md says what each export is for.
import { moonlit } from "../../art/light.js";
import { at, disc, draw, GOLD, line, named, oval, plain, ROSE, slab, times, WHITE, WOOD } from "../../art/pen.js";
import { quilt } from "../../art/quilt.js";
import { heart, moon, no, star, sun, yes } from "../../art/signs.js";
import { spoken, word } from "../../words.js";
import { hedgehog } from "../hedgehog/hedgehog.js";
import { portrait } from "./patients.js";
import { bother, sticker, THINGS } from "./things.js";

// The wall and the floor run on past the picture, to fill a stage of any shape.
const room = () =>
  moonlit(
    plain(slab(-2000, -2000, 4800, 2470, 0, "#fdeccb"), slab(-2000, 470, 4800, 2000, 0, "#e6c08c")),
    line("M-2000 470H2800", WOOD, 8),
    plain(oval(400, 630, 370, 56, "#b9dc9a")),
  );

const greenCross = () => disc(0, 0, 44, WHITE) + line("M0-22V22M-22 0H22", "#2fa46a", 16);
const roundWindow = () => disc(0, 0, 84, WOOD) + disc(0, 0, 72, "var(--sky)") + named("by-day", at(0, 0, sun(), 0.8)) + named("by-night", at(0, 0, moon(), 1.5));
const helper = (mood) => at(130, 550, hedgehog(mood), 0.95);

const bed = (patient) =>
  draw(
    slab(-150, -170, 300, 300, 60, WOOD),
    slab(-122, -100, 244, 130, 44, WHITE),
    patient && at(0, -38, named("patient", patient), 1.6),
    slab(-165, 50, 330, 130, 22, "#e3f4fd"),
    slab(-176, 150, 352, 56, 18, WOOD),
  );

const bench = (waiting) =>
  slab(-108, 50, 216, 20, 8, WOOD) +
  times(waiting.length, (n) => at((n - (waiting.length - 1) / 2) * 112, 0, `<g data-patient="${waiting[n]}">${portrait(waiting[n])}</g>`, 0.85));

function scene({ patient, treatment, waiting, cured }) {
  const given = treatment === "blanket" ? at(0, 56, quilt(140, 96)) : treatment && at(0, 98, THINGS[treatment](), 0.56);
  return draw(
    helper(treatment ? "happy" : "bright"),
    at(440, 440, bed(patient && portrait(patient, treatment ? "happy" : "poorly")) + (given || "")),
    patient && at(440, 215, treatment ? heart() : bother(), 1.3),
    waiting.length && at(670, 130, bench(waiting)),
    times(Math.min(cured.length, 6), (n) => at(700, 620 - n * 62, star(), 0.95)),
  );
}

const furnished = () => room() + at(130, 200, roundWindow()) + at(330, 90, greenCross());

export function layBoard(svg) {
  svg.setAttribute("viewBox", "0 0 800 700");
  svg.innerHTML = furnished() + named("scene") + named("effects");
  const find = (name) => svg.querySelector(`.${name}`);
  return {
    show(view) {
      find("scene").innerHTML = scene(view);
    },
    act({ event, details }, motion, commit) {
      commit();
      if (["toy_came", "friend_came", "borrowed", "cured"].includes(event)) return motion.hop(find("patient"));
      if (["examined", "treated", "spoilt"].includes(event)) {
        return motion.float(find("effects"), at(540, 470, THINGS[details.way ?? details.treatment](), 0.9));
      }
    },
  };
}

const BUTTONS = {
  bring: ({ patient }, { waiting }) =>
    at(0, 0, portrait(patient), 1.35) + (waiting.length === 1 ? at(60, 60, yes(), 0.42) : ""),
  close: no,
  examine: ({ way }) => THINGS[way]?.(),
  treat: ({ treatment }) => THINGS[treatment]?.(),
  sticker: (slots) => sticker(slots.sticker),
};

export const button = ({ intent, slots }, view) => BUTTONS[intent]?.(slots, view);
export const place = ({ intent, slots }) => (intent === "bring" ? `[data-patient="${slots.patient}"]` : undefined);

export const emblem = () =>
  at(0, -22, portrait("bear"), 1.1) + at(0, 34, quilt(66, 48)) + at(62, -60, greenCross(), 0.7);

export const cover = () => furnished() + scene({ waiting: [], cured: [] });

export function won({ cured, stickers }) {
  const guests = cured.slice(-4);
  const guest = (n) => at(330 + ((n + 0.5) * 460) / guests.length, 560, portrait(guests[n], "happy"), guests.length > 3 ? 0.9 : 1.1);
  const sparkle = (n) => at(n % 2 ? 690 - n * 8 : 110 + n * 8, 90 + (n >> 1) * 120, n % 3 ? star(GOLD) : heart(ROSE), 1.3);
  return room() + times(6, sparkle) + at(400, 230, sticker(stickers[0]), 1.9) + helper("happy") + times(guests.length, guest);
}

export const ENDINGS = { won: "won" };

export function describe({ patient, trouble, treatment, waiting }) {
  const say = (symbols) => spoken("surgery", symbols);
  const inBed = patient
    ? word("surgery", treatment ? "better" : "poorly", { patient: say(patient), trouble: say(trouble) })
    : word("surgery", "empty");
  return waiting.length ? `${inBed} ${word("surgery", "waiting", { waiting: say(waiting) })}` : inBed;
}
