// Pictures for the questions that every game shares, and for their answers. Each fits a square of 200.
import { feather, pointingHand } from "./art/controls.js";
import { hug, portrait } from "./art/people.js";
import { at, disc, dot, INK, times } from "./art/pen.js";
import { RABBIT } from "./art/rabbit.js";
import { bell, die, no, note, query, sun, yes } from "./art/signs.js";
import { games } from "./games.js";
import { again, carryOn, SMALL_PICTURES, requestPicture } from "./request-pictures.js";
import { word } from "./words.js";

const counting = () => times(3, (n) => disc((n - 1) * 60, -40, 24, "#e5484d")) + at(4, 36, pointingHand(), 1.3);

const isAskingWhy = ({ offers_help, choices }) => offers_help && choices.some(({ intent }) => intent === "need");

function storyChoice({ choice }, index) {
  const text = word("story_choices", choice);
  const spots = times(index + 1, (n) => dot((n - index / 2) * 28, 0, 11, INK));
  return text ? { text } : at(0, 0, die(spots), 1.4);
}

/** Markup, or `{text}` for a symbol from the device's own font. */
export function choicePicture(choice, index, reply) {
  const { intent, slots } = choice;
  if (intent === "yes") return isAskingWhy(reply) ? at(0, 0, bell(), 2.5, 12) : yes();
  if (intent === "no") return no();
  if (intent === "carry_on" && reply.asking === "watching") return RABBIT.listening();
  if (intent === "carry_on") return reply.asking === "dozing" ? at(0, 0, sun("bright"), 1.1) : SMALL_PICTURES.step_in();
  if (intent === "starts") return at(0, 4, portrait({ name: slots.player }, index), 1.35);
  if (intent === "story_choice") return storyChoice(slots, index);
  if (["choose", "step_in", "story", "lullaby", "need"].includes(intent)) return requestPicture(choice, reply);
  if (intent === "soothe") return slots.soothing === "breaths" ? at(0, 0, feather(), 2.2) : counting();
  if (["tell", "verse"].includes(intent)) return PROPOSALS[intent]();
  return games.get(reply.game)?.button(choice, reply.view);
}

const sameMove = (one, other) =>
  one.intent === other.intent && JSON.stringify(one.slots ?? {}) === JSON.stringify(other.slots ?? {});

/** The answers that a hint points to. Where the host has no advice, any will do. */
export function hinted({ hint, choices, game, asking }) {
  if (!hint || asking === "confirm") return [];
  const isMeant = (choice) => games.get(game)?.hinted?.(choice, hint) ?? sameMove(choice, hint.move);
  return choices.filter((choice) => hint.event === "no_hint" || isMeant(choice));
}

const PROPOSALS = {
  emergency: SMALL_PICTURES.grown_up,
  answered: () => hug(),
  tell: SMALL_PICTURES.grown_up,
  verse: () => at(0, 0, note(), 2.4),
  stop: SMALL_PICTURES.goodnight,
  offer_to_choose: () => at(0, 0, RABBIT.listening(), 1.05),
};

/** Markup for any move or request, if there is some. */
function movePicture({ intent, slots = {} }, reply) {
  const move = { intent, slots };
  const seat = reply.view.players?.findIndex(({ name }) => name === move.slots.player) ?? 0;
  const picture = choicePicture(move, Math.max(seat, 0), reply) ?? requestPicture(move, reply);
  return typeof picture === "string" ? picture : undefined;
}

function proposalPicture(reply) {
  const proposed = reply.proposed?.intent === "leave" ? reply.proposed.slots.then : reply.proposed;
  const own = PROPOSALS[[...reply.lines].pop()?.id.split(".").pop()] ?? PROPOSALS[proposed?.intent];
  const picture = own?.() ?? (proposed && movePicture(proposed, reply));
  return picture ? at(0, 0, picture, 0.82) : at(0, 0, query(), 2);
}

/** What a yes or a no would be about. */
export function questionPicture(reply) {
  const game = games.get(reply.game);
  if (reply.asking === "again") return again(game);
  if (reply.asking === "resume") return carryOn(game);
  if (reply.asking === "story_end") return again({ emblem: () => requestPicture({ intent: "story" }) });
  return reply.asking === "confirm" ? proposalPicture(reply) : undefined;
}

export function refusalPicture(reply) {
  try {
    return movePicture(reply.refused, reply);
  } catch {
    // A game need draw only the moves that can be made.
    return undefined;
  }
}
