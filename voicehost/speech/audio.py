"""Sound as the rest of the code holds it."""

import threading
from collections import deque

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
"""Of everything that is heard."""
VOICE_RATE = 22_050
"""Of everything that is played."""
Audio = NDArray[np.float32]
"""Mono samples between -1 and 1."""
DSP_LOCK = threading.Lock()
"""Held around arithmetic on a block of sound, and never around anything that reads a `Menu`.

numpy lets go of the GIL at nearly every step. Left to race for it, the threads of sixteen beds spend several
times as long changing places as working."""


class SampleQueue:
    """Samples in, samples out, in pieces of any size and from any thread."""

    def __init__(self) -> None:
        self._pieces: deque[Audio] = deque()
        self._length = 0
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return self._length

    def add(self, audio: Audio) -> None:
        with self._lock:
            self._pieces.append(audio)
            self._length += len(audio)

    def take(self, count: int) -> Audio:
        """The next `count` samples, made up with silence when there are too few."""
        taken = np.zeros(count, np.float32)
        filled = 0
        with self._lock:
            while self._pieces and filled < count:
                piece = self._pieces.popleft()
                used = min(len(piece), count - filled)
                taken[filled : filled + used] = piece[:used]
                filled += used
                if used < len(piece):
                    self._pieces.appendleft(piece[used:])
            self._length -= filled
        return taken

    def clear(self) -> None:
        with self._lock:
            self._pieces.clear()
            self._length = 0
