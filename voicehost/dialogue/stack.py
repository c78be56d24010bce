"""A dialogue is a stack of modes, with help over them all.

    help       idle, checking, alerted, coming
    confirm    a yes-or-no question
    night, or hearing out
    rest       paused, dozing, stopped
    story, or watch
    play
    lobby
    requests   what belongs to no mode

An intent goes to the topmost table that has a row for it, unless a mode on the way does not let it pass.
When a mode closes, the one beneath asks its question again.

Games, plans and the like are replaced, never changed in place. So `Dialogue.branch` is cheap, and what it
leaves behind is a snapshot, which serves undo, looking ahead and reading speech on another thread.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from voicehost.dialogue.contacts import Contacts
from voicehost.dialogue.effects import Effect, Remember, SavedGame
from voicehost.dialogue.memory import Memory
from voicehost.dialogue.voice import Voice
from voicehost.games import engine
from voicehost.games.engine import shallow_copy
from voicehost.games.flow import Flow, Step
from voicehost.games.game import Event, Move
from voicehost.games.registry import AnyGame, find_game, is_ours
from voicehost.language.narration.parts import Line, Part, Recording

if TYPE_CHECKING:
    from voicehost.language.understanding.meaning import Meaning

CLOSED, ANYWHERE = "closed", "anywhere"
SMALL_TALK = "small_talk"
YES, NO, CARRY_ON, TELL = Move("yes"), Move("no"), Move("carry_on"), Move("tell")
SILENCE, MISSED = Move("silence"), Move("missed")
"""Nobody answered; somebody spoke, and no answer could be made of it. Their rows are the fallbacks."""
CARE = frozenset({"need", "feel_bad", "poorly", "sore_throat", "wakeful"})
CONCERNS = frozenset({"worry", "confide"})
"""Grave, but no emergency."""
ASIDES = frozenset(
    {"repeat", "help", "whose_turn", "how_many", "score", "hint", "how_to_play", "verse", "fact", "joke"}
    | {"danger", "greeting", "thanks", "slower", "faster", "quieter", "louder", "gentle", "not_gentle"}
    | {"host_rolls", "child_rolls", "no_verse", "better", "sneeze", "limit", "why", *CARE}
)
"""These are answered by the way, and leave the stack as it is."""
_KEEP_THE_SUBJECT = {SMALL_TALK, "why", "same_again", "another", "repeat", "missed", "thanks", "sneeze"}
_KEEP_THE_SUBJECT |= {"slower", "faster", "quieter", "louder", "yes", "no"}
_TIMEOUT, _GENTLE_FACTOR = 12.0, 2


class Level(IntEnum):
    LOBBY = 0
    PLAY = 1
    LISTENING = 2
    REST = 3
    BEDSIDE = 4


class Proposal(NamedTuple):
    question: Event
    moves: tuple[Move, ...] = ()
    """What a yes does."""
    guess: str | None = None
    """Or words to take as said."""
    is_repair: bool = False
    """Asked because we could not understand."""
    silence_agrees: bool = False


class Subject(NamedTuple):
    """A joke, or the like, that has just been told."""

    another: Move
    """The request for one more."""
    parts: tuple[Part, ...]
    told_at: float


class Tries(NamedTuple):
    """How badly the open question is going."""

    rung: int = 0
    asked: int = 0
    """Times running that it has been asked."""
    silences: int = 0
    declined: tuple[Move, ...] = ()
    chats: int = 0


@dataclass(frozen=True)
class Scene:
    """Something that happened in the game, and the table just after it."""

    event: str
    details: Mapping[str, Any]
    view: Mapping[str, Any]
    part: int
    """The index of the first part of the reply that tells of it."""


@dataclass
class Draft:
    """The reply under way."""

    now: float = 0.0
    minutes_left: float | None = None
    """For play, where there is a limit."""
    old_game: SavedGame | None = None
    """The answer to `FindOldGame`, once it has been given."""
    understood: Move | None = None
    talk: list[Recording] = field(default_factory=list)
    """A grown-up's, which is played before the rest."""
    parts: list[Part] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    steps: list[Step] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)
    cares: list[Move] = field(default_factory=list)
    wording: str | None = "fresh"
    """The tag of the question: `fresh`, `full` or `short`. None asks nothing."""
    counts: bool = True
    """False when the child asked for something else, so that asking again is no nagging."""
    follow_up: tuple[Move | None, ...] = ()
    """What a row leads on to."""
    confirmed_words: str | None = None
    hint: Event | None = None
    refusal: Event | None = None
    """Why what was understood cannot be done."""
    is_private: bool = False
    """The words may tell of somebody who hurts the child."""


