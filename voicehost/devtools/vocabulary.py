"""The names that a transcript may use, gathered from the installed games."""

import difflib
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import product

from voicehost.dialogue.requests import ANSWERS
from voicehost.games import engine
from voicehost.games.chance import Chance
from voicehost.games.faults import BrokenGame
from voicehost.games.flow import THEN, Flow
from voicehost.games.game import Settings
from voicehost.games.registry import AnyGame, blaming_plug_ins, installed_games
from voicehost.games.seats import Seats
from voicehost.language.prompts import Prompts

ANY_PLAYER = "NAME"


def advice(word: str, known: Iterable[str]) -> str:
    """The end of a message about a word that is not one of `known`."""
    spellings = {name.casefold(): name for name in known}
    if close := difflib.get_close_matches(word[:80].casefold(), spellings, n=1):
        return f"did you mean {spellings[close[0]]!r}?"
    names = sorted(spellings.values())
    return f"use one of {', '.join(names[:30])}{' and more' if names[30:] else ''}."


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else f"{text[:60]}…")


def variants(rules: type[AnyGame]) -> Iterator[dict[str, str | int]]:
    """Every combination of a game's options."""
    return (dict(zip(rules.OPTIONS, values, strict=True)) for values in product(*rules.OPTIONS.values()))


def questions_of(flow: Flow) -> list[str]:
    """The states in which a table waits for somebody."""
    return list(dict.fromkeys(state for step in flow.steps if step.trigger != THEN for state in step.sources))


@cache
def questions() -> frozenset[str]:
    own = (state for rules in installed_games().values() for state in questions_of(rules.FLOW))
    return frozenset({*ANSWERS, *own})


def intents(prompts: Prompts) -> set[str]:
    return {key.rpartition(".")[2] for key in prompts.phrases}


def slots(prompts: Prompts) -> set[str]:
    """A slot is named after its list, unless a template says otherwise, as in `{list:slot}`."""
    groups = [
        *(phrases.templates for phrases in prompts.phrases.values()),
        *(templates for values in prompts.lists.values() for templates in values.values()),
        *prompts.rules.values(),
    ]
    return {"topic", *re.findall(r"(\w+)\s*}", " ".join(each.text for group in groups for each in group))}


def line_ids(prompts: Prompts) -> set[str]:
    """A game's lines go with or without the game's name."""
    return {*prompts.lines, *map(without_game, prompts.lines)}


def without_game(key: str) -> str:
    game, _, rest = key.partition(".")
    return rest if rest and game in installed_games() else key


@cache
def facts() -> frozenset[str]:
    """With `ANY_PLAYER` for a player's name."""
    names: set[str] = set()
    for rules in installed_games().values():
        # A game that cannot be set up says so when it is played.
        with suppress(BrokenGame), blaming_plug_ins(rules.ID):
            for options in variants(rules):
                names.update(engine.all_facts(rules(Settings(options), Seats([ANY_PLAYER]), Chance())))
    return frozenset(names)
