"""The Moonshine network: sound in, and the log-probability of each next token out."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.speech.audio import Audio
from voicehost.speech.recognition.moonshine import CROSS_KV, HEAD_SIZE, HEADS, SELF_KV
from voicehost.storage.models.prepared import open_network, open_session, open_with_lora, session_options

START, END = 1, 2
CRY = 10901
"""Our LoRA teaches the model to open with this token, a lower-case "cry", when it hears crying."""

Floats = NDArray[np.float32]
_ROTATED_PAIRS = 16
_GRAPH_CODE = [Path(__file__).with_name(name) for name in ("graph.py", "__init__.py")]


@dataclass(frozen=True)
class Decoding:
    """Several hypotheses about one sound, all the same number of tokens long. One row each."""

    log_probs: Floats
    """The log-probability of every token coming next."""
    cross_kv: dict[str, Floats]
    self_kv: list[Floats]
    silence: float
    """The probability that the sound holds no words."""
    crying: float


def rotation(position: int) -> NDArray[np.float32]:
    """The rotary position embedding (RoPE), as a matrix for a query or key."""
    angles = position * 10_000.0 ** (-np.arange(_ROTATED_PAIRS) / _ROTATED_PAIRS)
    even = 2 * np.arange(_ROTATED_PAIRS)
    matrix = np.eye(HEAD_SIZE, dtype=np.float32)
    matrix[even, even] = matrix[even + 1, even + 1] = np.cos(angles)
    matrix[even, even + 1], matrix[even + 1, even] = np.sin(angles), -np.sin(angles)
    return matrix


def _build_decoder(decoder: Path, part: str) -> bytes:
    from voicehost.speech.recognition.moonshine.graph import Weights, cross_kv_graph, decoder_graph

    return {"cross-kv": cross_kv_graph, "decoder": decoder_graph}[part](Weights(decoder))


class MoonshineModel:
    def __init__(self, folder: Path, lora: Path | None, threads: int = 1) -> None:
        encoder, decoder = folder / "encoder_model.onnx", folder / "decoder_model_merged_quantized.onnx"
        self.has_lora = lora is not None
        if lora:
            self._encoder = open_with_lora("moonshine-encoder", encoder, lora, threads, scaled=True)
        else:
            self._encoder = open_session(encoder, session_options(threads))
        self._cross_kv, self._decoder = (
            open_network(
                f"moonshine-{part}", [decoder, *_GRAPH_CODE], partial(_build_decoder, decoder, part), threads
            )
            for part in ("cross-kv", "decoder")
        )

    def encode(self, audio: Audio, lora_scale: float = 1.0) -> Floats:
        names = [each.name for each in self._encoder.get_inputs()]
        values = audio[np.newaxis], np.array([lora_scale], np.float32)
        # Without our LoRA, it takes no scale.
        encoded: Floats = self._encoder.run(None, dict(zip(names, values, strict=False)))[0]
        return encoded

    def begin(self, encoded: Floats) -> Decoding:
        cross_kv = dict(zip(CROSS_KV, self._cross_kv.run(None, {"frames": encoded[0]}), strict=True))
        nothing = [np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)] * len(SELF_KV)
        log_probs, *self_kv = self._run([START], cross_kv, nothing)
        ends, crying = np.exp(log_probs[0, [END, CRY]]).tolist()
        # Moonshine often takes a child for silence, so it is made to say something.
        log_probs[0, [END, CRY]] = -np.inf
        log_probs -= log_probs.max()
        log_probs -= np.log(np.exp(log_probs).sum())
        return Decoding(log_probs, cross_kv, self_kv, ends + crying, crying)

    def advance(self, decoding: Decoding, rows: list[int], tokens: list[int]) -> Decoding:
        """Add a token to each of these rows."""
        log_probs, *self_kv = self._run(
            tokens, decoding.cross_kv, [cached[rows] for cached in decoding.self_kv]
        )
        return Decoding(log_probs, decoding.cross_kv, self_kv, decoding.silence, decoding.crying)

    def _run(self, tokens: list[int], cross_kv: dict[str, Floats], self_kv: list[Floats]) -> list[Floats]:
        inputs = {"tokens": np.array(tokens, np.int64), "rotation": rotation(self_kv[0].shape[2])}
        outputs: list[Floats] = self._decoder.run(
            None, inputs | cross_kv | dict(zip(SELF_KV, self_kv, strict=True))
        )
        return outputs
