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
_TRANSITION = 0.998
"""The state transition factor: how little the room is expected to change from one block to the next."""


class EchoCanceller:
    def __init__(self) -> None:
        self._linear = _KalmanFilter()
        self._webrtc = WebRtcCanceller(sample_rate=RATE)
        self.residual: Audio = np.zeros(BLOCK, np.float32)
        """What the linear filter last left, in which a child is never muted."""

    def cancel(self, heard: Audio, played: Audio) -> Audio:
        """One `BLOCK` of each, with `played` slightly ahead of its echo."""
        with DSP_LOCK:
            self.residual = self._linear.subtract(heard, played)
        # This is half the cost of a bed's echo, and needs no Python: another bed can use the other core.
        return self._webrtc.process(self.residual, played)

    def relearn(self) -> None:
        self._linear.reset_covariance()


class _KalmanFilter:
    """A partitioned-block frequency-domain Kalman filter, which adapts less while somebody else speaks."""

    def __init__(self) -> None:
        self._weights = np.zeros((_PARTITIONS, BLOCK + 1), np.complex64)
        self._spectra = np.zeros_like(self._weights)
        self._noise_power = np.zeros(BLOCK + 1, np.float32)
        self._last: Audio = np.zeros(BLOCK, np.float32)
        self.reset_covariance()

    def reset_covariance(self) -> None:
        decay = np.exp(-np.arange(_PARTITIONS, dtype=np.float32) / 4)
        self._covariance = np.repeat(decay[:, None], BLOCK + 1, axis=1)

    def subtract(self, heard: Audio, played: Audio) -> Audio:
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._last, played]))
        self._last = played.copy()
        residual: Audio = (heard - np.fft.irfft((self._weights * self._spectra).sum(0))[BLOCK:]).astype(
            np.float32
        )
        error = np.fft.rfft(np.concatenate([np.zeros(BLOCK, np.float32), residual]))
        power = np.abs(self._spectra) ** 2
        self._noise_power = 0.7 * self._noise_power + 0.3 * np.abs(error) ** 2
        gain = self._covariance / ((self._covariance * power).sum(0) + 2 * self._noise_power + 1e-9)
        response = np.fft.irfft(self._weights + gain * self._spectra.conj() * error)
        self._weights[:] = np.fft.rfft(response[:, :BLOCK], 2 * BLOCK)
        self._covariance *= _TRANSITION * (1 - 0.5 * gain * power)
        self._covariance += (1 - _TRANSITION) * np.abs(self._weights) ** 2
        # When the room has changed, subtracting the old echo would add one.
        return residual if residual @ residual < 2 * (heard @ heard) else heard
