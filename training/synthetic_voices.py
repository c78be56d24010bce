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
from training.young_voices import as_a_toddler_says, hesitant
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.words import as_spoken
from voicehost.speech.audio import RATE

CACHE = Path(tempfile.gettempdir()) / "voicehost-synthetic-speech" / "young"
_VOICES = {
    **dict.fromkeys(("en_US-ljspeech-medium", "en_US-john-medium"), 0.2),
    **dict.fromkeys(("slt", "rms", "awb", "kal16"), 0.12),
    "espeak": 0.12,
}
_CHANTED = "help mummy mommy daddy mum mama dad nana ow no yes stop please roll keep give blue red"
_TAKES = {"phrase": 1400, "word": 2600, "rhyme": 500, "beginning": 600, "sentence": 1500, "chant": 200}


def takes():
    """For each kind of text, pairs of sound and text."""
    CACHE.mkdir(parents=True, exist_ok=True)
    for seed, (kind, texts) in enumerate(_texts().items()):
        if not (CACHE / kind).exists():
            rng = np.random.default_rng(seed)
            made = [
                _take(str(text), rng, kind in ("phrase", "sentence"))
                for text in rng.choice(texts, _TAKES[kind])
            ]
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
        # Or half a sentence is heard as the whole of one.
        "beginning": [" ".join(text.split()[:count]) for text in said + 20 * phrases for count in (1, 2, 3)],
        "sentence": [text for text in said if len(text.split()) <= 10],
        "chant": [" ".join([word] * count) for word in _CHANTED.split() for count in range(2, 8)],
    }


def _take(text, rng, may_be_young):
    voice = rng.choice(list(_VOICES), p=list(_VOICES.values()))
    semitones = rng.choice([0, rng.uniform(2, 9)], p=[0.3, 0.7])
    is_young = may_be_young and semitones and rng.random() < 0.4
    words = (as_a_toddler_says(text.lower(), rng) if is_young else text).capitalize().split()
    halt = rng.integers(1, len(words)) if len(words) > 1 and rng.random() < 0.15 else 0
    pieces = [" ".join(words[:halt]) + ","] * bool(halt) + [" ".join(words[halt:]) + rng.choice(list("..!"))]
    speed = rng.uniform(0.65, 1.1)
    return hesitant([_spoken(piece, voice, semitones, speed, rng) for piece in pieces], rng), text


def _spoken(sentence, voice, semitones, speed, rng):
    if voice.startswith("en_"):
        _piper(voice).semitones = semitones
        return trimmed(_piper(voice).say(sentence, speed=speed), 45)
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
    return trimmed(pitched(soxr.resample(audio, rate, RATE), semitones), 45)


_piper = cache(ChildVoice)
