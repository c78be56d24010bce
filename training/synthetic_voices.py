"""Synthetic voices saying what children say to the host, for training. Needs flite and espeak-ng.

Piper's en_GB-cori-high is left out, so that it can measure.
"""

import io
import pickle
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr
from rapidfuzz.distance import Levenshtein

from benchmarks.bedroom.sounds import pitched, trimmed
from benchmarks.real_menus import real_menus
from tests.support.piper_voices import ChildVoice
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.words import as_spoken
from voicehost.speech.audio import RATE

CACHE = Path(tempfile.gettempdir()) / "voicehost-synthetic-speech" / "for-training"
_VOICES = {
    **dict.fromkeys(("en_US-ljspeech-medium", "en_US-john-medium"), 0.2),
    **dict.fromkeys(("slt", "rms", "awb", "kal16"), 0.12),
    "espeak": 0.12,
}
_CHANTED = "help mummy mommy daddy mum mama dad nana ow no yes stop please roll keep give blue red"
_TAKES = {"phrase": 1100, "word": 900, "rhyme": 500, "sentence": 1400, "chant": 200}


def takes():
    """For each kind of text, pairs of sound and text."""
    CACHE.mkdir(parents=True, exist_ok=True)
    for seed, (kind, texts) in enumerate(_texts().items()):
        if not (CACHE / kind).exists():
            rng = np.random.default_rng(seed)
            made = [_take(str(text), rng) for text in rng.choice(texts, _TAKES[kind])]
            (CACHE / kind).write_bytes(pickle.dumps(made))
    return {kind: pickle.loads((CACHE / kind).read_bytes()) for kind in _TAKES}


def _texts():
    said = [" ".join(as_spoken(text)) for each in load_prompts().examples for text in each.sentences]
    said = [text for text in said if text.replace(" ", "").replace("'", "").isalpha()]
    words, counts = np.unique(" ".join(said).split(), return_counts=True)
    phrases = sorted({phrase for menu in real_menus().values() for phrase in menu.phrases})
    answers = [phrase.lower() for phrase in phrases if " " not in phrase and len(phrase) > 2]
    return {
        "phrase": phrases,
        # Ordinary words keep the network from hearing a game's word in everything.
        "word": words[counts >= 3].tolist(),
        "rhyme": [str(w) for w in words if any(Levenshtein.distance(w, each) == 1 for each in answers)],
        "sentence": said,
        "chant": [" ".join([word] * count) for word in _CHANTED.split() for count in range(2, 8)],
    }


def _take(text, rng):
    voice = rng.choice(list(_VOICES), p=list(_VOICES.values()))
    semitones = rng.choice([0, rng.uniform(2, 9)], p=[0.3, 0.7])
    speed, sentence = rng.uniform(0.75, 1.1), text.capitalize() + rng.choice([".", ".", "!"])
    if voice.startswith("en_"):
        _piper(voice).semitones = semitones
        return trimmed(_piper(voice).say(sentence, speed=speed), 45), text
    speed /= 2 ** (semitones / 12)
    if voice == "espeak":
        name = f"{rng.choice(['en-gb', 'en-us'])}+{rng.choice(['f2', 'f4', 'm3', 'whisper', 'whisperf'])}"
        command = ["espeak-ng", "--stdout", "-v", name, "-s", str(int(170 * speed)), sentence]
    else:
        manner = [f"duration_stretch={1 / speed}", f"int_f0_target_mean={rng.uniform(110, 230)}"]
        settings = [word for setting in manner for word in ("--setf", setting)]
        command = ["flite", "-voice", voice, *settings, "-t", sentence, "-o", "/dev/stdout"]
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    audio, rate = soundfile.read(io.BytesIO(wave), dtype="float32")
    return trimmed(pitched(soxr.resample(audio, rate, RATE), semitones), 45), text


_piper = cache(ChildVoice)
