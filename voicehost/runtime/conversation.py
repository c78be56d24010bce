"""One live conversation: a queue of events, and the one owner that gives them to the host.

Anybody may send an event, from any thread, and read the latest turn. Only the owner, which is whoever is
running `_drain`, touches the host and the saves. It carries out a reply's effects before it publishes
the reply, so the host never speaks of a call that is not yet on disk.
"""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from functools import partial
from operator import attrgetter, methodcaller
from typing import NamedTuple

from voicehost.api import Host
from voicehost.dialogue.contacts import Contacts
from voicehost.dialogue.effects import FindOldGame, HelpEffect, Hold, Remember, SavedGame, Timer
from voicehost.dialogue.events import (
    Answer,
    Button,
    Closing,
    Control,
    Found,
    GameBroke,
    HostEvent,
    MessageNews,
    News,
    Opening,
    Refresh,
    Settings,
    Start,
    TimeUp,
    heard_in,
)
from voicehost.dialogue.memory import Memory
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.reply import Reply
from voicehost.errors import report
from voicehost.games.faults import BrokenGame
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.clock import Clock, StillClock
from voicehost.runtime.play_timer import PlayTimer
from voicehost.storage.saves import SaveStore


@dataclass(frozen=True, eq=False)
class Turn:
    number: int
    event: HostEvent
    reply: Reply
    amends: bool = False
    """It replaces the last turn, whose input is withdrawn."""
    opens: SavedGame | None = None
    """A game of an earlier host's, which it takes up or offers."""

    @property
    def heard(self) -> Heard | None:
        """None when the host spoke unasked."""
        return heard_in(self.event)


class Watcher:
    """Override what you need. Calls come from the conversation's owner or its voice, and must not wait."""

    def replied(self, turn: Turn) -> None:
        """The host has a new reply."""

    def failed(self, event: HostEvent) -> None:
        """This made the host raise an error."""

    def announced(self, lines: Sequence[Line]) -> None:
        """The voice has news that is in no reply, such as a lost microphone."""

    def has_news(self) -> None:
        """`Conversation.waiting_news` has changed."""

    def speaking(self, turn: Turn, part: int) -> None:
        """A voice has begun this part of the reply."""

    def listening(self, turn: Turn) -> None:
        """The reply has been spoken, or was cut short."""

    def closed(self) -> None:
        """The conversation is over for good."""


class Gap:
    """Nobody is speaking, so the host may begin, pass on news, or start afresh after its goodbye."""


class _Letter(NamedTuple):
    event: HostEvent | Gap
    answers: Turn | None
    is_call: bool
    done: Future[Turn | None]


