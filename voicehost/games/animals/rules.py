"""Animal Noises: six animals hide in the barn. Know them by a noise or by clues, or call them out."""

from collections import Counter
from pathlib import Path
from typing import Any, ClassVar

from voicehost.games import THEN, WON, Event, Flow, Game, Move, Slots, Step
from voicehost.games.animals.events import EVENTS, SOUNDS
from voicehost.games.animals.pieces import (
    ALIKE,
    ANIMALS,
    CALL,
    CLUES,
    GOOD_ENOUGH,
    LISTEN,
    NOISY,
    OTHERS,
    QUIET,
    RIDDLE,
    ROUNDS,
    TRAITS,
    Barn,
)

_TRICKY, _EASIER, _EASIEST = 1, 2, 3
_PICTURES = 3
"""The fourth button asks for a clue."""
_QUIET_A_GAME = 2
"""So both kinds of animal last for five games."""


class Animals(Game[Barn]):
    ID = "animals"
    MAX_PLAYERS = 4
    SMALL_GAME = True
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS = SOUNDS
    TELLS = EVENTS
    CHANCE: ClassVar = {
        "barn_animal": ANIMALS,
        "barn_round": (LISTEN, RIDDLE, CALL),
        "barn_picture": ANIMALS,
    }
    DEFAULTS: ClassVar = {"call": Move("call")}
    MOOT = frozenset({"echo"})
    FINAL_EVENTS = frozenset({"entrance"})
    FLOW = Flow(
        "barn",
        [
            Step(THEN, "barn", "hidden", "_has_more", "_hide"),
            Step(THEN, "barn", WON, do="_parade"),
            Step(THEN, "hidden", "call", "_is_shy"),
            Step(THEN, "hidden", "who"),
            Step("guess", "who", "guessed", do="_guess"),
            Step("wonder", "who", "who", do="_answer"),
            Step("clue", "who", "who", "_has_a_clue_left", "_one_more"),
            Step("give_up", "who", "found", do="_give_up"),
            Step(THEN, "guessed", "found", "_is_right", "_cheer"),
            Step(THEN, "guessed", "who", "_has_a_clue_left", "_next_clue"),
            Step(THEN, "guessed", "found", do="_come_anyway"),
            Step("call", "call", "found", do="_call"),
            Step("give_up", "call", "found", do="_show_how"),
            Step(THEN, "found", "barn", do="_come_out"),
        ],
    )

    def set_up(self) -> Barn:
        return Barn()

    # Conditions

    def _has_more(self) -> bool:
        return len(self.position.found) < len(ROUNDS)

    def _is_shy(self) -> bool:
        return self.position.rounds[-1] == CALL

    def _has_a_clue_left(self) -> bool:
        return self.position.clue != _EASIEST

    def _is_right(self) -> bool:
        barn = self.position
        return barn.tried[-1] in (barn.hidden, *GOOD_ENOUGH.get(str(barn.hidden), ()))

    # A round

    def _hide(self, slots: Slots) -> None:
        barn, kind = self.position, self._next_kind()
        is_quiet = kind == RIDDLE and sum(each in QUIET for each in barn.found) < _QUIET_A_GAME
        among = [each for each in (QUIET if is_quiet else NOISY) if each not in barn.found]
        hidden = barn.hidden = self.draw_fresh("barn_animal", among)
        barn.rounds.append(kind)
        barn.clue = self._first_clue() if kind == RIDDLE else None
        barn.has_needed_more, barn.tried, barn.pictured = False, [], [hidden]
        while len(barn.pictured) < _PICTURES:
            barn.pictured.append(self._decoy())
        # In a fixed order, a picture's place tells nothing.
        barn.pictured.sort()
        self.tell("hiding", round=kind, last=len(barn.rounds) == len(ROUNDS))

    def _next_kind(self) -> str:
        had = self.position.rounds
        if self.seats.turn == self.seats.teddy:
            # His turn is told in one breath, and the guessing is left for the children.
            return CALL
        left = list((Counter(ROUNDS) - Counter(had)).elements())
        fitting = [kind for kind in left if kind != had[-1]] if had else [LISTEN]
        return str(self.draw("barn_round", fitting or left))

    def _decoy(self) -> str:
        barn = self.position
        taken = {*barn.found, *barn.tried, *barn.pictured, *ALIKE.get(str(barn.hidden), ())}
        among = NOISY if barn.rounds[-1] == LISTEN else ANIMALS
        return str(self.draw("barn_picture", [each for each in among if each not in taken]))

    def _first_clue(self) -> int:
        return (
            _EASIER if self.settings.gentle else min(max(self.last_time("first_clue", _TRICKY), 0), _EASIER)
        )

    def _adjust(self, easier: int) -> None:
        # Gentle play says nothing of what a child can do.
        if self.position.rounds[-1] == RIDDLE and not self.settings.gentle:
            self.for_next_time("first_clue", min(max(self._first_clue() + easier, 0), _EASIER))

    def _guess(self, slots: Slots) -> None:
        barn, guess = self.position, slots["animal"]
        barn.tried.append(guess)
        if self._is_right():
            return
        if guess in barn.pictured:
            barn.pictured[barn.pictured.index(guess)] = self._decoy()
        self.tell(
            "wrong", guess=guess, close=guess in ALIKE.get(str(barn.hidden), ()), out=guess in barn.found
        )

    def _next_clue(self, slots: Slots) -> None:
        barn = self.position
        barn.clue = _EASIER if barn.clue is None else min(barn.clue + 1, _EASIEST)
        barn.has_needed_more = True

    def _one_more(self, slots: Slots) -> None:
        self.tell("one_more")
        self._next_clue(slots)

    def _answer(self, slots: Slots) -> None:
        self.tell("owns_up", trait=slots["trait"], is_so=self.position.hidden in TRAITS[slots["trait"]])
        self._next_clue(slots)

    def _cheer(self, slots: Slots) -> None:
        barn = self.position
        self.tell("right", animal=barn.hidden, at_once=barn.clue is not None and not barn.has_needed_more)
        self._adjust(-1 if not barn.has_needed_more else barn.clue == _EASIEST)

    def _give_up(self, slots: Slots) -> None:
        self.tell("given_up")
        self._adjust(1)

    def _come_anyway(self, slots: Slots) -> None:
        self.tell("comes_anyway")
        self._adjust(1)

    def _call(self, slots: Slots) -> None:
        animal, noise = self.position.hidden, slots.get("noise")
        self.tell("called", animal=animal, same=noise == animal, other=noise in NOISY and noise)

    def _show_how(self, slots: Slots) -> None:
        self.tell("shown", animal=self.position.hidden)

    def _come_out(self, slots: Slots) -> None:
        barn = self.position
        barn.found.append(str(barn.hidden))
        barn.hidden = None
        self.tell("entrance", animal=barn.found[-1])
        self.seats.pass_turn()

    def _parade(self, slots: Slots) -> None:
        self.tell("parade", animals=list(self.position.found))

    # Moves

    def moves_for(self, intent: str) -> list[Move]:
        if intent == "guess":
            return [Move(intent, {"animal": animal}) for animal in (*ANIMALS, *OTHERS)]
        if intent == "wonder":
            return [Move(intent, {"trait": trait}) for trait in TRAITS]
        if intent == "call":
            return [Move(intent), *(Move(intent, {"noise": animal}) for animal in NOISY)]
        return [Move(intent)]

    def choices(self) -> list[Move]:
        if self.state != "who":
            return [Move("call")] if self.state == "call" else []
        guesses = [Move("guess", {"animal": animal}) for animal in self.position.pictured]
        return [*guesses, Move("clue" if self._has_a_clue_left() else "give_up")]

    def interpret(self, request: Move) -> list[Move] | Event:
        barn, intent, noise = self.position, request.intent, request.slots.get("noise")
        if intent == "give_up":
            return [Move(intent)]
        if self.state == "call":
            return [Move("call", {"noise": noise} if noise else {})]
        is_copied = noise in barn.found or (noise == barn.hidden and barn.clue is None)
        if intent == "call" and (is_copied or not noise):
            return Event("echo")
        if intent in ("call", "guess"):
            # To a clue, "moo" is as good as "cow".
            animal = request.slots.get("animal", noise)
            return [Move("guess", {"animal": animal})] if animal else Event("which_one")
        if intent == "clue" and not self._has_a_clue_left():
            return self.hint()
        return super().interpret(request)

    def suggestion(self) -> Move:
        """Never a guess, which would be a peek or a wrong steer."""
        return Move("call" if self.state == "call" else "give_up")

    # Telling how things stand

    def question(self) -> Event:
        barn = self.position
        if self.state == "call":
            return Event("call", {"animal": barn.hidden})
        clue = None if barn.clue is None else CLUES[barn.clue]
        return Event("who", {"animal": barn.hidden, "clue": clue, "noise": barn.rounds[-1] == LISTEN})

    def hint(self) -> Event:
        if self.state == "call":
            return Event("hint_call", {"animal": self.position.hidden})
        return Event("hint", {"animals": list(self.position.pictured)})

    def _progress(self) -> Slots:
        found = self.position.found
        return {"count": len(found), "left": len(ROUNDS) - len(found), "animals": list(found)}

    TALK_DETAILS: ClassVar = {"how_long": _progress}

    def score(self) -> list[Event]:
        return [Event("score", self._progress())]

    def facts(self) -> dict[str, Any]:
        barn = self.position
        return {
            "found": len(barn.found),
            "round": barn.rounds[-1] if barn.hidden else None,
            "clue": CLUES[barn.clue] if barn.hidden and barn.clue is not None else None,
        }

    def view(self) -> dict[str, Any]:
        barn = self.position
        # The shy one has been named already. Any other is a secret.
        peeping = barn.hidden if barn.hidden and self._is_shy() else None
        return {"found": list(barn.found), "hiding": len(ROUNDS) - len(barn.found), "peeping": peeping}
