"""What every game has in common: moves in, events out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

import msgspec

from voicehost.games.chance import Chance
from voicehost.games.flow import Flow
from voicehost.games.seats import Seats
from voicehost.games.sounds import Note

P = TypeVar("P", bound=msgspec.Struct)
T = TypeVar("T")
Slots = Mapping[str, Any]
WON, LOST = "won", "lost"
LENGTH, QUICK = "length", "quick"
"""An option that any game may have, and its value for a game of a few minutes."""


class Move(msgspec.Struct, frozen=True, omit_defaults=True):
    intent: str
    slots: dict[str, Any] = {}


class Event(NamedTuple):
    """Something to tell. The line `GAME.name` in prompts/ gives it words."""

    name: str
    details: Slots = MappingProxyType({})


class Settings(msgspec.Struct):
    options: dict[str, str | int] = {}
    gentle: bool = False
    own_box: bool = False


class PlayedMove(msgspec.Struct, omit_defaults=True):
    player: str
    intent: str
    slots: dict[str, Any] = {}
    chance: list[str] = []


class Past(NamedTuple):
    """What earlier games have left for this one."""

    drawn: Mapping[str, tuple[str, ...]] = MappingProxyType({})
    """By stream, the latest last."""
    kept: Mapping[tuple[str, str], int] = MappingProxyType({})
    """By player and name."""


class Game(ABC, Generic[P]):
    """A game rests in a state of `FLOW`: a question's name, `won` or `lost`."""

    ID: ClassVar[str]
    MAX_PLAYERS: ClassVar[int]
    FLOW: ClassVar[Flow]
    SMALL_GAME: ClassVar[bool] = False
    """It is offered after the board games, begins with no questions, and is not saved."""
    PATIENT_IS_A_TOY: ClassVar[bool] = False
    """So what ails "him", "her" or "it" is pretend."""
    PROMPTS: ClassVar[Path | None] = None
    """The folder of a plugged-in game's own prompts."""
    PICTURE_FOLDER: ClassVar[Path | None] = None
    """The folder that holds its `index.js`, for the picture board."""
    SOUND_EFFECTS: ClassVar[Mapping[str, Sequence[Note]]] = {}
    """Sounds that lines can name."""
    TELLS: ClassVar[Mapping[str, Sequence[str]] | None] = None
    """Each event that it can tell, and the details and tags that the wordings may use. For `check`."""
    PLAYING_STYLES: ClassVar[Mapping[str, Callable[[Any, Random], "Move"]]] = {}
    """Further policies for `simulate`."""
    TALK_DETAILS: ClassVar[Mapping[str, Callable[[Any], Slots]]] = {}
    """For each topic whose answer depends on the position, the details for its line `talk.TOPIC`."""
    OPTIONS: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """Each option's values, the default first."""
    HARDER_LEVELS: ClassVar[Sequence[Mapping[str, str | int]]] = ()
    """The options that "make it harder" offers, in rising order."""
    CHANCE: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """Each stream of chance, and the values that it can give."""
    FINAL_EVENTS: ClassVar[frozenset[str]] = frozenset()
    """Events that reveal a secret, so that the move behind them cannot be taken back."""
    MOOT: ClassVar[frozenset[str]] = frozenset()
    """Refusals of what has happened anyway. They do not hold up a move made in the same breath."""
    REPORTS: ClassVar[frozenset[str]] = frozenset()
    """Questions about the real box, which only a child can answer."""
    DEFAULTS: ClassVar[Mapping[str, Move]] = {}
    """The move that silence or an unclear answer makes at a question."""
    ROLLS: ClassVar[frozenset[str]] = frozenset()
    """Intents that only throw a die, and so are no choice."""

    def __init__(self, settings: Settings, seats: Seats, chance: Chance) -> None:
        defaults = {name: values[0] for name, values in self.OPTIONS.items()}
        self.settings = Settings(defaults | settings.options, settings.gentle, settings.own_box)
        self.seats = seats
        self.state = self.FLOW.initial
        self.position: P = self.set_up()
        self._chance = chance
        self._moves: list[PlayedMove] = []
        self._events: list[tuple[Event, Slots]] = []
        self._draws: list[str] = []
        self._past = Past()

    # What a game must say for itself.

    @abstractmethod
    def set_up(self) -> P:
        """The opening position."""

    @abstractmethod
    def facts(self) -> dict[str, Any]:
        """Flat counts for transcripts to check; `turn`, `outcome` and `winners` are added."""

    # What a game may refine.

    def moves_for(self, intent: str) -> list[Move]:
        """The legal moves of an intent that the table allows now."""
        return [Move(intent)]

    def interpret(self, request: Move) -> list[Move] | Event:
        """The moves that a player's words ask for, or the reason why not."""
        fitting = [
            move
            for move in self.legal_moves()
            if move.intent == request.intent and request.slots.items() <= move.slots.items()
        ]
        return fitting if len(fitting) == 1 else Event("which_one" if fitting else "not_now")

    def go_together(self, first: Move, second: Move) -> bool:
        """Whether one breath may ask for both."""
        return False

    def choices(self) -> list[Move]:
        """The legal moves that the open question offers."""
        return self.legal_moves()

    def question(self) -> Event:
        return Event(self.state)

    def suggestion(self) -> Move:
        """A fair move, from no more than a player can know: Teddy's, and for "you choose"."""
        # A game may have a `pick` of its own.
        return Game.pick(self, self.choices())

    def hint(self) -> Event:
        return Event("no_hint")

    def score(self) -> list[Event]:
        return [Event("score")]

    def holdings(self, seat: int) -> list[Event]:
        """The answer to "how many have I got?"."""
        return self.score()

    def winners(self) -> list[str]:
        """Asked only of a game that is won."""
        return [self.seats.names[seat] for seat in self.seats.present]

    def view(self) -> dict[str, Any]:
        """All that a player at the table could see, and nothing hidden."""
        return self.facts()

    def needs_rival(self) -> int:
        """Teddy joins up to so many children. True is one."""
        return 0

    def next_level(self) -> Event | None:
        """What to offer after a win."""
        return None

    def is_sound(self) -> bool:
        """Whether a position read from a file could have come about."""
        return True

    # For the rules to call.

    def tell(self, name: str, **details: Any) -> None:
        self._events.append((Event(name, {"player": self.seats.current, **details}), table_view(self)))

    def draw(self, stream: str, outcomes: Sequence[str | int] | None = None) -> Any:
        """Roll a die. `outcomes` are equally likely; they default to the stream's values."""
        if stream not in self.CHANCE:
            raise LookupError(f"CHANCE has no stream {stream!r}")
        # Scripts and saves hold a number as text.
        faces = {str(face): face for face in self.CHANCE[stream]}
        likely = [str(face) for face in outcomes or self.CHANCE[stream]]
        drawn = self._chance.draw(stream, likely, list(faces))
        self._draws.append(drawn)
        return faces[drawn]

    def draw_fresh(self, stream: str, outcomes: Sequence[str | int] | None = None) -> Any:
        """Draw one that the family has never had, or else one of the third that they had longest ago."""
        had, among = self._past.drawn.get(stream, ()), outcomes or self.CHANCE.get(stream, ())
        oldest = sorted((each for each in among if str(each) in had), key=lambda each: had.index(str(each)))
        drawn = Game.draw(
            self, stream, [e for e in among if str(e) not in had] or oldest[: len(oldest) // 3 + 1]
        )
        had = (*(each for each in had if each != str(drawn)), str(drawn))
        self._past = self._past._replace(drawn={**self._past.drawn, stream: had})
        return drawn

    def last_time(self, name: str, default: int = 0) -> int:
        """A number that was kept for the player whose turn it is, in this game or an earlier one."""
        return self._past.kept.get((self.seats.current, name), default)

    def for_next_time(self, name: str, number: int) -> None:
        self._past = self._past._replace(kept={**self._past.kept, (self.seats.current, name): number})

    def pick(self, among: Sequence[T]) -> T:
        """Break a tie. The same position picks the same again, and the dice are not disturbed."""
        return self._chance.peek("ties", len(self._moves), among)

    def legal_moves(self) -> list[Move]:
        allowed = (name for name in self.FLOW.triggers(self.state) if self.FLOW.allows(self, name))
        return [move for intent in allowed for move in self.moves_for(intent)]

    def pass_turn(self, slots: Slots) -> None:
        self.seats.pass_turn()

    def uses_own_box(self) -> bool:
        return self.settings.own_box


def standing(game: Game[Any]) -> dict[str, Any]:
    return {
        "turn": game.seats.current,
        "outcome": game.state if game.state in (WON, LOST) else "playing",
        "winners": game.winners() if game.state == WON else [],
    }


def table_view(game: Game[Any]) -> dict[str, Any]:
    """The game's own view, with what every game has added."""
    seats = game.seats
    players = [
        {"name": name, "teddy": seat == seats.teddy, "away": seat in seats.away}
        for seat, name in enumerate(seats.names)
    ]
    return {**standing(game), "players": players, **game.view()}
