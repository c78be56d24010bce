// The host's words: as many whole sentences as fit, about where the voice is. A touch makes room for all.
import { games } from "./games.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const [box, heard, said] = ["captions", "heard", "said"].map((id) => document.getElementById(id));
const SMALLEST = 0.8;
// What gives way to what, for a grown-up who looks over late.
const RANKS = { ordinary: 0, ending: 1, question: 2, news: 3, spoken: 4 };
let sentences = [];
/** The index of the one that is being spoken, or -1. */
let spoken = -1;

const overflows = () => box.scrollHeight > box.clientHeight + 1;

function fit() {
  const now = spoken < 0 ? sentences.length - 1 : spoken;
  const rankOf = (each) => (each === sentences[now] ? Math.max(each.rank, spoken < 0 ? RANKS.question : RANKS.spoken) : each.rank);
  // Of the same rank, the furthest from the voice go first: those already said, and then those yet to come.
  const spare = [{ span: heard, rank: RANKS.ordinary }, ...sentences.slice(0, now), ...sentences.slice(now).reverse()];
  for (const { span } of spare) span.classList.remove("unshown");
  box.style.fontSize = "";
  box.classList.remove("partial");
  if (box.classList.contains("whole")) return;
  spare.sort((one, other) => rankOf(one) - rankOf(other));
  for (const each of spare) {
    if (overflows() && rankOf(each) > RANKS.ordinary) box.style.fontSize = `${SMALLEST}em`;
    if (!overflows() || each === spare[spare.length - 1]) return;
    each.span.classList.add("unshown");
    box.classList.add("partial");
  }
}

/** The news is the hint, and who has won. */
function rankIn({ game, hint, view }, line, sentence) {
  const event = line.replace(`${game}.`, "");
  const isEnding = event === "winners" || Boolean(games.get(game)?.ENDINGS[event]);
  if (event === hint?.event || (isEnding && view.winners?.some((name) => sentence.includes(name)))) return RANKS.news;
  return isEnding ? RANKS.ending : RANKS.ordinary;
}

/** They may say that help is coming, or ask for an answer that nobody will hear. */
export function clearCaptions() {
  [sentences, heard.textContent, said.textContent] = [[], "", ""];
}

export function showCaptions(reply) {
  const lines = reply.lines.filter(({ text }) => text);
  if (!lines.length) return;
  // A screen reader would talk over a host that has its own voice.
  box.setAttribute("aria-live", reply.voice.state === "absent" ? "polite" : "off");
  heard.textContent = reply.heard && word("page", "heard", { words: reply.heard });
  sentences = lines.flatMap(({ id, text, part }, index) =>
    (index < lines.length - 1 ? `${text} ` : text).match(/.+?([.!?…]["”’]? (?!\p{Ll})|$)/gsu).map((textContent) => ({
      span: Object.assign(document.createElement("span"), { textContent }),
      rank: rankIn(reply, id, textContent),
      part,
    })),
  );
  said.replaceChildren(...sentences.map(({ span }) => span));
  box.scrollTop = 0;
  spoken = null;
}

export function followVoice({ state, part }) {
  const now = state === "talking" ? sentences.findIndex((each) => each.part >= part) : -1;
  if (now === spoken) return;
  spoken = now;
  fit();
}

onPress(box, () => box.classList.toggle("whole"));
new ResizeObserver(fit).observe(box);
