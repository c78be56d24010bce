"""Synthetic speech that is the same in every run."""

from functools import cache

import numpy as np
import onnxruntime

from tests.support.piper_voices import ChildVoice
from voicehost.runtime.speech_engines import host_voice
from voicehost.speech.audio import RATE
from voicehost.speech.synthesis.host_voice import as_audio
from voicehost.storage.config import Config


def recordings(texts, voice="en_US-ljspeech-medium", semitones=4):
    """Each text, with half a second of faint hiss on either side."""
    # Piper draws fresh noise for every sentence, from the seed that was set when it loaded.
    onnxruntime.set_seed(0)
    child, hiss = ChildVoice(voice, semitones), np.random.default_rng(0)
    takes = {text: np.pad(child.say(f"{text}.", speed=0.85), RATE // 2) for text in texts}
    return {
        text: (take + hiss.normal(0, 0.0003, len(take))).astype(np.float32) for text, take in takes.items()
    }


class SteadyHostVoice:
    """The voice that play uses, whose first take of a sentence is always the same."""

    def __init__(self):
        self._voice = host_voice(Config())
        self.render = cache(self._render)

    def _render(self, sentence, speed=1.0):
        return as_audio(next(filter(None, self._voice.takes(sentence, speed))))
