"""How readily Moonshine writes a phrase whatever the sound: a sneeze may be "yes", but never "hedgehog"."""

from functools import cached_property, lru_cache

import numpy as np

from voicehost.speech.audio import RATE
from voicehost.speech.recognition.moonshine.model import END, Decoding, MoonshineModel
from voicehost.speech.recognition.spelling import Vocabulary

_REMEMBERED = 2048


class Prior:
    def __init__(self, model: MoonshineModel, vocabulary: Vocabulary) -> None:
        self._model = model
        self._vocabulary = vocabulary
        self._endings = [END, *vocabulary.marks(".,?!")]
        self.score = lru_cache(_REMEMBERED)(self._score)

    @cached_property
    def _start(self) -> Decoding:
        hiss = np.random.RandomState(0).normal(0, 0.05, 2 * RATE).astype(np.float32)
        return self._model.begin(self._model.encode(hiss).mean(axis=1, keepdims=True))

    def _score(self, phrase: str) -> float:
        """The phrase's log-probability, given a sound with nothing in it."""
        decoding, score = self._start, 0.0
        for token in self._vocabulary.encode(phrase):
            score += float(decoding.log_odds[0, token])
            decoding = self._model.advance(decoding, [0], [token])
        return score + float(np.logaddexp.reduce(decoding.log_odds[0, self._endings]))
