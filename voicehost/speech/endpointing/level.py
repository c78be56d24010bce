"""How loud the sound is, where voices are, and whether the room is in a lull."""

from collections import deque
from collections.abc import Sequence
from statistics import median

import numpy as np

from voicehost.speech.audio import RATE, Audio
from voicehost.speech.endpointing.vad import FRAME

FRAME_SECONDS = FRAME / RATE
_WINDOW = np.hanning(FRAME).astype(np.float32) / FRAME
_ABOVE_HUM = round(150 * FRAME / RATE)


def frames_in(seconds: float) -> int:
    return round(seconds / FRAME_SECONDS)


def ceiling_of(levels: Sequence[float]) -> float:
    """The level of some talk's loudest syllables."""
    return sorted(levels)[int(0.95 * len(levels))]


class LevelMeter:
    """Weighing the bands by the background's own spectrum tells voices apart worse: every "s" stands out."""

    def __init__(self) -> None:
        self._powers: deque[float] = deque(maxlen=3)

    def __call__(self, frame: Audio) -> float:
        """In decibels, over this frame and the last two."""
        spectrum = np.fft.rfft(frame * _WINDOW)[_ABOVE_HUM:]
        self._powers.append(float(np.vdot(spectrum, spectrum).real))
        return float(10 * np.log10(sum(self._powers) / 3 + 1e-12))


_STEADY_FOR = frames_in(1.5)
_RISE = 2.0
"""Decibels over the room's usual level. A voice that adds less is lost in the room's own noise."""
_LOUDEST = -50.0
"""A louder steady sound may be one long wail."""


class Lull:
    """A room in which nothing is happening, and which therefore needs no voice detector."""

    def __init__(self) -> None:
        self._levels: deque[float] = deque(maxlen=_STEADY_FOR)
        self._ceiling: float | None = None

    @property
    def holds(self) -> bool:
        return self._ceiling is not None

    def follow(self, level: float, *, is_busy: bool) -> None:
        """Take each frame's level. The room is measured afresh all the time, since a fan may stop."""
        if is_busy or (self._ceiling is not None and level > self._ceiling):
            self._ceiling = None
            self._levels.clear()
            return
        self._levels.append(level)
        if len(self._levels) == _STEADY_FOR:
            ceiling = min(median(self._levels) + _RISE, _LOUDEST)
            self._ceiling = ceiling if max(self._levels) <= ceiling else None
            self._levels.clear()
