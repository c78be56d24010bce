"""The Moonshine network: sound in, and the odds of each next token out."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicehost.speech.audio import Audio
from voicehost.speech.recognition.moonshine.layout import HEAD_SIZE, HEADS, HEARD, SAID, STRENGTH, rotation
from voicehost.storage.models.prepared import open_network, open_session, open_with_lora, session_options

START, END = 1, 2
CRY = 10901
"""Our additions teach the model to open with this token, a lower-case "cry", when it hears crying."""

Floats = NDArray[np.float32]
_GRAPH_CODE = [Path(__file__).with_name(name) for name in ("graph.py", "layout.py")]


@dataclass(frozen=True)
class Decoding:
    """Several readings of one sound, all the same number of tokens long. One row each."""

    log_odds: Floats
    """The log-probability of every token coming next."""
    heard: dict[str, Floats]
    said: list[Floats]
    silence: float
    """The chance that the sound holds no words."""
    crying: float


def _wire_decoder(decoder: Path, part: str) -> bytes:
    from voicehost.speech.recognition.moonshine.graph import Weights, sound_graph, token_graph

    return {"sound": sound_graph, "token": token_graph}[part](Weights(decoder))


class MoonshineModel:
    def __init__(self, folder: Path, additions: Path | None, threads: int = 1) -> None:
        encoder, decoder = folder / "encoder_model.onnx", folder / "decoder_model_merged_quantized.onnx"
        self.is_adapted = additions is not None
        if additions:
            self._encoder = open_with_lora("moonshine-encoder", encoder, additions, threads, STRENGTH)
        else:
            self._encoder = open_session(encoder, session_options(threads))
        self._sound, self._token = (
            open_network(
                f"moonshine-{part}", [decoder, *_GRAPH_CODE], partial(_wire_decoder, decoder, part), threads
            )
            for part in ("sound", "token")
        )

    def encode(self, audio: Audio, strength: float = 1.0) -> Floats:
        ours = {STRENGTH: np.array([strength], np.float32)} if self.is_adapted else {}
        encoded: Floats = self._encoder.run(None, {"input_values": audio[np.newaxis], **ours})[0]
        return encoded

    def begin(self, encoded: Floats) -> Decoding:
        heard = dict(zip(HEARD, self._sound.run(None, {"frames": encoded[0]}), strict=True))
        nothing = [np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)] * len(SAID)
        log_odds, *said = self._run([START], heard, nothing)
        ends, crying = np.exp(log_odds[0, [END, CRY]]).tolist()
        # Moonshine often takes a child for silence, so it is made to say something.
        log_odds[0, [END, CRY]] = -np.inf
        log_odds -= log_odds.max()
        log_odds -= np.log(np.exp(log_odds).sum())
        return Decoding(log_odds, heard, said, ends + crying, crying)

    def advance(self, decoding: Decoding, rows: list[int], tokens: list[int]) -> Decoding:
        """Add a token to each of these rows."""
        log_odds, *said = self._run(tokens, decoding.heard, [memory[rows] for memory in decoding.said])
        return Decoding(log_odds, decoding.heard, said, decoding.silence, decoding.crying)

    def _run(self, tokens: list[int], heard: dict[str, Floats], said: list[Floats]) -> list[Floats]:
        inputs = {"tokens": np.array(tokens, np.int64), "rotation": rotation(said[0].shape[2])}
        outputs: list[Floats] = self._token.run(None, inputs | heard | dict(zip(SAID, said, strict=True)))
        return outputs
