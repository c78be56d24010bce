"""Keeps the host's own voice from its ears, and knows when it cannot."""

import math
from collections import deque

import numpy as np

from voicehost.speech.audio import DSP_LOCK, RATE, Audio
from voicehost.speech.echo.canceller import BLOCK, EchoCanceller
from voicehost.speech.echo.own_voice import HOP, echo_peaks, lasting_peak, likeness

LATEST_ECHO = RATE * 3 // 2
_SPAN = RATE * 2 // 5
"""The stretch of sound that each check looks at."""
_STRIDE = 5 * BLOCK
_DELAY_CHECKED_EVERY = 10 * _STRIDE
_HEAD_START = RATE * 3 // 100
_REVERB = RATE * 3 // 5
_AUDIBLE = 0.002

_CLEAR_PEAK = 12
_DRIFT, _FAR = 12, 10 * HOP
_LIKE_THE_ECHO, _LIKE_ANY_WORDS, _LIKE_FOR_LONG = 0.5, 0.8, 0.25
ENOUGH_CANCELLED = 10 ** (-20 / 20)
_DIES_AWAY = 10 ** (-1 / 20)
_RINGING, _RINGS_FOR = 10 ** (-26 / 20), 25
"""A bare room rings for longer than the canceller can follow: this level, for this many blocks."""
_PROOF, _LONGEST_PROOF = 12, 100
"""Clean checks in a row that show the canceller to be holding. Each leak asks for more."""


