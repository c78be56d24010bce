// The toy box opens into a playroom: shelves of story books, toys and games, with a bed and a lamp.
import { dress, newButton } from "./buttons.js";
import { fitLine, fitSquares } from "./fitting.js";
import { requestPicture, SHELF_PICTURES, SMALL_PICTURES } from "./request-pictures.js";
import { STORY_COVERS } from "./storybook/covers.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const [lid, room, tabs, tiles, bed] = ["more", "room", "tabs", "tiles", "bed"].map((id) => document.getElementById(id));

const isBook = ({ intent, slots }) => intent === "story" && Boolean(slots.recording || slots.title);
const SHELVES = {
  stories: isBook,
  listening: (request) =>
    ["story", "rhyme", "riddle", "joke", "lullaby", "verse", "watch"].includes(request.intent) && !isBook(request),
  changing: ({ intent, slots }) =>
    ["other_game", "old_game", "play_again", "gentle", "not_gentle"].includes(intent) ||
    (intent === "choose" && !slots.count),
  seating: ({ intent, slots }) => ["join", "depart", "teddy_joins", "teddy_leaves"].includes(intent) || slots.count,
};

export class ToyBox {
  #reply = { wishes: {} };
  #shelf = "stories";

  /** `onChoice` gets a button that was pressed, and `onChange` is called when there are other `choices`. */
  constructor({ onChoice, onChange }) {
    Object.assign(this, { onChoice, onChange });
    onPress(lid, () => {
      this.#show(room.hidden);
      if (document.activeElement === lid) tabs.firstChild?.focus({ focusVisible: false });
    });
    onPress(bed, () => onChoice(bed));
    addEventListener("keydown", ({ key }) => key === "Escape" && this.close());
    new ResizeObserver(() => fitSquares(tiles)).observe(tiles);
  }

  get choices() {
    return [bed, ...tiles.children];
  }

  /** A child who has spoken is no longer looking in it, and a call must be seen. */
  stock(reply) {
    const isRestocked = JSON.stringify(reply.wishes) !== JSON.stringify(this.#reply.wishes);
    this.#reply = reply;
    dress(bed, word("buttons", "goodnight"), SMALL_PICTURES.bed());
    bed.hidden = !reply.wishes.goodnight;
    const isCalling = reply.offers_help || reply.asking === "grown_up";
    lid.dataset.button = isCalling ? "" : "more";
    if (room.hidden || reply.heard || isCalling) this.#show(false);
    else if (isRestocked) this.#show(true);
  }

  close() {
    if (!room.hidden) this.#show(false);
  }

  #on(shelf) {
    return Object.entries(this.#reply.wishes).filter(([, request]) => SHELVES[shelf](request));
  }

  #show(isOpen) {
    const shelves = isOpen ? Object.keys(SHELVES).filter((shelf) => this.#on(shelf).length) : [];
    if (!isOpen && room.contains(document.activeElement)) lid.focus({ focusVisible: false });
    room.hidden = !isOpen;
    document.body.classList.toggle("in-room", isOpen);
    dress(lid, word("buttons", isOpen ? "close" : "more"), isOpen ? SMALL_PICTURES.undo() : SMALL_PICTURES.more());
    lid.setAttribute("aria-expanded", isOpen);
    if (!shelves.includes(this.#shelf)) this.#shelf = shelves[0] ?? this.#shelf;
    tabs.replaceChildren(...shelves.map((shelf) => this.#tab(shelf)));
    this.#fillShelf();
  }

  #fillShelf() {
    for (const tab of tabs.children) tab.setAttribute("aria-selected", tab.dataset.button === this.#shelf);
    const stock = (room.hidden ? [] : this.#on(this.#shelf)).map(([name, request]) => [this.#tile(name, request), request]);
    tiles.replaceChildren(...stock.map(([tile]) => tile));
    if (stock.length) fitSquares(tiles);
    this.#setOut(stock);
    this.onChange();
  }

  /** One after another, since a whole shelf at once would stall an old tablet. */
  async #setOut(stock) {
    for (const [tile, request] of stock) {
      await new Promise((next) => setTimeout(() => requestAnimationFrame(next), 20));
      if (!tile.isConnected) return;
      const { recording, title } = request.slots;
      const caption = STORY_COVERS[title] ? undefined : (recording ?? request.phrase);
      dress(tile, request.phrase, requestPicture(request, this.#reply), caption);
      tile.querySelectorAll(".label").forEach(fitLine);
    }
  }

  #tab(shelf) {
    const tab = newButton(word("buttons", shelf), SHELF_PICTURES[shelf]());
    Object.assign(tab.dataset, { button: shelf });
    tab.setAttribute("role", "tab");
    tab.setAttribute("aria-disabled", false);
    onPress(tab, () => {
      this.#shelf = shelf;
      this.#fillShelf();
    });
    return tab;
  }

  #tile(name, request) {
    const tile = Object.assign(document.createElement("button"), { ariaLabel: request.phrase });
    tile.dataset.button = name;
    onPress(tile, () => this.onChoice(tile));
    return tile;
  }
}
