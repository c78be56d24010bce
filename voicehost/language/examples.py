"""Example sentences in prompts/, and what each stands for."""

from pathlib import Path
from typing import NamedTuple

from voicehost.errors import VoicehostError
from voicehost.games.game import Move

NO_REQUEST = ("chat", "pretend", "question")
"""The labels of talk that asks for nothing."""


class Label(NamedTuple):
    game: str | None
    intent: str
    slots: tuple[tuple[str, str | int], ...] = ()

    @classmethod
    def parse(cls, key: str, path: Path) -> "Label":
        """From a key such as `sparrows.fly bird=red`."""
        name, *pairs = key.split() or [""]
        slots = [pair.partition("=")[::2] for pair in sorted(pairs)]
        if not name or not all(slot and value for slot, value in slots):
            raise VoicehostError(
                f"{path}: {key!r} is no key for examples; write it like sparrows.fly bird=red."
            )
        game, _, intent = name.rpartition(".")
        return cls(game or None, intent, tuple((slot, int(v) if v.isdecimal() else v) for slot, v in slots))

    @classmethod
    def of(cls, move: Move) -> "Label":
        return cls(None, move.intent, tuple(sorted(move.slots.items())))

    @property
    def move(self) -> Move:
        return Move(self.name, dict(self.slots))

    def agrees_with(self, other: "Label") -> bool:
        """One may leave a slot open that the other fills."""
        theirs = dict(other.slots)
        return self.name == other.name and all(theirs.get(slot, value) == value for slot, value in self.slots)

    @property
    def name(self) -> str:
        return f"{self.game}.{self.intent}" if self.game else self.intent

    @property
    def topic(self) -> str | None:
        """Names the line that answers this talk."""
        return str(self.slots[0][1]) if self.intent in NO_REQUEST and self.slots else None

    def __str__(self) -> str:
        return " ".join([self.name, *(f"{slot}={value}" for slot, value in self.slots)])


Likely = dict[Label, float]
"""Each with its probability."""


class Examples(NamedTuple):
    label: Label
    texts: str | list[str]
    """As written, since most hosts never look at them."""
    file: Path
    is_learnt: bool
    """The model was trained on them."""
    is_a_games: bool
    """Neither learnt nor a family's."""

    @property
    def sentences(self) -> list[str]:
        rows = self.texts.splitlines() if isinstance(self.texts, str) else self.texts
        return [row.strip() for row in rows if row.strip()]
