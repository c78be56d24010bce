// The big picture: a game's board, or a plate laid over it.
import { framed } from "./art/pen.js";
import { thought } from "./art/signs.js";
import { clearCameo, showCameo, showRefusal } from "./cameo.js";
import { setUnit } from "./fitting.js";
import { games } from "./games.js";
import { Motion } from "./motion.js";
import { lobby, PLATE_BOX, PLATES } from "./plates.js";
import { showPlayers } from "./players.js";
import { questionPicture, refusalPicture } from "./question-pictures.js";
import { word } from "./words.js";

const [frame, boardSvg, plateSvg, bubble] = ["stage", "board", "plate", "thought"].map((id) =>
  document.getElementById(id),
);
const hasTable = (view) => Boolean(view?.players);

function plateFor({ asking, delivery, offers_help, lines }) {
  if (asking === "grown_up" && delivery === "no_address") return "failed";
  if (asking === "grown_up") return ["sent", "failed", "coming"].includes(delivery) ? delivery : "grown_up";
  if (!offers_help && lines.some(({ id }) => id === "news") && ["failed", "coming"].includes(delivery)) return delivery;
  if (asking === null) return "goodbye";
  return { paused: "paused", dozing: "dozing", night: "dozing", story_page: "story", story_end: "story" }[asking];
}

export class Stage {
  #reply;
  #game;
  #board = null;
  #view = {};
  #plateKey;

  constructor() {
    new ResizeObserver(() => {
      setUnit(frame);
      if (!this.#board) return;
      this.#layBoard();
      if (frame.getAttribute("aria-busy") === "false") this.#board.rest?.(this.#reply, new Motion());
    }).observe(frame);
  }

  /** The host may take a while to fetch its models. */
  awaitHost() {
    if (!this.#reply) this.#cover("lobby");
  }

  /** Show the table as it was before the reply. */
  open(reply, motion) {
    const { before, scenes, view } = reply;
    const game = games.get(reply.game);
    const goesOn = game === this.#game && before.outcome === "playing";
    if (!goesOn) this.#board = null;
    [this.#reply, this.#game] = [reply, game];
    frame.setAttribute("aria-busy", true);
    bubble.innerHTML = "";
    this.#show(scenes.length ? (goesOn ? before : scenes[0].view) : view);
    if (scenes.length) this.#cover(this.#board ? null : "lobby");
    clearCameo();
    if (reply.refused) showRefusal(refusalPicture(reply), motion);
  }

  async act(scene, next, motion) {
    const tellsOfIt = ({ part }) => part >= scene.part && part < (next?.part ?? Infinity);
    const cameo = this.#game?.CAMEOS?.[this.#reply.lines.filter(tellsOfIt).find(({ picture }) => picture)?.picture];
    clearCameo();
    await this.#board?.act?.(scene, motion, () => this.#show(scene.view));
    this.#show(scene.view);
    const ending = this.#game?.ENDINGS[scene.event];
    if (ending) this.#cover(ending, motion);
    if (cameo) await showCameo(cameo(scene.details), motion);
  }

  /** Show how things stand, and what is being asked. */
  async settle(motion) {
    const { view, number, refused } = this.#reply;
    if (!refused) clearCameo();
    this.#show(view);
    const ending = ["won", "lost"].find((name) => name === view.outcome);
    this.#cover(plateFor(this.#reply) ?? ending ?? (this.#board ? null : "lobby"), motion);
    const picture = questionPicture(this.#reply);
    bubble.innerHTML = picture ? framed(thought(picture), 190) : "";
    bubble.classList.toggle("urgent", this.#reply.offers_help);
    await this.#board?.rest?.(this.#reply, motion);
    frame.dataset.reply = number;
    frame.setAttribute("aria-busy", false);
  }

  #show(view) {
    this.#view = view;
    showPlayers(view, this.#game);
    if (!this.#game || !hasTable(view)) this.#board = null;
    else if (this.#board && (this.#board.suits?.(view) ?? true)) this.#board.show(view);
    else this.#layBoard();
    if (this.#board) boardSvg.setAttribute("aria-label", this.#game.describe(view));
  }

  #layBoard() {
    this.#board = this.#game.layBoard(boardSvg, frame.clientWidth / frame.clientHeight || 1, this.#view, this.#board);
    this.#board.show(this.#view);
  }

  #cover(name, motion) {
    const own = {
      lobby: this.#game?.cover ?? (this.#reply?.game ? PLATES.table : lobby),
      won: this.#game?.won,
      lost: this.#game?.lost,
    };
    const markup = name && (own[name] ? own[name](this.#view) : PLATES[name](this.#reply));
    boardSvg.toggleAttribute("hidden", Boolean(name));
    plateSvg.toggleAttribute("hidden", !name);
    document.body.classList.toggle("night", name === "dozing");
    if (markup === this.#plateKey) return;
    this.#plateKey = markup;
    plateSvg.dataset.plate = name ?? "";
    plateSvg.setAttribute("viewBox", PLATE_BOX);
    plateSvg.setAttribute("aria-label", word("plates", name) ?? "");
    plateSvg.innerHTML = markup ?? "";
    motion?.play(plateSvg, { opacity: [0, 1] }, { duration: 500 });
  }
}
