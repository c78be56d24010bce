"""Phrases that cannot be read, that belong to nothing, or that are missing."""

import inspect
from itertools import islice
from pathlib import Path

from voicehost.devtools.check.problems import Problems
from voicehost.devtools.vocabulary import advice, questions, without_game
from voicehost.dialogue.requests import ANSWERS, INTENTS, LISTENING
from voicehost.games.flow import THEN
from voicehost.games.registry import AnyGame
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.grammar import Grammar, Tree
from voicehost.language.understanding.matcher import matcher_for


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
        return [text for first in firsts for text in islice(grammar.first_wordings(first, ["Mia"]), 2)]

    def check_names(self, folder: Path) -> None:
        game, add = self._rules.ID, self._problems.add
        moves = {step.trigger for step in self._rules.FLOW.steps} - {THEN}
        known = {*moves, *INTENTS}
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
                if name not in questions() and templates:
                    add(templates[0].file, key, f"there is no question {name!r}; {advice(name, questions())}")
