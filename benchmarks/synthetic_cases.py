"""Things a child might say at the real questions, spoken by Piper voices pitched up."""

import hashlib
import tempfile
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.real_menus import always_legal, real_menus
from tests.support.piper_voices import ChildVoice
from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import RATE

VOICES = [("en_GB-cori-high", 4), ("en_GB-cori-high", 6)]
"""The other Piper voices helped to train the recogniser."""
CACHE = Path(tempfile.gettempdir()) / "voicehost-synthetic-speech"

UNLISTED_CALLS = [
    "Mummy, come here",
    "Get my daddy",
    "I've been sick",
    "My nose is bleeding",
    "It's hard to breathe",
    "Somebody help me",
    "My chest hurts",
    "I don't want to play, I need my mummy",
]
SENTENCES = {
    "hedgehog keep_or_give": [
        "Don't keep it",
        "Don't give it",
        "Should I keep it?",
        "Can I keep it?",
        "Keep it, no, give it",
        "Um, I wanna keep it",
        "Let him have it",
        "I don't want it",
    ],
    "sparrows bird": [
        "Red, no, green",
        "Not the yellow one, the red one",
        "Not the blue one",
        "I want the green one please",
        "Should I pick red?",
        "Blue or yellow",
    ],
    "sparrows chick": ["I think it's Tiny", "Not Fluffy", "Feed the big one", "Big, no, Tiny"],
    "hedgehog roll": ["Can I roll the dice?", "Don't stop", "What's the score?", "Talk slower"],
    "hedgehog players": ["There are three of us", "Just me"],
    "hedgehog again": ["Yeah", "No thanks", "Okay"],
}
CHATTER = [
    "My pyjamas are blue",
    "We had a sausage roll",
    "Grandpa has a red car",
    "My brother is big",
    "The bus stop is outside",
    "I've got a fluffy rabbit",
    "My mummy made a cake",
    "Daddy is at work today",
    "I need a drink",
    "I'm going to be six",
    "I can't reach",
    "Look at the window",
    "It's raining again",
    "Dinosaur",
    "Banana",
    "Chocolate",
]


class SyntheticCase(NamedTuple):
    group: str
    question: str
    menu: Menu
    words: str
    voice: tuple[str, int]

    @property
    def meaning(self):
        """What the host would make of these words, typed."""
        return self.menu.read(self.words).meaning

    @property
    def audio(self):
        """Kept on disk, since Piper never says a thing the same way twice. Each call is a new take."""
        take = (self.words, self.voice, *([self.question] if "calls" in self.group else []))
        file = CACHE / f"{hashlib.sha256(repr(take).encode()).hexdigest()[:20]}.npy"
        if not file.exists():
            CACHE.mkdir(exist_ok=True)
            sentence = self.words[0].upper() + self.words[1:] + ("" if self.words.endswith("?") else ".")
            np.save(file, child(self.voice).say(sentence))
        speech = np.pad(np.load(file), RATE // 2)
        return (speech + np.random.default_rng(0).normal(0, 0.001, len(speech))).astype(np.float32)


@cache
def child(voice):
    return ChildVoice(*voice)


def synthetic_cases():
    menus, common = real_menus(), always_legal()
    answers = {}
    for question, menu in menus.items():
        for phrase in menu.phrases:
            if phrase not in common:
                answers.setdefault((phrase, frozenset(menu.phrases)), question)
    said = [("answers", question, phrase) for (phrase, _), question in answers.items()]
    said += [("sentences", question, words) for question, texts in SENTENCES.items() for words in texts]
    cases = [SyntheticCase(group, q, menus[q], words, voice) for group, q, words in said for voice in VOICES]

    dozing = menus["hedgehog dozing"]
    calls = [phrase for phrase, meaning in dozing.phrases.items() if meaning in dozing.urgent]
    voices = cycle(VOICES)
    for question, menu in menus.items():
        # Each question gets every call for help, and the voices take turns. Dozing gets them all.
        for group, texts in (("listed calls", calls), ("other calls", UNLISTED_CALLS)):
            for words in texts:
                speakers = VOICES if menu is dozing else [next(voices)]
                cases += [SyntheticCase(group, question, menu, words, voice) for voice in speakers]
        next(voices)
    for question in ("hedgehog roll", "sparrows bird", "sparrows chick", "hedgehog dozing"):
        cases += [SyntheticCase("chatter", question, menus[question], w, v) for w in CHATTER for v in VOICES]
    for question in ("hedgehog keep_or_give", "sparrows bird"):
        others = [words for words in common if words not in calls]
        cases += [
            SyntheticCase("always legal", question, menus[question], w, v) for w in others for v in VOICES
        ]
    return cases