class EchoGuard:
    """Follows one microphone and one loudspeaker, a `BLOCK` at a time."""

    def __init__(self) -> None:
        self.delay: int | None = None
        """Samples from playing to hearing; None while no echo has been found."""
        self.holding = True
        """What `clean` returns is free of the host, so it is safe to listen while the host speaks."""
        self.leaks = 0
        """Goes up whenever the latest sound from `clean` turns out to have held the host's voice."""
        self._played = _Latest(LATEST_ECHO + _SPAN)
        self._heard = _Latest(_SPAN)
        self._cleaned = _Latest(_SPAN)
        self._canceller: EchoCanceller | None = None
        self._left: Audio = np.zeros(BLOCK, np.float32)
        self._since_played = self._clock = 10 * RATE
        self._only_residue_for = 0
        self._alignment = 0
        self._suspicion = np.zeros(1, np.float32)
        self._floor, self._loudest = 1.0, 0.0
        self._echo_levels = deque([0.0], maxlen=_RINGS_FOR)
        self._clean_checks: deque[bool] = deque(maxlen=30)
        self._run = 0
        self._proof = _PROOF

    @property
    def quiet_for(self) -> float:
        """Seconds since the last of the host's sound reached the microphone; negative until it has."""
        return (self._since_played - (self.delay or 0)) / RATE

    @property
    def is_idle(self) -> bool:
        """Nothing has been played for so long that no echo of it is left."""
        return self._since_played > LATEST_ECHO + _SPAN + _REVERB

    def pass_over(self, heard: Audio, played: Audio) -> bool:
        """In place of `clean`, for any number of blocks. False if it does not apply."""
        if not self.is_idle or _level(played) > _AUDIBLE / 10:
            return False
        self._since_played += len(heard)
        self._floor = min(self._floor * 1.02 ** (len(heard) / _STRIDE), max(_level(heard), _AUDIBLE / 4))
        self._loudest = 0.0
        return True

    def is_residue(self, cleaned: Audio) -> bool:
        """No louder than what a canceller leaves. A voice detector would still take it for speech."""
        return _level(cleaned) < max(ENOUGH_CANCELLED * self._loudest, _RINGING * max(self._echo_levels))

    @property
    def has_more_than_echo(self) -> bool:
        """In the latest block, whether or not `clean` took that out too."""
        return _level(self._left) > 2 * self._floor and not self.is_residue(self._left)

    def clean(self, heard: Audio, played: Audio) -> Audio:
        self._clock += BLOCK
        self._since_played = 0 if _level(played) > _AUDIBLE else self._since_played + BLOCK
        self._played.add(played)
        self._heard.add(heard)
        cleaned = self._left = heard
        if self.delay is not None and self._since_played < self.delay + _REVERB:
            self._canceller = self._canceller or EchoCanceller()
            cleaned = self._canceller.cancel(heard, self._played.last(BLOCK, self._alignment))
            self._left = self._canceller.residual
        with DSP_LOCK:
            self._follow(heard, cleaned)
        return cleaned

    def _follow(self, heard: Audio, cleaned: Audio) -> None:
        self._cleaned.add(cleaned)
        arriving = self.delay is not None and self.quiet_for <= 0
        self._echo_levels.append(_level(heard) if arriving else 0.0)
        self._loudest = max(_DIES_AWAY * self._loudest, self._echo_levels[-1])
        self._only_residue_for = self._only_residue_for + BLOCK if self.is_residue(cleaned) else 0
        if self._clock % _STRIDE == 0:
            self._floor = min(self._floor * 1.02, max(_level(self._heard.last(_STRIDE)), _AUDIBLE / 4))
            if self._since_played < LATEST_ECHO:
                self._check()

    @property
    def _is_cancelling(self) -> bool:
        """An echo that is being cancelled has not moved, and the search for it is the costliest step."""
        left, heard = _level(self._cleaned.last(_STRIDE)), _level(self._heard.samples)
        return self.holding and left < ENOUGH_CANCELLED * heard

    def _check(self) -> None:
        # A microphone at the level of a quiet room has nothing to find.
        is_audible = _level(self._heard.last(2 * _STRIDE)) > min(1.5 * self._floor, _AUDIBLE)
        if is_audible and not (self._is_cancelling and self._clock % _DELAY_CHECKED_EVERY):
            self._follow_delay()
        if self.delay is None or self.quiet_for < 0.05:
            self._look_for_leak()
        if self.delay is not None and _level(self._played.last(_STRIDE, self.delay)) > 10 * _AUDIBLE:
            self._weigh_cancelling()

    def _follow_delay(self) -> None:
        peaks = echo_peaks(self._heard.samples, self._played.samples)
        best, known = int(peaks.argmax()), self.delay
        if peaks[best] < _CLEAR_PEAK or (known is not None and peaks[best] < 1.5 * peaks[known]):
            return
        if lasting_peak(self._heard.samples, self._played.samples, best, _STRIDE) <= _CLEAR_PEAK / 3:
            return
        if known is None:
            self._found(best)
            return
        jump = best - known
        # A sentence that is begun again matches its first playing too, but the true echo is still there.
        if abs(jump) > _FAR and peaks[max(known - _DRIFT, 0) : known + _DRIFT].max() >= _CLEAR_PEAK:
            return
        self.delay = best
        # The canceller follows a drift by itself, and a jump leaves what it has learnt still true.
        if abs(jump) > _DRIFT:
            self._alignment += jump
            self._leaked(room_changed=abs(jump) > _FAR)
        if abs(best - _HEAD_START - self._alignment) > 2 * HOP:
            self._alignment = best - _HEAD_START

    def _look_for_leak(self) -> None:
        if _level(self._cleaned.last(2 * _STRIDE)) < 2 * self._floor:
            return
        # A residue does sound like the host, but starts no turn. To stop listening for it would miss a child.
        if self.holding and self._only_residue_for >= _STRIDE:
            return
        alike = likeness(self._cleaned.samples, self._played.samples)
        if self.delay is None:
            # An echo too smeared for a clear peak is a little like the host, again and again.
            self._suspicion = 0.93 * self._suspicion + 0.07 * alike
            if self._suspicion.max() > _LIKE_FOR_LONG:
                self._found(min(int(self._suspicion.argmax()) * HOP, LATEST_ECHO - 1))
            return
        expected = alike[max(self.delay // HOP - 2, 0) : self.delay // HOP + 6]
        if expected.max() > _LIKE_THE_ECHO or alike.max() > _LIKE_ANY_WORDS:
            self._leaked()

    def _found(self, delay: int) -> None:
        self.delay, self._alignment = delay, delay - _HEAD_START
        self._leaked()

    def _weigh_cancelling(self) -> None:
        allowed = max(2 * self._floor, ENOUGH_CANCELLED * _level(self._heard.samples))
        is_clean = _level(self._cleaned.last(_STRIDE)) < allowed
        self._clean_checks.append(is_clean)
        self._run = self._run + 1 if is_clean else 0
        if self.holding:
            # A child's answer spoils a second or so. Most of three seconds is the canceller's fault.
            if self._clean_checks.count(False) > 20:
                self._leaked()
            elif self._run > _LONGEST_PROOF:
                self._proof = _PROOF
        elif self._run >= self._proof:
            self.holding = True
            self._clean_checks.clear()

    def _leaked(self, *, room_changed: bool = True) -> None:
        if room_changed and self.holding and self._canceller:
            self._canceller.relearn()
            self._proof = min(2 * self._proof, _LONGEST_PROOF)
        self.leaks += 1
        self.holding = False
        self._run = 0


class _Latest:
    """A window that slides along a longer buffer, so that it is seldom copied."""

    def __init__(self, length: int) -> None:
        self._buffer: Audio = np.zeros(2 * length, np.float32)
        self._length = self._end = length

    @property
    def samples(self) -> Audio:
        return self._buffer[self._end - self._length : self._end]

    def add(self, block: Audio) -> None:
        if self._end + len(block) > len(self._buffer):
            self._buffer[: self._length], self._end = self.samples, self._length
        self._buffer[self._end : self._end + len(block)] = block
        self._end += len(block)

    def last(self, count: int, ago: int = 0) -> Audio:
        end = len(self.samples) - max(ago, 0)
        return self.samples[end - count : end]


def _level(audio: Audio) -> float:
    return math.sqrt(audio.dot(audio) / len(audio))
