"""Two ways to find the host's own voice in what the microphone heard.

Both take the latest stretch of sound and a longer one of what was played, ending at the same moment.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.speech.audio import RATE, Audio

HOP = RATE // 100
_WINDOW = np.hanning(512).astype(np.float32)
_FADE_IN = np.hanning(2 * HOP)[:HOP].astype(np.float32)
_Scores = NDArray[np.float32]


def echo_peaks(heard: Audio, played: Audio) -> _Scores:
    """For each delay in samples, how far the cross-correlation (GCC-PHAT) stands out, in standard deviations.

    This is exact, and hardly ever fooled by another voice, but it needs an undistorted echo.
    """
    size = 1 << (len(played) - 1).bit_length()
    cross = np.fft.rfft(_tapered(played), size) * np.fft.rfft(_tapered(heard), size).conj()
    magnitude = np.abs(cross)
    whitened = cross / (magnitude + 0.01 * magnitude.mean() + 1e-12)
    correlation = np.abs(np.fft.irfft(whitened)[: len(played) - len(heard) + 1][::-1])
    # Against its neighbourhood, since chance correlation is greater wherever both signals are loud.
    whole = len(correlation) // (10 * HOP) * (10 * HOP)
    rows = correlation[:whole].reshape(-1, 10 * HOP)
    spread = rows.mean(axis=1, keepdims=True) * 1.25
    peaks: _Scores = (rows / (np.maximum(spread, spread.max() / 2) + 1e-12)).ravel().astype(np.float32)
    return peaks


def lasting_peak(heard: Audio, played: Audio, delay: int, moment: int) -> float:
    """Any click matches any other, but only an echo matches both in the last `moment` and before it."""
    earlier = echo_peaks(heard[:-moment], played[:-moment])
    latest = echo_peaks(heard[-moment:], played[len(heard) - moment :])
    return float(min(earlier[delay], latest[delay]))


def likeness(heard: Audio, played: Audio) -> _Scores:
    """For each delay in `HOP`s, how alike the harmonics are, up to 1.

    This still knows the voice after a canceller has mangled it.
    """
    ours, theirs = _harmonics(played), _harmonics(heard)
    products = np.einsum("hf,pf->hp", theirs, ours)
    delays = len(ours) - len(theirs) + 1
    shared = np.sum([row[index : index + delays] for index, row in enumerate(products)], axis=0)
    energy = np.convolve((ours**2).sum(axis=1), np.ones(len(theirs)), "valid")
    alike: _Scores = (shared / np.sqrt((theirs**2).sum() * (energy + 1) + 1e-9))[::-1].astype(np.float32)
    return alike


def _tapered(audio: Audio) -> Audio:
    """A cut end is a click, and two clicks would match as an echo does."""
    return np.concatenate([audio[:HOP] * _FADE_IN, audio[HOP:-HOP], audio[-HOP:] * _FADE_IN[::-1]])


def _harmonics(audio: Audio) -> NDArray[np.float32]:
    """The spectrogram up to 3.7 kHz, less the broad shape that all voices share."""
    frames = sliding_window_view(audio, len(_WINDOW))[::HOP] * _WINDOW
    spectrum = np.sqrt(np.abs(np.fft.rfft(frames)[:, 2:120]))
    running = np.cumsum(spectrum, axis=1)
    ripple: NDArray[np.float32] = spectrum[:, 5:-4] - (running[:, 9:] - running[:, :-9]) / 9
    return ripple
