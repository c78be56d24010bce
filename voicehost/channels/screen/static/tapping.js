// What a small child's hands mean. They drum, pat, lean and grip, so only a touch with a pause beside it is an answer.

// Longer than the gaps in drumming or patting.
const PAUSE_MS = 600;
// A finger that stays is holding the tablet. It presses nothing, and is in no other finger's way.
const RESTING_MS = 1500;
// A flat thumb can be 84.
const PALM_PX = 90;
const STROKE_PX = 30;
const MOST_TAPS_ON_A_CREATURE = 2;

const buttons = new WeakMap();
const fingers = new Map();
let aimAt = () => undefined;
/** The touches since the last pause. */
let run = [];
let pause = null;
let awaitsClick = false;

/** Act as the first touch after a pause lifts. It may be long and may slide, which a browser would not call a click. */
export function onPress(element, act) {
  buttons.set(element, act);
  onKeyPress(element, act);
}

/** Act as any touch lands, however wild. */
export function onLanding(element, act) {
  element.onpointerdown = (event) => event.button || act(event);
  onKeyPress(element, act);
}

/** `aim` gives `{name, act}` for a place in the picture that is an answer. It acts once the tapping has paused. */
export function onAim(aim) {
  aimAt = aim;
}

/** Keys and screen readers click without touching. */
function onKeyPress(element, act) {
  element.onclick = (event) => {
    const endsTouch = event.detail > 0 && awaitsClick;
    awaitsClick = false;
    if (!endsTouch) act(event);
  };
}

function buttonAt(element) {
  return !element || buttons.has(element) ? element : buttonAt(element.parentElement);
}

const isPalm = ({ width, height }) => Math.max(width, height) > PALM_PX;
const isResting = (touch, now) => now - touch.landing.timeStamp > RESTING_MS;

function land(event) {
  if (event.button) return;
  const { target, timeStamp } = event;
  const others = [...fingers.values()].filter((touch) => !isResting(touch, timeStamp));
  const button = buttonAt(target);
  const touch = {
    landing: event,
    isClumsy: others.length > 0 || isPalm(event),
    button: button?.getAttribute("aria-disabled") === "true" ? null : button,
    aim: button ? undefined : aimAt(target),
    isOnCreature: Boolean(target.closest(".creature")) && !target.closest(".toy:not(.creature)"),
  };
  for (const other of others) other.isClumsy = true;
  if (!pause && !others.length) run = [];
  run.push(touch);
  fingers.set(event.pointerId, touch);
  awaitsClick = true;
  awaitPause();
}

function move(event) {
  const touch = fingers.get(event.pointerId);
  if (!touch) return;
  touch.isClumsy ||= isPalm(event);
  if (Math.hypot(event.x - touch.landing.x, event.y - touch.landing.y) > STROKE_PX) touch.aim = undefined;
}

function lift(event) {
  const touch = fingers.get(event.pointerId);
  fingers.delete(event.pointerId);
  if (!touch || isResting(touch, event.timeStamp)) return;
  touch.isTap = event.type === "pointerup" && !touch.isClumsy;
  awaitPause();
  if (touch.isTap && touch === run[0] && touch.button?.isConnected) buttons.get(touch.button)(touch.landing);
}

function awaitPause() {
  pause?.cancel();
  document.body.classList.add("tapping");
  pause = document.body.animate(null, { id: "pause", duration: PAUSE_MS });
  pause.onfinish = () => {
    pause = null;
    document.body.classList.remove("tapping");
    const isPatting = run.length > MOST_TAPS_ON_A_CREATURE && run.some((touch) => touch.isOnCreature);
    const { aim } = run[0];
    if (aim && !isPatting && run.every((touch) => touch.isTap && touch.aim?.name === aim.name)) aim.act();
  };
}

addEventListener("pointerdown", land, true);
addEventListener("pointermove", move, true);
addEventListener("pointerup", lift, true);
addEventListener("pointercancel", lift, true);
addEventListener("contextmenu", (event) => event.preventDefault());
