"""The transitions, intents and lines that no transcript reaches."""

from typing import NamedTuple

from voicehost.devtools.graph import label, machines
from voicehost.devtools.transcripts.judge import Turn
from voicehost.devtools.vocabulary import without_game
from voicehost.games.flow import Step
from voicehost.language.prompts import Prompts


class Gaps(NamedTuple):
    missed: list[str]
    total: int


class Coverage:
    def __init__(self, prompts: Prompts, only: str | None = None) -> None:
        """`only` is a game, or `host` for what belongs to no game."""
        self._prompts, self._only = prompts, only
        self._steps: set[int] = set()
        """By identity, since two games may have equal rows."""
        self._intents: set[str] = set()
        self._lines: set[str] = set()
        self._game: str | None = None

    def note(self, turn: Turn) -> None:
        reply = turn.reply
        self._steps.update(map(id, reply.steps))
        self._lines.update(line.id for line in reply.lines)
        if reply.intent:
            self._intents.update((reply.intent, f"{self._game}.{reply.intent}"))
        self._game = reply.game

    def gaps(self) -> dict[str, Gaps]:
        tables = [each for owner, some in machines().items() if self._counts(owner) for each in some.items()]
        rows = [(name, step) for name, flow in tables for step in flow.steps]
        untaken = [f"{name}: {_describe(step)}" for name, step in rows if id(step) not in self._steps]
        intents = [key for key in self._prompts.phrases if self._counts(_owner(key))]
        # A line with no words is only a sound, or leads on to others.
        spoken = (key for key, line in self._prompts.lines.items() if any(w for _, w in line.variants))
        lines = [key for key in spoken if self._counts(_owner(key))]
        return {
            "transitions": Gaps(untaken, len(rows)),
            "intents": Gaps([key for key in intents if key not in self._intents], len(intents)),
            "lines": Gaps([key for key in lines if key not in self._lines], len(lines)),
        }

    def _counts(self, owner: str) -> bool:
        return self._only in (None, owner)

    def shortfalls(self, percent: float) -> list[str]:
        return [
            f"{kind}: {gaps.total - len(gaps.missed)} of {gaps.total} is under {percent:g}%"
            for kind, gaps in self.gaps().items()
            if 100 * (gaps.total - len(gaps.missed)) < percent * gaps.total
        ]

    def report(self) -> str:
        rows = []
        for kind, (missed, total) in self.gaps().items():
            rows.append(f"{kind}: {total - len(missed)} of {total} reached{'; missing:' if missed else ''}")
            rows += [f"  {name}" for name in missed]
        return "\n".join(rows)


def _owner(key: str) -> str:
    return key.partition(".")[0] if without_game(key) != key else "host"


def _describe(step: Step) -> str:
    return f"{label(step)}: {' | '.join(step.sources)} -> {step.dest or 'the same'}"
