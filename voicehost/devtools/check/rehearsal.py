"""Seeded conversations with every game, to learn what each line is given to say."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import cycle, islice, product
from random import Random
from typing import Any

from voicehost.api import Host
from voicehost.devtools.check.problems import Problems
from voicehost.devtools.vocabulary import variants
from voicehost.dialogue.events import Amended
from voicehost.dialogue.reply import Reply
from voicehost.games.engine import plain
from voicehost.games.registry import AnyGame, blaming_plug_ins
from voicehost.language.narration.narrator import Narrator
from voicehost.language.narration.parts import Part, Sound
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.storage.saves import MemorySaveStore

CONVERSATIONS, TURNS = 24, 110
_ON_TASK = 0.7


@dataclass
class Notes:
    details: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    """The placeholders that each line was given."""
    symbols: set[str] = field(default_factory=set)
    sounds: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    missing: set[tuple[str | None, str]] = field(default_factory=set)
    unanswerable: set[tuple[str | None, str, str]] = field(default_factory=set)
    """A game, a question, and an answer that no phrase on the recogniser's list gives."""
    circles: set[str] = field(default_factory=set)
    unfilled: dict[str, str] = field(default_factory=dict)
    """Lines that came to be spoken with a placeholder that had no value."""


class _NotingNarrator(Narrator):
    """Notes what it is asked to tell, and goes on past a fault."""

    notes: Notes
    _telling: tuple[str, ...] = ()

    def tell(self, game: str | None, name: str, details: Any, *rest: Any, **more: Any) -> list[Part]:
        key = self.find(game, name)
        if key is None:
            self.notes.missing.add((game, name))
            return []
        if key in self._telling:
            self.notes.circles.add(key)
            return []
        self.notes.details[key].update(details, self.remembered)
        self.notes.symbols.update(value for value in details.values() if isinstance(value, str))
        self._telling += (key,)
        parts = super().tell(game, name, details, *rest, **more)
        self._telling = self._telling[:-1]
        return parts

    def sound(self, game: str | None, name: str, volume: float) -> list[Sound]:
        for key in self._telling[-1:]:
            self.notes.sounds[key].add(name)
        return super().sound(game, name, volume)

    def fill(self, match: re.Match[str], game: str | None, key: str, details: Mapping[str, Any]) -> str:
        if match[1] in details:
            return super().fill(match, game, key, details)
        self.notes.unfilled[key] = match[1]
        return ""


def rehearse(prompts: Prompts, sayings: Mapping[type[AnyGame], list[str]], problems: Problems) -> Notes:
    """`sayings` has something to say for each intent of each game."""
    narrator = _NotingNarrator(prompts, 0)
    narrator.notes = Notes()
    for rules, asides in sayings.items():
        child, saves = _Child(asides, Random(rules.ID), narrator.notes), MemorySaveStore()
        cases = list(product(variants(rules), (False, True), (False, True)))
        count = CONVERSATIONS // 2 if rules.SMALL_GAME else CONVERSATIONS
        for seed, case in enumerate(islice(cycle(cases), max(count, len(cases)))):
            options, own_box, gentle = case
            players = ["Mia", "Ben"][: min(seed % 3, rules.MAX_PLAYERS)]
            host = Host(
                rules.ID,
                players=players,
                options=options,
                own_box=own_box,
                gentle=gentle,
                seed=seed,
                meaning=False,
            )
            host.dialogue.voice.prompts, host.dialogue.voice.narrator = prompts, narrator.copy()
            with problems.noting(), blaming_plug_ins(rules.ID):
                child.converse(host, saves if seed % 8 == 0 else None)
    return narrator.notes


class _Child:
    def __init__(self, asides: list[str], random: Random, notes: Notes) -> None:
        self._asides, self._random, self._notes = asides or [""], random, notes
        self._known_answers: dict[object, list[str]] = {}

    def converse(self, host: Host, saves: MemorySaveStore | None) -> None:
        conversation = Conversation(lambda: host, saves)
        pick = self._random.choice
        for _ in range(TURNS):
            answers, aside = self._answers(host, conversation.reply), pick(self._asides)
            if answers and self._random.random() < _ON_TASK:
                heard = Heard.words(pick(answers))
            else:
                heard = pick([*[Heard.words(aside)] * 3, Heard.unsure(aside), SILENCE, UNHEARD, UNHEARD])
            conversation.send(heard)
            if conversation.reply.asking is None:
                conversation.send(Amended(UNHEARD))

    def _answers(self, host: Host, reply: Reply) -> list[str]:
        moves = [] if host.dialogue.proposal else host.dialogue.mode.choices()
        situation = (reply.game, reply.asking, repr(moves))
        if situation not in self._known_answers:
            self._known_answers[situation] = [choice.phrase for choice in reply.choices]
            for intent in {plain(move).intent for move in moves} - {
                choice.intent for choice in reply.choices
            }:
                self._notes.unanswerable.add((reply.game, reply.asking or "", intent))
        return self._known_answers[situation]