class Mode:
    """The model of its `FLOW`, whose actions get the move. It leaves the stack in the state `CLOSED`."""

    FLOW: ClassVar[Flow]
    LEVEL: ClassVar[Level]
    """A mode that opens replaces those at its own level and above."""
    ANSWERS: ClassVar[Mapping[str, Sequence[str]]] = {}
    """The intents that each question asks for. Where words could mean two things, these come first."""
    HEARS_TALK: ClassVar = False
    """Though resting, it answers whatever is said."""
    game: AnyGame | None = None

    def __init__(self, dialogue: "Dialogue") -> None:
        self.dialogue, self.state = dialogue, self.FLOW.initial

    @classmethod
    def find(cls, dialogue: "Dialogue") -> Self | None:
        for mode in dialogue.modes:
            if isinstance(mode, cls):
                return mode
        return None

    @classmethod
    def of(cls, dialogue: "Dialogue") -> Self:
        mode = cls.find(dialogue)
        assert mode is not None
        return mode

    def copy(self, dialogue: "Dialogue") -> Self:
        twin = shallow_copy(self)
        twin.dialogue = dialogue
        return twin

    def take(self, move: Move) -> None:
        self.dialogue.draft.steps += self.FLOW.fire(self, move.intent, move)

    def passes(self, intent: str) -> bool:
        """Whether an intent that this table has no row for goes on to those beneath."""
        return True

    def is_on_top(self) -> bool:
        return self.dialogue.top is self

    @property
    def proposal(self) -> Proposal | None:
        return None

    @property
    def is_resting(self) -> bool:
        """It asks nothing, and keeps out of the talk around it."""
        return False

    @property
    def is_private(self) -> bool:
        """What is said here, by child or host, is written down nowhere."""
        return False

    @property
    def asking(self) -> str:
        return self.state

    @property
    def game_id(self) -> str | None:
        return self.game.ID if self.game else None

    def question(self) -> Event:
        return self.proposal.question if self.proposal else Event(f"ask.{self.state}")

    def ask(self, wording: str, before: "Dialogue") -> None:
        self.dialogue.tell_own(self.question(), [wording])

    def choices(self) -> list[Move]:
        return [CARRY_ON] if self.is_resting else [YES, NO]

    def suggestion(self) -> Move:
        return self.choices()[0]

    def default(self) -> Move | None:
        """What silence settles here, if anything."""
        return None

    def is_worth_repair(self) -> bool:
        """If not, an answer that cannot be understood takes the default."""
        return True

    def timeout(self) -> float | None:
        """Seconds of quiet that count as silence. None waits for ever."""
        return self._unhurried(_TIMEOUT)

    def _unhurried(self, seconds: float) -> float:
        return seconds * (_GENTLE_FACTOR if self.dialogue.voice.manner.gentle else 1)


