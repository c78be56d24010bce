"""A data folder, split so that no speaker, noise or stretch of background serves two purposes.

docs/development.md gives the folder's layout.
"""

import json
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from benchmarks.hearing_cases import read_known_cases
from voicehost.speech.audio import RATE

PARTS = ("train", "fit", "test")
"""For training the network; for fitting numbers and choosing designs; and for publishing alone."""
_YOUNG = 9
_DEALS = {
    "young": ("train", "test", "train", "fit", "train", "test", "train", "fit", "train", "train"),
    "older": ("train",),
    "others": ("train", "test", "fit", "test", "train"),
    "crying": ("train", "test", "train", "fit"),
}
_STRETCHES = {"train": (0, 0.6), "fit": (0.6, 0.8), "test": (0.8, 1)}
_MARGIN = 0.04


class Sentence(NamedTuple):
    clip: Path
    speaker: str
    age: int
    words: list

    @property
    def text(self):
        return " ".join(word for word, _, _ in self.words)

    def cut(self, first, count):
        """Some words' sound, faded in and out, and their text."""
        words = self.words[first : first + count]
        start, end = max(0, words[0][1] - _MARGIN), words[-1][2] + _MARGIN
        audio = sound(self.clip)[int(start * RATE) : int(end * RATE)].copy()
        fade = np.linspace(0, 1, RATE // 100)
        audio[: len(fade)] *= fade
        audio[-len(fade) :] *= fade[::-1]
        return audio, " ".join(word for word, _, _ in words)


@cache
def sound(clip):
    return soundfile.read(clip, dtype="float32")[0]


def source(clip):
    """Who or what made it: speechocean762's child, Speech Commands' adult, or ESC's recording."""
    match = re.search(r"^\d{5}|[0-9a-f]{8}(?=_nohash)|^[a-z]+-\d-\d+", clip.name)
    return match[0] if match else clip.name


class Recordings:
    def __init__(self, folder, part):
        self._folder, self.part = folder, part
        rows = map(json.loads, (folder / "training.jsonl").read_text().splitlines())
        sentences = [Sentence(folder / row["clip"], row["speaker"], row["age"], row["words"]) for row in rows]
        cases = read_known_cases(folder / "cases.jsonl")
        young = {each.speaker for each in sentences if each.age <= _YOUNG}
        older = {each.speaker for each in sentences} - young
        parts = _deal(young, "young") | _deal(older, "older")
        for group in ("adult", "noises"):
            parts |= _deal({source(case.clip) for case in cases if case.group.startswith(group)}, "others")
        self.cases = [case for case in cases if parts.get(source(case.clip), "test") == part]
        self.trained_on = {each.text for each in sentences if parts[each.speaker] == "train"}
        self.sentences = [each for each in sentences if parts[each.speaker] == part]

    def background(self, name):
        whole = sound(self._folder / "backgrounds" / f"{name}.flac")
        start, end = (int(share * len(whole)) for share in _STRETCHES[self.part])
        return whole[start:end]

    @property
    def crying(self):
        """Recorded by phones. Nothing tells whether two are of the same baby."""
        parts = _deal((self._folder / "crying").glob("*.ogg"), "crying")
        return [sound(clip) for clip, part in parts.items() if part == self.part]

    def noises(self, kind):
        return [sound(case.clip) for case in self.cases if case.clip.name.startswith(f"{kind}-")]


def _deal(sources, kind):
    deal = _DEALS[kind]
    return {name: deal[index % len(deal)] for index, name in enumerate(sorted(sources))}
