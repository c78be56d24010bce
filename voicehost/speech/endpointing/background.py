"""Talk that is not meant for us, such as a television's, and whether a voice stands in front of it.

One microphone cannot tell who speaks, so this goes by level. Talk is background once a child has been heard
over it, or once it has gone on for long without being an answer. Talk as loud as the players' needs longest.
"""

from collections import deque
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

import numpy as np

from voicehost.speech.endpointing.level import FRAME_SECONDS, ceiling_of, frames_in

# In decibels above the background's ceiling.
STANDS_OUT, STILL_STANDS_OUT = 7.0, 1.5
_MOST_CREEP = 2.0
"""Or a child who calls louder and louder would raise the ceiling ahead of their own voice."""
_LIKE_A_PLAYER = 5.0
"""Talk this near to the players' answers may be theirs."""

# In seconds.
LONGEST_RAMBLE, LONGEST_PLAYERS_RAMBLE = 20.0, 120.0
"""Of voice. Until then, talk that makes no sense may be a child's, and may end in a call for help."""
_PAUSED_AFTER, _RAMBLE_ENDS_AFTER, _GONE_AFTER = 1.2, 15.0, 30.0
_A_LINE_OF_TALK = 1.5
_A_QUIET_ROOM = 0.6

_IN_FRONT_BY = 10.0
"""Decibels. More than one speaker's stressed word rises above all the others."""
_BETWEEN_SYLLABLES, _FADING = frames_in(0.25), frames_in(0.15)
_TALK_BEFORE, _TALK_IN_ALL = frames_in(0.4), frames_in(1.6)


class Background:
    def __init__(self) -> None:
        self._talk: deque[float] = deque(maxlen=frames_in(20))
        self._ceiling = self._first_ceiling = 0.0
        self._unread: list[float] = []
        self._answers: deque[float] = deque(maxlen=5)
        self._quiet = 0.0
        self.has_been_quiet = False
        """Otherwise, talk that we hear now may have been there all along."""
        self.is_talking = False
        """After a pause it is not, since the next voice may be a whisper, or a call."""

    def hides(self, level: float, *, mid_word: bool = False) -> bool:
        return self.is_talking and level < self._ceiling + (STILL_STANDS_OUT if mid_word else STANDS_OUT)

    def resembles(self, levels: Sequence[float]) -> bool:
        return bool(self._talk) and max(levels) < self._ceiling + STANDS_OUT

    def is_a_player(self, levels: Sequence[float]) -> bool:
        return bool(self._answers) and ceiling_of(levels) > median(self._answers) - _LIKE_A_PLAYER

    def follow(self, level: float, has_voice: bool, *, in_turn: bool) -> None:
        """Take each frame in which the host itself is silent."""
        self._quiet = 0.0 if has_voice else self._quiet + FRAME_SECONDS
        if has_voice and not in_turn and self.hides(level):
            self._add([level])
        self.has_been_quiet |= self._quiet > _A_QUIET_ROOM
        self.is_talking &= self._quiet < _PAUSED_AFTER
        if self._quiet > _RAMBLE_ENDS_AFTER:
            self._unread.clear()
        if self._quiet > _GONE_AFTER:
            self._talk.clear()

    def note_answer(self, levels: Sequence[float]) -> None:
        if not self.resembles(levels):
            self._answers.append(max(levels))
            self._unread.clear()

    def note_talk(self, levels: Sequence[float]) -> None:
        """This is background, in place of any that was."""
        self._talk.clear()
        self._first_ceiling = ceiling_of(levels)
        self._add(levels)
        self._unread.clear()

    def note_unread(self, levels: Sequence[float]) -> None:
        """Take the voiced frames of a turn that was no sure answer."""
        if self.resembles(levels):
            if len(levels) >= frames_in(_A_LINE_OF_TALK):
                self._add(levels)
            return
        self._unread += levels
        is_a_player = self.is_a_player(self._unread)
        if len(self._unread) >= frames_in(LONGEST_PLAYERS_RAMBLE if is_a_player else LONGEST_RAMBLE):
            if is_a_player:
                # What we took for an answer was probably a line of it.
                self._answers.clear()
            self.note_talk(self._unread)

    def _add(self, levels: Sequence[float]) -> None:
        self._talk.extend(levels)
        self._ceiling = min(ceiling_of(self._talk), self._first_ceiling + _MOST_CREEP)
        self.is_talking = True


def is_one_voice(some: Sequence[float], others: Sequence[float]) -> bool:
    """Neither's levels stand in front of the other's."""
    return abs(max(some) - max(others)) < _IN_FRONT_BY


class Foreground(NamedTuple):
    """A louder voice in the middle of a turn, which shows that the rest of that turn was background."""

    first: int
    last: int
    """Frames."""
    behind: list[float]
    """The levels of the talk around it."""
    talk_after: int


def find_foreground(
    levels: Sequence[float], voiced: Sequence[bool], start: int, *, was_there: bool
) -> Foreground | None:
    """From frame `start` on. Unless the talk `was_there` already, it must begin before the louder voice."""
    heights = np.where(voiced, levels, -np.inf)
    heights[:start] = -np.inf
    first, last = np.flatnonzero(heights >= heights.max() - _IN_FRONT_BY)[[0, -1]].tolist()
    places = np.flatnonzero(np.isfinite(heights))
    before, after = places[places < first - _FADING], places[places > last + _FADING]
    if len(before) + len(after) < _TALK_IN_ALL or (len(before) < _TALK_BEFORE and not was_there):
        return None
    behind = heights[np.concatenate([before, after])].tolist()
    above = np.flatnonzero(heights > ceiling_of(behind) + STILL_STANDS_OUT).tolist()
    for at in above:
        last = at if last < at <= last + _BETWEEN_SYLLABLES else last
    for at in reversed(above):
        first = at if first - _BETWEEN_SYLLABLES <= at < first else first
    return Foreground(first, last, behind, len(after))
