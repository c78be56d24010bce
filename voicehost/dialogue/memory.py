"""What the host remembers of a family from one day to the next. It holds no speech, and nothing of health."""

from collections.abc import Mapping
from typing import Any, Self

import msgspec

from voicehost.errors import VoicehostError

VERSION = 1


class Child(msgspec.Struct, frozen=True, omit_defaults=True):
    animal: str | None = None
    """The one that they chose to be. Empty once they have given it up."""
    taught: tuple[str, ...] = ()
    """The lines whose teaching wording they have heard."""
    won: tuple[str, ...] = ()
    """Each a game and its options."""
    kept: dict[str, int] = {}
    """What games have kept for next time, by `GAME.name`."""


class Memory(msgspec.Struct, frozen=True):
    children: dict[str, Child] = {}
    """By name. The last to choose an animal comes last."""
    heard: dict[str, tuple[str, ...]] = {}
    """The stories and the like, and games' fresh draws by `GAME.stream`: each kind with its latest last."""
    places: dict[str, int] = {}
    """How far each line has come through its wordings, by its name and tags."""

    def plus(self, news: Self) -> "Memory":
        """Only news is ever written, so two speakers share one record, and what is erased stays so."""
        children = dict(self.children)
        for name, new in news.children.items():
            old = children.pop(name, Child()) if new.animal else children.get(name, Child())
            animal = old.animal if new.animal is None else new.animal
            taught, won = _joined(old.taught, new.taught), _joined(old.won, new.won)
            children[name] = Child(animal, taught, won, old.kept | new.kept)
        heard = {kind: _joined(self.heard.get(kind, ()), new) for kind, new in news.heard.items()}
        return Memory(children, self.heard | heard, self.places | news.places)

    def child(self, name: str) -> Child:
        return self.children.get(name, Child())

    def chosen_animals(self) -> list[str]:
        """The names of children who go by an animal of their choice, the latest first."""
        children = reversed(self.children.items())
        return [name for name, child in children if child.animal and name == child.animal.capitalize()]


def _joined(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    return (*(each for each in old if each not in new), *new)


def as_record(memory: Memory) -> dict[str, Any]:
    record: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(memory))
    return {"version": VERSION, **{name: part for name, part in record.items() if part or name != "places"}}


def from_record(record: Mapping[str, Any]) -> Memory:
    try:
        version = msgspec.convert(record, dict[str, Any]).get("version", VERSION)
        if version == VERSION:
            return msgspec.convert(record, Memory)
    except msgspec.ValidationError as error:
        raise VoicehostError(f"the family's record is damaged ({error}); start a new one.") from error
    raise VoicehostError(f"the family's record has the format {version!r}; upgrade voicehost to read it.")
