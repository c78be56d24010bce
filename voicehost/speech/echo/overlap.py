"""For a speaker that opens its microphone before our reply has ended, and does not say when it played it.

The reply's ending is looked for in the first second of sound, and dropped with its reverberation.
Whatever else was in that stretch is recovered, as well as so little sound allows.
"""

from collections.abc import Sequence

import numpy as np
import soxr

from voicehost.speech.audio import RATE, VOICE_RATE, Audio
from voicehost.speech.echo.hindsight import without_echo
from voicehost.speech.echo.own_voice import HOP, echo_peaks, likeness

ENDING = 2 * RATE
"""As much of a reply as is looked for."""
_OPENING = RATE
_SHORTEST = RATE // 20
_AUDIBLE = 0.005
_CLEAR_PEAK, _FAINT_PEAK = 12, 7
_CLEARLY_ALIKE, _ALIKE, _FAINTLY_ALIKE = 0.65, 0.4, 0.15

# Levels are taken of frames, and times are counted in them.
_FRAME = RATE // 50
_DIES_AWAY = 10 ** (-1 / 20)
_RINGS_FOR = 30
_RISE = 2.0
"""Reverberation wavers, but by less than this."""
_RECENT, _ONSET, _LAST_SOUND = 4, 5, 10


def ending_of(reply: Audio) -> Audio:
    """The last that can be heard of a reply at `VOICE_RATE`."""
    end = max(np.flatnonzero(np.abs(reply) > _AUDIBLE)[-1:], default=0)
    ending = soxr.resample(reply[max(end - 3 * VOICE_RATE, 0) : end], VOICE_RATE, RATE)
    return np.pad(ending, (ENDING, 0))[-ENDING:]


class OverlapFilter:
    """Passes on one stream of sound, from the moment that it no longer holds any of `endings`."""

    def __init__(self, endings: Sequence[Audio]) -> None:
        self._endings = endings
        self._held: Audio | None = np.zeros(0, np.float32) if endings else None
        self._expected: Audio | None = None
        self._played = self._recovered = np.zeros(0, np.float32)

    def feed(self, audio: Audio, *, last: bool = False) -> Audio:
        if self._held is None:
            return audio
        held = self._held = np.concatenate([self._held, audio])
        if len(held) < _OPENING and not last:
            return held[:0]
        levels = _levels(np.pad(held, (0, max(_OPENING - len(held), 0))))
        if self._expected is None:
            self._expected = self._own_levels(np.pad(held, (0, _OPENING))[:_OPENING], levels)
        start = _first_free_frame(levels, self._expected)
        if start is None and not last:
            return held[:0]
        self._held = None
        dropped = len(held) if start is None else start * _FRAME
        self._recovered = _without(self._played, held[: 2 * _OPENING])[:dropped]
        return held[dropped:]

    def take_recovered(self) -> Audio:
        """What was dropped, less our own voice. It is given once, and may still hold scraps of that."""
        recovered, self._recovered = self._recovered, self._recovered[:0]
        return recovered

    def _own_levels(self, opening: Audio, levels: Audio) -> Audio:
        """How loud our own sound is in each frame, up to its end."""
        _, overlap, index = max((*_match(opening, each), at) for at, each in enumerate(self._endings))
        if overlap < _SHORTEST:
            return levels[: _LAST_SOUND if _is_dying_away(levels) else 0]
        self._played = self._endings[index][-overlap:]
        own = _levels(np.pad(self._played, (0, -overlap % _FRAME)))
        shared = min(len(own), len(levels))
        scaled: Audio = own * (levels[:shared].sum() / max(own[:shared].sum(), 1e-6))
        return scaled


def _match(opening: Audio, ending: Audio) -> tuple[float, int]:
    """How surely the opening holds the ending, and how many samples of it. Zeros if it does not."""
    # A child's answer blurs a long stretch, and a short one may fall between two words.
    for length in (_OPENING, _OPENING // 2, _OPENING // 4):
        peaks = echo_peaks(opening[:length], np.pad(ending, (0, length)))[: 2 * length]
        peaks[:_SHORTEST] = 0
        overlap = int(peaks.argmax())
        if peaks[overlap] > _FAINT_PEAK:
            # Any click matches any other, so the harmonics must agree too.
            (alike,) = likeness(opening[:overlap], ending[-overlap:][:_OPENING])
            if alike > (_FAINTLY_ALIKE if peaks[overlap] > _CLEAR_PEAK else _ALIKE):
                return float(peaks[overlap]), overlap
    # A device's own processing may have left no clear peak.
    alike = likeness(opening, np.pad(ending, (0, _OPENING)))
    return (1.0, int(alike.argmax()) * HOP) if alike.max() > _CLEARLY_ALIKE else (0.0, 0)


def _without(played: Audio, heard: Audio) -> Audio:
    """Nothing, if what is left still sounds like us."""
    if not _SHORTEST <= len(played) <= len(heard):
        return heard[:0]
    left = without_echo(heard, np.pad(played, (0, len(heard) - len(played))))
    return left if likeness(left[: len(played)], played)[0] < _ALIKE else heard[:0]


def _is_dying_away(levels: Audio) -> bool:
    """Too little of a last word to know it by. A child's word would grow louder, or go on."""
    first, after = levels[:2].max(), levels[_LAST_SOUND - 2 : _RINGS_FOR].max()
    return bool(levels[:_LAST_SOUND].max() < 1.5 * first and after < first / 2)


def _first_free_frame(levels: Audio, own: Audio) -> int | None:
    """Just before the first new sound, or when the room has stopped ringing. None until that is known."""
    end = len(own)
    if not end:
        return 0
    ceiling = float((own * _DIES_AWAY ** np.arange(end)[::-1]).max())
    for frame in range(end, min(end + _RINGS_FOR, len(levels))):
        if levels[frame] > max(_RISE * ceiling, _AUDIBLE):
            return max(frame - _ONSET, end)
        ceiling = min(ceiling * _DIES_AWAY, float(levels[max(frame - _RECENT, 0) : frame + 1].max()))
    return end + _RINGS_FOR - _ONSET if len(levels) >= end + _RINGS_FOR else None


def _levels(audio: Audio) -> Audio:
    levels: Audio = audio[: len(audio) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    return levels
