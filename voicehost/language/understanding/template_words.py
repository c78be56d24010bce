"""Each way through a template, as words and `{references}`."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache

from voicehost.language.prompts import Template
from voicehost.language.understanding.templates import expand
from voicehost.language.understanding.words import as_spoken, split_words

REFERENCE = re.compile(r"(\{[\w=]+\})")
Tokens = tuple[str, ...]


class TemplateWords:
    """Templates stand for many sentences made of few words, so each word is spelt out only once."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._spellings = spellings
        self._second_of_a_pair = {key.rpartition(" ")[2] for key in spellings if " " in key}
        self._alone = cache(self._spelt_alone)
        self.sentences = cache(self._sentences)

    def _sentences(self, template: Template) -> list[Tokens]:
        return [self._tokens(text) for text in expand(template)]

    def _tokens(self, text: str) -> Tokens:
        tokens: Tokens = ()
        for written in text.split():
            if (spelt := self._alone(written)) is None:
                return self._spelt_together(text)
            tokens += spelt
        return tokens

    def _spelt_alone(self, written: str) -> Tokens | None:
        """None if the word before it may matter, as it does to a loose accent."""
        may_pair = not self._second_of_a_pair.isdisjoint(as_spoken(written.replace("'", "")))
        return None if may_pair or not written.isascii() else self._spelt_together(written)

    def _spelt_together(self, text: str) -> Tokens:
        tokens: list[str] = []
        for piece in REFERENCE.split(text):
            tokens += [piece] if piece[:1] == "{" else split_words(piece, self._spellings)
        return tuple(tokens)


@lru_cache(maxsize=4)
def template_words(spellings: frozenset[tuple[str, str]]) -> TemplateWords:
    """One serves every game, and every family's prompts that spell alike."""
    return TemplateWords(dict(spellings))
