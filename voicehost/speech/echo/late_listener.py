"""Listens to the kept sound, seconds late, wherever the live canceller may have hidden a child.

It passes on calls, and the rest of a sentence that the live listener heard begin. It starts no move.
"""

from collections import deque
from dataclasses import replace

from voicehost.language.understanding.menu import CRYING
from voicehost.speech.audio import RATE
from voicehost.speech.echo.kept_sound import AFTER, BEFORE, KeptSound
from voicehost.speech.endpointing.listener import Listener, TurnEnded

_STEP = 2 * RATE


class LateListener:
    def __init__(self, live: Listener, kept: KeptSound) -> None:
        self._live, self._kept = live, kept
        self._listener: Listener | None = None
        self._heard_until = self._wanted_until = 0
        self._live_turns, self._given = deque[TurnEnded](maxlen=16), deque[TurnEnded](maxlen=4)

    @property
    def is_behind(self) -> bool:
        return self._listener is not None

    def listen_to_this_moment(self) -> None:
        """From the start of whatever is being said, since half a sentence can sound like a call."""
        self._wanted_until = self._kept.now
        if self._listener is None:
            self._listener = self._live.twin(max(self._live.turn_began_at - AFTER, self._heard_until))

    def note(self, turn: TurnEnded) -> None:
        """The live listener has heard this stretch, which must not be answered twice."""
        if turn.hearing.verdict != "noise":
            self._live_turns.append(turn)
            self._heard_until = max(self._heard_until, turn.end)

    def has_given(self, call: TurnEnded) -> bool:
        return any(_covers(each, call) for each in self._given)

    def step(self, *, is_last: bool = False) -> list[TurnEnded]:
        """The news in the next stretch, once there is enough of it, or no more will come."""
        listener, kept = self._listener, self._kept
        if not listener or (listener.now + _STEP + AFTER > kept.now and not is_last):
            return []
        start, end = listener.now, min(listener.now + _STEP, kept.now)
        listener.menu = kept.menu_at(start)
        events = listener.feed(kept.cleaned(start, end))
        if end == kept.now or not (end < self._wanted_until or listener.has_the_floor or listener.may_go_on):
            events += filter(None, [listener.finish()])
            self._listener, self._heard_until = None, max(self._heard_until, end)
        news = []
        for heard in (event for event in events if isinstance(event, TurnEnded)):
            # The two listeners do not notice one voice at quite the same moment.
            starts = (each.start for each in self._live_turns if abs(each.start - heard.start) < AFTER // 2)
            turn = replace(heard, start=next(starts, heard.start))
            if self._is_news(turn):
                self._given.append(turn)
                news.append(turn)
        return news

    def _is_news(self, turn: TurnEnded) -> bool:
        rank = turn.hearing.rank(turn.menu)
        rivals = [each for each in self._live_turns if each.start <= turn.end and turn.start <= each.end]
        heard_until = max((each.end for each in rivals if each.start == turn.start), default=turn.start)
        goes_on = turn.start < heard_until < turn.end - AFTER and all(e.end <= heard_until for e in rivals)
        if rank.urgency:
            # A guess at a call is no news about words that were surely something else.
            is_contradicted = not (rank.is_sure or goes_on) and any(
                e.hearing.verdict == "sure" for e in rivals
            )
            is_news = not (
                is_contradicted or any(_covers(e, turn) for e in (*self._live_turns, *self._given))
            )
        else:
            is_news = goes_on and rank.has_words
        if not is_news or turn.hearing.text == CRYING:
            return is_news
        new_at = heard_until if goes_on else turn.start
        return self._kept.voice(new_at, turn.end, new_at) is not None


def _covers(known: TurnEnded, call: TurnEnded) -> bool:
    """Either may have been heard from before it was noticed."""
    is_near = known.start - BEFORE <= call.end and call.start - BEFORE <= known.end
    return is_near and known.hearing.rank(known.menu).urgency >= call.hearing.rank(call.menu).urgency
