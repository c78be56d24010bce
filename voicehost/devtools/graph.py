"""A table of steps, drawn as a Mermaid state diagram."""

from collections import defaultdict
from textwrap import wrap

from voicehost.devtools.vocabulary import advice
from voicehost.dialogue.requests import TABLES
from voicehost.dialogue.stack import CLOSED
from voicehost.errors import VoicehostError
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.registry import broken_games, installed_games

_WIDTH = 44


def machines() -> dict[str, dict[str, Flow]]:
    """The tables of the host, and the one of each game."""
    return {"host": TABLES, **{name: {name: rules.FLOW} for name, rules in installed_games().items()}}


def machine_called(name: str) -> dict[str, Flow]:
    if name.casefold() in broken_games().keys() - machines().keys():
        raise broken_games()[name.casefold()]
    if name.casefold() not in machines():
        raise VoicehostError(f"there is no game called {name!r}; {advice(name, machines())}")
    return machines()[name.casefold()]


def label(step: Step) -> str:
    """As in a UML state chart: `trigger [condition] / action`."""
    when, do = (str(getattr(part, "__name__", part or "")).lstrip("_") for part in (step.when, step.do))
    parts = (step.trigger if step.trigger != THEN else "", when and f"[{when}]", do and f"/ {do}")
    return " ".join(filter(None, parts)) or THEN


def mermaid(tables: dict[str, Flow]) -> str:
    rows = []
    for name, flow in tables.items():
        own = _rows(flow)
        if len(tables) > 1:
            # Each mode closes by itself, where Mermaid would draw one state for them all.
            own = [row.replace(f"> {CLOSED}:", "> [*]:") for row in own if not row.startswith(CLOSED)]
            own = [f'state "{name}" as {name}_table {{', *(f"    {row}" for row in own), "}"]
        rows += own
    return "\n    ".join(["stateDiagram-v2", *rows])


def _rows(flow: Flow) -> list[str]:
    """Rows between the same two states share an arrow. Those that change no state stand in a note."""
    arrows: dict[tuple[str, str | None], list[Step]] = defaultdict(list)
    for step in flow.steps:
        for source in step.sources:
            arrows[source, step.dest].append(step)
    rows = [f"[*] --> {flow.initial}"]
    for (source, dest), steps in arrows.items():
        rows.append(f"{source} --> {dest}: {_caption(steps)}" if dest else _note(source, steps))
    ends = set(flow.states) - {source for source, _ in arrows}
    return [*rows, *(f"{state} --> [*]" for state in flow.states if state in ends)]


def _note(state: str, steps: list[Step]) -> str:
    return f"note right of {state}: {_caption(steps)}"


def _caption(steps: list[Step]) -> str:
    if len(steps) <= 2:
        return "<br>".join(map(label, steps))
    return "<br>".join(wrap(", ".join(dict.fromkeys(step.trigger for step in steps)), _WIDTH))
