// What every section of the grown-up's page is made with. Words and names go in as text only.
import { framed } from "./art/pen.js";
import { OWN_COVERS } from "./storybook/own-covers.js";
import { wordIn } from "./words.js";

const [TOAST_MS, PROBLEM_MS, DOUBLE_TAP_MS] = [2500, 10000, 700];
const toast = document.getElementById("toast");
let fading;

export const byId = (id) => document.getElementById(id);
export const say = (name, values) => wordIn("grown_up.page", name, values);
export const sentence = (text) => text[0].toUpperCase() + text.slice(1);
export const timeOfDay = (seconds) => new Date(seconds * 1000).toLocaleTimeString([], { timeStyle: "short" });

export function clock(seconds) {
  const isToday = new Date(seconds * 1000).toDateString() === new Date().toDateString();
  return new Date(seconds * 1000).toLocaleString([], { timeStyle: "short", dateStyle: isToday ? undefined : "medium" });
}

export const namesIn = (text) =>
  text
    .split(/,|&| and /)
    .map((name) => name.trim())
    .filter(Boolean);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const cover = (name) => make("span", { className: "cover", innerHTML: framed(OWN_COVERS[name]?.() ?? "") });

export function fillWords(within) {
  for (const element of within.querySelectorAll("[data-word]")) element.textContent = say(element.dataset.word);
}

/** Only when what it shows has changed, so that no button is swapped from under a finger. */
export function redraw(element, items, draw) {
  const shown = JSON.stringify(items);
  if (element.shown !== shown) element.replaceChildren(...items.map(draw));
  element.shown = shown;
}

export function tell(text, { isProblem = false } = {}) {
  clearTimeout(fading);
  Object.assign(toast, { textContent: sentence(text), hidden: false });
  toast.classList.toggle("trouble", isProblem);
  fading = setTimeout(() => (toast.hidden = true), isProblem ? PROBLEM_MS : TOAST_MS);
}

/** A double tap is one press. */
export function once(act) {
  let isBusy = false;
  return async (event) => {
    if (isBusy) return;
    isBusy = true;
    await Promise.allSettled([act(event), new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS))]);
    isBusy = false;
  };
}

/** `send` takes the fields, and a function that shows a refusal under them. If it succeeds, they are cleared. */
export function onSubmit(form, send) {
  const problem = form.appendChild(make("p", { className: "bad", role: "alert" }));
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    [isBusy, form.ariaBusy, problem.textContent] = [true, true, ""];
    if (await send(form.elements, (text) => void (problem.textContent = sentence(text)))) form.reset();
    isBusy = form.ariaBusy = false;
  };
}

export function copy(text) {
  navigator.clipboard.writeText(text).then(
    () => tell(say("copied")),
    () => tell(say("not_copied"), { isProblem: true }),
  );
}

export function setSound(audio, blob) {
  audio.pause();
  URL.revokeObjectURL(audio.src);
  if (blob) audio.src = URL.createObjectURL(blob);
}

const player = make("audio", { controls: true });

/** The player is shown, since a phone may refuse to start a sound so long after the tap. */
export async function play(button, fetchSound) {
  button.disabled = true;
  const sound = await fetchSound();
  button.disabled = false;
  if (!sound) return tell(say("not_sent"), { isProblem: true });
  setSound(player, new Blob([sound], { type: "audio/wav" }));
  button.parentElement.append(player);
  return player.play().catch(() => {});
}
