// The big buttons, and the things in the picture that stand for them. They come only once it has caught up.
import { bulb } from "./art/controls.js";
import { framed } from "./art/pen.js";
import { ARMING_MS, newButton } from "./buttons.js";
import { Load } from "./carrying.js";
import { fitSquares } from "./fitting.js";
import { boardGames, games } from "./games.js";
import { Motion } from "./motion.js";
import { choicePicture, hinted } from "./question-pictures.js";
import { onAim, onPress } from "./tapping.js";
import { spoken, word } from "./words.js";

const [box, stage, pile, room] = ["answers", "stage", "pile", "room"].map((id) => document.getElementById(id));
const NOWHERE = ":not(*)";

/** When a game is over, the other stands beside the answers. */
function otherGames({ asking, wishes, winding_down }) {
  const isAtAnEnd = asking === "again" || (asking === "dozing" && !winding_down);
  return Object.entries(wishes).filter(([, { slots }]) => isAtAnEnd && boardGames.has(slots.game));
}

export class Answers {
  #send;
  #reply = null;
  #arming;
  #isArmed = false;
  #focused = -1;

  /** `send` takes an answer's index, or a request's name. */
  constructor(send) {
    this.#send = send;
    new ResizeObserver(() => fitSquares(box)).observe(box);
    // The board is laid again when the device is turned.
    new ResizeObserver(() => this.#markHint()).observe(stage);
    onAim((target) => this.#aim(target));
    addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && room.hidden && /^[1-9]$/.test(event.key)) box.children[event.key - 1]?.click();
    });
  }

  clear() {
    this.disarm();
    if (box.children.length) this.#focused = [...box.children].indexOf(document.activeElement);
    box.replaceChildren();
    for (const thing of stage.querySelectorAll(".hinted")) thing.classList.remove("hinted");
  }

  show(reply) {
    this.clear();
    this.#reply = reply;
    box.replaceChildren(...[...reply.choices.entries(), ...otherGames(reply)].map((each) => this.#button(...each)));
    fitSquares(box);
    this.#markHint();
    if (this.#focused >= 0) (box.children[this.#focused] ?? box.children[0])?.focus();
    this.#setArmed(false);
    this.#arming = box.animate({ opacity: [0.2, 1] }, { duration: ARMING_MS, easing: "ease-out" });
    this.#arming.onfinish = () => this.#setArmed(true);
  }

  disarm() {
    if (this.#arming) this.#arming.onfinish = null;
    this.#setArmed(false);
  }

  #setArmed(isArmed) {
    this.#isArmed = isArmed;
    for (const button of box.children) button.setAttribute("aria-disabled", !isArmed);
  }

  #button(name, choice) {
    const reply = this.#reply;
    const slots = Object.entries(choice.slots).map(([slot, value]) => [slot, spoken(reply.game, value)]);
    const own = word("buttons", `${reply.game}.${choice.intent}`, Object.fromEntries(slots));
    const label = own ?? (["yes", "no"].includes(choice.intent) ? word("buttons", choice.intent) : choice.phrase);
    const caption = { starts: choice.slots.player, story_choice: choice.phrase }[choice.intent];
    const button = newButton(label, choicePicture(choice, name, reply), caption);
    button.dataset.button = name;
    onPress(button, () => this.#answer(name, reply));
    if (hinted(reply).includes(choice)) {
      button.append(Object.assign(document.createElement("span"), { className: "hint", innerHTML: framed(bulb(), 84) }));
    }
    return button;
  }

  #answer(name, asked) {
    if (!this.#isArmed || asked !== this.#reply) return;
    this.#buttonFor(name)?.toggleAttribute("data-pressed", true);
    this.#send(name);
  }

  #buttonFor(name) {
    return box.querySelector(`[data-button="${CSS.escape(name)}"]`);
  }

  /** A selector for whatever stands for this answer in the big picture. */
  #place(choice) {
    if (choice.intent === "yes") return "#thought svg";
    if (choice.intent === "choose" && choice.slots.game) return `[data-game="${CSS.escape(choice.slots.game)}"]`;
    return games.get(this.#reply.game)?.place?.(choice, this.#reply.view) ?? NOWHERE;
  }

  /** Selectors for a thing and a place, if carrying the one to the other is this answer. */
  #carry(choice) {
    return games.get(this.#reply.game)?.carry?.(choice, this.#reply.view) ?? [NOWHERE, NOWHERE];
  }

  #markHint() {
    for (const choice of box.children.length ? hinted(this.#reply) : []) {
      const place = this.#place(choice) === NOWHERE ? this.#carry(choice)[1] : this.#place(choice);
      for (const thing of stage.querySelectorAll(place)) thing.classList.add("hinted");
    }
  }

  #aim(target) {
    if (!this.#isArmed || !pile.hidden || !target.closest("#board, #plate, #thought")) return {};
    const reply = this.#reply;
    // The pear may be kept while the question is about the apple.
    const alike = Object.entries(reply.wishes).filter(([, wish]) => reply.choices.some(({ intent }) => intent === wish.intent));
    const moves = [...reply.choices.entries(), ...alike].map(([name, move]) => {
      const [thing, goal] = this.#carry(move);
      return { name, goal, thing: target.closest(thing), place: this.#place(move), act: () => this.#answer(name, reply) };
    });
    const carried = moves.filter(({ thing }) => thing);
    // A child who touches where a thing should go is shown the button for that.
    const meant = moves.find(({ goal }) => target.closest(goal));
    if (meant) new Motion().hop(this.#buttonFor(meant.name));
    return {
      tap: moves.find(({ place }) => target.closest(place))?.act,
      load: carried[0] && new Load(carried[0].thing, carried.map(({ goal, act }) => [goal, act])),
      isOnCreature: Boolean(target.closest(".creature")) && !target.closest(".toy:not(.creature)"),
    };
  }
}
