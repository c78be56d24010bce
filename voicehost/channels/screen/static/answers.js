// The big buttons, and the things in the picture that stand for them. They come only once it has caught up.
import { bulb } from "./art/controls.js";
import { framed } from "./art/pen.js";
import { fitSquares } from "./fitting.js";
import { games } from "./games.js";
import { ARMING_MS, newButton, onPress } from "./pressing.js";
import { choicePicture, hinted } from "./question-pictures.js";
import { spoken, word } from "./words.js";

const [box, stage, board] = ["answers", "stage", "board"].map((id) => document.getElementById(id));

export class Answers {
  #send;
  #reply = null;
  #arming;
  #isArmed = false;
  #focused = -1;

  /** `send` takes an answer's index. */
  constructor(send) {
    this.#send = send;
    new ResizeObserver(() => fitSquares(box)).observe(box);
    onPress(stage, (event) => this.#touch(event.target));
    addEventListener("keydown", (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
      const isPlain = !(event.repeat || event.ctrlKey || event.metaKey || event.altKey);
      if (isPlain && /^[1-9]$/.test(event.key)) this.#press(event.key - 1);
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
    box.replaceChildren(...reply.choices.map((choice, index) => this.#button(choice, index)));
    fitSquares(box);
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

  #button(choice, index) {
    const reply = this.#reply;
    const slots = Object.entries(choice.slots).map(([name, value]) => [name, spoken(reply.game, value)]);
    const own = word("buttons", `${reply.game}.${choice.intent}`, Object.fromEntries(slots));
    const label = own ?? (["yes", "no"].includes(choice.intent) ? word("buttons", choice.intent) : choice.phrase);
    const caption = { starts: choice.slots.player, story_choice: choice.phrase }[choice.intent];
    const button = newButton(label, choicePicture(choice, index, reply), caption);
    button.dataset.button = index;
    onPress(button, () => this.#press(index));
    if (hinted(reply).includes(choice)) {
      button.append(Object.assign(document.createElement("span"), { className: "hint", innerHTML: framed(bulb(), 84) }));
      for (const thing of stage.querySelectorAll(this.#place(choice) ?? ":not(*)")) thing.classList.add("hinted");
    }
    return button;
  }

  #press(index) {
    if (!this.#isArmed || !box.children[index]) return;
    box.children[index].dataset.pressed = "";
    this.#send(index);
  }

  /** A selector for whatever stands for this answer in the big picture. */
  #place(choice) {
    if (choice.intent === "yes") return "#thought svg";
    if (choice.intent === "choose" && choice.slots.game) return `[data-game="${CSS.escape(choice.slots.game)}"]`;
    return games.get(this.#reply.game)?.place?.(choice, this.#reply.view);
  }

  #touch(target) {
    if (!this.#isArmed || target.closest("#start, #pile, #notice, #unreachable")) return;
    const { choices } = this.#reply;
    const isOnlyMove = choices.length === 1 && board.contains(target);
    const index = isOnlyMove ? 0 : choices.findIndex((choice) => target.closest(this.#place(choice) ?? ":not(*)"));
    if (index >= 0) this.#press(index);
    // Show where the answers are.
    else box.animate({ opacity: [1, 0.4, 1] }, { duration: 300, iterations: 2 });
  }
}
