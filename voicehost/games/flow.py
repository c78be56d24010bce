"""A table of steps, run by a `transitions` machine.

A table is read from the top: the first row whose trigger, source and condition fit is taken.
Rows with the trigger `THEN` take themselves, so one move can pass through several states
before it rests at the next question.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from transitions import Event, EventData, Machine, MachineError, Transition

THEN = "then"
_MOST_STEPS = 100_000


class Step(NamedTuple):
    """One row. `when` and `do` are methods of the model, by name, or functions of it.

    `do` is also given the move's slots. With no `dest`, the state stays as it is.
    """

    trigger: str
    source: str | tuple[str, ...]
    dest: str | None
    when: str | Callable[[Any], bool] | None = None
    do: str | Callable[[Any, Any], None] | None = None

    @property
    def sources(self) -> tuple[str, ...]:
        return (self.source,) if isinstance(self.source, str) else self.source

    def holds(self, model: Any) -> bool:
        when = self.when
        return when is None or bool(getattr(model, when)() if isinstance(when, str) else when(model))

    def take(self, model: Any, argument: Any) -> None:
        if isinstance(self.do, str):
            getattr(model, self.do)(argument)
        elif self.do:
            self.do(model, argument)
        if self.dest:
            model.state = self.dest


class _Row(Transition):
    """The library's own goes through lists of hooks that no table has, which is a fifth of a game's time."""

    def __init__(self, step: Step, source: str) -> None:
        super().__init__(source, step.dest)  # type: ignore[arg-type]  # None stays in the state.
        self.step = step

    def execute(self, event_data: EventData) -> bool:
        if fits := self.step.holds(event_data.model):
            argument, taken = event_data.args
            self.step.take(event_data.model, argument)
            taken.append(self.step)
        return fits


class Flow:
    """One machine serves every model, which keeps games cheap to make and to copy."""

    def __init__(self, initial: str, steps: Iterable[Step]) -> None:
        self.initial = initial
        self.steps = tuple(steps)
        ends = (state for step in self.steps for state in (*step.sources, step.dest) if state)
        self.states = tuple(dict.fromkeys(ends))
        self.machine = Machine(None, list(self.states), initial, send_event=True, auto_transitions=False)
        self._rows: dict[tuple[str, str], list[Step]] = {}
        for step in self.steps:
            event = self.machine.events.setdefault(step.trigger, Event(step.trigger, self.machine))
            for source in step.sources:
                event.add_transition(_Row(step, source))
                self._rows.setdefault((step.trigger, source), []).append(step)
        self.triggers: Callable[[str], list[str]] = cache(self.machine.get_triggers)

    def allows(self, model: Any, trigger: str) -> bool:
        """As the library's `may_trigger`, which it gives only to models that are bound to the machine."""
        # `any` takes twice as long, and this is asked dozens of times a turn.
        for step in self._rows.get((trigger, model.state), ()):  # noqa: SIM110
            if step.holds(model):
                return True
        return False

    def take(self, model: Any, trigger: str, argument: Any) -> list[Step]:
        """The trigger's row, if one fits."""
        taken: list[Step] = []
        self.machine.events[trigger].trigger(model, argument, taken)
        return taken

    def fire(self, model: Any, trigger: str, argument: Any) -> list[Step]:
        """Take the trigger's row and every `THEN` row after it, and return them."""
        return [*self.take(model, trigger, argument), *self.settle(model, argument)]

    def settle(self, model: Any, argument: Any) -> list[Step]:
        taken: list[Step] = []
        while self.allows(model, THEN):
            taken += self.take(model, THEN, argument)
            if len(taken) > _MOST_STEPS:
                raise MachineError(f"the THEN rows at {model.state} go round for ever")
        return taken
