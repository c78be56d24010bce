"""Whether a voice is too deep for a young child."""

import numpy as np

from voicehost.speech.audio import RATE, Audio

DEEPEST_CHILD = 200
"""Hertz."""
_WINDOW, _STEP = 1024, 256
_SHORTEST, _LONGEST = RATE // 600, RATE // 70
_LEAST_PERIODICITY, _NEARLY_AS_GOOD, _LEAST_WINDOWS = 0.45, 0.8, 12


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
