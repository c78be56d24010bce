"""Phrases that cannot be read, belong to nothing, are missing, or have two meanings at one question."""

import inspect
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from voicehost.devtools.check.ambiguity import AmbiguityFinder
from voicehost.devtools.check.problems import Problems
from voicehost.devtools.vocabulary import advice, questions, questions_of, without_game
from voicehost.dialogue import interpreting
from voicehost.dialogue.requests import ANSWERS, INTENTS, LISTENING, TABLES
from voicehost.dialogue.stack import ANYWHERE
from voicehost.games.engine import is_game_move
from voicehost.games.flow import THEN
from voicehost.games.registry import AnyGame, plugged_in_games
from voicehost.language.prompts import Prompts, Template
from voicehost.language.understanding.grammar import GIVEN, PLAYER, Grammar, Tree
from voicehost.language.understanding.matcher import (
    BY_PLACE,
    MOMENTS,
    Scope,
    matcher_for,
    name_tree,
    tier_of,
)


class GamePhrases:
    """The common phrases together with one game's."""

    def __init__(self, prompts: Prompts, rules: type[AnyGame], problems: Problems) -> None:
        self._prompts, self._rules, self._problems = prompts, rules, problems
        self._entries = {k: v for k, v in prompts.phrases.items() if k.rpartition(".")[0] in ("", rules.ID)}
        self.templates = [each for phrases in self._entries.values() for each in phrases.templates]

    def can_be_read(self) -> bool:
        with self._problems.noting():
            matcher_for(self._prompts, self._rules.ID)
            return True
        # That was only the first fault.
        for template in self.templates:
            with self._problems.noting():
                Grammar(self._prompts).grow(Tree(), [template], None)
        return False

    def sayings(self) -> list[str]:
        grammar = Grammar(self._prompts)
        firsts = [first for phrases in self._entries.values() for first in phrases.templates[:1]]
        given = {PLAYER: ["Mia"]}
        return [text for first in firsts for text in islice(grammar.first_wordings(first, given), 2)]

    def check_names(self, folder: Path) -> None:
        game, add = self._rules.ID, self._problems.add
        moves = {step.trigger for step in self._rules.FLOW.steps} - {THEN}
        known = {*moves, *INTENTS, BY_PLACE}
        worded = {key for key, phrases in self._entries.items() if phrases.templates}
        for intent in known:
            # The host's phrases do not make a game's move of the same name.
            is_move, own = intent in moves, f"{game}.{intent}"
            if own not in worded and (is_move or intent not in worded):
                home, key = (self._rules.PROMPTS, own) if is_move else (None, intent)
                add(home or folder, key, "nothing that a child says means this; add it under `phrases`.")
        # The runtime and the page would take these for the host's.
        for name in set(self._rules.FLOW.states) & {*ANSWERS} - {*LISTENING, "confirm"}:
            add(Path(inspect.getfile(self._rules)), name, "the host has this name already; choose another.")
        if game not in self._prompts.lists.get("game", {}):
            add(self._rules.PROMPTS or folder, game, "no child can ask for it; name it in the list `game`.")
        for key, phrases in self._entries.items():
            if (intent := without_game(key)) not in known and (templates := phrases.templates):
                add(templates[0].file, key, f"there is no such intent; {advice(intent, known)}")
            for name, templates in (
                *phrases.at.items(),
                *phrases.listen_at.items(),
                *phrases.asked_at.items(),
            ):
                if name not in (*questions(), *MOMENTS, *self._prompts.lines) and templates:
                    add(templates[0].file, key, f"there is no question {name!r}; {advice(name, questions())}")


_Words = tuple[str, ...]
_VITAL = {"emergency", "grown_up", "stop", "goodnight", "wait", "help", "repeat", "undo"}
_SPARE = set(INTENTS) - _VITAL
"""At its own question, a plugged-in game may take over their phrases, which may be newer than it is."""


class _Meaning(NamedTuple):
    intent: str
    slots: dict[str, Any]
    tier: int
    doubtful: bool
    is_local: bool

    def __str__(self) -> str:
        slots = ", ".join(f"{name}={value}" for name, value in self.slots.items())
        return without_game(self.intent) + (f" ({slots})" if slots else "")


