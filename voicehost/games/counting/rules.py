"""Worms and Apples: each number story brings a small goal nearer, however it is answered.

Each child stands on a ladder with three rungs to a level. Every answer that is right first time
climbs further than the one before, up to a whole level. A slip goes down a rung, and starts that run afresh.
"""

from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import msgspec

from voicehost.games import THEN, WON, Event, Flow, Game, Move, Note, Slots, Step
from voicehost.games.counting.sums import KINDS, LEVELS, MOST, THINGS, Sum, numbers_for

GOALS = ("picnic", "cake", "kite", "lanterns", "bed", "balloons", "garden", "boats")
ROUNDS, GENTLE_ROUNDS = 8, 6
RUNGS, FINGERS = 3, 10
TOP, FIRST_SUMS = len(LEVELS), 3
LEVEL_AT_AGE = {2: 1, 3: 1, 4: 1, 5: 3, 6: 4, 7: 5, 8: 6, 9: 6, 10: 6}

_ASKED = ("kind", "thing", "noise", "a", "b", "c", "count", "step", "jumps", "few", *KINDS, *THINGS)
_SOLVED = (*_ASKED, "answer", "counted", "midway")
_PROGRESS = ("goal", "count", "left", *GOALS)


class Outing(msgspec.Struct):
    goal: str = ""
    rounds: int = ROUNDS
    done: int = 0
    sum: Sum = msgspec.field(default_factory=Sum)
    buttons: list[int] = []
    was_helped: bool = False


