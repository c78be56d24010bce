"""What could follow a reply. Worked out from a snapshot, and only when a recogniser, voice or page asks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, TypeVar, cast

from voicehost.dialogue import buttons, interpreting
from voicehost.dialogue.events import Button
from voicehost.dialogue.help import BELL, CHECK, FAINT_CHECK, URGENCY
from voicehost.dialogue.modes import play, story
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.requests import INTENTS
from voicehost.dialogue.stack import CONCERNS, NO, SMALL_TALK, YES, Dialogue
from voicehost.dialogue.turn import blaming_its_game, look_ahead
from voicehost.games import engine
from voicehost.games.faults import BrokenGame
from voicehost.games.game import Move
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.matcher import Matcher, Scope
from voicehost.language.understanding.menu import UNHEARD, Gist, Heard, Menu

T = TypeVar("T")
_URGENCY = {**URGENCY, **dict.fromkeys(CONCERNS, 1)}
"""A concern is heard over the host's voice, and is never too late, as a call is."""
_YES_OR_NO = frozenset({YES.intent, NO.intent})
_NOT_NOW = Move("no", {"later": "later"})
"""A plain no to another game ends the program, which a slip of the finger must not do."""


@dataclass(frozen=True)
class Choice:
    """Something that a child can ask for now."""

    intent: str
    slots: Mapping[str, Any]
    button: Button

    @property
    def phrase(self) -> str:
        """Words that the host takes as exactly this."""
        return self.button.words


