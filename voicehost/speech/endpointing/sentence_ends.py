"""Whether a pause is inside a sentence, going by the words on either side.

training/fit_sentence_ends.py fits the weights.
"""

import zlib
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicehost.folders import shipped
from voicehost.language.understanding.words import as_spoken

WEIGHTS = shipped("models") / "meaning" / "sentence_ends.npy"
BUCKETS = 1 << 18
"""The file has a weight for each, and then the threshold for a sentence that is surely finished."""


def is_unfinished(words: str) -> bool:
    return bool(words) and _log_odds(words, "") > 0


def is_surely_finished(words: str) -> bool:
    return _log_odds(words, "") < float(_weights()[BUCKETS])


def is_one_sentence(before: str, after: str) -> bool:
    return bool(before and after) and _log_odds(before, after) > 0


def features(before: str, after: str) -> list[int]:
    """For a logistic regression. The first is its constant, which holds the threshold too."""
    left, right = (["^", "^", *as_spoken(before)], [*as_spoken(after), "$", "$"])
    last, pair, length = left[-1], left[-2:], min(len(left), 8)
    found: list[object] = ["", last, pair, left[-3:], left[-4:], length, (last, length), (left[2:3], last)]
    found += [(left[2:4], length), ("ending", last[-3:]), ("last but one", left[-2])]
    if after:
        found += [("next", right[:size]) for size in (1, 2, 3)]
        found += [("across", left[-a:], right[:b]) for a, b in ((1, 1), (2, 1), (1, 2))]
    return [zlib.crc32(f"{bool(after)} {each}".encode()) % BUCKETS for each in found]


def _log_odds(before: str, after: str) -> float:
    return float(_weights()[features(before, after)].sum())


@cache
def _weights() -> NDArray[np.float16]:
    weights: NDArray[np.float16] = np.load(WEIGHTS)
    return weights
