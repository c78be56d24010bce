"""Opening the model that reads for meaning: the published encoder, with what training/ made for it."""

import json
from functools import cache, lru_cache

import numpy as np

from voicehost.errors import NoModel, VoicehostError
from voicehost.folders import shipped
from voicehost.language.examples import Label
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.meaning import Encoder, Heads, Meaning
from voicehost.storage.models.prepared import open_with_lora
from voicehost.storage.models.store import ENCODER, loading, model_folder

_FOLDER = shipped("models") / "meaning"
ADAPTER, NGRAMS, CALIBRATION = (_FOLDER / name for name in ("adapter.npz", "ngrams.npz", "calibration.json"))


@lru_cache(maxsize=8)
def load_meaning(prompts: Prompts) -> Meaning:
    try:
        trained = _trained()
    except VoicehostError as error:
        command = f"`voicehost models get {ENCODER}`"
        fix = "" if command in str(error) else f" To get it, run {command}."
        raise NoModel(f"a child's own words cannot be understood without the model: {error}{fix}") from error
    return Meaning(*trained, json.loads(CALIBRATION.read_bytes()), prompts.added_examples)


@cache
def _trained() -> tuple[Encoder, Heads]:
    with loading(folder := model_folder(ENCODER)), np.load(ADAPTER) as arrays, np.load(NGRAMS) as counts:
        network = open_with_lora(ENCODER, folder / "model_quantized.onnx", ADAPTER, scaled=True)
        labels = [Label.parse(key, ADAPTER) for key in arrays["labels"].tolist()]
        return Encoder(network, folder / "tokenizer.json"), Heads(
            labels, arrays["sentence"], arrays["stance"], **counts
        )