class Outlook:
    """Safe from any thread. A broken game gives less here, and the host deals with it at the next turn."""

    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._known: dict[str, Any] = {}

    def _once(self, work_out: Callable[[], T]) -> T:
        """Not `cached_property`, which before Python 3.12 holds one lock for every bed."""
        if (name := work_out.__name__) not in self._known:
            self._known.setdefault(name, work_out())
        return cast(T, self._known[name])

    def _scope(self) -> Scope:
        return interpreting.scope(self._dialogue)

    def _decide(self, text: str, *, by_meaning: bool) -> interpreting.Decision:
        scope = self._once(self._scope)
        return interpreting.decide_within(scope, self._dialogue, text, by_meaning=by_meaning)

    def choices(self) -> list[Choice]:
        return self._once(self._choices)

    def requests(self) -> list[Choice]:
        return self._once(self._requests)

    def books(self) -> list[Choice]:
        """Each story by its title, wherever any story may be asked for."""
        is_open = any(each.button.move == Move("story") for each in self.requests())
        return [_choice(book) for book in buttons.books(self._dialogue)] if is_open else []

    def other_moves(self) -> list[Choice]:
        """What the rules allow beside the choices, such as keeping the pear when asked about the apple."""
        return self._once(self._other_moves)

    @property
    def menu(self) -> Menu:
        return self._once(self._menu)

    def _menu(self) -> Menu:
        dialogue = self._dialogue
        listed = partial(self._gist, by_meaning=False) if dialogue.meaning else None
        is_yes_or_no = dialogue.proposal or dialogue.mode.state in ("again", "resume")
        invited = _YES_OR_NO if is_yes_or_no else frozenset()
        return Menu(
            _Lazy(cache(self._phrases)), self._gist, frozenset(_URGENCY), listed, self._is_costly, invited
        )

    @property
    def bell(self) -> Button:
        return Button(BELL, buttons.phrase_for(self._dialogue, CHECK))

    @property
    def covers(self) -> dict[str, str]:
        """The picture of each recorded story, by its title."""
        return {title: each.picture for title, each in self._dialogue.voice.own_stories.items()}

    @property
    def story(self) -> str | None:
        """The one that is being told: its key, or a recording's title."""
        told = story.Storytime.find(self._dialogue)
        if isinstance(told, story.RecordedStory):
            return told.recorded.title
        return told.story.key if told else None

    @property
    def is_gentle(self) -> bool:
        return self._dialogue.voice.manner.gentle

    @property
    def is_winding_down(self) -> bool:
        voice = self._dialogue.voice
        return voice.softness < 1 or voice.replies_left is not None

    @property
    def options(self) -> dict[str, Any]:
        """Those of the game in hand that are not as usual."""
        game = self._dialogue.game
        chosen = game.settings.options if game else {}
        return {name: value for name, value in chosen.items() if game and value != game.OPTIONS[name][0]}

    def call_in(self, text: str) -> Button | None:
        """The call or concern that these words are here, in a form that is the same at any other question."""
        gist = self.menu.read(text)
        return Button(gist.call, "" if gist.is_private else text) if gist.call else None

    def likely_lines(self) -> Sequence[Line]:
        """The replies to each choice: all their first lines, then all their second lines, and so on."""
        replies = []
        for heard in (*(Heard.words(choice.phrase) for choice in self.choices()), UNHEARD):
            with suppress(BrokenGame):
                replies.append(_lines_of(look_ahead(self._dialogue, heard)))
        depths = range(max(map(len, replies), default=0))
        return list(
            dict.fromkeys(lines[depth] for depth in depths for lines in replies if depth < len(lines))
        )

    def line(self, line_id: str) -> Sequence[Line]:
        """A line of prompts/ for news that is in no reply, such as a lost microphone."""
        dialogue = self._dialogue.branch()
        dialogue.say(line_id)
        return _lines_of(dialogue)

    def standing(self) -> str:
        """How the game stands, in the host's words."""
        dialogue = self._dialogue.branch()
        if offered := Lobby.of(dialogue).offered:
            dialogue.open(play.Play(dialogue, offered.game, offered.match))
        if dialogue.live_game:
            dialogue.say("recap", game=dialogue.live_game.ID)
        if dialogue.game:
            with suppress(BrokenGame), blaming_its_game(dialogue):
                play.score(dialogue, Move("score"))
        return " ".join(line.text for line in _lines_of(dialogue))

    # For a recogniser

    def _gist(self, text: str, *, by_meaning: bool = True) -> Gist:
        dialogue = self._dialogue
        try:
            with blaming_its_game(dialogue):
                decision = self._decide(text, by_meaning=by_meaning)
        except BrokenGame:
            return Gist("broken")
        if decision.kind == "none" or decision.reason == interpreting.NOT_CAUGHT:
            return Gist(None, decision.unfinished)
        if any(move.intent == SMALL_TALK or move == story.WRONG_GUESS for move in decision.moves):
            return Gist(None, decision.unfinished, is_talk=True)
        if decision.kind == "act" and (call := decision.moves[0]).intent in _URGENCY:
            # Which danger it is must not make two hearings of it rivals.
            urgency, is_faint = _URGENCY[call.intent], call == FAINT_CHECK
            return Gist(call.intent, decision.unfinished, urgency, False, is_faint, call, decision.is_private)
        words: list[str] = [decision.kind] if decision.kind != "act" else []
        words += [decision.reason.name] if decision.reason else []
        for move in decision.moves or filter(None, [decision.understood if decision.reason else None]):
            short = engine.plain(move).intent
            words += [move.intent if short in INTENTS else short, *map(str, move.slots.values())]
        return Gist(" ".join(words), decision.unfinished)

    def _is_costly(self, text: str) -> bool:
        """Found by trying them. A yes to "Shall we stop?" is not, nor "stop" to "Did you say stop?"."""
        before = self._dialogue
        if before.proposal:
            guessed = self._gist(before.proposal.guess or "", by_meaning=False).meaning
            if self._gist(text, by_meaning=False).meaning in (YES.intent, guessed or ""):
                return False
        try:
            after = look_ahead(before, Heard.words(text))
        except BrokenGame:
            return False
        was, now = Lobby.of(before), Lobby.of(after)
        if (was.offered or play.has_begun(before)) and was.match != now.match:
            return True
        has_left = before.live_game is not None and len(now.plan.players) < len(was.plan.players)
        return has_left or (after.has("stopped") and not before.has("stopped"))

    def _phrases(self) -> dict[str, str]:
        meanings = {text: self._gist(text, by_meaning=False).meaning for text in self._texts()}
        return {text: meaning for text, meaning in meanings.items() if meaning}

    def _texts(self) -> Sequence[str]:
        dialogue, scope = self._dialogue, self._once(self._scope)
        *answers, any_time, _ = scope.tiers
        matcher, game = interpreting.matcher(dialogue), dialogue.live_game
        wanted = [intent for tier in answers for intent in tier]
        always = _always_listened_for(matcher, any_time)
        if game and dialogue.mode.state == "playing":
            with suppress(BrokenGame), blaming_its_game(dialogue):
                barred = {f"{game.ID}.{i}" for i in game.FLOW.machine.events if not game.FLOW.allows(game, i)}
                wanted = [intent for intent in wanted if intent not in barred]
        return (*(words for _, words in scope.options), *matcher.listen_for(scope, (*wanted, *always)))

    # For a page

    def _choices(self) -> list[Choice]:
        with suppress(BrokenGame), blaming_its_game(self._dialogue):
            return self._worded(self._dialogue.top.choices())
        return []

    def _other_moves(self) -> list[Choice]:
        top = self._dialogue.top
        if isinstance(top, play.Play):
            with suppress(BrokenGame), blaming_its_game(self._dialogue):
                return self._worded(moves) if (moves := top.other_moves()) else []
        return []

    def _worded(self, moves: list[Move]) -> list[Choice]:
        dialogue, top = self._dialogue, self._dialogue.top
        proposed = top.proposal and top.proposal.moves
        # Any word will do for calling out, but the one that was asked for is best.
        asked_for = list(top.question().details.values())
        found: dict[int, Button] = {}
        later = [buttons.phrase_for(dialogue, _NOT_NOW)] if top.state == "again" else []
        for text in (*later, *sorted(self._texts(), key=lambda text: text not in asked_for)):
            if len(found) == len(moves):
                break
            said = self._decide(text, by_meaning=False)
            if said.kind == "act" and len(said.moves) == 1:
                # A yes to "do you need your grown-up?" is read as the call itself.
                move = YES if said.moves == proposed else NO if said.moves == (_NOT_NOW,) else said.moves[0]
                if move in moves:
                    found.setdefault(moves.index(move), Button(said.moves[0], text))
        return [Choice(engine.plain(moves[at]).intent, moves[at].slots, found[at]) for at in sorted(found)]

    def _requests(self) -> list[Choice]:
        """What else a child could ask for, such as a story or going back. The bell is always there."""
        dialogue, offered = self._dialogue, []
        with suppress(BrokenGame), blaming_its_game(dialogue):
            offered = buttons.on_offer(dialogue)
        return [Choice(BELL.intent, {}, self.bell), *map(_choice, offered)]


def _choice(button: Button) -> Choice:
    return Choice(button.move.intent, button.move.slots, button)


@lru_cache(maxsize=32)
def _always_listened_for(matcher: Matcher, intents: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(intent for intent in intents if intent in matcher.intents and matcher.intents[intent].always)


def _lines_of(dialogue: Dialogue) -> list[Line]:
    return [part for part in dialogue.draft.parts if isinstance(part, Line)]


class _Lazy(Mapping[str, str]):
    def __init__(self, work_out: Callable[[], Mapping[str, str]]) -> None:
        self._work_out = work_out

    def __getitem__(self, key: str) -> str:
        return self._work_out()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._work_out())

    def __len__(self) -> int:
        return len(self._work_out())
