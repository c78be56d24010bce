"""The model: what a whole sentence stands for, and what the speaker means by a phrase inside it."""

import math
import zlib
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache, partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost.language.examples import Examples, Label, Likely
from voicehost.language.understanding.reading import Span, Stance
from voicehost.language.understanding.words import as_spoken

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

Floats = NDArray[np.float32]
Calibration = Mapping[str, Sequence[float]]
MOST_TOKENS = 96
_GRAVE = ("emergency", "worry", "confide")
_WINDOW, _STRIDE = 40, 30
"""Words. A longer ramble is read in pieces, so that its end is not cut off."""
_ENCODER_WEIGHT, _COUNTS_WEIGHT = 0.75, 0.35
_CONTEXT = 14
"""Words on either side of a phrase."""


class Encoder:
    """Safe from any thread."""

    def __init__(self, network: "InferenceSession", tokenizer: Path) -> None:
        self._network = network
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        self.encode = lru_cache(maxsize=256)(self._encode)

    def _encode(self, sentence: str, *, adapted: bool = True) -> Floats:
        """One at a time, since an 8-bit network gives slightly different numbers in a batch."""
        tokens = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": 0 * tokens}
        inputs["lora_scale"] = np.array([adapted], np.float32)
        mean = self._network.run(None, inputs)[0][0].mean(axis=0)
        embedding: Floats = mean / np.linalg.norm(mean)
        return embedding


class Heads(NamedTuple):
    """The last layer for each of the encoder's two jobs, and naive Bayes, which errs in other places."""

    labels: Sequence[Label]
    sentence: Floats
    stance: Floats
    ngrams: NDArray[np.uint32]
    idf: Floats
    log_probs: NDArray[np.float16]
    log_prior: Floats

    def probabilities(self, sentence: str, embedding: Floats) -> Likely:
        counted = self.log_prior
        for wanted in (np.array(kind, np.uint32) for kind in ngrams_in(sentence)):
            rows = np.searchsorted(self.ngrams, wanted) % len(self.ngrams)
            rows = rows[self.ngrams[rows] == wanted]
            counted = counted + self.idf[rows] / (np.linalg.norm(self.idf[rows]) or 1) @ self.log_probs[rows]
        scores = _ENCODER_WEIGHT * self.sentence @ embedding + _COUNTS_WEIGHT * counted
        return dict(zip(self.labels, _softmax(scores).tolist(), strict=True))


def ngrams_in(sentence: str) -> list[list[int]]:
    """The checksums of its words and pairs of words, and then of its runs of three and four letters."""
    words = sentence.replace("'", "").split()
    runs = {f" {w} "[at : at + size] for w in words for size in (3, 4) for at in range(len(w) + 3 - size)}
    phrases = {f"|{text}" for text in (*words, *map(" ".join, pairwise(words)))}
    return [sorted(zlib.crc32(piece.encode()) for piece in kind) for kind in (phrases, runs)]


def spoken_form(text: str) -> str:
    return " ".join(as_spoken(text))


def marked(words: Sequence[str], start: int, end: int, intent: str) -> str:
    """A sentence as the model is asked about one phrase in it: `fly : anyone but [ yellow ]`."""
    before, after = words[max(start - _CONTEXT, 0) : start], words[end : end + _CONTEXT]
    cue = as_spoken(intent.rpartition(".")[2])
    return " ".join([*cue, ":", *before, "[", *words[start:end], "]", *after])


class Meaning:
    """Safe from any thread."""

    def __init__(
        self, encoder: Encoder, heads: Heads, calibration: Calibration, added: Sequence[Examples]
    ) -> None:
        self.encoder, self._heads, self.calibration = encoder, heads, calibration
        self._added = [(each, cache(partial(self.points_of, each.sentences))) for each in added]

    def probabilities(self, text: str) -> Likely:
        words = as_spoken(text)
        starts = range(0, max(len(words) - _WINDOW + _STRIDE, 1), _STRIDE)
        pieces = (" ".join(words[at : at + _WINDOW]) for at in starts)
        readings = (self._heads.probabilities(piece, self.encoder.encode(piece)) for piece in pieces)
        # Of several pieces, the most alarming speaks for all.
        return max(readings, key=lambda each: sum(p for label, p in each.items() if label.intent in _GRAVE))

    def stance(self, words: Sequence[str], span: Span) -> Stance:
        assert span.move is not None
        embedding = self.encoder.encode(marked(words, span.start, span.end, span.move.intent))
        return Stance(*_softmax(self._heads.stance @ embedding).tolist())

    def points_of(self, sentences: Sequence[str]) -> Floats:
        """As the encoder was published, since the adapter has learnt to overlook whatever is new to it."""
        return np.array([self.encoder.encode(spoken_form(each), adapted=False) for each in sentences])

    def like_added(self, text: str, is_a_games: bool, here: Callable[[Label], Label | None]) -> Likely:
        """By the nearest example that a game, or else the family, has added. `here` says what each means."""
        odds, (slope, intercept) = Likely(), self.calibration["likeness"]
        for examples, points in self._added:
            if examples.is_a_games == is_a_games and (label := here(examples.label)):
                likeness = float((points() @ self.points_of([text])[0]).max())
                odds[label] = max(math.exp(slope * likeness + intercept), odds.get(label, 0))
        return {label: each / (1 + sum(odds.values())) for label, each in odds.items()}

    def calibrated(self, kind: str, probability: float) -> float:
        """Platt scaling, from how the examples are mixed to how real talk is."""
        slope, intercept = self.calibration.get(kind, (1, 0))
        return 1 / (1 + math.exp(-slope * log_odds(probability) - intercept))


def log_odds(probability: float) -> float:
    return math.log(max(probability, 1e-6) / max(1 - probability, 1e-6))


def _softmax(scores: Floats) -> Floats:
    exponentials = np.exp(scores - scores.max())
    probabilities: Floats = exponentials / exponentials.sum()
    return probabilities
