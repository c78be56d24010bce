"""From Moonshine's signals to the chance that an answer is right. training/fit_hearing.py fits them."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np


class Signals(NamedTuple):
    score: float
    """The log-probability of the words, given the sound."""
    prior: float
    """The same, given no sound."""
    likeness: float
    """From 0 to 1: how like the free transcript they are spelt."""
    transcript_score: float
    silence: float
    """The model's chance that nothing was said."""
    constant: float = 1.0


class Calibration(NamedTuple):
    weights: Signals
    sure: float
    unsure: float

    def log_odds(self, signals: Signals) -> float:
        """The log-odds of these words against none of the menu."""
        return float(np.dot(self.weights, signals))


FITTED = Calibration(Signals(0.69, -0.23, 2.82, 0.06, -6.76, 0.0), sure=0.652, unsure=0.068)


def chances(log_odds: Mapping[str, float]) -> dict[str, float]:
    """Rivals share the probability with each other, and with none of them."""
    total = np.logaddexp.reduce([0.0, *log_odds.values()])
    return {rival: float(np.exp(odds - total)) for rival, odds in log_odds.items()}
