"""From text to the phonemes that a Piper voice takes, in pieces of a bounded size."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any

from voicehost.speech.native import ascii_on_windows

MOST_AT_ONCE = 130
"""Phonemes in one run of the network, whose memory grows with their number. Ninety letters of prose fit."""
MOST_IN_A_SENTENCE = 600
"""Enough for a number of thirty digits. The rest is not said."""
_PAUSES = ",;:.!?"
_ENDS_IN_A = re.compile(r"\b[^\W\d_]{2,}ah?\b", re.IGNORECASE)


class Phonemiser:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        from piper import PiperConfig, PiperVoice
        from piper.phonemize_espeak import ESPEAK_DATA_DIR

        self._piper = PiperVoice(
            None, PiperConfig.from_dict(dict(settings)), ascii_on_windows(ESPEAK_DATA_DIR)
        )
        self.config = self._piper.config
        self.is_english = self.config.espeak_voice.partition("-")[0] == "en"
        is_american = settings.get("language", {}).get("code") == "en_US"
        self._hears_r_in_a = is_american and self.config.espeak_voice == "en"

    def pieces(self, text: str) -> list[list[str]]:
        if self.is_english:
            # espeak would say "Chinese letter" for each.
            text = "".join(" " if unicodedata.east_asian_width(each) == "W" else each for each in text)
        phonemes = self.phonemes(text) if any(map(str.isalnum, text)) else []
        if self._hears_r_in_a:
            phonemes = self._with_open_endings(text, phonemes)
        return list(_bounded(phonemes[:MOST_IN_A_SENTENCE]))

    def phonemes(self, text: str) -> list[str]:
        known = self.config.phoneme_id_map
        spaced = [each for sentence in self._piper.phonemize(text) for each in (" ", *sentence)]
        return [each for each in spaced[1:] if each in known]

    def ids(self, phonemes: list[str]) -> list[int]:
        return self._piper.phonemes_to_ids(phonemes)

    def _with_open_endings(self, text: str, phonemes: list[str]) -> list[str]:
        """An American voice that learnt from British phonemes ends "Emma" as it does "hammer"."""
        sounds = "".join(phonemes)
        if len(sounds) != len(phonemes):
            return phonemes
        for word in dict.fromkeys(_ENDS_IN_A.findall(text)):
            if (alone := "".join(self.phonemes(word))).endswith("ə"):
                sounds = re.sub(rf"(?<!\S){re.escape(alone[:-1])}əɹ?(?=z?\b)", f"{alone[:-1]}ʌ", sounds)
        return list(sounds)


def _bounded(phonemes: list[str]) -> Iterator[list[str]]:
    while len(phonemes) > MOST_AT_ONCE:
        spaces = [at for at in range(MOST_AT_ONCE // 3, MOST_AT_ONCE - 1) if phonemes[at] == " "]
        cut = max(spaces, key=lambda at: (phonemes[at - 1] in _PAUSES, at), default=MOST_AT_ONCE - 1)
        yield _ended(phonemes[:cut], ",")
        phonemes = phonemes[cut:]
    if set(phonemes) - {" ", *_PAUSES}:
        yield _ended(phonemes, ".")


def _ended(phonemes: list[str], mark: str) -> list[str]:
    """The voice clips a last word that has no mark after it."""
    sounds = [at for at, each in enumerate(phonemes) if each != " "]
    kept = phonemes[sounds[0] : sounds[-1] + 1]
    return kept if kept[-1] in _PAUSES else [*kept, mark]
