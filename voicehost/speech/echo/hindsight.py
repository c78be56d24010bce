"""Takes the echo out of a few seconds of sound at once, after the event.

A live canceller must learn as it goes. This fits the room, the loudspeaker's clipping and the drift of its
clock to the whole stretch, by weighted least squares, so it works from the first word of the first reply.
"""

from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicehost.speech.audio import Audio

Spectra = NDArray[np.complexfloating[Any, Any]]
"""A row for each frequency, and a column for each `HOP`."""
HOP = 512
_WINDOW = np.hanning(4 * HOP + 1)[:-1].astype(np.float32)
_EARLY, _MOST_TAPS = 1, 16
"""In hops: the room is followed from just before the straight sound, for half a second."""
_HOPS_FOR_A_TAP = 7
"""With less sound to fit each to, the taps would take the child out too."""
_KNEES = (1, 1 / 2, 1 / 4, 1 / 8, 1 / 16)
"""Of the peak. Any loudspeaker's clipping is near to some blend of the sound, cut off at each of these."""
_DRIFTS = np.linspace(-150e-6, 150e-6, 101).tolist()
_BAND = 25
"""Frequencies."""
_ROUNDS = 3
_STANDS_OUT, _QUIETEST = 10 ** (8 / 10), 0.15
"""In power, over what is left of the echo in this share of the time. A child may fill all the rest."""
_FAINTEST = 10 ** (-30 / 10)
"""In power, against the loudest echo. A recogniser would turn up what is fainter, and hear the host in it."""
_AROUND = 8
"""Hops that are kept on either side of a voice, for its soft beginning and end."""


def without_echo(heard: Audio, played: Audio) -> Audio:
    """`played` is in step with its echo. Where nothing but echo was heard, the result is silence."""
    peak, mixed = np.abs(played).max(), _spectra(heard)
    if not peak:
        return heard
    echo = _echo_in(mixed, np.array([_spectra(played.clip(-peak * k, peak * k)) for k in _KNEES]))
    is_other = _is_more_than_residue(_power(mixed - echo).sum(axis=0), _power(echo).sum(axis=0))
    is_kept = np.convolve(is_other, np.ones(2 * _AROUND + 1))[_AROUND:-_AROUND] > 0
    return _sound((mixed - echo) * is_kept)[: len(heard)]


def _echo_in(mixed: Spectra, clipped: Spectra) -> Spectra:
    clipped = clipped * _drift(mixed * clipped[0].conj())
    explained = _power((mixed * clipped.conj()).sum(axis=2)) / (_power(clipped).sum(axis=2) + 1e-12)
    blend = np.eye(len(clipped), dtype=np.float32)[explained.sum(axis=1).argmax()]
    weights = np.ones(mixed.shape, np.float32)
    taps = int(np.clip(np.count_nonzero(clipped[0].any(axis=0)) // _HOPS_FOR_A_TAP, _EARLY + 2, _MOST_TAPS))
    for _ in range(_ROUNDS):
        room = _least_squares(
            _past(np.tensordot(blend, clipped, 1), taps) * weights[..., None], mixed * weights
        )
        echoes = np.array([np.einsum("ftp,fp->ft", _past(each, taps), room) for each in clipped])
        blend = _least_squares((echoes * weights).reshape(len(echoes), -1).T, (mixed * weights).ravel()).real
        echo: Spectra = np.tensordot(blend, echoes, 1)
        # Whatever is left is somebody else, and says little about the room.
        left = _power(mixed - echo).reshape(-1, _BAND, mixed.shape[1]).mean(axis=1)
        weights = np.repeat(1 / np.sqrt(left + 1e-4 * left.mean() + 1e-12), _BAND, axis=0)
    return echo


def _least_squares(columns: Spectra, wanted: Spectra) -> Spectra:
    rows = columns.conj().swapaxes(-1, -2)
    square = rows @ columns
    ridge = 1e-5 * np.trace(square, axis1=-2, axis2=-1).real[..., None, None] / square.shape[-1] + 1e-9
    solved: Spectra = np.linalg.solve(
        square + ridge * np.eye(square.shape[-1], dtype=np.float32), rows @ wanted[..., None]
    )
    return solved[..., 0]


def _drift(cross: Spectra) -> Spectra:
    """The turn of phase that keeps the played sound best in step with the microphone."""
    bins, hops = cross.shape
    phases = np.outer(np.linspace(0, np.pi, bins), HOP * np.arange(hops)).astype(np.float32)
    moments = np.arange(0, hops, _AROUND)
    agreement = np.add.reduceat(cross / (np.abs(cross) + 1e-12) ** 0.8, moments, axis=1)[: bins // 2]

    def fit(drift: float) -> float:
        return float(np.abs((agreement * _turn(-drift * phases[: bins // 2, moments])).sum(axis=1)).sum())

    return _turn(max(_DRIFTS, key=fit) * phases)


def _turn(angles: Audio) -> Spectra:
    turn: Spectra = np.cos(angles) + 1j * np.sin(angles)
    return turn


def _is_more_than_residue(left: Audio, echo: Audio) -> NDArray[np.bool_]:
    ringing = sliding_window_view(np.pad(echo, (_AROUND, _EARLY)), _AROUND + _EARLY + 1).max(axis=1)
    is_loud = ringing >= ringing.mean()
    usual = np.quantile(left[is_loud] / (ringing[is_loud] + 1e-12), _QUIETEST)
    is_more: NDArray[np.bool_] = (
        left > _STANDS_OUT * (usual * ringing + np.quantile(left, _QUIETEST)) + _FAINTEST * echo.max()
    )
    return is_more


def _past(spectra: Spectra, taps: int) -> Spectra:
    return sliding_window_view(np.pad(spectra, ((0, 0), (taps - _EARLY - 1, _EARLY))), taps, axis=1)


def _power(spectra: Spectra) -> Audio:
    power: Audio = np.square(np.abs(spectra), dtype=np.float32)
    return power


def _spectra(audio: Audio) -> Spectra:
    padded = np.pad(audio, (3 * HOP, 3 * HOP + -len(audio) % HOP))
    return np.fft.rfft(sliding_window_view(padded, 4 * HOP)[::HOP] * _WINDOW).T.astype(
        np.complex64, order="C"
    )


def _sound(spectra: Spectra) -> Audio:
    quarters = (np.fft.irfft(spectra.T) * _WINDOW / 1.5).reshape(-1, 4, HOP)
    sound: Audio = np.sum(
        [quarters[3 - at : len(quarters) - at, at] for at in range(4)], axis=0, dtype=np.float32
    )
    return sound.ravel()