class Conversation:
    def __init__(
        self,
        new_host: Callable[[], Host],
        saves: SaveStore | None = None,
        alert: Callable[[HelpEffect], None] = lambda effect: None,
        *,
        remember: Callable[[Memory], None] = lambda news: None,
        contacts: Callable[[], Contacts] | None = None,
        timer: PlayTimer | None = None,
        always_on: bool = False,
        clock: Clock | None = None,
    ) -> None:
        """One that is `always_on` starts dozing, and outlives each goodbye. A live one has a clock."""
        self.host, self._is_always_on = new_host(), always_on
        # These three are set before it begins.
        self.opening: Opening = "dozing" if always_on else "greeting"
        self.after_goodbye: Opening | None = "dozing" if always_on else None
        self.has_voice = False
        """A voice says where the gaps are. Without one, every moment is a gap."""
        self._new_host, self._saves, self._alert, self._remember = new_host, saves, alert, remember
        self._contacts = contacts
        self.timer, self._clock, self._is_live = timer, clock or StillClock(), clock is not None
        self._lock = threading.Lock()
        """Held only to change the queue, the news or the watchers."""
        self._queue: list[_Letter] = []
        self._watchers: tuple[Watcher, ...] = ()
        self._news: list[tuple[MessageNews | None, float]] = []
        """The latest first."""
        self._has_owner = self._is_closed = self._is_stale = False
        self.latest: Turn | None = None
        self._name, self._replied_at = "", self._clock.now()

    # For anybody

    def watch(self, watcher: Watcher) -> None:
        with self._lock:
            self._watchers += (watcher,)

    def unwatch(self, watcher: Watcher) -> None:
        with self._lock:
            self._watchers = tuple(other for other in self._watchers if other is not watcher)

    def notify(self, news: Callable[[Watcher], None]) -> None:
        for watcher in self._watchers:
            try:
                news(watcher)
            except Exception as error:  # A bed must stay in use, though its captions cannot be written.
                if not self._is_always_on:
                    raise
                report(f"a part of the conversation could not be shown ({error!r})")

    @property
    def turn(self) -> Turn:
        """The latest. Asking for it begins the conversation."""
        if self.latest is None:
            self.send(Gap())
        assert self.latest is not None
        return self.latest

    @property
    def reply(self) -> Reply:
        return self.turn.reply

    @property
    def is_gentle(self) -> bool:
        return self.host.dialogue.voice.manner.gentle

    @property
    def idle_for(self) -> float:
        return self._clock.now() - self._replied_at

    @property
    def waiting_news(self) -> MessageNews | None:
        return next((news for news, _ in self._news), None)

    @property
    def wants_a_gap(self) -> bool:
        is_over = self.latest is not None and self.latest.reply.asking is None
        return bool(
            self.waiting_news or self._is_stale or (is_over and self.after_goodbye and not self._is_closed)
        )

    def send(self, event: HostEvent | Gap, answers: Turn | None = None) -> Turn | None:
        """Wait for the turn that this leads to. None if the last one stands.

        An event that `answers` a turn is dropped if that has gone by, so two answers make one move.
        A call for help is never too late.
        """
        return self._enqueue(event, answers).result()

    def post(self, event: HostEvent | Gap, answers: Turn | None = None) -> Future[Turn | None]:
        """As `send`, without waiting."""
        done = self._enqueue(event, answers)
        done.add_done_callback(_report_failure)
        return done

    def post_news(self, news: MessageNews | None) -> None:
        """It waits for a gap, in place of any other. If "coming" goes stale, a "failed" still holds."""
        with self._lock:
            kept = [each for each in self._news if (news, each[0]) == ("coming", "failed")]
            self._news = [(news, self._clock.now()), *kept]
        self.notify(methodcaller("has_news"))
        self._take_any_gap()

    def refresh(self) -> None:
        """It waits for a gap, so as not to cut a reply short."""
        self._is_stale = True
        self._take_any_gap()

    def close(self) -> None:
        self.send(Closing())

    def _take_any_gap(self) -> None:
        if self.latest and not self.has_voice and self.wants_a_gap:
            self.post(Gap())

    def _enqueue(self, event: HostEvent | Gap, answers: Turn | None) -> Future[Turn | None]:
        letter = _Letter(event, answers, self._has_owner and bool(self._call_in(event, answers)), Future())
        with self._lock:
            self._queue = sorted([*self._queue, letter], key=attrgetter("is_call"), reverse=True)
            had_owner, self._has_owner = self._has_owner, True
        if not had_owner:
            self._clock.call_later(0, self._drain)
        return letter.done

    def _call_in(self, event: HostEvent | Gap, answers: Turn | None) -> Button | None:
        calls = (turn.reply.call_in(event) for turn in (answers, self.latest) if turn)
        return next(filter(None, calls), None)

    # For the owner

    def _drain(self) -> None:
        while True:
            with self._lock:
                if not self._queue:
                    self._has_owner = False
                    return
                letter = self._queue.pop(0)
            try:
                letter.done.set_result(self._take(letter.event, letter.answers))
            except BaseException as error:  # The queue outlives whatever one event raises.
                letter.done.set_exception(error)

    def _take(self, event: HostEvent | Gap, answers: Turn | None) -> Turn | None:
        if isinstance(event, Closing):
            return self._close()
        if self.latest is None:
            opening = self._open(self.opening)
            if isinstance(event, Gap):
                return opening
        if isinstance(event, Gap):
            return self._use_gap()
        if self._is_closed or answers not in (None, self.latest):
            if not (call := self._call_in(event, answers)):
                return None
            event = call
        if self._is_closed:
            self.post(Closing())
        elif self._contacts and (contacts := self._contacts()) != self.host.dialogue.contacts:
            # A grown-up's page may have been opened, or closed.
            self._handle(Settings({"contacts": contacts}))
        if not self._is_closed and self.timer and isinstance(event, Answer | Control):
            knows_bedtime = self.host.dialogue.voice.replies_left is not None
            if news := self.timer.news(knows_bedtime=knows_bedtime):
                self._handle(News(news))
        return self._handle(event)

    def _use_gap(self) -> Turn | None:
        if self.after_goodbye and self.reply.asking is None and not self._is_closed:
            self.host = self._new_host()
            return self._open(self.after_goodbye)
        with self._lock:
            waiting, self._news = self._news, []
        told = (self._handle(News(news, self._clock.now() - at)) for news, at in waiting if news)
        was_stale, self._is_stale = self._is_stale, False
        return next(filter(None, told), None) or (self._handle(Refresh()) if was_stale else None)

    def _open(self, opening: Opening) -> Turn | None:
        self._name = self._saves.new_name() if self._saves else ""
        return self._handle(Start(opening, self._saves.unfinished() if self._saves else (), self._name))

    def _close(self) -> Turn | None:
        """Another host may now take up the saved game."""
        was_closed, self._is_closed = self._is_closed, True
        try:
            return self._handle(Closing())
        finally:
            if self._saves:
                self._saves.carry_out([Hold(None)])
            self._saves = None
            if not was_closed:
                self.notify(methodcaller("closed"))

    def _handle(self, event: HostEvent) -> Turn | None:
        try:
            reply = self.host.handle(event, self._clock.now(), self.timer.read().left if self.timer else None)
        except Exception as error:
            self.notify(methodcaller("failed", event))
            if isinstance(event, GameBroke) or not self._has_reported(error):
                raise
            return self._handle(GameBroke(event))
        return self._publish(event, reply) if reply else None

    def _has_reported(self, error: Exception) -> bool:
        """A transcript fails at a plug-in's fault, but a child must still be heard."""
        if is_survivable := self._is_live and isinstance(error, BrokenGame):
            report(str(error))
        return is_survivable

    def _publish(self, event: HostEvent, reply: Reply) -> Turn:
        # Help comes first, so that no saved game holds it up.
        for effect in reply.effects:
            if isinstance(effect, HelpEffect):
                self._alert(effect)
        amends, (reply, saved) = reply.amends, self._with_old_game(reply)
        if isinstance(event, Start):
            saved = Lobby.of(self.host.dialogue).offered
        if self._saves:
            self._saves.carry_out(reply.effects)
        self.latest = turn = Turn(self.latest.number + 1 if self.latest else 1, event, reply, amends, saved)
        self._replied_at = self._clock.now()
        for effect in reply.effects:
            if isinstance(effect, Timer):
                self._clock.call_later(effect.seconds, partial(self.post, TimeUp(), turn))
            elif isinstance(effect, Remember):
                self._remember(effect.news)
        if self.timer:
            self.timer.note(reply)
        self._take_any_gap()
        self.notify(methodcaller("replied", turn))
        if self.timer:
            self.timer.store()
        return turn

    def _with_old_game(self, reply: Reply) -> tuple[Reply, SavedGame | None]:
        wanted = next((effect for effect in reply.effects if isinstance(effect, FindOldGame)), None)
        if not (wanted and self._saves):
            return reply, None
        now = self._clock.now()
        for saved in self._saves.unfinished(put_aside=wanted.put_aside):
            if wanted.game not in (None, saved.game.ID):
                continue
            try:
                found = None if saved.match == wanted.other_than else self.host.handle(Found(saved), now)
            except BrokenGame as fault:
                if not self._has_reported(fault):
                    raise
                continue
            if found:
                return found, None if saved.match.startswith(self._name) else saved
        return reply, None


def _report_failure(done: Future[Turn | None]) -> None:
    if error := done.exception():
        report(f"a conversation was interrupted ({error!r})")
