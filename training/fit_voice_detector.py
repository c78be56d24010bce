"""Fit models/hearing/voice_head.json, a new last layer for Silero. Needs scikit-learn.

In a noisy room Silero misses one child's word in twenty. So what it makes of each sound without the noise
teaches the layer what to make of it with the noise.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.bedroom import sounds
from benchmarks.bedroom.recordings import Recordings
from benchmarks.bedroom.sounds import below, pitched, samples, stretch
from training.bedrooms import Bedrooms
from voicehost.speech.endpointing.listener import VOICE_STARTS
from voicehost.speech.endpointing.vad import FRAME, HEAD, VoiceDetector

SOUNDS = 2000
_SILEROS_VOICE = 0.35
"""Its log-odds are a head's first input, and above this probability it has heard a voice."""


def inputs(audio):
    detector = VoiceDetector()
    return np.array(
        [detector.features(frame) for frame in audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)]
    )


def lesson(recordings, talk, bedrooms):
    rng, sentence = bedrooms.rng, bedrooms.pick(recordings.sentences)
    voice = pitched(
        sentence.cut(rng.integers(len(sentence.words)), rng.integers(1, 3))[0], rng.uniform(-1, 3)
    )
    changes = [
        *[lambda: voice] * 5,
        lambda: stretch(talk, samples(1.5), rng),
        lambda: sounds.whispered(voice, rng),
        lambda: sounds.ringing(voice, rng),
    ]
    voice = bedrooms.pick(changes)()
    clean = np.pad(voice, (samples(rng.uniform(0.3, 3)), samples(1.2))) * np.float32(rng.uniform(0.1, 1))
    if bedrooms.happens(0.55):
        noise = below(bedrooms.household_noise(len(clean)), clean, rng.uniform(4, 18))
    else:
        noise = below(sounds.hiss(len(clean), rng, rng.uniform(0, 1)), clean, rng.uniform(15, 90))
    return inputs(clean + noise), inputs(clean)[:, 0] > _log_odds(_SILEROS_VOICE)


def _log_odds(probability):
    return np.log(probability / (1 - probability))


def main(folder):
    recordings = Recordings(folder, "train")
    bedrooms, talk = Bedrooms(recordings, ["Hello."], np.random.default_rng(0)), recordings.background("talk")
    seen, voiced = map(
        np.concatenate, zip(*(lesson(recordings, talk, bedrooms) for _ in range(SOUNDS)), strict=True)
    )
    model = LogisticRegression(C=0.3, max_iter=500).fit(seen, voiced)
    # So that a turn starts where a voice is likelier than not.
    weights = [*model.coef_[0], model.intercept_[0] + _log_odds(VOICE_STARTS)]
    HEAD.write_text(json.dumps(np.round(weights, 3).tolist()) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    main(parser.parse_args().folder)
