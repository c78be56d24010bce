"""A Piper voice as it comes, which never says a thing the same way twice, and a child made from one.

They stand in for people, in tests, benchmarks and training. Play uses `HostVoice`.
"""

import json
import re
from pathlib import Path

import numpy as np
import soxr
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import ESPEAK_DATA_DIR

from voicehost.speech.audio import RATE, VOICE_RATE, Audio
from voicehost.speech.native import ascii_on_windows
from voicehost.speech.synthesis.host_voice import as_take
from voicehost.storage.models.prepared import open_session, session_options
from voicehost.storage.models.store import loading, voice_file
from voicehost.text_files import read_text

_LEVEL = 0.09
_PEAK = 0.55  # Stays under full scale at the loudest volume, 1.6.
_FRAME = VOICE_RATE // 100
# Piper reads [[...]] as phonemes, and espeak stops at a NUL; a player's name must do neither.
_NOT_TEXT = re.compile(r"[\[\]\x00-\x1f]")

DEFAULT_CHILD = "en_US-john-medium"


class Piper:
    def __init__(self, model: Path) -> None:
        options = session_options(threads=0)
        options.enable_mem_pattern = False
        with loading(model.parent):
            config = PiperConfig.from_dict(json.loads(read_text(model.with_suffix(".onnx.json"))))
            session = open_session(model, options)
        self._piper = PiperVoice(session, config, ascii_on_windows(ESPEAK_DATA_DIR))

    def render(self, sentence: str, speed: float = 1.0) -> Audio:
        config = self._piper.config
        manner = SynthesisConfig(length_scale=config.length_scale / speed, normalize_audio=False)
        chunks = self._piper.synthesize(_NOT_TEXT.sub(" ", sentence), manner)
        audio = np.concatenate([np.zeros(0, np.float32), *(chunk.audio_float_array for chunk in chunks)])
        if config.sample_rate != VOICE_RATE:
            audio = soxr.resample(audio, config.sample_rate, VOICE_RATE)
        return _trim_and_level(audio)


def load_voice(name: str | None = None) -> Piper:
    return Piper(voice_file(name))


def _trim_and_level(audio: Audio) -> Audio:
    frames = audio[: len(audio) // _FRAME * _FRAME].reshape(-1, _FRAME)
    loudness = np.sqrt(np.mean(frames**2, axis=1))
    if not loudness.any():
        return audio[:0]
    audible = np.flatnonzero(loudness > loudness.max() / 100)
    kept = frames[max(audible[0] - 1, 0) : audible[-1] + 2].flatten()
    fade = np.linspace(0, 1, _FRAME // 2, dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    level = np.sqrt(np.mean(loudness[audible] ** 2))
    kept *= min(_LEVEL / level, _PEAK / np.abs(kept).max())
    return kept


class ChildVoice:
    """A grown-up's voice, pitched up."""

    def __init__(self, name: str = DEFAULT_CHILD, semitones: float = 6) -> None:
        self._voice = load_voice(name)
        self.semitones = semitones

    def say(self, text: str, rate: int = RATE, speed: float = 1.0) -> Audio:
        """Spoken slowly and played fast, which raises the formants with the pitch, as a small throat does."""
        rise = 2 ** (self.semitones / 12)
        audio: Audio = soxr.resample(self._voice.render(text, speed / rise), VOICE_RATE * rise, rate)
        return audio


class SingleTake:
    """Any voice with a `render` method, as the synthesiser wants one."""

    checks = False

    def __init__(self, voice):
        self._voice = voice

    def key(self, sentence, speed):
        return f"{id(self._voice)} {speed:.3f} {sentence}"

    def takes(self, sentence, speed, earlier=None):
        yield as_take(self._voice.render(sentence, speed), is_final=True)

    def let_go(self):
        pass
