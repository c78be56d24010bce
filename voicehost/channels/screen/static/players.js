// A card for each player. The one whose turn it is glows, and holds the die.
import { flag } from "./art/controls.js";
import { portrait, SEAT_COLOURS } from "./art/people.js";
import { at, framed } from "./art/pen.js";
import { crown, plainDie } from "./art/signs.js";
import { fitLine, setUnit } from "./fitting.js";
import { putPileAway, togglePile } from "./pile.js";
import { onPress } from "./tapping.js";
import { word } from "./words.js";

const list = document.getElementById("players");
let drawn;

function fitCards() {
  const first = list.firstElementChild;
  if (!first) return;
  setUnit(list, first);
  list.classList.toggle("tall", first.clientWidth / first.clientHeight <= 5 / 4);
  list.querySelectorAll(".name").forEach(fitLine);
}
new ResizeObserver(fitCards).observe(list);

onPress(list, ({ target }) => target.closest("li") && togglePile(target.closest("li")));

function part(className, markup = "") {
  return Object.assign(document.createElement("div"), { className, innerHTML: markup });
}

function card(player, seat, view, game) {
  const isTheirTurn = view.outcome === "playing" && view.turn === player.name;
  const isWinner = view.winners.includes(player.name);
  const pile = game?.pile?.(view, seat);
  const item = document.createElement("li");
  const inside = part("card");
  const name = Object.assign(part("name"), { textContent: player.name });
  inside.append(part("portrait", framed(portrait(player, seat), 140)), part("pile", pile?.picture), name);
  item.append(inside);
  if (pile?.count) inside.firstChild.append(Object.assign(part("count"), { textContent: pile.count }));
  const isLeader = Boolean(pile?.leads) && view.outcome === "playing";
  if (isLeader) item.append(part("flag", framed(flag(), 70)));
  if (isWinner || isTheirTurn)
    item.append(
      part("medal", isWinner ? framed(at(0, 0, crown(), 1, 18), 64) : framed(at(0, 0, plainDie(), 1, 12), 130)),
    );
  if (isTheirTurn) item.setAttribute("aria-current", true);
  item.classList.toggle("winner", isWinner);
  item.classList.toggle("bare", !pile?.picture);
  item.classList.toggle("away", player.away);
  item.style.setProperty("--seat", SEAT_COLOURS[seat % SEAT_COLOURS.length]);
  item.dataset.heap = `pile-${seat}`;
  const notes = Object.entries({ turn: isTheirTurn, winner: isWinner, leader: isLeader, away: player.away }).filter(
    ([, holds]) => holds,
  );
  item.setAttribute(
    "aria-label",
    [`${player.name}.`, pile?.words, ...notes.map(([note]) => word("page", note))].filter(Boolean).join(" "),
  );
  return item;
}

export function showPlayers(view, game) {
  const cards = (view.players ?? []).map((player, seat) => card(player, seat, view, game));
  const markup = cards.map((each) => each.outerHTML).join("");
  if (markup === drawn) return;
  drawn = markup;
  document.body.dataset.players = cards.length;
  list.replaceChildren(...cards);
  fitCards();
  putPileAway();
}