class Counting(Game[Outing]):
    ID = "counting"
    MAX_PLAYERS = 4
    SMALL_GAME = True
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS: ClassVar = {"ting": [Note("bell", 784, 0.25), Note("bell", 1175, 0.4, 0.1)]}
    CHANCE: ClassVar = {
        "sum_goal": GOALS,
        "sum_story": tuple(f"{kind}_{thing}" for kind in KINDS for thing in THINGS),
        "sum_numbers": tuple(range(MOST + 1)),
        "sum_buttons": tuple(range(MOST + 1)),
    }
    TELLS: ClassVar = {
        **dict.fromkeys(("ask.answer", "how_many", "tip", *(f"story.{kind}" for kind in KINDS)), _ASKED),
        **dict.fromkeys(("right", "sum", "together", "working"), (*_SOLVED, "helped", "missed")),
        **dict.fromkeys(("goal", "halfway", "won", "score"), _PROGRESS),
        **dict.fromkeys(("harder", "easier"), ("no_further",)),
        **dict.fromkeys(("your_turn", "last_one", "stuck", "too_big"), ()),
        "not_yet": ("close",),
        "aged": ("age",),
    }
    FINAL_EVENTS = frozenset({"right", "together", "harder", "easier", "aged"})
    FLOW = Flow(
        "answer",
        [
            Step(THEN, "answer", "answer", when="is_new", do="set_out"),
            Step("answer", "answer", "answered", do="judge"),
            Step("stuck", "answer", "answered", when="was_helped", do="work_out"),
            Step("stuck", "answer", "answer", do="help_out"),
            Step("reveal", "answer", "answered", do="work_out"),
            Step("harder", "answer", "answer", do="go_up"),
            Step("easier", "answer", "answer", do="go_down"),
            Step("age", "answer", "answer", do="suit_age"),
            Step(THEN, "answered", "answer", when="is_unsolved"),
            Step(THEN, "answered", WON, when="is_finished", do="celebrate"),
            Step(THEN, "answered", "answer", do="go_on"),
        ],
    )

    def set_up(self) -> Outing:
        return Outing()

    def facts(self) -> dict[str, Any]:
        position = self.position
        return {
            "goal": position.goal,
            "done": position.done,
            "level": self.level,
            "kind": position.sum.kind,
            "answer": position.sum.answer,
        }

    def view(self) -> dict[str, Any]:
        position = self.position
        progress = {"goal": position.goal, "done": position.done, "rounds": position.rounds}
        return progress | msgspec.structs.asdict(position.sum)

    def moves_for(self, intent: str) -> list[Move]:
        if intent == "answer":
            return [Move(intent, {"number": number}) for number in range(MOST + 1)]
        return [Move(intent, {"age": age}) for age in LEVEL_AT_AGE] if intent == "age" else [Move(intent)]

    def interpret(self, request: Move) -> list[Move] | Event:
        # "A million!" is a joke, and costs no try.
        return Event("too_big") if request.slots.get("number", 0) > MOST else super().interpret(request)

    def choices(self) -> list[Move]:
        return [Move("answer", {"number": number}) for number in self.position.buttons]

    def question(self) -> Event:
        return Event("answer", self._asked())

    def suggestion(self) -> Move:
        """A child is not praised for an answer that the host gave."""
        is_teddy = self.seats.turn == self.seats.teddy
        return Move("answer", {"number": self.position.sum.answer}) if is_teddy else Move("reveal")

    def hint(self) -> Event:
        return Event("tip", self._asked())

    def score(self) -> list[Event]:
        return [Event("score", self._progress())]

    # Conditions

    def is_new(self) -> bool:
        return not self.position.goal

    def was_helped(self) -> bool:
        return self.position.was_helped

    def is_unsolved(self) -> bool:
        return bool(self.position.buttons)

    def is_finished(self) -> bool:
        return self.position.done == self.position.rounds

    # Moves

    def set_out(self, slots: Slots) -> None:
        rounds = GENTLE_ROUNDS if self.settings.gentle else ROUNDS
        # Everybody gets as many turns.
        self.position.rounds = rounds + -rounds % len(self.seats.present)
        self.position.goal = self.draw_fresh("sum_goal")
        self._set_sum()
        self.tell("goal", **self._progress())
        self._tell_story()

    def judge(self, slots: Slots) -> None:
        position, number = self.position, slots["number"]
        if number == position.sum.answer and not position.was_helped:
            self._climb()
            self._solve("right")
        elif number == position.sum.answer:
            self._slip(1)
            self._solve("right", helped=True)
        elif position.was_helped:
            self._slip(2)
            self._solve("together", missed=True)
        else:
            position.buttons = [each for each in position.buttons if each != number]
            self.tell("not_yet", close=abs(number - position.sum.answer) == 1)
            self._give_tip()

    def help_out(self, slots: Slots) -> None:
        self.tell("stuck")
        self._give_tip()

    def work_out(self, slots: Slots) -> None:
        self._slip(2)
        self._solve("together")

    def go_up(self, slots: Slots) -> None:
        self.tell("harder", no_further=not self._move_to(max(self.level + 1, FIRST_SUMS)))
        self._start_afresh()

    def go_down(self, slots: Slots) -> None:
        self.tell("easier", no_further=not self._move_to(self.level - 1))
        self.for_next_time("stride", 0)
        self._start_afresh()

    def suit_age(self, slots: Slots) -> None:
        self._move_to(LEVEL_AT_AGE[slots["age"]] - self.settings.gentle)
        self.for_next_time("stride", 1)
        self.tell("aged", age=slots["age"])
        self._start_afresh()

    def go_on(self, slots: Slots) -> None:
        position = self.position
        if position.done == position.rounds // 2:
            self.tell("halfway", **self._progress())
        elif position.done == position.rounds - 1:
            self.tell("last_one")
        self.pass_turn(slots)
        self._start_afresh()

    def celebrate(self, slots: Slots) -> None:
        self.tell("won", **self._progress())

    # The ladder

    @property
    def rung(self) -> int:
        """A new child starts in the middle of the first level."""
        return min(max(self.last_time("rung", 1), 0), TOP * RUNGS - 1)

    @property
    def level(self) -> int:
        return max(1, self.rung // RUNGS + 1 - self.settings.gentle)

    def _climb(self) -> None:
        stride = self.last_time("stride", RUNGS)
        self.for_next_time("rung", self.rung + stride)
        self.for_next_time("stride", min(stride + 1, RUNGS))

    def _slip(self, rungs: int) -> None:
        self.for_next_time("rung", max(self.rung - rungs, 0))
        self.for_next_time("stride", 0)

    def _move_to(self, level: int) -> bool:
        """Whether that made a difference."""
        before, below = self.level, level - 1 + self.settings.gentle
        self.for_next_time("rung", min(max(below, 0), TOP - 1) * RUNGS + 1)
        return self.level != before

    # One sum

    def _start_afresh(self) -> None:
        self._set_sum()
        self._tell_story()

    def _set_sum(self) -> None:
        position, level = self.position, self.level
        stories = [f"{kind}_{thing}" for kind in LEVELS[level] for thing in THINGS]
        others = [story for story in stories if not story.endswith(position.sum.thing) or not position.done]
        kind, _, thing = self.draw_fresh("sum_story", others).rpartition("_")
        position.sum = Sum(kind, thing, *numbers_for(kind, level, partial(self.draw_fresh, "sum_numbers")))
        # The answer may be anywhere among its neighbours, so that its place is no clue.
        answer, size = position.sum.answer, 3 if level == 1 else 4
        least = max(answer - size + 1, 0 if kind == "take" else 1)
        lowest = self.draw("sum_buttons", range(least, min(answer, MOST - size + 1) + 1))
        position.buttons, position.was_helped = list(range(lowest, lowest + size)), False

    def _tell_story(self) -> None:
        # Teddy's sum is told with its answer, so that a child does not wait through two stories.
        if self.seats.turn != self.seats.teddy:
            self.tell("your_turn")
            self.tell(f"story.{self.position.sum.kind}", **self._asked())

    def _give_tip(self) -> None:
        self.position.was_helped = True
        self.tell("tip", **self._asked())

    def _solve(self, event: str, **how: bool) -> None:
        position, sum_ = self.position, self.position.sum
        position.done, position.buttons = position.done + 1, []
        working = {"answer": sum_.answer, "counted": list(map(str, sum_.counted)), "midway": sum_.a + sum_.b}
        self.tell(event, **self._asked(), **working, **how)

    def _asked(self) -> dict[str, Any]:
        sum_ = self.position.sum
        step = sum_.b - sum_.a if sum_.kind == "next" else 1
        heard = {"noise": f"{sum_.thing}_noise", "count": sum_.a}
        tags = {"jumps": step > 1, "few": max(sum_.a, sum_.answer) <= FINGERS}
        return {**msgspec.structs.asdict(sum_), **heard, **tags, "step": step}

    def _progress(self) -> dict[str, Any]:
        position = self.position
        return {"goal": position.goal, "count": position.done, "left": position.rounds - position.done}
