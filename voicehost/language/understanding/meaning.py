"""The second stage's encoder and classifiers: the probability that a sentence stands for each label."""

import zlib
from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from voicehost.language.examples import Label
from voicehost.language.understanding.words import as_spoken

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

MOST_TOKENS = 96


class Encoder:
    """Safe from any thread."""

    def __init__(self, network: "InferenceSession", tokenizer: Path) -> None:
        self._network = network
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)

    def encode(self, sentence: str) -> NDArray[np.float32]:
        """One at a time, since an 8-bit network gives slightly different numbers in a batch."""
        tokens = np.array([self._tokenizer.encode(sentence).ids], np.int64)
        inputs = {"input_ids": tokens, "attention_mask": np.ones_like(tokens), "token_type_ids": 0 * tokens}
        mean = self._network.run(None, inputs)[0][0].mean(axis=0)
        embedding: NDArray[np.float32] = mean / np.linalg.norm(mean)
        return embedding


_SMOOTHING, _LEAST_SEEN = 0.03, 3

Floats = NDArray[np.float32]
_DANGER = Label(None, "emergency")
_WINDOW, _STRIDE = 40, 30
"""Words. A longer ramble is read in pieces, so that its end is not cut off."""
_MIX, _MIX_WITH_A_NOT = (0.7, 0.5), (0.9, 0.2)
"""The weights of the encoder and of the words. Counting words is blind to which of them is denied."""
_STEPS, _LEARNING_RATE, _L2 = 150, 0.4, 4e-6
_BALANCE = 0.3
"""From 0, where every example counts alike, to 1, where every label does."""


class NaiveBayes(NamedTuple):
    """On a sentence's words and letters. It errs in other places than the encoder does."""

    keys: NDArray[np.uint32]
    """The checksum of each n-gram that the examples hold, in order."""
    idf: NDArray[np.float32]
    log_probs: NDArray[np.float16]
    """Each n-gram's log-probability under each label."""
    log_prior: NDArray[np.float32]

    def scores(self, sentence: str) -> NDArray[np.float32]:
        rows, weights = self.known(_ngrams(sentence))
        scores: NDArray[np.float32] = self.log_prior + weights @ self.log_probs[rows].astype(np.float32)
        return scores

    def known(self, kinds: Sequence[Sequence[int]]) -> tuple[NDArray[np.intp], NDArray[np.float32]]:
        """The rows of the n-grams that are known, and their weights. Each kind of n-gram has an equal say."""
        rows, weights = [], []
        for ngrams in kinds:
            wanted = np.array(ngrams, np.uint32)
            places = np.searchsorted(self.keys, wanted).clip(max=len(self.keys) - 1)
            rows.append(places[self.keys[places] == wanted])
            weights.append(self.idf[rows[-1]] / (np.linalg.norm(self.idf[rows[-1]]) or 1))
        return np.concatenate(rows), np.concatenate(weights)

    @classmethod
    def fit(
        cls, sentences: Sequence[str], targets: NDArray[np.intp], sample_weights: NDArray[np.float32]
    ) -> "NaiveBayes":
        ngrams, seen = list(map(_ngrams, sentences)), Counter[int]()
        for kinds, weight in zip(ngrams, sample_weights, strict=True):
            seen.update(dict.fromkeys(chain(*kinds), max(1, int(weight))))
        keys = np.array(
            sorted(key for key, weight in seen.items() if weight >= _LEAST_SEEN) or [0], np.uint32
        )
        idf = 1 + np.log(
            sample_weights.sum() / np.array([1 + seen[key] for key in keys.tolist()], np.float32)
        )
        sizes = np.bincount(targets, sample_weights)
        empty = cls(keys, idf, np.zeros(0, np.float16), np.log(sizes / sizes.sum()).astype(np.float32))
        counts = np.full((len(keys), len(sizes)), _SMOOTHING, np.float32)
        for kinds, target, weight in zip(ngrams, targets, sample_weights, strict=True):
            rows, weights = empty.known(kinds)
            counts[rows, target] += weight * weights
        return empty._replace(log_probs=np.log(counts / counts.sum(axis=0)).astype(np.float16))


def _ngrams(sentence: str) -> list[list[int]]:
    """Its words and pairs of words, and then its runs of three and four letters."""
    words = sentence.replace("'", "").split()
    padded = [f" {word} " for word in words]
    runs = {word[at : at + size] for word in padded for size in (3, 4) for at in range(len(word) - size + 1)}
    phrases = {f"|{text}" for text in (*words, *map(" ".join, pairwise(words)))}
    return [sorted(zlib.crc32(piece.encode()) for piece in kind) for kind in (phrases, runs)]


def spoken_form(text: str) -> str:
    return " ".join(as_spoken(text))


class Classifier:
    """Safe from any thread."""

    def __init__(
        self,
        encoder: Encoder,
        labels: Sequence[Label],
        weights: Floats,
        words: NaiveBayes,
        has_negation: Callable[[str], bool],
    ) -> None:
        self.labels = labels
        self._encoder, self._weights, self._words = encoder, weights, words
        self._has_negation = has_negation
        self.probabilities = lru_cache(maxsize=64)(self._of_text)

    def _of_text(self, text: str) -> dict[Label, float]:
        words = as_spoken(text)
        starts = range(0, max(len(words) - _WINDOW + _STRIDE, 1), _STRIDE)
        pieces = [" ".join(words[at : at + _WINDOW]) for at in starts]
        readings = (self.probabilities_of(piece, self._encoder.encode(piece)) for piece in pieces)
        # Of several pieces, the most alarming speaks for all.
        return max(readings, key=lambda each: each.get(_DANGER, 0.0))

    def probabilities_of(self, sentence: str, embedding: Floats) -> dict[Label, float]:
        """For a sentence in its spoken form, that has been encoded already."""
        encoder_weight, words_weight = _MIX_WITH_A_NOT if self._has_negation(sentence) else _MIX
        scores = encoder_weight * embedding @ self._weights + words_weight * self._words.scores(sentence)
        return dict(zip(self.labels, _softmax(scores).tolist(), strict=True))


class Meaning(NamedTuple):
    requests: Classifier
    """Among intents, and the broad kinds of talk that ask for nothing."""
    topics: Classifier | None
    """What such talk is about."""


def _softmax(scores: Floats) -> Floats:
    exponentials = np.exp(scores - scores.max(axis=-1, keepdims=True))
    probabilities: Floats = exponentials / exponentials.sum(axis=-1, keepdims=True)
    return probabilities


def fit_logistic(embeddings: Floats, targets: NDArray[np.intp], sample_weights: Floats) -> Floats:
    """Logistic regression by Adam. `targets` numbers each embedding's label."""
    sizes = np.bincount(targets, sample_weights)
    share = (sample_weights * sizes[targets] ** -_BALANCE).astype(np.float32)[:, None]
    share /= share.sum()
    one_hot = np.eye(len(sizes), dtype=np.float32)[targets]
    weights = np.zeros((embeddings.shape[1], len(sizes)), np.float32)
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, _STEPS + 1):
        gradient = embeddings.T @ (share * (_softmax(embeddings @ weights) - one_hot)) + _L2 * weights
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        rate = _LEARNING_RATE * (1 - step / (_STEPS + 1))
        weights -= rate * (momentum / (1 - 0.9**step)) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-7)
    return weights
