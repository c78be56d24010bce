"""The second stage, made once for each set of examples and then read from the cache folder."""

import hashlib
import os
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicehost.errors import VoicehostError
from voicehost.folders import shipped
from voicehost.language.examples import Examples, Label
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.meaning import (
    Classifier,
    Encoder,
    Floats,
    Meaning,
    NaiveBayes,
    fit_logistic,
    spoken_form,
)
from voicehost.storage.models.manifest import manifest
from voicehost.storage.models.prepared import open_with_lora, prepared
from voicehost.storage.models.store import ENCODER, loading, model_folder

VERSION = 2
"""Part of every file's name. Raise it when the same examples would give other numbers."""
_ADDED_WEIGHT = 8.0
"""Against one of our thousands, so that a family's few examples take effect."""
_TOPIC_WEIGHT = 0.5
"""Among requests, so that so much talk does not drown the calls for help."""
_SHIPPED = shipped("models") / "meaning"
_LORA = _SHIPPED / "adapter.npz"
_Labelled = Sequence[tuple[Examples, Label]]


@lru_cache(maxsize=4)
def load_meaning(prompts: Prompts) -> Meaning:
    if not prompts.examples:
        raise VoicehostError("the prompts hold no examples; add some under `examples`.")
    broad, topical = _labelled(prompts)
    encoder = _encoder()
    # The weights for our own examples come ready made, so most families never wait.
    path = _SHIPPED / weights_name(prompts)
    if not path.exists():
        path = _cached(weights_name(prompts), lambda: fit_weights(prompts))
    arrays = _read(path)

    def has_negation(text: str) -> bool:
        # Built when first needed, since a game that was named at the start has a matcher of its own.
        return matcher_for(prompts, None).has_negation(text)

    def classifier(labelled: _Labelled, weights: Floats, *words: NDArray[Any]) -> Classifier:
        return Classifier(encoder, _labels(labelled), weights, NaiveBayes(*words), has_negation)

    size = 1 + len(NaiveBayes._fields)
    topics = classifier(topical, *arrays[size:]) if topical else None
    return Meaning(classifier(broad, *arrays[:size]), topics)


def fit_weights(prompts: Prompts) -> list[NDArray[Any]]:
    return [array for labelled in _labelled(prompts) for array in _fitted(labelled)]


def _labelled(prompts: Prompts) -> tuple[_Labelled, _Labelled]:
    """For the classifier of requests, and for that of topics."""
    broad = [(each, each.label.broad) for each in prompts.examples]
    return broad, [(each, each.label) for each in prompts.examples if each.label.topic]


def _labels(labelled: _Labelled) -> list[Label]:
    return list(dict.fromkeys(label for _, label in labelled))


def _fitted(labelled: _Labelled) -> list[NDArray[Any]]:
    if not labelled:
        return []
    labels, counts = _labels(labelled), [len(each.sentences) for each, _ in labelled]
    targets = np.repeat([labels.index(label) for _, label in labelled], counts)
    group_weights = [
        _ADDED_WEIGHT if not each.is_ours else 1.0 if label == each.label else _TOPIC_WEIGHT
        for each, label in labelled
    ]
    sample_weights = np.repeat(group_weights, counts).astype(np.float32)
    weights = fit_logistic(np.concatenate([points_of(each) for each, _ in labelled]), targets, sample_weights)
    sentences = [spoken_form(text) for each, _ in labelled for text in each.sentences]
    return [weights, *NaiveBayes.fit(sentences, targets, sample_weights)]


def points_of(examples: Examples) -> Floats:
    """The embedding of each sentence."""

    def encoded() -> list[NDArray[Any]]:
        _announce_reading()
        with ThreadPoolExecutor(min(os.cpu_count() or 1, 4)) as pool:
            return [np.array(list(pool.map(_encoder().encode, map(spoken_form, examples.sentences))))]

    return _read(_cached(_file_name("points", examples.texts), encoded))[0]


@cache
def _announce_reading() -> None:
    print("Reading new example sentences, which can take a minute and is done only once.", file=sys.stderr)


@cache
def _encoder() -> Encoder:
    with loading(folder := model_folder(ENCODER)):
        network = open_with_lora(ENCODER, folder / "model_quantized.onnx", _LORA)
        return Encoder(network, folder / "tokenizer.json")


def weights_name(prompts: Prompts) -> str:
    return _file_name("weights", [(str(each.label), each.texts, each.is_ours) for each in prompts.examples])


def is_ready_made(prompts: Prompts) -> bool:
    return (_SHIPPED / weights_name(prompts)).exists()


def _file_name(kind: str, contents: object) -> str:
    return f"{kind}-v{VERSION}-{hashlib.sha256(f'{_origin()}{contents!a}'.encode()).hexdigest()[:24]}"


@cache
def _origin() -> str:
    return f"{VERSION}{manifest()[ENCODER]}{hashlib.sha256(_LORA.read_bytes()).hexdigest()}"


def _cached(name: str, make: Callable[[], list[NDArray[Any]]]) -> Path:
    def save(folder: Path) -> None:
        np.savez_compressed(folder / "arrays.npz", *make())

    return prepared(name, "arrays", save, thorough=True) / "arrays.npz"


def _read(path: Path) -> list[NDArray[Any]]:
    with loading(path.parent), np.load(path) as arrays:
        return list(arrays.values())
