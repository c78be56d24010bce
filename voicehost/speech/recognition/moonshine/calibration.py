"""From Moonshine's features to the probability that an answer is right. training/fit_hearing.py fits them."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from voicehost.speech.audio import RATE
from voicehost.speech.recognition.moonshine.model import END, Decoding, MoonshineModel
from voicehost.speech.recognition.spelling import Vocabulary

_REMEMBERED = 2048


class Features(NamedTuple):
    score: float
    """The log-probability of the words, given the sound."""
    prior: float
    """The same, given no sound."""
    similarity: float
    """From 0 to 1: how like the free transcript they are spelt."""
    transcript_score: float
    silence: float
    """The model's probability that nothing was said."""
    constant: float = 1.0


class Calibration(NamedTuple):
    weights: Features
    sure: float
    unsure: float

    def log_odds(self, features: Features) -> float:
        """The log-odds of these words against none of the menu."""
        return float(np.dot(self.weights, features))


FITTED = Calibration(Features(0.76, -0.29, 2.1, -0.15, -3.78, -0.34), sure=0.62, unsure=0.041)


def probabilities(log_odds: Mapping[str, float]) -> dict[str, float]:
    """Rivals share the probability with each other, and with none of them."""
    total = np.logaddexp.reduce([0.0, *log_odds.values()])
    return {rival: float(np.exp(odds - total)) for rival, odds in log_odds.items()}


class Prior:
    """How readily Moonshine writes a phrase whatever the sound: a sneeze may be "yes", never "hedgehog"."""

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
            score += float(decoding.log_probs[0, token])
            decoding = self._model.advance(decoding, [0], [token])
        return score + float(np.logaddexp.reduce(decoding.log_probs[0, self._endings]))
