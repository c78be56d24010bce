// Creatures breathe, blink, and look at what is happening.
import { mood, reducedMotion, watchMood } from "./mood.js";

// One creature stirs at a time, so a crowded picture costs no more than an empty one.
const PACES = { lively: { every: 800, breath: 2300, swell: 0.035 }, calm: { every: 1800, breath: 4200, swell: 0.02 } };
const BLINK_MS = 170;
const GAZE_MS = 2500;
const breaths = new Map();
let [ticking, looking, lookingAway] = [];
let turns = 0;

const creatures = () => [
  ...document.querySelectorAll(":is(header, body:not(.in-room) #stage > :not([hidden])) .creature:not(.toy *)"),
];
const eyesOf = (creature) => [...creature.querySelectorAll(".eye")];
const pace = () => (document.hidden || reducedMotion.matches ? undefined : PACES[mood()]);

/** Move a drawing through some transforms, about the middle of its feet. It ends as it began. */
export function pose(drawing, transforms, timing) {
  const { x, y, width, height } = drawing.getBBox();
  const { a, b, c, d, e, f } = drawing.transform.baseVal.consolidate()?.matrix ?? new DOMMatrix();
  const [across, down] = [x + width / 2, y + height];
  const about = (transform) =>
    `matrix(${[a, b, c, d, e, f]}) translate(${across}px, ${down}px) ${transform} translate(${-across}px, ${-down}px)`;
  return drawing.animate({ transform: transforms.map(about), easing: "ease-in-out" }, timing);
}

function stir() {
  const { breath, swell } = pace();
  const all = creatures();
  // A stride that is prime reaches them all, and not in a row.
  const next = all[(turns += 37) % all.length];
  if (!next) return;
  if (!breaths.has(next)) {
    const animation = pose(next, ["scale(1, 1)", `scale(${1 + swell / 2}, ${1 + swell})`, "scale(1, 1)"], breath);
    breaths.set(next, animation);
    animation.onfinish = () => breaths.delete(next);
  }
  if (Math.random() < 0.6) blink(all[Math.floor(Math.random() * all.length)]);
}

export function blink(creature) {
  for (const eye of eyesOf(creature)) eye.animate({ scale: ["1 0.12", "1 0.12"] }, BLINK_MS);
}

/** `where` gives a rectangle of the page. Of several things that happen at once, they look at the last. */
export function lookAt(where) {
  if (!pace()) return;
  cancelAnimationFrame(looking);
  looking = requestAnimationFrame(() => {
    const { x, y, width, height } = where();
    turnEyes(new DOMPoint(x + width / 2, y + height / 2));
    clearTimeout(lookingAway);
    lookingAway = setTimeout(turnEyes, GAZE_MS);
  });
}

/** With no point, straight ahead. */
function turnEyes(point) {
  const eyes = creatures().flatMap(eyesOf);
  // All are measured before any is moved, or each would wait for the page to be laid out again.
  const glances = eyes.map((eye) => {
    const matrix = point && eye.parentNode.getScreenCTM();
    if (!matrix) return "";
    const { x, y } = point.matrixTransform(DOMMatrix.fromMatrix(matrix).inverse());
    // An eye that is shrunk to nothing has no direction.
    const distance = Math.hypot(x, y);
    return distance ? `${(22 * x) / distance}% ${(16 * y) / distance}%` : "";
  });
  eyes.forEach((eye, index) => (eye.style.translate = glances[index]));
}

function keepPace() {
  clearInterval(ticking);
  for (const animation of breaths.values()) animation.finish();
  if (pace()) ticking = setInterval(stir, pace().every);
}

watchMood(keepPace);
reducedMotion.addEventListener("change", keepPace);
document.addEventListener("visibilitychange", keepPace);
