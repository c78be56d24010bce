// The host's words: as many whole sentences as fit, about where the voice is. A touch makes room for all.
import { games } from "./games.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const [box, heard, said] = ["captions", "heard", "said"].map((id) => document.getElementById(id));
const SMALLEST = 0.8;
let sentences = [];
/** The index of the one that the voice has reached. */
let told = null;

const overflows = () => box.scrollHeight > box.clientHeight + 1;

function dropUntilFits(spare) {
  for (const each of spare) {
    if (!overflows()) return;
    each.classList.add("unshown");
    box.classList.add("partial");
  }
}

function fit() {
  // The furthest from the voice go first: those already said, and then those yet to come.
  const spare = [...sentences.slice(0, told), ...sentences.slice(told + 1).reverse()];
  const spans = (matters) => spare.filter((each) => each.matters === matters).map(({ span }) => span);
  for (const each of [heard, ...said.children]) each.classList.remove("unshown");
  box.style.fontSize = "";
  box.classList.remove("partial");
  if (box.classList.contains("whole")) return;
  dropUntilFits([heard, ...spans(false)]);
  if (overflows()) box.style.fontSize = `${SMALLEST}em`;
  dropUntilFits(spans(true));
}

/** The events that a grown-up who looks over late would still want to read. */
function whatMatters({ game, hint }) {
  return [hint?.event, "winners", ...Object.keys(games.get(game)?.ENDINGS ?? {})];
}

export function showCaptions(reply) {
  const lines = reply.lines.filter(({ text }) => text);
  if (!lines.length) return;
  // A screen reader would talk over a host that has its own voice.
  box.setAttribute("aria-live", reply.voice.state === "absent" ? "polite" : "off");
  heard.textContent = reply.heard && word("page", "heard", { words: reply.heard });
  const events = whatMatters(reply);
  sentences = lines.flatMap(({ id, text, part }, index) =>
    (index < lines.length - 1 ? `${text} ` : text).match(/.+?([.!?…]["”’]? (?!\p{Ll})|$)/gsu).map((textContent) => ({
      span: Object.assign(document.createElement("span"), { textContent }),
      matters: events.includes(id.replace(`${reply.game}.`, "")),
      part,
    })),
  );
  said.replaceChildren(...sentences.map(({ span }) => span));
  box.scrollTop = 0;
  told = null;
}

export function followVoice({ state, part }) {
  const spoken = state === "talking" ? sentences.findIndex((each) => each.part >= part) : -1;
  const now = spoken < 0 ? sentences.length - 1 : spoken;
  if (now === told) return;
  told = now;
  fit();
}

onPress(box, () => box.classList.toggle("whole"));
new ResizeObserver(fit).observe(box);
