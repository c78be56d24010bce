"""From text, as typed or transcribed, to a clean run of words."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property

_ACCENTS = re.compile("[\u0300-\u036f]")
# Before accents are dropped, since an acute accent on its own would come apart into a space.
_APOSTROPHES = re.compile("[’‘‛`´ʼʻʹʽˈˊˋ′‵＇｀ꞌ΄᾽᾿]|(?<=[a-zA-Z]) \u0301")
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_DRAWL = re.compile(r"(.)\1{2,}")
_LONGEST_REPEAT = 5
_SHORT_WORD, _LONG_WORD = 4, range(7, 20)


def folded(text: str) -> str:
    """Without capitals, accents or curly apostrophes."""
    if text.isascii():
        return text.lower().replace("`", "'")
    # A letter at a time, since normalising sorts a run of accents in quadratic time.
    text = "".join(unicodedata.normalize("NFKD", letter) for letter in _APOSTROPHES.sub("'", text))
    return _ACCENTS.sub("", text.casefold())


def as_spoken(text: str) -> list[str]:
    """The words alone, since a recogniser's capitals and punctuation cannot be trusted."""
    return _WORD.findall(folded(text))


def split_words(text: str, spellings: Mapping[str, str]) -> list[str]:
    words: list[str] = []
    for found in _WORD.findall(folded(text)):
        stem, apostrophe, ending = found.rpartition("'")
        word = found.replace("'", "")
        if words and (pair := spellings.get(f"{words[-1]} {word}")):
            words[-1:] = pair.split()
        elif apostrophe and word not in spellings and apostrophe + ending in spellings:
            stem = stem.replace("'", "")
            words += f"{spellings.get(stem, stem)} {spellings[apostrophe + ending]}".split()
        else:
            words += spellings.get(word, word).split()
    return words


def without_repeats(words: Sequence[str]) -> list[str]:
    """Says "give it to give it to him" once."""
    kept: list[str] = []
    for word in words:
        kept.append(word)
        for size in range(1, min(_LONGEST_REPEAT, len(kept) // 2) + 1):
            if word == kept[-1 - size] and kept[-size:] == kept[-2 * size : -size]:
                del kept[-size:]
                break
    return kept


class WordCorrector:
    """Hears a known word in a young child's try at it. Known words are never changed."""

    def __init__(
        self, known: Collection[str], key_words: Collection[str], shifts: Mapping[str, list[str]]
    ) -> None:
        self._known = known
        self._key_words = sorted(word for word in key_words if len(word) > 2)
        self._shifts = [(re.compile(sound), young) for sound, ways in shifts.items() for young in ways]

    def mend(self, words: Sequence[str], names: Collection[str], offered: Collection[str]) -> list[str]:
        """`names` and `offered` are known just now. The start of a name, as "Sam" is, stands for it."""
        mended = []
        for index, word in enumerate(words):
            if word in self._known or word in names or word in offered:
                mended.append(word)
            elif not self._is_stutter(word, words[index + 1 : index + 2]):
                longer = sorted(name for name in names if len(word) > 2 and name.startswith(word))
                meant = longer[0] if longer and longer[-1].startswith(longer[0]) else self._meant(word)
                is_long = meant == word and len(word) > _SHORT_WORD
                mended += (difflib.get_close_matches(word, offered, 1, 0.8) if is_long else []) or [meant]
        return mended

    def _is_stutter(self, word: str, following: Sequence[str]) -> bool:
        return len(word) <= 3 and any(other.startswith(word) for other in following)

    def _meant(self, word: str) -> str:
        for plain in (word, _DRAWL.sub(r"\1\1", word), _DRAWL.sub(r"\1", word)):
            if plain in self._known:
                return plain
            if meant := self._young_forms.get(plain):
                return meant
        if len(word) in _LONG_WORD:
            alike = [key for key in self._key_words if len(key) in _LONG_WORD and key[:4] == word[:4]]
            return next(iter(difflib.get_close_matches(word, alike, n=1, cutoff=0.75)), word)
        return word

    @cached_property
    def _young_forms(self) -> dict[str, str | None]:
        """Each key word with one or two sounds shifted. None where two words would meet."""
        forms: dict[str, str | None] = {}
        for word in self._key_words:
            once = self._shifted(word)
            for form in once.union(*map(self._shifted, once)):
                forms[form] = word if forms.get(form, word) == word else None
        return forms

    def _shifted(self, word: str) -> set[str]:
        return {sound.sub(young, word) for sound, young in self._shifts if sound.search(word)}
