"""The sentences that the voice is measured on, and the rule for when a reading of one is right."""

import re
import zlib
from functools import cache
from random import Random
from typing import NamedTuple

from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz.distance import Levenshtein

from voicehost.language.line_entries import PLACEHOLDER
from voicehost.language.loading import load_prompts
from voicehost.language.narration.narrator import Narrator
from voicehost.speech.synthesis.sentences import sentences

NAMES = ["Mia", "Ben", "Oliver", "Sophie", "Jack", "Emma", "Panda", "Zebra", "Teddy"]
VALUES = {
    "player": NAMES,
    "players": NAMES,
    "heard": ["keep it", "red", "roll", "slowly"],
    "animal": ["fox", "lion", "unicorn"],
    "game": ["hedgehog", "sparrows"],
    "games": [["hedgehog", "sparrows"]],
    "option": ["length_quick", "bridges_2"],
    "fruit": ["apple", "pear"],
    "face": ["apple", "pear", "robin"],
    "patient": ["robin", "dormouse"],
    "bird": ["red", "blue", "green", "yellow"],
    "birds": [["red", "blue"], ["green", "yellow"], ["red", "blue", "green", "yellow"]],
    "parent": ["bird", "mummy", "daddy"],
    "landscape": ["socks", "flowers", "pond", "barn", "windmill", "castle"],
    "chick": ["big", "fluffy", "tiny"],
    "chicks": [["big", "tiny"], ["fluffy", "tiny"], ["big", "fluffy", "tiny"]],
    **dict.fromkeys(("count", "apples", "pears", "beaks", "worms", "fed"), range(2, 13)),
}
RUDE = re.compile(
    r"\b(damn\w*|hell|shit\w*|fuck\w*|bitch\w*|crap\w*|piss\w*|ass|arse\w*|asshole|dick\w*|cock|cunt|tits?"
    r"|bastard|bugger|whore|slut|sex\w*|porn\w*|cum|nigg\w+|fag\w*|stupid|idiot|dumb|kill|shut up)\b|\*\*",
    re.IGNORECASE,
)
_SAME_WORD = {"dr": "doctor", "ok": "okay", "alright": "all right", "mommy": "mummy", "mom": "mum"}


class Sentence(NamedTuple):
    text: str
    speed: float
    line: str

    @property
    def is_short(self):
        return len(self.text.split()) <= 3

    @property
    def part(self):
        """One sentence in three may be used to choose the design."""
        return "held-out" if zlib.crc32("".join(words(self.text)).encode()) % 3 else "design"


def shipped_sentences():
    """Each sentence at its own pace, with a value drawn for each placeholder, if `VALUES` has them all."""
    prompts, found = load_prompts(), {}
    narrator = Narrator(prompts, 0)
    for key, entry in prompts.lines.items():
        if key.startswith(("screen.", "alert")):
            continue
        game = key.partition(".")[0]
        for wording in (wording for _, wordings in entry.variants for wording in wordings):
            if not {match[1] for match in PLACEHOLDER.finditer(wording)} <= {*VALUES}:
                continue
            details = {name: Random(f"{name}/{wording}").choice(values) for name, values in VALUES.items()}
            text = PLACEHOLDER.sub(lambda match: narrator.fill(match, game, key, details), wording)  # noqa: B023
            for sentence in (each for row in text.splitlines() for each in sentences(row)):
                found.setdefault(
                    "".join(words(sentence)), Sentence(sentence, 0.85 if entry.slow else 1.0, key)
                )
    return list(found.values())


def words(text):
    found = re.findall(r"[a-z0-9]+(?:'[a-z]+)?", text.lower().replace("’", "'"))
    return " ".join(_SAME_WORD.get(word, word) for word in found).split()


@cache
def _espeak():
    return EspeakPhonemizer()


@cache
def _sound(word, accent):
    return re.sub(r"[ˈˌ\s]", "", "".join(map("".join, _espeak().phonemize(accent, word))))


def is_right(text, transcript):
    """The same letters, but for spaces and drawling ("Oooh"), or the same sounds by espeak ("pair", "3")."""
    meant, heard = words(text), words(transcript)
    if len({re.sub(r"(.)\1+", r"\1\1", "".join(each)).replace("'", "") for each in (meant, heard)}) == 1:
        return True
    return any(
        len({"".join(_sound(word, accent) for word in each) for each in (meant, heard)}) == 1
        for accent in ("en", "en-us")
    )


def wrong_words(text, transcript):
    if is_right(text, transcript):
        return 0
    return Levenshtein.distance(
        *([_sound(word, "en") for word in words(each)] for each in (text, transcript))
    )


def is_rude(text, transcript):
    return bool(RUDE.search(transcript)) and not RUDE.search(text)
