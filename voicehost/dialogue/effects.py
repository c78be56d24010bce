"""What the host wants done in the world. It returns these with a reply, and the runtime carries them out."""

from dataclasses import dataclass, field
from typing import NamedTuple

from voicehost.dialogue.memory import Memory
from voicehost.dialogue.voice import Manner
from voicehost.games.registry import AnyGame

NOTE = "note"
"""In place of a need: something for a grown-up to know, which the child did not ask to have told."""
PRETEND = "pretend"


@dataclass(frozen=True)
class Check:
    """The child is being asked whether they need a grown-up. Unless it is ended, it is an `Alert`."""

    words: str
    seconds: float
    need: str | None = None
    """`NOTE`, if no answer is to be only a note."""


@dataclass(frozen=True)
class EndCheck:
    """The child is all right, or an `Alert` has taken over."""


@dataclass(frozen=True)
class Alert:
    """Fetch a grown-up."""

    need: str | None = None
    """What the child wants, such as `drink`; or `NOTE`. None is a danger."""
    words: str = ""
    about: str | None = None
    """Of a note: the kind of worry, or `PRETEND`. None is a faint chance of a danger, and no answer."""
    is_repeat: bool = field(default=False, compare=False)
    """The child is only calling out while they wait."""


@dataclass(frozen=True)
class Answered:
    """A grown-up has come, so need not be told again."""


@dataclass(frozen=True)
class Timer:
    """Send `TimeUp` after this long, unless there has been another reply."""

    seconds: float


@dataclass(frozen=True)
class Limit:
    """Play is to end within this many minutes, if it would not end sooner."""

    minutes: float


@dataclass(frozen=True)
class Extend:
    """Play may go on for this many minutes more. Only a grown-up can ask for it."""

    minutes: float


class SavedGame(NamedTuple):
    match: str
    game: AnyGame
    manner: Manner
    put_aside: bool = False
    """Left on purpose, so opened only on request."""


@dataclass(frozen=True)
class Save:
    saved: SavedGame


@dataclass(frozen=True)
class Delete:
    match: str


@dataclass(frozen=True)
class Hold:
    """No other host may take up this game. Every other one is let go."""

    match: str | None


@dataclass(frozen=True)
class FindOldGame:
    """If another saved game is waiting, send it back as `Found`."""

    other_than: str = ""
    put_aside: bool = True
    """Whether one that the child left for another will do."""
    game: str | None = None


@dataclass(frozen=True)
class Remember:
    """Add this to the family's record."""

    news: Memory


HelpEffect = Check | EndCheck | Alert | Answered
Effect = HelpEffect | Timer | Limit | Extend | Save | Delete | Hold | FindOldGame | Remember
