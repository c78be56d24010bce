"""The time that a grown-up has set for play. The host has no clock, so is told when it is up."""

from collections.abc import Callable

from voicehost.dialogue.events import TimeNews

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