class ClashFinder:
    def __init__(self, prompts: Prompts, rules: type[AnyGame], ambiguity: AmbiguityFinder) -> None:
        self._prompts, self._ambiguity = prompts, ambiguity
        self._matcher = matcher_for(prompts, rules.ID)
        own = [(place, place) for place in questions_of(rules.FLOW)]
        places = [*own, *((place, None) for place in ANSWERS)]
        self._scopes = [Scope((place,), interpreting.tiers(rules.ID, (place,), by)) for place, by in places]
        self._may_borrow = rules.SMALL_GAME or rules in plugged_in_games()
        self._players = name_tree({"NAME": ["NAME"]})
        self._trees: dict[Template, Tree] = {}
        lists = [templates for values in prompts.lists.values() for templates in values.values()]
        pieces = (each for templates in (*lists, *prompts.rules.values()) for each in templates)
        self._pieces = [each for each in pieces if each.key.rpartition(".")[0] in ("", rules.ID)]

    def check(self, templates: list[Template], problems: Problems, ours: Path) -> None:
        blamed: set[Template] = set()
        trees = {**self._matcher.grammar.trees, **dict.fromkeys(GIVEN, Tree()), PLAYER: self._players}
        for words in self._ambiguity.sentences(self._matcher.tree, trees):
            if clash := self._clash(words):
                intents, problem = clash
                template = self._culprit(templates, intents, words, ours)
                if template not in blamed:
                    blamed.add(template)
                    problems.add(template.file, template.key, problem)

    def _culprit(self, templates: list[Template], intents: set[str], words: _Words, ours: Path) -> Template:
        """A newcomer brought the clash. Within one intent, look first at the lists of its slots."""
        rivals = [each for each in templates if without_game(each.key) in map(without_game, intents)]
        whole = [each for each in rivals if (0, len(words)) in self._spans(each, words)]
        parts = [each for each in self._pieces if self._spans(each, words)]
        suspects = [*parts, *whole[::-1]] if len(intents) == 1 else [*whole[::-1], *parts]
        return max(suspects, key=lambda each: not each.file.is_relative_to(ours))

    def _spans(self, template: Template, words: _Words) -> set[tuple[int, int]]:
        grammar = self._matcher.grammar
        if template not in self._trees:
            grammar.grow(self._trees.setdefault(template, Tree()), [template], None)
        search, tree = grammar.search(words, self._players), self._trees[template]
        return {(at, end) for at in range(len(words)) for end, _, _ in search.at(tree, at) if end > at}

    def _clash(self, words: _Words) -> tuple[set[str], str] | None:
        search = self._matcher.grammar.search(words, self._players)
        found = [
            (label, {name: value for name, value in slots.items() if name not in self._prompts.remember})
            for end, label, slots in search.at(self._matcher.tree, 0)
            if end == len(words) and label.intent and not label.is_asked
        ]
        for scope in self._scopes:
            question = scope.questions[0]
            meanings = [
                _Meaning(label.intent, slots, tier, label.doubtful, label.question is not None)
                for label, slots in found
                # The last tier holds moves out of turn, which are only ever refused.
                if (tier := tier_of(label, scope)) is not None and tier < len(scope.tiers) - 1
            ]
            meanings.sort(key=lambda each: (each.tier, each.doubtful, -len(each.slots), not each.is_local))
            for other in meanings[1:]:
                is_borrowed = is_game_move(meanings[0].intent) and other.intent in _SPARE
                if is_borrowed and self._may_borrow:
                    continue
                if _are_rivals(meanings[0], other, question, meanings):
                    both = f'"{" ".join(words)}" means both {meanings[0]} and {other}'
                    return {meanings[0].intent, other.intent}, f"{both} at {question!r}; take it out of one."
        return None


def _are_rivals(winner: _Meaning, other: _Meaning, question: str, meanings: list[_Meaning]) -> bool:
    if winner.intent == other.intent:
        return not other.slots.items() <= winner.slots.items() and winner.doubtful >= other.doubtful
    # Writing a phrase under `at:` is how it is given its own meaning at one question.
    is_claimed = any(each.is_local and each.intent == winner.intent for each in meanings)
    if winner.doubtful < other.doubtful or (is_claimed and (winner.tier < other.tier or not other.is_local)):
        return False
    return _effects(other.intent, question) not in ([], _effects(winner.intent, question))


def _effects(intent: str, question: str) -> list[object]:
    """What the host would do about an intent. "Yes" and "carry on" may come to the same."""
    if intent not in INTENTS or question == "confirm":
        return [intent]
    # One action may serve several intents, so only answers to the question are judged by theirs.
    is_answer = intent in ANSWERS.get(question, ())
    states = {question} if is_answer else {question, ANYWHERE, "idle", "begun"}
    rows = (step for flow in TABLES.values() for step in flow.steps if step.trigger == intent)
    return [step.do if is_answer else intent for step in rows if states & {*step.sources}]
