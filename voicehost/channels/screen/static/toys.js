// Whatever is touched in the picture answers, with a small movement and a soft sound. That is never a move in the game.
import { framed } from "./art/pen.js";
import { heart, star } from "./art/signs.js";
import { blink, lookAt, pose } from "./life.js";
import { mood, reducedMotion } from "./mood.js";
import { soundToy } from "./toy-sounds.js";

const stage = document.getElementById("stage");
const STRENGTHS = {
  lively: { reach: 1, duration: 480, loudness: 1 },
  calm: { reach: 0.5, duration: 750, loudness: 0.5 },
  still: { reach: 0.25, duration: 900, loudness: 0 },
};
// Of the stage's shorter side. Anything larger is the ground that things stand on.
const LARGEST_THING = 0.6;
const PATS_FOR_A_HEART = 3;
let [patted, pats] = [null, 0];

const squash = (by) => [0, 0.14, -0.1, 0.04, 0].map((part) => `scale(${1 + part * by}, ${1 - part * by})`);
const sway = (by) => [0, 11, -8, 4, 0].map((degrees) => `rotate(${degrees * by}deg)`);
const MOVEMENTS = { rustle: (by) => sway(by / 3), plink: sway, rattle: sway, wriggle: sway, full: sway };

function groupsAround(element) {
  return element instanceof SVGSVGElement ? [] : [...groupsAround(element.parentNode), element];
}

/** The outermost toy; or in a drawing that names none, the largest thing that was put in place as one. */
function thingAt(target) {
  const groups = groupsAround(target);
  const largest = LARGEST_THING * Math.min(stage.clientWidth, stage.clientHeight);
  const isOneThing = (group) => {
    const { width, height } = group.getBoundingClientRect();
    return group.hasAttribute("transform") && Math.max(width, height) < largest;
  };
  return groups.find((group) => group.matches(".toy")) ?? groups.find(isOneThing);
}

/** A star or a heart that swells under the finger, and fades. */
function twinkle(markup, { x, y }, { reach, duration }) {
  const spark = Object.assign(document.createElement("div"), { className: "in-flight", innerHTML: framed(markup, 64) });
  const placed = (size, rise) => `translate(${x - 50}px, ${y - 50 - rise * reach}px) scale(${size * reach})`;
  document.body.append(spark);
  const frames = { transform: [placed(0.1, 0), placed(0.55, 40), placed(0.4, 70)], opacity: [1, 1, 0] };
  spark.animate(frames, 1.5 * duration).onfinish = () => spark.remove();
}

function answerTouch(event) {
  const { target, x, y } = event;
  if (target.closest("#bell, #start, #captions, #notice")) return;
  const [button, strength] = [target.closest("button"), STRENGTHS[mood() ?? "lively"]];
  const thing = target instanceof SVGElement ? thingAt(target) : undefined;
  const voice = thing?.dataset.voice ?? target.closest("[data-voice]")?.dataset.voice ?? (button ? "pop" : "plink");
  if (strength.loudness && !document.body.classList.contains("only-looks")) {
    soundToy(voice, { loudness: strength.loudness, pitch: x / innerWidth });
  }
  pats = thing === patted ? pats + 1 : 1;
  patted = thing;
  if (reducedMotion.matches || button) return;
  lookAt(() => new DOMRect(x, y));
  if (thing) {
    pose(thing, (MOVEMENTS[voice] ?? squash)(strength.reach), strength.duration);
    blink(thing);
  }
  const isLoved = thing?.matches(".creature") && pats % PATS_FOR_A_HEART === 0;
  if (strength.loudness && (isLoved || !thing)) twinkle(isLoved ? heart() : star(), event, strength);
}

addEventListener("pointerdown", answerTouch);
