"""How words may be written down, and every way that Moonshine's tokens can spell the phrases of a menu."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import islice, product
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

_DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_MARKS = (".", ",", "?", "!", "'", "-", "...", "▁")
_LONGEST_TOKEN = 16
_RAW_BYTES = range(3, 259)
"""Tokens for parts of a character, which no English word needs."""

_HOMOPHONES = """
    aunt/ant  bare/bear  be/bee  berry/bury  blew/blue  board/bored  break/brake  buy/by/bye
    colour/color  dear/deer  die/dye  eight/ate  eye/i  favourite/favorite  flower/flour
    four/for  great/grate  grey/gray  hair/hare  hear/here  hi/high  hole/whole  hour/our
    knew/new  knight/night  knot/not  know/no  knows/nose  leak/leek  made/maid  meat/meet
    mum/mom  mummy/mommy  okay/ok  one/won  pair/pare/pear  pairs/pears  pause/paws  peace/piece
    plain/plane  please/pleas  rain/reign  read/red  right/write  road/rode  role/roll  sale/sail
    sea/see  seas/sees  sew/so  sick/sic  socks/sox  some/sum  son/sun  sore/soar  tail/tale  tea/tee
    their/there  threw/through  to/too/two  wait/weight  way/weigh  weak/week  wear/where
    which/witch  whose/who's  wood/would  your/you're
"""
_ALIKES = {word: words.split("/") for words in _HOMOPHONES.split() for word in words.split("/")}
_MOST_SPELLINGS = 12


def _plain(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c)).lower()


def letters(text: str) -> str:
    """Text without case, accents, spaces or punctuation, none of which can be heard."""
    spelt_out = re.sub(r"[0-9]", lambda digit: _DIGITS[int(digit[0])], _plain(text))
    return re.sub(r"[\W_]", "", spelt_out).replace("y", "i")


class Vocabulary:
    def __init__(self, file: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(file))
        self.spelling: dict[str, tuple[int, ...]] = {}
        for token in range(self._tokenizer.get_vocab_size(with_added_tokens=False)):
            if (spelt := _spelt_by(self._tokenizer.id_to_token(token) or "")) is not None:
                self.spelling[spelt] = (*self.spelling.get(spelt, ()), token)

    def marks(self, marks: str) -> list[int]:
        """The token of each punctuation mark."""
        return [token.id for mark in marks for token in self._tokenizer.model.tokenize(mark)]

    def encode(self, phrase: str) -> list[int]:
        """How the model would write a phrase as a sentence."""
        words = re.findall(r"[a-z0-9']+", _plain(phrase))
        sentence = re.sub(r"\bi\b", "I", " ".join(words).capitalize())
        tokens: list[int] = self._tokenizer.encode(sentence, add_special_tokens=False).ids
        return tokens

    def text(self, tokens: Iterable[int]) -> str:
        text: str = self._tokenizer.decode([token for token in tokens if token not in _RAW_BYTES])
        return text.strip()


def _spelt_by(piece: str) -> str | None:
    word = piece.removeprefix("▁")
    if word.isascii() and word.isalpha():
        # As `letters` would, in a tenth of the time.
        return word.lower().replace("y", "i")
    return letters(piece) if piece in _MARKS or (word.isascii() and word.isalnum()) else None


class Spellings:
    """A tree of phrases, letter by letter, so that phrases with a common start share it."""

    def __init__(self, vocabulary: Vocabulary, phrases: Iterable[str]) -> None:
        self._vocabulary = vocabulary
        as_written = {letters(phrase): phrase for phrase in phrases if letters(phrase)}
        respelt = {letters(other): phrase for phrase in as_written.values() for other in respellings(phrase)}
        self.phrases = respelt | as_written
        self.beginnings = {
            letters("".join(words[:count]))
            for words in map(str.split, as_written.values())
            for count in range(1, len(words))
        } - self.phrases.keys()
        self._onward: dict[str, tuple[NDArray[np.int64], list[str]]] = {}

    def onward(self, spelt: str) -> tuple[NDArray[np.int64], list[str]]:
        """The tokens that may follow these letters, and the letters spelt after each."""
        if spelt not in self._onward:
            suffixes = {
                phrase[len(spelt) : len(spelt) + length]
                for phrase in self.phrases
                if phrase.startswith(spelt)
                for length in range(0 if spelt else 1, _LONGEST_TOKEN + 1)
            }
            ways = [
                (token, spelt + suffix)
                for suffix in sorted(suffixes)
                for token in self._vocabulary.spelling.get(suffix, ())
            ]
            self._onward[spelt] = np.array([way[0] for way in ways], np.int64), [way[1] for way in ways]
        return self._onward[spelt]


def respellings(phrase: str) -> Iterator[str]:
    choices = [_ALIKES.get(word, [word]) for word in phrase.lower().split()]
    return (" ".join(words) for words in islice(product(*choices), _MOST_SPELLINGS))
