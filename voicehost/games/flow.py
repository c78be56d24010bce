"""A table of steps, run by a `transitions` machine.

A table is read from the top: the first row whose trigger, source and condition fit is taken.
Rows with the trigger `THEN` take themselves, so one move can pass through several states
before it rests at the next question.
"""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, NamedTuple

from transitions import EventData, Machine, MachineError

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

    def holds(self, event: EventData) -> bool:
        when, model = self.when, event.model
        return when is None or bool(getattr(model, when)() if isinstance(when, str) else when(model))

    def take(self, event: EventData) -> None:
        do, model, (argument, taken) = self.do, event.model, event.args
        if isinstance(do, str):
            getattr(model, do)(argument)
        elif do:
            do(model, argument)
        taken.append(self)


class Flow:
    """One machine serves every model, which keeps games cheap to make and to copy."""

    def __init__(self, initial: str, steps: Iterable[Step]) -> None:
        self.initial = initial
        self.steps = tuple(steps)
        ends = (state for step in self.steps for state in (*step.sources, step.dest) if state)
        self.states = tuple(dict.fromkeys(ends))
        self.machine = Machine(None, list(self.states), initial, send_event=True, auto_transitions=False)
        for step in self.steps:
            condition = step.when and step.holds
            self.machine.add_transition(
                step.trigger, list(step.sources), step.dest, condition, before=step.take
            )
        self.triggers: Callable[[str], list[str]] = cache(self.machine.get_triggers)

    def allows(self, model: Any, trigger: str) -> bool:
        """As the library's `may_trigger`, which it gives only to models that are bound to the machine."""
        event = self.machine.events.get(trigger)
        for row in event.transitions.get(model.state, ()) if event else ():
            if not row.conditions or row.conditions[0].check(
                EventData(None, event, self.machine, model, (), {})
            ):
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
