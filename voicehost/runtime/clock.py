"""The runtime's one source of time, which tests can turn; and the time that a grown-up has set for play."""

import threading
import time
from collections.abc import Callable

from voicehost.dialogue.events import TimeNews

_STEADY = getattr(time, "CLOCK_BOOTTIME", None)


class Clock:
    def now(self) -> float:
        """Monotonic seconds. On Linux they also run while a laptop sleeps."""
        return time.clock_gettime(_STEADY) if _STEADY else time.monotonic()

    def date(self) -> float:
        """Unix seconds, for people to read. They may jump either way."""
        return time.time()

    def call_later(self, seconds: float, action: Callable[[], object]) -> None:
        """On a thread of its own, so the action may wait."""
        timer = threading.Timer(seconds, action)
        timer.daemon = True
        timer.start()


class StillClock(Clock):
    """No time passes in a transcript: what is due now is done at once, and the rest never."""

    def now(self) -> float:
        return 0.0

    def call_later(self, seconds: float, action: Callable[[], object]) -> None:
        if not seconds:
            action()


REST = 3600.0
"""Seconds without play, after which a child has all their time again."""
_LONGEST_TURN = 120.0
"""A smart speaker never says that the child has wandered off."""


class PlayTimer:
    def __init__(self, minutes: Callable[[], float | None], clock: Callable[[], float]) -> None:
        self._minutes, self._clock = minutes, clock
        self._played, self._played_at, self._is_playing = 0.0, clock(), False

    def note(self, *, is_playing: bool) -> None:
        """After each reply."""
        self._catch_up()
        self._is_playing = is_playing
        if is_playing:
            self._played_at = self._clock()

    def news(self, *, knows_bedtime: bool) -> TimeNews | None:
        """What a host should be told now."""
        self._catch_up()
        minutes = self._minutes()
        is_bedtime = minutes is not None and self._played >= 60 * minutes
        return None if is_bedtime == knows_bedtime else "bedtime" if is_bedtime else "rested"

    def _catch_up(self) -> None:
        gap = self._clock() - self._played_at
        if gap >= REST:
            self._played = 0.0
        elif self._is_playing:
            self._played += min(gap, _LONGEST_TURN)
        if self._is_playing:
            self._played_at += gap
