"""What makes an older voice more like a three-year-old's. Needs praat-parselmouth."""

import re
import warnings

import numpy as np
import parselmouth

from benchmarks.bedroom.sounds import samples
from voicehost.speech.audio import RATE

_HABITS = {
    "gliding": [(r"(?<![aeiou])r(?=[aeiouy])", "w"), (r"\bl(?=[aeiou])", "w"), (r"\byell", "lell")],
    "fronting": [(r"\b(k(?!n)|c(?=[aou]))", "t"), (r"\bg(?=[aiou])", "d"), (r"\bsh", "s")],
    "stopping": [(r"\bth(?=e\b|is\b|at\b|ere\b|em\b|ey\b)", "d"), (r"\bthr", "fw"), (r"th\b|\bth", "f")],
    "cluster reduction": [(r"\b([bcfgp])[lr](?=[aeiou])", r"\1"), (r"(?<= )s(?=[pt])", "")],
    "lisping": [(r"\bs(?=[aeiou])|(?<=[aeiou])ss?\b", "th")],
}
"""The phonological processes of early speech, as respellings that any synthesiser can read."""


def as_a_toddler_says(text, rng):
    """A child has one or two habits, and keeps to them."""
    for habit in rng.choice(list(_HABITS), rng.integers(1, 3), replace=False):
        for pattern, instead in _HABITS[habit]:
            text = re.sub(pattern, instead, text)
    return text


def younger(audio, rng):
    """Pitch, formants and length each change by themselves, as they do not when a sound is played faster."""
    # A wider melody can take the pitch down to zero, where Praat hangs.
    formants, pitch, melody, length = rng.uniform([1.0, 250, 0.75, 0.95], [1.18, 400, 1.0, 1.5])
    sound = parselmouth.Sound(np.pad(audio, samples(0.05)).astype(float), RATE)
    with warnings.catch_warnings(action="ignore"):
        changed = parselmouth.praat.call(sound, "Change gender", 90, 600, formants, pitch, melody, length)
    return changed.values[0, samples(0.04) : -samples(0.04)].astype("f")


def hesitant(pieces, rng):
    """With a halt after each piece of a sentence, as the listener leaves one."""
    return np.concatenate(
        [np.pad(piece, (0, samples(rng.uniform(0.1, 0.55)))) for piece in pieces[:-1]] + pieces[-1:]
    )
