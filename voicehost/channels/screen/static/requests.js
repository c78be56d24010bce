// The small buttons, which never change places, and the drawer that holds everything else.
import { fitSquares } from "./fitting.js";
import { ARMING_MS, dress, newButton, onPress } from "./pressing.js";
import { SHELF_PICTURES, SMALL_PICTURES, requestPicture } from "./request-pictures.js";
import { word } from "./words.js";

const [row, more, drawer, tabs, tiles] = ["wishes", "more", "drawer", "tabs", "tiles"].map((id) =>
  document.getElementById(id),
);
// What each place may hold: the first that is on offer.
const PLACES = [
  ({ asking }) => ["undo", "step_in", ["players", "first"].includes(asking) && "other_game"],
  ({ asking }) => ["hint", asking === "again" && "other_game"],
  () => ["repeat"],
  () => ["goodnight"],
];
const ABOUT_THE_PICTURE = ["undo", "hint", "other_game"];
const SHELVES = {
  listening: ({ intent }) => ["story", "rhyme", "riddle", "joke", "lullaby", "verse", "watch"].includes(intent),
  changing: ({ intent, slots }) =>
    ["other_game", "old_game", "play_again", "gentle", "not_gentle"].includes(intent) ||
    (intent === "choose" && !slots.count),
  seating: ({ intent, slots }) => ["join", "depart", "teddy_joins", "teddy_leaves"].includes(intent) || slots.count,
};

export class Requests {
  #send;
  #reply = { wishes: {} };
  #places = PLACES.map(() => row.appendChild(newButton()));
  #shelf = "listening";
  #arming;
  #isArmed = false;
  #hasCaughtUp = false;
  #toggledAt = -Infinity;

  /** `send` takes a request's name. */
  constructor(send) {
    this.#send = send;
    for (const button of this.#places) onPress(button, () => this.#press(button));
    onPress(more, ({ timeStamp }) => {
      if (timeStamp - this.#toggledAt > ARMING_MS) this.#open(drawer.hidden);
      this.#toggledAt = timeStamp;
    });
    new ResizeObserver(() => fitSquares(tiles)).observe(tiles);
    this.show(this.#reply);
  }

  show(reply) {
    [this.#reply, this.#hasCaughtUp] = [reply, false];
    for (const [index, button] of this.#places.entries()) {
      const name = PLACES[index](reply).find((each) => each && Object.keys(reply.wishes).includes(each));
      const looks = index === 0 && name === "other_game" ? "undo" : name;
      if (name) dress(button, word("buttons", looks) ?? reply.wishes[name].phrase, SMALL_PICTURES[looks]());
      button.dataset.button = name ?? "";
    }
    dress(more, word("buttons", "more"), SMALL_PICTURES.more());
    more.dataset.button = this.#shelves().length ? "more" : "";
    this.#open(!drawer.hidden && !reply.heard);
    this.disarm();
    this.#arming = row.animate(null, ARMING_MS);
    this.#arming.onfinish = () => this.#setArmed(true);
  }

  catchUp() {
    this.#hasCaughtUp = true;
    this.#setArmed(this.#isArmed);
  }

  disarm() {
    if (this.#arming) this.#arming.onfinish = null;
    this.#setArmed(false);
  }

  close() {
    this.#open(false);
  }

  #setArmed(isArmed) {
    this.#isArmed = isArmed;
    for (const button of [...this.#places, ...tiles.children]) {
      const mustWait = !this.#hasCaughtUp && ABOUT_THE_PICTURE.includes(button.dataset.button);
      button.setAttribute("aria-disabled", !isArmed || mustWait);
    }
    more.setAttribute("aria-disabled", false);
  }

  #press(button) {
    if (button.getAttribute("aria-disabled") !== "false") return;
    this.close();
    this.#send(button.dataset.button);
  }

  #on(shelf) {
    return Object.entries(this.#reply.wishes).filter(([, request]) => SHELVES[shelf](request));
  }

  #shelves() {
    return Object.keys(SHELVES).filter((shelf) => this.#on(shelf).length);
  }

  #open(isWanted) {
    const shelves = this.#shelves();
    drawer.hidden = !isWanted || !shelves.length;
    more.setAttribute("aria-expanded", !drawer.hidden);
    if (!shelves.includes(this.#shelf)) this.#shelf = shelves[0] ?? this.#shelf;
    tabs.replaceChildren(...(drawer.hidden ? [] : shelves).map((shelf) => this.#tab(shelf)));
    tiles.replaceChildren(...(drawer.hidden ? [] : this.#on(this.#shelf)).map((each) => this.#tile(...each)));
    fitSquares(tiles);
    this.#setArmed(this.#isArmed);
  }

  #tab(shelf) {
    const tab = newButton(word("buttons", shelf), SHELF_PICTURES[shelf]());
    Object.assign(tab.dataset, { button: shelf });
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-selected", shelf === this.#shelf);
    tab.setAttribute("aria-disabled", false);
    onPress(tab, () => {
      this.#shelf = shelf;
      this.#open(true);
      tabs.querySelector('[aria-selected="true"]').focus({ focusVisible: false });
    });
    return tab;
  }

  #tile(name, request) {
    const tile = newButton(request.phrase, requestPicture(request, this.#reply), request.slots.recording ?? request.phrase);
    tile.dataset.button = name;
    onPress(tile, () => this.#press(tile));
    return tile;
  }
}