class Dialogue:
    state = ANYWHERE
    """It is the model of the table of requests."""

    def __init__(self, requests: Flow, help_kind: type[Mode], voice: Voice, memory: Memory | None) -> None:
        self._requests, self.voice = requests, voice
        self.memory, self.keeps_memory = memory or Memory(), memory is not None
        self.meaning: Callable[[], Meaning] | None = None
        """Gives the model, which is loaded when it is first asked for."""
        self.contacts = Contacts()
        self.help = help_kind(self)
        self.confirm: Mode | None = None
        self.modes: list[Mode] = []
        self.tries = Tries()
        self.undo: Dialogue | None = None
        self.subject: Subject | None = None
        self.reasons: tuple[Line, ...] = ()
        """The lines of the last reply that "why?" may be about, the likeliest last."""
        self.next_topic: str | None = None
        """The host is hearing a child's own joke out, and this answers whatever comes next."""
        self.told_at: Mapping[str, float] = {}
        """When this host last told each story."""
        self.speaks_of_a_person = False
        """So "he" and "she" may not be the toy that is being nursed."""
        self.draft = Draft()

    def branch(self, now: float = 0.0) -> Self:
        """One that can go its own way, with an empty reply."""
        twin = shallow_copy(self)
        twin.voice, twin.draft = self.voice.copy(), Draft(now)
        twin.help, twin.confirm = self.help.copy(twin), self.confirm and self.confirm.copy(twin)
        twin.modes = [mode.copy(twin) for mode in self.modes]
        return twin

    # Where things stand. Each is asked many times a turn, and a loop takes a third as long as a generator.

    @property
    def mode(self) -> Mode:
        """The one whose question is open, or will be again after a yes or a no."""
        return self.help if self.help.is_resting else self.modes[-1]

    @property
    def top(self) -> Mode:
        return self.help if self.help.proposal else self.confirm or self.mode

    @property
    def proposal(self) -> Proposal | None:
        return self.top.proposal

    @property
    def game(self) -> AnyGame | None:
        for mode in self.modes:
            if mode.game:
                return mode.game
        return None

    @property
    def live_game(self) -> AnyGame | None:
        return game if (game := self.game) and not engine.is_over(game) else None

    @property
    def game_id(self) -> str | None:
        for mode in reversed(self.modes):
            if name := mode.game_id:
                return name
        return None

    def has(self, state: str) -> bool:
        """Whether a mode is in this state, on top or not."""
        return state in [mode.state for mode in self.modes]

    def any_word(self) -> Move | None:
        """The move that any word makes, at a question that offers no choice and needs no answer."""
        fallback = self.top.default()
        return fallback if fallback and [fallback] == self.top.choices() else None

    # Intents

    def allows(self, intent: str) -> bool:
        return self._table_for(intent) is not None

    def _table_for(self, intent: str) -> tuple[Flow, object] | None:
        above = [self.help, self.confirm] if self.confirm else [self.help]
        for mode in above + self.modes[::-1]:
            if mode.FLOW.allows(mode, intent):
                return mode.FLOW, mode
            if not mode.passes(intent):
                return None
        return (self._requests, self) if self._requests.allows(self, intent) else None

    def perform(self, *moves: Move | None) -> None:
        """Take the row of each, and whatever that leads on to."""
        draft, wanted = self.draft, [move for move in moves if move]
        if not wanted:
            return
        move, *others = [Move("move", {"moves": wanted})] if engine.is_game_move(wanted[0].intent) else wanted
        if table := self._table_for(move.intent):
            flow, model = table
            self.next_topic = None
            self.subject = self.subject if move.intent in _KEEP_THE_SUBJECT else None
            draft.cares += [move] if move.intent in CARE else []
            draft.steps += flow.fire(model, move.intent, move)
        self.settle()
        follow_up, draft.follow_up = draft.follow_up, ()
        self.perform(*follow_up, *others)

    def settle(self) -> None:
        """Drop the modes that have closed, and let the one that is uncovered catch up."""
        settled = None
        while True:
            self.modes = [mode for mode in self.modes if mode.state != CLOSED]
            if settled is self.mode:
                return
            settled = self.mode
            self.draft.steps += settled.FLOW.settle(settled, None)

    def open(self, mode: Mode) -> None:
        self.modes = [*(each for each in self.modes if each.LEVEL < mode.LEVEL), mode]
        self.progress()

    def uncover(self, level: Level) -> None:
        self.modes = [mode for mode in self.modes if level >= mode.LEVEL]
        self.progress()

    def progress(self) -> None:
        """The open question has been dealt with."""
        self.confirm, self.tries = None, Tries()

    def withdraw_proposal(self) -> None:
        if self.confirm:
            self.confirm, self.tries = None, self.tries._replace(asked=0)

    def checkpoint(self) -> None:
        self.undo = None
        self.undo = self.branch()

    # The reply

    def aside(self) -> None:
        """The child asked for something by the way; the open question follows in full."""
        self.draft.wording, self.draft.counts = "full", False

    def learn(self, news: Memory) -> None:
        self.memory = self.memory.plus(news)
        if self.keeps_memory:
            self.draft.effects.append(Remember(news))

    def say(self, name: str, /, **details: Any) -> None:
        self.tell_own(Event(name, details))

    def refuse(self, name: str, /, **details: Any) -> None:
        self.draft.refusal = Event(name, details)
        self.tell_own(self.draft.refusal)

    def tell_own(self, event: Event, tags: Iterable[str] = ()) -> None:
        """One of the host's lines. A game rewords it only by showing that it has no event of that name."""
        game = self.game_id
        if game and f"{game}.{event.name}" in self.voice.prompts.lines and _may_be_its_own(game, event.name):
            game = None
        self.draft.parts += self._worded(game, event, tags)

    def tell(self, event: Event, tags: Iterable[str] = ()) -> None:
        """One of the game's lines, for which the host may have a plainer one."""
        self.draft.parts += self._worded(self.game_id, event, tags)

    def _worded(self, game_id: str | None, event: Event, tags: Iterable[str]) -> list[Part]:
        game, mood = self.game, ["watching"] if self.has("watching") else []
        mood += ["plugged_in"] if self.game_id and not is_ours(self.game_id) else []
        return self.voice.word(game_id, event, (*tags, *mood), game.seats if game else None)

    def has_line(self, name: str) -> bool:
        return self.voice.narrator.find(self.game_id, name) is not None


def _may_be_its_own(game: str, line: str) -> bool:
    rules = find_game(game)
    is_about_a_move = line.startswith("shall.") and line.removeprefix("shall.") in rules.FLOW.machine.events
    return rules.TELLS is None or line in rules.TELLS or is_about_a_move
