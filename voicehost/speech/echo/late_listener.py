"""Listens to the kept sound for calls, seconds late, wherever the live canceller may have hidden one."""

from collections import deque

from voicehost.speech.audio import RATE
from voicehost.speech.echo.kept_sound import AFTER, KeptSound
from voicehost.speech.endpointing.listener import LONGEST_PAUSE, Listener, TurnEnded

_STEP = 2 * RATE
_SENTENCE_SO_FAR = round((LONGEST_PAUSE + 1) * RATE)


class LateListener:
    def __init__(self, live: Listener, kept: KeptSound) -> None:
        self._live, self._kept = live, kept
        self._listener: Listener | None = None
        self._heard_until = self._wanted_until = 0
        self._taken: deque[TurnEnded] = deque(maxlen=16)

    @property
    def is_behind(self) -> bool:
        return self._listener is not None

    def listen_to_this_moment(self) -> None:
        self._wanted_until = self._kept.now
        since = max(self._wanted_until - _SENTENCE_SO_FAR, self._heard_until)
        self._listener = self._listener or self._live.twin(since)

    def note(self, turn: TurnEnded) -> None:
        """Something has been made of this stretch, which must not be answered twice."""
        if turn.hearing.text:
            self._taken.append(turn)

    def step(self, *, is_last: bool = False) -> list[TurnEnded]:
        """The calls in the next stretch, once there is enough of it, or no more will come."""
        listener, kept = self._listener, self._kept
        if not listener or (listener.now + _STEP + AFTER > kept.now and not is_last):
            return []
        start, end = listener.now, min(listener.now + _STEP, kept.now)
        listener.menu = kept.menu_at(start)
        events = listener.feed(kept.cleaned(start, end))
        if end == kept.now or (end > self._wanted_until and not listener.has_the_floor):
            events += filter(None, [listener.finish()])
            self._listener, self._heard_until = None, end
        calls = [event for event in events if isinstance(event, TurnEnded) and self._is_a_new_call(event)]
        self._taken += calls
        return calls

    def _is_a_new_call(self, turn: TurnEnded) -> bool:
        rank = turn.hearing.rank(turn.menu)
        rivals = [
            each.hearing.rank(each.menu)
            for each in self._taken
            if each.start <= turn.end and turn.start <= each.end
        ]
        # A guess at a call is no news about words that were surely something else.
        is_contradicted = not rank.is_sure and any(each.is_sure for each in rivals)
        if is_contradicted or rank.urgency <= max((each.urgency for each in rivals), default=0):
            return False
        # Long crying has no start, and the host never cries.
        return turn.start == turn.end or self._kept.voice(turn.start, turn.end) is not None
