"""A Piper voice's files and its network: loaded on first use, run in short steps and in little memory."""

import hashlib
import json
import math
import os
import subprocess
import sys
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import onnxruntime
import soxr
from numpy.typing import NDArray

from voicehost.speech.audio import VOICE_RATE, Audio
from voicehost.speech.synthesis.phonemes import Phonemiser
from voicehost.storage.models.manifest import is_intact, manifest
from voicehost.storage.models.prepared import (
    cache_entry,
    fingerprint,
    open_session,
    prepared,
    session_options,
)
from voicehost.storage.models.store import find_model, loading, own_voices
from voicehost.text_files import read_text

_STAGES_CODE = Path(__file__).with_name("stages.py")


def installed_voices() -> list[str]:
    """Every name that `voice` may be set to without a download."""
    pinned = [name for name, model in manifest().items() if model.kind == "voice" and find_model(name)]
    return list(dict.fromkeys([*pinned, *own_voices()]))


class VoiceFiles:
    def __init__(self, model: Path) -> None:
        self.model = model
        with loading(model.parent):
            settings, status = read_text(model.with_suffix(".onnx.json")), model.stat()
            self.settings: dict[str, Any] = json.loads(settings)
        stamp = f"{model.name} {status.st_size} {status.st_mtime_ns} {settings}"
        self.identity = hashlib.sha256(stamp.encode(errors="replace")).hexdigest()[:24]
        """Changes when either file does."""
        self._entry = f"voice-{self.identity}", fingerprint([_STAGES_CODE])

    def has_stages(self) -> bool:
        return is_intact(cache_entry(*self._entry))

    def stages(self) -> Path | None:
        """Cut afresh if they are missing or damaged. None if the voice cannot be cut."""
        try:
            return prepared(*self._entry, self._cut, thorough=True)
        except subprocess.CalledProcessError:
            return None

    def _cut(self, folder: Path) -> None:
        program = [sys.executable, "-P", "-m", f"{__package__}.stages", str(self.model), str(folder)]
        subprocess.run(program, check=True, capture_output=True, stdin=subprocess.DEVNULL)


T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that stops every few hundredths of a second, so that more urgent work can go first."""

# All in frames, of about 12 ms.
_GAP = 10
_LEAD = 4
_FLOW_CONTEXT = 12
_VOCODER_STEPS = (50, 10)
"""How many are sounded at once, at a third of a megabyte each, and how many more it needs on either side."""
_DEEP_VOCODER_STEPS = (120, 14)
"""For a voice of high quality, which looks further, and can hardly keep up with speech as it is."""
_COMMA_WHEN_SLOW, _LONGEST_COMMA = 100, 30


@dataclass(frozen=True)
class Delivery:
    """One way of saying a sentence.

    Voices learn from long passages, and garble a few words that stand alone. So the network reads the
    sentence between two others, and only its own frames are sounded.
    """

    before: str = ""
    after: str = ""
    noise: float = 0.3
    """Piper's usual 0.667 is livelier, and slurs more."""
    stretch: float = 1.0
    onset: int = 0
    ending: int = 0
    spacing: int = 0
    """Frames added to the first sound, to the last, and between words."""
    exclaims: bool = False
    """Voices have heard few exclamations, so one is safer said as a statement."""


