"""Long crying, which the voice detector often misses."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial

import numpy as np

from voicehost.speech.audio import Audio
from voicehost.speech.endpointing.background import STANDS_OUT
from voicehost.speech.endpointing.level import frames_in
from voicehost.speech.endpointing.vad import FRAME
from voicehost.speech.recognition.recogniser import CryRecogniser, Recogniser

CRYING = 0.5
"""The recogniser's probability, for one piece of sound."""
_PIECE = frames_in(1.6)
_APART = 4
"""Pieces, from one cry to another. Less is a bump, or a lost game."""
JUDGED_ON = 2 * _APART * _PIECE * FRAME
"""Samples."""


class Crying:
    """Asks the recogniser only once sounds have gone on for that long, with no sure answer among them."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._judge = recogniser.crying if isinstance(recogniser, CryRecogniser) else None
        self._frames: list[tuple[Audio, float, bool]] = []
        self._pieces: deque[Callable[[], float] | None] = deque(maxlen=2 * _APART)
        """For each, its probability. None if nothing happened in it."""
        self.probability = 0.0
        """That crying has gone on for long."""

    @property
    def has_gone_on(self) -> bool:
        return self.probability > CRYING

    def add(self, frame: Audio, level: float, *, is_hidden: bool) -> None:
        self._frames.append((frame, level, is_hidden))
        if not self._judge or len(self._frames) == _PIECE:
            self._end_piece()

    def forget(self) -> None:
        self._pieces.clear()
        self.probability = 0.0

    def _end_piece(self) -> None:
        (sounds, levels, hidden), pieces, self._frames = zip(*self._frames, strict=True), self._pieces, []
        if self._judge and np.where(hidden, -np.inf, levels).max() > min(levels) + STANDS_OUT:
            pieces.append(latest := cache(partial(self._judge, np.concatenate(sounds))))
            if (earlier := list(filter(None, list(pieces)[:-_APART]))) and latest() > self.probability:
                self.probability = max(self.probability, min(latest(), max(each() for each in earlier)))
        elif pieces and pieces[-1]:
            pieces.append(None)
        else:
            pieces.clear()
