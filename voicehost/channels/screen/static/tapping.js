// What a small child's hands mean. They drum, pat, lean and grip, so only a touch with a pause beside it is an answer.

// Longer than the gaps in drumming.
const PAUSE_MS = 600;
// A finger that has answered often goes on tapping, more slowly, where the next answer will be.
const SAME_SPOT = { ms: 1500, px: 80 };
// A finger that stays is holding the tablet.
const RESTING_MS = 1500;
// A flat thumb can be 84.
const PALM_PX = 90;
const STROKE_PX = 30;
const MOST_TAPS_ON_A_CREATURE = 2;

const buttons = new WeakMap();
const fingers = new Map();
const waits = new Map();
let aimAt = () => ({});
/** The touches since the last pause. */
let run = [];
/** The touch that is being acted on, and where the last that was an answer landed. */
let [acting, spent] = [];
let awaitsClick = false;

/** Act once for each run of touches. A press may be long and may slide, which a browser would not call a click. */
export function onPress(element, act) {
  buttons.set(element, act);
  onKeyPress(element, act);
}

/** Act as any touch lands, however wild. */
export function onLanding(element, act) {
  element.onpointerdown = (event) => event.button || act(event);
  onKeyPress(element, act);
}

/** `aim` is given what was touched in the picture. It may offer a `tap` to act on, and a `load` as in carrying.js. */
export function onAim(aim) {
  aimAt = aim;
}

/** The touch that is being acted on was an answer, so its spot takes no other until it has been left alone. */
export function spendTouch() {
  if (!acting) return;
  spent = acting.landing;
  wait("spot", SAME_SPOT.ms);
}

/** Keys and screen readers click without touching. */
function onKeyPress(element, act) {
  element.onclick = (event) => {
    const endsTouch = event.detail > 0 && awaitsClick;
    awaitsClick = false;
    if (!endsTouch) act(event);
  };
}

/** By the page's own clock. A second wait of the same name replaces the first. */
function wait(id, duration, then) {
  waits.get(id)?.cancel();
  waits.set(id, document.body.animate(null, { id, duration }));
  document.body.classList.add("tapping");
  waits.get(id).onfinish = () => {
    waits.delete(id);
    then?.();
    document.body.classList.toggle("tapping", waits.size > 0);
  };
}

const isPalm = ({ width, height }) => Math.max(width, height) > PALM_PX;
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const buttonAt = (element) => (!element || buttons.has(element) ? element : buttonAt(element.parentElement));

function meaningOf(landing) {
  const button = buttonAt(landing.target);
  if (!button) return aimAt(landing.target);
  if (button.getAttribute("aria-disabled") === "true") return {};
  return { isButton: true, tap: () => button.isConnected && buttons.get(button)(landing) };
}

function land(event) {
  if (event.button) return;
  const together = [...fingers.values()].filter(({ landing }) => event.timeStamp - landing.timeStamp < PAUSE_MS);
  const isSpent = waits.has("spot") && distance(event, spent) < SAME_SPOT.px;
  const touch = { landing: event, isClumsy: together.length > 0 || isPalm(event), ...(isSpent ? {} : meaningOf(event)) };
  for (const other of together) other.isClumsy = true;
  if (isSpent) wait("spot", SAME_SPOT.ms);
  if (!waits.has("pause")) run = [];
  run.push(touch);
  fingers.set(event.pointerId, touch);
  awaitsClick = true;
  wait("pause", PAUSE_MS, endRun);
}

function move(event) {
  const touch = fingers.get(event.pointerId);
  if (!touch) return;
  touch.isClumsy ||= isPalm(event);
  touch.isStroke ||= !touch.isButton && distance(event, touch.landing) > STROKE_PX;
  if (touch.isStroke && !touch.isClumsy) touch.load?.follow(touch.landing, event);
}

function lift(event) {
  const touch = fingers.get(event.pointerId);
  if (!touch) return;
  fingers.delete(event.pointerId);
  const isMeant = event.type === "pointerup" && !touch.isClumsy;
  const delivery = touch.isStroke && touch.load?.letGo(event);
  if (isMeant && delivery) return take(touch, delivery);
  if (event.timeStamp - touch.landing.timeStamp > RESTING_MS) return undefined;
  touch.isTap = isMeant && !touch.isStroke;
  wait("pause", PAUSE_MS, endRun);
  // A button that is pressed out of the blue need not wait to see what follows.
  return touch.isTap && touch.isButton && touch === run[0] && take(touch, touch.tap);
}

/** The last touch counts, if none has, and the run was no patting and no two hands. */
function endRun() {
  const last = run[run.length - 1];
  if (!last.isTap || !last.tap || run.some((touch) => touch.isTaken || touch.isClumsy)) return;
  const isPatting = run.length > MOST_TAPS_ON_A_CREATURE && run.some((touch) => touch.isOnCreature);
  if (last.isButton || !isPatting) take(last, last.tap);
}

function take(touch, act) {
  [touch.isTaken, acting] = [true, touch];
  act();
  acting = null;
}

addEventListener("pointerdown", land, true);
addEventListener("pointermove", move, true);
addEventListener("pointerup", lift, true);
addEventListener("pointercancel", lift, true);
addEventListener("contextmenu", (event) => event.preventDefault());