class Network:
    """For one thread."""

    def __init__(self, files: VoiceFiles) -> None:
        self._files = files
        self._sessions: dict[str, onnxruntime.InferenceSession] = {}

    def check(self) -> None:
        """A voice that has never been used is tried now, so that a fault does not wait for a game."""
        if self._files.has_stages():
            return
        self._phonemiser.ids([])
        if self._stages is None:
            self._session("whole")
            self.let_go()

    def let_go(self) -> None:
        self._sessions.clear()

    def speak(self, text: str, speed: float, delivery: Delivery, seed: Sequence[int]) -> Steps[Audio]:
        random, config = np.random.default_rng(seed), self._phonemiser.config
        pieces = [np.zeros(0, np.float32)]
        for phonemes in self._phonemiser.pieces(text):
            if self._stages is None:
                pieces.append(self._run("whole", **self._inputs(phonemes, speed, delivery))[0].ravel())
            else:
                pieces.append((yield from self._in_stages(phonemes, speed, delivery, random)))
        audio: Audio = np.concatenate(pieces)
        if config.sample_rate != VOICE_RATE:
            audio = soxr.resample(audio, config.sample_rate, VOICE_RATE)
        return audio

    def _in_stages(
        self, phonemes: list[str], speed: float, delivery: Delivery, random: np.random.Generator
    ) -> Steps[Audio]:
        prior, start, end = self._encode(phonemes, speed, delivery)
        yield
        mean, log_deviation = np.split(prior, 2, axis=1)
        latent = (
            mean + random.standard_normal(mean.shape, np.float32) * np.exp(log_deviation) * delivery.noise
        )
        (frames,) = self._run("flow", frames=latent, mask=np.ones_like(latent[:, :1]))
        step, context = _DEEP_VOCODER_STEPS if self._is_deep else _VOCODER_STEPS
        edges = np.linspace(start, end, math.ceil((end - start) / step) + 1).astype(int).tolist()
        pieces = []
        for first, last in pairwise(edges):
            yield
            low, high = max(first - context, start), min(last + context, end)
            samples = self._run("vocoder", frames=np.ascontiguousarray(frames[:, :, low:high]))[0]
            pieces.append(samples.reshape(high - low, -1)[first - low : last - low].ravel())
        return np.concatenate(pieces)

    def _encode(self, phonemes: list[str], speed: float, delivery: Delivery) -> tuple[Audio, int, int]:
        """Each frame's prior, and the frames at which the sentence itself starts and ends."""
        phonemiser = self._phonemiser
        before: list[str] = []
        after: list[str] = []
        if phonemiser.is_english:
            before = [*phonemiser.phonemes(delivery.before), " "] if delivery.before else []
            after = [" ", *phonemiser.phonemes(delivery.after)] if delivery.after else []
            phonemes = ["." if each == "!" and not delivery.exclaims else each for each in phonemes]
        durations, prior = self._run("encoder", **self._inputs(before + phonemes + after, speed, delivery))
        durations = np.ceil(durations.ravel()).astype(int)
        if not phonemiser.is_english:
            return np.repeat(prior, durations, axis=2), 0, int(durations.sum())
        # After the mark for the start, each row is a phoneme and the blank that follows it.
        rows = durations[:-1].reshape(-1, 2)
        first, mark = 1 + len(before), len(before) + len(phonemes)
        comma = min(round((1 / speed - 1) * _COMMA_WHEN_SLOW), _LONGEST_COMMA)
        for row, phoneme in enumerate(phonemes[:-1], first):
            rows[row, 0] = max(rows[row, 0], comma if phoneme in ",;:" else 0)
            rows[row, 0] += delivery.spacing if phoneme == " " else 0
        rows[first, 0] += delivery.onset
        rows[mark - 1] += delivery.ending
        # The network does not always pause between sentences, and they must part cleanly.
        for row in [first - 2, first - 1] * bool(before) + [mark, mark + 1] * bool(after):
            rows[row, 0] = max(rows[row, 0], _GAP)
        rows[0, 0] += 0 if before else _LEAD
        start = int(durations[: 2 * first - 1].sum()) - _LEAD if before else 0
        end = int(durations[: 2 * mark + 2].sum() if after else durations.sum())
        low = max(start - _FLOW_CONTEXT, 0)
        return np.repeat(prior, durations, axis=2)[:, :, low : end + _FLOW_CONTEXT], start - low, end - low

    def _inputs(self, phonemes: list[str], speed: float, delivery: Delivery) -> dict[str, NDArray[Any]]:
        ids = self._phonemiser.ids(phonemes)
        length = self._phonemiser.config.length_scale * delivery.stretch / speed
        return {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            # The last is the noise in each phoneme's length.
            "scales": np.array([delivery.noise, length, 0], np.float32),
        }

    def _run(self, stage: str, **inputs: NDArray[Any]) -> list[NDArray[Any]]:
        if self._stages and len(list(self._stages.glob(f"{stage}.*"))) < 2:
            # A cache may be emptied at any time, and a stage is its graph and its weights.
            self._files.stages()
        session = self._session(stage)
        if self._stages:
            weights = np.load(self._stages / f"{stage}.npy", mmap_mode="r")
            for each in (each for each in session.get_inputs() if each.name.endswith(".half")):
                size = math.prod(each.shape)
                inputs[each.name], weights = weights[:size].reshape(each.shape), weights[size:]
        inputs["sid"] = np.array([self._files.settings.get("default_speaker_id", 0)], np.int64)
        outputs: list[NDArray[Any]] = session.run(
            None, {each.name: inputs[each.name] for each in session.get_inputs()}
        )
        return outputs

    def _session(self, stage: str) -> onnxruntime.InferenceSession:
        if stage not in self._sessions:
            # One core is left for hearing if it can be spared.
            options = session_options(min(max((os.cpu_count() or 1) - (not self._is_deep), 1), 4))
            options.enable_mem_pattern = options.enable_mem_reuse = False
            file = self._files.model
            if self._stages:
                file = self._stages / f"{stage}.onnx"
                # Otherwise all the weights would be widened at once.
                options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
                options.execution_order = onnxruntime.ExecutionOrder.PRIORITY_BASED
            with loading(self._files.model.parent):
                self._sessions[stage] = open_session(file, options)
        return self._sessions[stage]

    @property
    def _is_deep(self) -> bool:
        return bool(self._files.settings["audio"].get("quality") == "high")

    @cached_property
    def _stages(self) -> Path | None:
        return self._files.stages()

    @cached_property
    def _phonemiser(self) -> Phonemiser:
        with loading(self._files.model.parent):
            return Phonemiser(self._files.settings)
