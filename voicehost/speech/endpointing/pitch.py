"""What pitch tells: a voice too deep for a young child, and long crying, which the voice detector misses."""

from collections import deque
from collections.abc import Callable

import numpy as np

from voicehost.speech.audio import RATE, Audio
from voicehost.speech.endpointing.level import frames_in
from voicehost.speech.endpointing.vad import FRAME

DEEPEST_CHILD = 200
"""Hertz."""
_WINDOW, _STEP = 1024, 256
_SHORTEST, _LONGEST = RATE // 600, RATE // 70
_LEAST_PERIODICITY, _NEARLY_AS_GOOD, _LEAST_WINDOWS = 0.45, 0.8, 12

LONG_CRYING = 6.5
"""Seconds from the first wail to the latest. Less is a bump, or a lost game."""
_WAILING = frames_in(1.3)
_LONGEST_BREATH, _SHORTEST_WAIL = frames_in(4.0), frames_in(0.13)
_PIECE = frames_in(1.6)
_PERIODS = slice(RATE // 750, RATE // 240)
_RUMBLE = 2 * FRAME * 200 // RATE
_FAINTEST, _LEAST_WAIL_PERIODICITY = -70.0, 0.4


def is_grown_up(audio: Audio) -> bool:
    """Goes by the loudest third, so a child in front of other talk is a child. So is a whisper."""
    if len(audio) < _WINDOW:
        return False
    windows = np.lib.stride_tricks.sliding_window_view(audio, _WINDOW)[::_STEP]
    levels = windows.std(axis=1)
    loudest = windows[levels >= np.quantile(levels, 2 / 3)]
    autocorrelation = np.fft.irfft(np.abs(np.fft.rfft(loudest, 2 * _WINDOW)) ** 2)
    periods = autocorrelation[:, _SHORTEST:_LONGEST]
    best = periods.max(axis=1, keepdims=True)
    # Twice the period fits almost as well, so the shortest good one is taken.
    pitches = RATE / (_SHORTEST + (periods >= _NEARLY_AS_GOOD * best).argmax(axis=1))
    is_deep = (best[:, 0] > _LEAST_PERIODICITY * autocorrelation[:, 0]) & (pitches < DEEPEST_CHILD)
    return bool(is_deep.sum() >= max(_LEAST_WINDOWS, len(loudest) / 2))


def _is_high_note(frame: Audio) -> bool:
    power = np.abs(np.fft.rfft(frame, 2 * FRAME)) ** 2
    power[:_RUMBLE] = 0
    autocorrelation = np.fft.irfft(power)
    return bool(autocorrelation[_PERIODS].max() > _LEAST_WAIL_PERIODICITY * autocorrelation[0])


class Crying:
    """Counts long, high notes. A violin makes those too, so the recogniser has the last word."""

    def __init__(self) -> None:
        self._recent: deque[tuple[Audio, bool]] = deque(maxlen=frames_in(LONG_CRYING + 2))
        self._run = self._wailed = self._span = self._breath = 0

    def add(self, frame: Audio, level: float, *, is_hidden: bool) -> None:
        is_note = level > _FAINTEST and not is_hidden and _is_high_note(frame)
        self._recent.append((frame, is_note))
        self._run = self._run + 1 if is_note else 0
        self._span += bool(self._wailed)
        self._breath += 1
        if self._run >= _SHORTEST_WAIL:
            self._wailed += _SHORTEST_WAIL if self._run == _SHORTEST_WAIL else 1
            self._breath = 0
        elif self._breath > _LONGEST_BREATH:
            self.forget()

    def forget(self) -> None:
        self._wailed = self._span = 0

    def has_gone_on(self, is_crying: Callable[[Audio], bool]) -> bool:
        """True once for each stretch of it."""
        if self._wailed < _WAILING or self._span - self._breath < frames_in(LONG_CRYING):
            return False
        self.forget()
        recent = list(self._recent)
        pieces = [recent[at : at + _PIECE] for at in range(0, len(recent), _PIECE)]
        pieces.sort(key=lambda piece: -sum(is_note for _, is_note in piece))
        return any(is_crying(np.concatenate([frame for frame, _ in piece])) for piece in pieces[:3])
