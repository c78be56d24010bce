"""Doctor Hedgehog: pick fruit, and share enough for him to carry to his patients."""

from functools import partial
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Literal, cast

from voicehost.games import LENGTH, LOST, QUICK, THEN, WON, Event, Flow, Game, Move, Slots, Step
from voicehost.games.hedgehog.events import EVENTS, SOUNDS
from voicehost.games.hedgehog.pieces import (
    COMFORTABLE,
    DIE,
    ENOUGH,
    FALLS_IN_TEN,
    FRUITS,
    MEDICINE,
    ON_TREE,
    Face,
    Fruit,
    Heap,
    Orchard,
)

_MILESTONES = ("start", "quarter", "half", "nearly")
_SURPRISE_EVERY = 5


class Hedgehog(Game[Orchard]):
    ID = "hedgehog"
    MAX_PLAYERS = 5
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS = SOUNDS
    TELLS = EVENTS
    OPTIONS: ClassVar = {"variant": ("classic", "helper"), "bridges": (0, 2, 3), LENGTH: ("full", QUICK)}
    HARDER_LEVELS = ({"bridges": 2}, {"bridges": 3}, {"variant": "helper", "bridges": 3})
    CHANCE: ClassVar = {"dice": DIE, "wobbles": ("safe", *FRUITS)}
    DEFAULTS: ClassVar = {"bridge": Move("careful")}
    MOOT = frozenset({"already_given"})
    REPORTS = frozenset({"fell"})
    ROLLS = frozenset({"roll", "borrow_die"})
    FLOW = Flow(
        "roll",
        [
            Step("roll", "roll", "rolled", "_host_has_the_die", "_roll"),
            Step("show", "roll", "rolled", "uses_own_box", "_roll"),
            Step("borrow_die", "roll", "rolled", "uses_own_box", "_roll"),
            Step(THEN, "rolled", "keep_or_give", "_shows_fruit", "_pick"),
            Step(THEN, "rolled", "helpless", "_lacks_medicine"),
            Step(THEN, "rolled", "fell", "uses_own_box", "_set_out"),
            Step(THEN, "rolled", "bridge", do="_set_out"),
            Step("keep", "keep_or_give", "keep_or_give", do="_keep"),
            Step("give", "keep_or_give", "keep_or_give", do="_give"),
            Step(THEN, "keep_or_give", "turn_over", "_hand_is_empty"),
            Step("careful", "bridge", "arrived", do="_go_carefully"),
            Step("hurry", "bridge", "arrived", do="_hurry"),
            Step(THEN, "bridge", "arrived", "_has_no_bridges"),
            Step("fall", "fell", "arrived", do="_note_falls"),
            Step(THEN, "arrived", "helpless", "_lacks_medicine"),
            Step(THEN, "arrived", "turn_over", do="_deliver"),
            Step(THEN, "helpless", LOST, do="_lose"),
            Step(THEN, "turn_over", "harvested", "_trees_are_bare", "_empty_brush"),
            Step(THEN, "turn_over", "roll", do="_next_turn"),
            Step(THEN, "harvested", WON, do="_compare_piles"),
        ],
    )

    def set_up(self) -> Orchard:
        piles = [Heap() for _ in range(self.MAX_PLAYERS)]
        trees = Heap(self._on_tree, self._on_tree)
        return Orchard(trees, Heap(ENOUGH, ENOUGH), Heap(), Heap(), Heap(), piles)

    # Conditions

    def _host_has_the_die(self) -> bool:
        return not self.settings.own_box

    def _shows_fruit(self) -> bool:
        return self.position.face not in MEDICINE

    def _lacks_medicine(self) -> bool:
        medicine = MEDICINE.get(self.position.face or "")
        return medicine is not None and self.position.brush[medicine] == 0

    def _hand_is_empty(self) -> bool:
        return self.position.hand.total == 0

    def _has_no_bridges(self) -> bool:
        return self._bridges == 0

    def _trees_are_bare(self) -> bool:
        return self.position.tree.total == 0

    @property
    def _bridges(self) -> int:
        return 0 if self.settings.gentle else int(self.settings.options["bridges"])

    @property
    def _on_tree(self) -> int:
        return ON_TREE[str(self.settings.options[LENGTH])]

    @property
    def _in_hand(self) -> list[Fruit]:
        return [fruit for fruit in FRUITS if self.position.hand[fruit]]

    @property
    def _errand(self) -> dict[str, Any]:
        patient = self.position.face or ""
        return {"patient": patient, "fruit": MEDICINE[patient]}

    # Picking

    def _roll(self, slots: Slots) -> None:
        self.position.face = cast(Face, slots.get("face") or self.draw("dice"))
        self.position.needed = []
        self.tell("shown" if slots else "rolled", face=self.position.face)

    def _pick(self, slots: Slots) -> None:
        orchard = self.position
        picked = [fruit for fruit in FRUITS if orchard.face in (fruit, "both") and orchard.tree[fruit]]
        for fruit in picked:
            orchard.tree.move(fruit, orchard.hand)
        if not picked:
            self.tell("bare_tree", fruit=orchard.face)
        elif len(picked) == 1:
            self.tell("picked", fruit=picked[0], count=orchard.tree[picked[0]])
        else:
            self.tell("picked_both", count=orchard.tree.total)
        if self.settings.options["variant"] != "helper":
            orchard.needed = [fruit for fruit in picked if orchard.brush[fruit] < ENOUGH]
        for fruit in orchard.needed:
            self._load(fruit)
        if orchard.needed:
            self.tell("needed", fruit=orchard.needed[0] if len(orchard.needed) == 1 else "both")

    def _keep(self, slots: Slots) -> None:
        pile = self.position.piles[self.seats.turn]
        self.position.hand.move(slots["fruit"], pile)
        self.tell("kept", fruit=slots["fruit"], count=pile[slots["fruit"]])

    def _give(self, slots: Slots) -> None:
        self._load(slots["fruit"])
        self.tell("gave", fruit=slots["fruit"], count=self.position.brush[slots["fruit"]])

    def _load(self, fruit: Fruit) -> None:
        self.position.hand.move(fruit, self.position.brush)
        self.position.givers.setdefault(fruit, []).append(self.seats.turn)

    def _next_turn(self, slots: Slots) -> None:
        orchard, harvest = self.position, len(FRUITS) * self._on_tree
        quarters = len(_MILESTONES) * (harvest - orchard.tree.total) // harvest
        orchard.turns += 1
        if quarters > orchard.quarters:
            orchard.quarters, orchard.turns = quarters, 0
            self.tell("milestone", stage=_MILESTONES[quarters], count=orchard.baskets.total)
        elif orchard.turns >= _SURPRISE_EVERY and orchard.face not in MEDICINE:
            orchard.turns = 0
            self.tell("surprise")
        self.seats.pass_turn()

    # Trips

    def _set_out(self, slots: Slots) -> None:
        self.tell("called", **self._errand)

    def _go_carefully(self, slots: Slots) -> None:
        self._walk_out("careful")

    def _hurry(self, slots: Slots) -> None:
        self._walk_out("hurry")

    def _walk_out(self, pace: Literal["careful", "hurry"]) -> None:
        self.position.pace = pace
        self.tell("walked", pace=pace)
        if self._bridges == 3:
            self._cross("out")

    def _cross(self, way: str) -> None:
        brush = self.position.brush
        load = [fruit for fruit in FRUITS for _ in range(brush[fruit])]
        falls = FALLS_IN_TEN[self.position.pace]
        outcomes = [*load * falls, *["safe"] * (len(load) * (10 - falls) or 1)]
        wobble = self.draw("wobbles", outcomes)
        if wobble in load:
            brush.move(wobble, self.position.box)
            self.tell("dropped", fruit=wobble, way=way)
        elif self.position.pace == "hurry" and load:
            self.position.dashes += 1
            self.tell("teetered", fruit=self.pick(load))
            self.tell("crossed", way=way, count=self.position.dashes)
        else:
            self.tell("crossed", way=way)

    def _note_falls(self, slots: Slots) -> None:
        for fruit in FRUITS:
            self.position.brush.move(fruit, self.position.box, slots[f"{fruit}s"])
        self.tell("fell", count=slots["apples"] + slots["pears"])

    def _deliver(self, slots: Slots) -> None:
        errand, orchard = self._errand, self.position
        orchard.brush.move(errand["fruit"], orchard.baskets)
        first_visit = orchard.baskets[errand["fruit"]] == 1
        self.tell(f"first_{errand['patient']}" if first_visit else "delivered", **errand)
        if givers := orchard.givers.get(errand["fruit"]):
            self.tell("credit", player=self.seats.names[givers.pop()], **errand)
        if self._bridges and not self.settings.own_box:
            self._cross("home")
        if orchard.brush[errand["fruit"]] == 0:
            self.tell("none_left", **errand)

    # Endings

    def _lose(self, slots: Slots) -> None:
        self.tell("helpless", **self._errand)
        self.tell("lost", count=self.position.baskets.total, outcome=LOST)

    def _empty_brush(self, slots: Slots) -> None:
        for fruit in FRUITS:
            self.position.brush.move(fruit, self.position.baskets, self.position.brush[fruit])
        self.tell("won")

    def _compare_piles(self, slots: Slots) -> None:
        sizes = self._pile_sizes()
        if max(sizes.values()):
            for name, size in sizes.items():
                self.tell("pile", player=name, count=size)
        winners = self.winners()
        count = len(winners) if max(sizes.values()) else 0
        self.tell("winners", players=winners, count=count, contest="open" if len(sizes) > 1 else "unopposed")
        if self._bridges or self.settings.own_box or self.position.box.total:
            self.tell("box", count=self.position.box.total)
        if self.position.dashes > 1:
            self.tell("dashes", count=self.position.dashes)

    def _pile_sizes(self) -> dict[str, int]:
        return {name: self.position.piles[seat].total for seat, name in enumerate(self.seats.names)}

    def winners(self) -> list[str]:
        sizes = self._pile_sizes()
        return [name for name, size in sizes.items() if size == max(sizes.values())]

    def next_level(self) -> Event | None:
        if self.settings.gentle or self.settings.own_box or self._bridges == 3:
            return None
        return Event("next_level", {"count": 3 if self._bridges else 2})

    # Moves

    def moves_for(self, intent: str) -> list[Move]:
        if intent in ("keep", "give"):
            return [Move(intent, {"fruit": fruit}) for fruit in self._in_hand]
        if intent == "show":
            return [Move(intent, {"face": face}) for face in dict.fromkeys(DIE)]
        if intent == "fall":
            brush = self.position.brush
            counts = ((a, p) for a in range(brush.apple + 1) for p in range(brush.pear + 1))
            return [Move(intent, {"apples": apples, "pears": pears}) for apples, pears in counts]
        return [Move(intent)]

    def choices(self) -> list[Move]:
        moves = self.legal_moves()
        if self.state == "keep_or_give":
            return [move for move in moves if move.slots["fruit"] == self._in_hand[0]]
        if self.state == "fell":
            return [move for move in moves if max(move.slots.values()) <= 1]
        return [move for move in moves if move.intent != "borrow_die"]

    def interpret(self, request: Move) -> list[Move] | Event:
        if request.intent in ("keep", "give"):
            return self._interpret_sharing(request)
        if request.intent == "show" and self.state == "keep_or_give":
            return Event("which_one")
        if request.intent == "fall" and self.state == "fell" and "unnamed" in request.slots:
            return Event("which_fell")
        if request.intent == "fall" and self.state == "fell":
            fall = Move("fall", {"apples": 0, "pears": 0} | request.slots)
            return [fall] if fall in self.legal_moves() else Event("fewer", self.position.brush.counts())
        if request.intent == "roll" and self.state == "roll" and self.settings.own_box:
            return Event("real_die")
        if request.intent == "borrow_die" and not self.settings.own_box:
            request = Move("roll")
        return super().interpret(request)

    def _interpret_sharing(self, request: Move) -> list[Move] | Event:
        named, in_hand, needed = request.slots.get("fruit"), self._in_hand, self.position.needed
        picked = in_hand + needed
        meant = {None: picked[:1], "both": picked}.get(named, [cast(Fruit, named)])
        if request.intent == "keep" and (spoken_for := [fruit for fruit in meant if fruit in needed]):
            return Event("must_give", {"fruit": spoken_for[0]})
        if moves := [Move(request.intent, {"fruit": fruit}) for fruit in meant if fruit in in_hand]:
            return moves
        if meant and meant[0] in needed:
            return Event("already_given", {"fruit": meant[0]})
        return Event("wrong_fruit", {"fruit": in_hand[0]}) if in_hand else Event("no_fruit")

    def go_together(self, first: Move, second: Move) -> bool:
        fruits = {move.slots.get("fruit") for move in (first, second)}
        return fruits == set(FRUITS)

    def suggestion(self) -> Move:
        if self.state == "keep_or_give":
            fruit = self._in_hand[0]
            return Move("give" if self.position.brush[fruit] < COMFORTABLE else "keep", {"fruit": fruit})
        return Move("borrow_die") if self.state == "roll" and self.settings.own_box else self.choices()[0]

    def _prefer(self, random: Random, intent: str) -> Move:
        return next((move for move in self.choices() if move.intent == intent), None) or self.suggestion()

    PLAYING_STYLES: ClassVar = {
        "keep": partial(_prefer, intent="keep"),
        "give": partial(_prefer, intent="give"),
    }

    # Telling how things stand

    def question(self) -> Event:
        if self.state == "keep_or_give":
            fruit, count = self._in_hand[0], self.position.brush[self._in_hand[0]]
            named = "named" if self.position.face == "both" else "plain"
            stock = "low" if count <= ENOUGH else "ample"
            return Event(self.state, {"fruit": fruit, "count": count, "stock": stock, "style": named})
        return Event("die" if self.state == "roll" and self.settings.own_box else self.state)

    def hint(self) -> Event:
        if self.state == "keep_or_give":
            move = self.suggestion()
            fruit = move.slots["fruit"]
            return Event(f"hint_{move.intent}", {"fruit": fruit, "count": self.position.brush[fruit]})
        return Event("hint_bridge") if self.state == "bridge" else super().hint()

    def _trip(self) -> Slots:
        return self._errand if self.state in ("bridge", "fell") else {}

    def _patients(self) -> Slots:
        baskets = self.position.baskets
        return {"count": baskets.total, "outcome": self.state, **baskets.counts()}

    TALK_DETAILS: ClassVar = {
        "how_long": lambda game: {"count": game.position.tree.total},
        "why_give": lambda game: {"variant": game.settings.options["variant"]},
        "errand": _trip,
        "last_roll": lambda game: {"face": game.position.face} if game.position.face else {},
        "patients_now": _patients,
    }

    def score(self) -> list[Event]:
        orchard = self.position
        piles = [Event("pile", {"player": name, "count": size}) for name, size in self._pile_sizes().items()]
        return [Event("score", {"count": orchard.tree.total, **orchard.brush.counts()}), *piles]

    def holdings(self, seat: int) -> list[Event]:
        pile = self.position.piles[seat]
        return [Event("holdings", {"player": self.seats.names[seat], "count": pile.total, **pile.counts()})]

    def facts(self) -> dict[str, Any]:
        orchard = self.position
        heaps = [*zip(self.seats.names, orchard.piles, strict=False)]
        heaps += [("tree", orchard.tree), ("brush", orchard.brush)]
        facts = {f"{name}.{kind}": count for name, heap in heaps for kind, count in heap.counts().items()}
        baskets = {"robin.apples": orchard.baskets.apple, "dormouse.pears": orchard.baskets.pear}
        return {**facts, **baskets, "box": orchard.box.total}

    def view(self) -> dict[str, Any]:
        orchard = self.position
        heaps = {
            name: getattr(orchard, name).counts() for name in ("tree", "brush", "hand", "baskets", "box")
        }
        piles = [pile.counts() for pile in orchard.piles[: len(self.seats.names)]]
        return {**heaps, "piles": piles, "die": orchard.face, "bridges": self._bridges}

    def is_sound(self) -> bool:
        orchard = self.position
        heaps = [orchard.tree, orchard.brush, orchard.hand, orchard.baskets, orchard.box, *orchard.piles]
        return (
            len(orchard.piles) == self.MAX_PLAYERS
            and all(sum(heap[fruit] for heap in heaps) == self._on_tree + ENOUGH for fruit in FRUITS)
            and all(seat < len(self.seats.names) for seats in orchard.givers.values() for seat in seats)
            and (self.state not in ("bridge", "fell") or orchard.face in MEDICINE)
            and (self.state == "keep_or_give") == (orchard.hand.total > 0)
        )
