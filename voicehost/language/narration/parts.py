"""The pieces of a reply that a voice performs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from voicehost.games.sounds import Note


@dataclass(frozen=True)
class Line:
    """One line of prompts/, worded and filled in. It may hold several sentences."""

    id: str
    text: str
    speed: float = 1.0
    """Below 1 is slower. The child's requests, gentle mode and the verse's pace are already in it."""
    volume: float = 1.0
    """A factor on the voice's ordinary level, from 0.2 to 1.6."""
    pause: float = 0.0
    """Seconds of extra quiet after the line. Most of it comes between its sentences too."""
    why: str = field(default="", compare=False)
    """The answer, should a child ask why."""
    picture: str = field(default="", compare=False)
    """The name of the game's drawing of what it tells."""


@dataclass(frozen=True)
class Sound:
    """A sound effect. It brings its own notes, so there is none that a voice cannot make."""

    name: str
    notes: tuple[Note, ...]
    volume: float = 1.0


@dataclass(frozen=True)
class Recording:
    """A stretch of a grown-up's own voice. Only whoever plays it calls `read`."""

    read: Callable[[float, float], bytes]
    """The 16-bit samples between two moments, at the voice's rate."""
    start: float
    end: float
    volume: float = 1.0


Part = Line | Sound | Recording
RecordedKind = Literal["verse", "goodnight", "story"]


class Recorded(NamedTuple):
    """Something that a grown-up has recorded for keeping."""

    id: str
    kind: RecordedKind
    title: str
    picture: str
    pages: tuple[Recording, ...]
    """Cut at its pauses, so that a story can be taken up again near where it was left."""
