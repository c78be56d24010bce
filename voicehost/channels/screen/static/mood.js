// How much the page may move and sound: "lively", "calm", or "still", when it does nothing of its own accord.

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const watchers = [];

// A child who is dropping off, or calling for help, is not to be played with.
const STILL = [null, "dozing", "grown_up"];

export const mood = () => document.body.dataset.mood;

export function watchMood(watcher) {
  watchers.push(watcher);
}

/** `reply` is null when there is no host to play with. */
export function setMood(reply) {
  const isStill = !reply || STILL.includes(reply.asking) || reply.offers_help;
  const next = isStill ? "still" : reply.gentle || reply.winding_down ? "calm" : "lively";
  if (next === mood()) return;
  document.body.dataset.mood = next;
  for (const watcher of watchers) watcher();
}
