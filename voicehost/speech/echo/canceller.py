"""Takes the loudspeaker's sound out of the microphone's.

WebRTC's AEC3 leaves almost no echo, but on its own it also mutes a child who speaks over a louder host.
So a linear filter, which cannot harm the child's voice, first removes most of the echo.
"""

import numpy as np
from pywebrtc_audio import EchoCanceller as WebRtcCanceller

from voicehost.speech.audio import DSP_LOCK, RATE, Audio

BLOCK = RATE // 50
_PARTITIONS = 20
"""The filter covers this many blocks of reverberation."""
_STEADINESS = 0.998
"""How little the room is expected to change from one block to the next."""


class EchoCanceller:
    def __init__(self) -> None:
        self._linear = _KalmanFilter()
        self._webrtc = WebRtcCanceller(sample_rate=RATE)

    def cancel(self, heard: Audio, played: Audio) -> Audio:
        """One `BLOCK` of each, with `played` slightly ahead of its echo."""
        with DSP_LOCK:
            rest = self._linear.subtract(heard, played)
        # This is half the cost of a bed's echo, and needs no Python: another bed can use the other core.
        return self._webrtc.process(rest, played)

    def relearn(self) -> None:
        self._linear.doubt()


class _KalmanFilter:
    """A partitioned-block frequency-domain Kalman filter, which adapts less while somebody else speaks."""

    def __init__(self) -> None:
        self._room = np.zeros((_PARTITIONS, BLOCK + 1), np.complex64)
        self._played = np.zeros_like(self._room)
        self._others = np.zeros(BLOCK + 1, np.float32)
        self._last: Audio = np.zeros(BLOCK, np.float32)
        self.doubt()

    def doubt(self) -> None:
        decay = np.exp(-np.arange(_PARTITIONS, dtype=np.float32) / 4)
        self._doubt = np.repeat(decay[:, None], BLOCK + 1, axis=1)

    def subtract(self, heard: Audio, played: Audio) -> Audio:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played.copy()
        rest: Audio = (heard - np.fft.irfft((self._room * self._played).sum(0))[BLOCK:]).astype(np.float32)
        error = np.fft.rfft(np.concatenate([np.zeros(BLOCK, np.float32), rest]))
        power = np.abs(self._played) ** 2
        self._others = 0.7 * self._others + 0.3 * np.abs(error) ** 2
        gain = self._doubt / ((self._doubt * power).sum(0) + 2 * self._others + 1e-9)
        response = np.fft.irfft(self._room + gain * self._played.conj() * error)
        self._room[:] = np.fft.rfft(response[:, :BLOCK], 2 * BLOCK)
        self._doubt *= _STEADINESS * (1 - 0.5 * gain * power)
        self._doubt += (1 - _STEADINESS) * np.abs(self._room) ** 2
        # When the room has changed, subtracting the old echo would add one.
        return rest if rest @ rest < 2 * (heard @ heard) else heard
