"""From something to tell, to the words and sounds that tell it."""

import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import reduce
from typing import Any, Self

from voicehost.errors import VoicehostError
from voicehost.games.engine import shallow_copy
from voicehost.language.line_entries import PLACEHOLDER, LineEntry
from voicehost.language.narration.parts import Line, Part, Recorded, Sound
from voicehost.language.prompts import Prompts

_USERS_TEXT = frozenset({"player", "players", "heard", "recording"})
"""Spoken as given: never looked up, and never a tag."""
_SENTENCE_START = re.compile(r"(?:^|[.!?]\s+|\n)$")
_SLOW_SPEED, _BREATH = 0.85, 0.5


class Narrator:
    """Takes each line's wordings in turn, so that none comes twice running."""

    def __init__(self, prompts: Prompts, seed: int) -> None:
        self._prompts = prompts
        self._seed = seed
        self.uses: dict[tuple[str, frozenset[str]], int] = {}
        self.told: set[str] = set()
        """Lines already spoken, which no longer need their `first` wording."""
        self.taught: frozenset[str] = frozenset()
        """Those whose `first` wording was really spoken."""
        self.remembered = dict(prompts.remember)
        self.recorded: tuple[Recorded, ...] = ()

    def copy(self) -> Self:
        twin = shallow_copy(self)
        twin.uses, twin.told, twin.remembered = dict(self.uses), set(self.told), dict(self.remembered)
        return twin

    def find(self, game: str | None, name: str) -> str | None:
        """A game's own line is preferred to the common one."""
        lines, own = self._prompts.lines, f"{game}.{name}"
        return own if own in lines else name if name in lines else None

    def has_tag(self, game: str | None, name: str, tag: str) -> bool:
        key = self.find(game, name)
        return key is not None and tag in self._prompts.lines[key].tags

    def word(self, symbol: str, game: str | None = None, form: str = "one") -> str:
        words = self._prompts.words
        forms = words.get(f"{game}.{symbol}") or words.get(symbol) or {}
        return forms.get(form) or forms.get("one") or symbol

    def sound(self, game: str | None, name: str, volume: float) -> list[Sound]:
        notes = self._prompts.sounds.get(f"{game}.{name}") or self._prompts.sounds.get(name)
        return [Sound(name, notes, volume)] if notes else []

    def play(self, kind: str, volume: float) -> list[Part]:
        """The grown-up's own verse or goodnight, if they have recorded one."""
        pages = (page for each in self.recorded if each.kind == kind for page in each.pages)
        return [replace(page, volume=volume) for page in pages]

    def tell(
        self,
        game: str | None,
        name: str,
        details: Mapping[str, Any],
        tags: Iterable[str] = (),
        speed: float = 1.0,
        volume: float = 1.0,
    ) -> list[Part]:
        key = self.find(game, name)
        if key is None:
            raise VoicehostError(f"the line {game or 'common'}.{name} is missing; add it to the prompts.")
        if key == "verse" and (own := self.play(key, volume)):
            return own
        entry, details = self._prompts.lines[key], {**self.remembered, **details}
        holding: set[str] = set()
        if entry.variants and entry.variants[0][0]:
            holding = {*tags, *_tags_of(details), *(() if key in self.told else ("first",))}
        wording = self._choose(key, entry, holding)
        parts: list[Part] = []
        if wording is not None:
            self.told.add(key)
            if entry.sound:
                sound = PLACEHOLDER.sub(lambda match: str(details.get(match[1], "")), entry.sound)
                parts += self.sound(game, sound, volume)
            pace, pause = pace_of(entry, speed), _BREATH if entry.slow else 0.0
            why = self._filled(entry.reasons.get(wording, entry.why), game, key, details)
            for row in filter(str.strip, wording.splitlines()):
                text = self._filled(row.strip(), game, key, details)
                parts.append(Line(key, text, pace, volume, pause, why, entry.pictures.get(wording, "")))
        for following in entry.then:
            parts += self.tell(game, following, details, tags, speed, volume)
        return parts

    def _filled(self, text: str, game: str | None, key: str, details: Mapping[str, Any]) -> str:
        return (
            PLACEHOLDER.sub(lambda match: self.fill(match, game, key, details), text) if "{" in text else text
        )

    def _choose(self, key: str, entry: LineEntry, holding: set[str]) -> str | None:
        """None keeps quiet. A line with no wordings at all may still have a sound."""
        for tags, wordings in entry.variants:
            if tags <= holding:
                if not wordings:
                    return None if tags else ""
                uses = self.uses.get((key, tags))
                if uses is None:
                    uses = 0 if entry.in_order else zlib.crc32(f"{self._seed}/{key}".encode())
                else:
                    uses += 1
                self.uses[key, tags] = uses
                if "first" in tags:
                    self.taught |= {key}
                return wordings[uses % len(wordings)]
        return ""

    def fill(self, match: re.Match[str], game: str | None, key: str, details: Mapping[str, Any]) -> str:
        name, form = match[1], match[2]
        if name not in details:
            file = self._prompts.lines[key].file
            raise VoicehostError(f"{file}: {key} cannot use {{{name}}} here; take it out of that wording.")
        value = details[name]
        if name in _USERS_TEXT:
            return self._join(value, form) if isinstance(value, list) else str(value)
        if isinstance(value, list):
            text = self._join([self.word(item, game) for item in value], form)
        elif isinstance(value, int):
            text = self._count(value, game, details.get(form, form) if form else None)
        else:
            text = self.word(str(value), game, form or "one")
        starts_sentence = _SENTENCE_START.search(match.string, 0, match.start())
        return text[:1].upper() + text[1:] if starts_sentence else text

    def _count(self, number: int, game: str | None, noun: str | None) -> str:
        if noun is None:
            return self.word(str(number))
        forms = self._prompts.words.get("noun_form", {})
        counted = self.word(noun, game, forms.get(str(number)) or forms.get("other", "one"))
        return self._pattern("counted", number=self.word(str(number), form="of"), noun=counted)

    def _join(self, items: list[str], conjunction: str | None) -> str:
        if len(items) < 2:
            return "".join(items)
        start = reduce(lambda start, item: self._pattern("list", start=start, item=item), items[:-1])
        return self._pattern(
            "list_end", start=start, conjunction=self.word(conjunction or "and"), item=items[-1]
        )

    def _pattern(self, name: str, **pieces: str) -> str:
        pattern = self._prompts.words.get("patterns", {}).get(name, "")
        return PLACEHOLDER.sub(lambda match: pieces.get(match[1], ""), pattern)


def pace_of(entry: LineEntry, speed: float) -> float:
    return round(speed * _SLOW_SPEED, 3) if entry.slow else speed


def _tags_of(details: Mapping[str, Any]) -> Iterable[str]:
    """A wording can be kept for a detail that is given and not false, a symbol, or a value of `count`."""
    for name, value in details.items():
        if value is False or value is None:
            continue
        yield name
        if name == "count" or (isinstance(value, str) and name not in _USERS_TEXT):
            yield str(value)
