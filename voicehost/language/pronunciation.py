"""From text as it is written, to text that a synthesiser says rightly."""

import re
import unicodedata
from collections.abc import Mapping

import msgspec

_SILENT_KINDS = frozenset({"So", "Sk", "Me", "Cc", "Co", "Cs", "Cn"})
"""Unicode's categories for pictures and for what is no character."""
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060-\u2064\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]")
# Piper would read [[...]] as phonemes. The rest are markup, smileys, arrows, and emoji that count as letters.
_MARKUP = re.compile(r"<3(?!\d)|(?<!\w)[:;]-?[()DP](?!\w)|[\[\]{}<>*_~|\\•ℹ\u2190-\u21ff\u25a0-\u25ff⤴⤵〰〽]")
_WORD_BEFORE, _WORD_AFTER = re.compile(r"([\w']+) $"), re.compile(r" ([\w']+)")


class Respelling(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """How to say a word, and where. Each condition is a row of neighbouring words."""

    say: str
    before: str = ""
    after: str = ""
    not_before: str = ""
    not_after: str = ""

    def fits(self, previous: str, following: str) -> bool:
        if following in self.not_before.lower().split() or previous in self.not_after.lower().split():
            return False
        is_wanted = following in self.before.lower().split() or previous in self.after.lower().split()
        return is_wanted or not (self.before or self.after)


class Pronunciation:
    """`names` is a grown-up's spellings, which come before the `words` of prompts/."""

    def __init__(self, words: Mapping[str, Respelling], names: Mapping[str, str]) -> None:
        self._words = {_tidy(word).lower(): respelling for word, respelling in words.items()}
        self._names = {_tidy(name).lower(): spelling for name, spelling in names.items() if spelling.strip()}
        self._in_small_letters = {_tidy(name) for name in names}
        keys = sorted({*self._words, *self._names} - {""}, key=len, reverse=True)
        self._pattern = re.compile(
            rf"(?<!\w)(?:{'|'.join(map(re.escape, keys)) or '(?!)'})(?!\w)", re.IGNORECASE
        )

    def spoken(self, text: str) -> str:
        respelt = self._pattern.sub(self._respell, _tidy(text))
        return " ".join(without_pictures(respelt).split())

    def _respell(self, match: re.Match[str]) -> str:
        written, word = match[0], match[0].lower()
        # A child called An must not change "an apple".
        if word in self._names and (not written.islower() or written in self._in_small_letters):
            return self._names[word]
        neighbours = (
            _WORD_BEFORE.search(match.string, 0, match.start()),
            _WORD_AFTER.match(match.string, match.end()),
        )
        respelling = self._words.get(word)
        if respelling and respelling.fits(*(each[1].lower() if each else "" for each in neighbours)):
            return respelling.say
        return written


def without_pictures(text: str) -> str:
    """A synthesiser would read out the name of each emoji and asterisk."""
    return "".join(
        " " if unicodedata.category(each) in _SILENT_KINDS and each != "°" else each
        for each in _MARKUP.sub(" ", text)
    )


def _tidy(text: str) -> str:
    plain = re.sub("[’´`]", "'", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", plain).split())
