"""Telling a developer where a plugged-in game went wrong."""

import inspect
import os
import traceback
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from random import Random
from typing import Any

import msgspec

from voicehost.errors import VoicehostError
from voicehost.games.chance import Chance
from voicehost.games.game import LOST, WON, Event, Game, Move, Settings
from voicehost.games.seats import Seats

TRACEBACK_SWITCH = "VOICEHOST_TRACEBACK"


class BrokenGame(VoicehostError):
    def __init__(
        self, game: str, error: BaseException, module: str, rules: object = None, misfit: str | None = None
    ) -> None:
        """`module` is any in the game's package. A `misfit` is the likely cause."""
        self.game = game
        cause = (error.msg if isinstance(error, SyntaxError) else str(error)).rstrip(".")
        if not isinstance(error, VoicehostError):
            place = line_within(module, error) or (None if misfit else place_of(rules) or module)
            cause = ": ".join(filter(None, (place, type(error).__name__, cause)))
        if misfit:
            cause = f"{misfit} (it failed with {cause})"
        if os.environ.get(TRACEBACK_SWITCH):
            cause += f".\n{''.join(traceback.format_exception(error))}Mend or uninstall it"
        elif not isinstance(error, VoicehostError):
            cause += f"; mend or uninstall it, or set {TRACEBACK_SWITCH}=1 for the traceback"
        super().__init__(f"the game {game} is broken: {cause}.")


def line_within(module: str, error: BaseException) -> str | None:
    """The last line of this module's package that led to the error."""
    if isinstance(error, SyntaxError) and error.filename:
        return f"{error.filename}:{error.lineno}"
    package = module.partition(".")[0]
    places = [
        f"{frame.f_code.co_filename}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] == package
    ]
    return places[-1] if places else None


def place_of(code: object) -> str | None:
    """Where a class or a method is written."""
    with suppress(OSError, TypeError):
        if isinstance(code, type) or inspect.ismethod(code):
            return f"{inspect.getfile(code)}:{inspect.getsourcelines(code)[1]}"
    return None


_TRIAL_GAMES, _MOST_MOVES = 5, 60
_Fits = Callable[[Any], bool]


def _one(kind: Any) -> _Fits:
    return lambda value: isinstance(value, kind)


def _many(kind: type) -> _Fits:
    return lambda value: isinstance(value, list | tuple) and all(isinstance(each, kind) for each in value)


_RETURNS: dict[str, tuple[str, _Fits]] = {
    "set_up": ("a msgspec.Struct", _one(msgspec.Struct)),
    "facts": ("a dict", _one(Mapping)),
    "view": ("a dict", _one(Mapping)),
    "moves_for": ("a list of Moves", _many(Move)),
    "choices": ("a list of Moves", _many(Move)),
    "interpret": ("a list of Moves, or one Event", lambda each: _many(Move)(each) or _one(Event)(each)),
    "suggestion": ("one Move", _one(Move)),
    "question": ("one Event", _one(Event)),
    "hint": ("one Event", _one(Event)),
    "score": ("a list of Events", _many(Event)),
    "holdings": ("a list of Events", _many(Event)),
    "winners": ("a list of names", _many(str)),
    "next_level": ("one Event, or None", _one(Event | None)),
}


_HELPERS = ("tell", "draw", "draw_fresh", "last_time", "for_next_time", "pick", "legal_moves")


def first_misfit(rules: type[Game[Any]]) -> str | None:
    """Where a game does not fit the kit, which Python would notice only later, in the host's own code.

    It explains a failure and feeds `check`, and never keeps out a game that happens to work.
    """
    # A rule that raises is reported where play meets it.
    with suppress(Exception):
        for problem in _in_declarations(rules):
            return f"{place_of(rules)}: {problem}"
        for seed in range(_TRIAL_GAMES):
            for problem in _in_a_trial(rules, seed):
                return problem
    return None


def _in_declarations(rules: type[Game[Any]]) -> Iterator[str]:
    for table in ("OPTIONS", "CHANCE", "TELLS"):
        for name, values in (getattr(rules, table) or {}).items():
            if isinstance(values, str):
                yield f"{table} gives {name!r} a text; a tuple of one needs its comma, as in {(values,)}"
    for name, values in rules.OPTIONS.items():
        for value in values:
            if isinstance(value, str) and (value != value.casefold() or value.isdecimal()):
                yield f"no setting can choose {name} {value!r}; write words in lower case, and numbers bare"
    for name, value in (option for level in rules.HARDER_LEVELS for option in level.items()):
        if value not in rules.OPTIONS.get(name, ()):
            yield f"HARDER_LEVELS has {name} {value!r}, which is not among its OPTIONS"
    for question, move in rules.DEFAULTS.items():
        if not isinstance(move, Move):
            yield f"DEFAULTS must give {question!r} a Move, not {move!r}"
        if question not in rules.FLOW.states:
            yield f"DEFAULTS names {question!r}, which is no state of FLOW"
    for name in _HELPERS:
        if name in vars(rules) and _parameters(rules, name) != _parameters(Game, name):
            yield f"its {name} hides the kit's {name}({', '.join(_parameters(Game, name)[1:])}); rename it"
    for step in rules.FLOW.steps:
        for name in {step.when, step.do} & _RETURNS.keys():
            yield f"FLOW names the method {name!r}, which the host calls for its own ends; rename it"
        for name in (step.when, step.do):
            if isinstance(name, str) and not hasattr(rules, name):
                yield f"FLOW names the method {name!r}, which the class lacks"


def _parameters(rules: type, name: str) -> list[str]:
    method = getattr(rules, name)
    return list(inspect.signature(method).parameters) if callable(method) else []


def _in_a_trial(rules: type[Game[Any]], seed: int) -> Iterator[str]:
    random = Random(seed)
    options = {name: random.choice(values) for name, values in rules.OPTIONS.items()}
    game = rules(Settings(options), Seats(["Mia", "Ben"][: rules.MAX_PLAYERS]), Chance(seed))
    yield from _in_returns(game, set_up=())
    rules.FLOW.settle(game, {})
    for _ in range(_MOST_MOVES):
        yield from _in_returns(game, facts=(), view=(), score=(), holdings=(0,))
        if game.state == WON:
            yield from _in_returns(game, winners=(), next_level=())
        if game.state in (WON, LOST):
            return
        for intent in rules.FLOW.triggers(game.state):
            if rules.FLOW.allows(game, intent):
                yield from _in_returns(game, moves_for=(intent,))
        if not (moves := game.legal_moves()):
            yield f"{place_of(rules)}: play can stop at {game.state!r}, with no legal move and no THEN row"
        move = random.choice(moves)
        yield from _in_returns(game, choices=(), interpret=(move,), suggestion=(), question=(), hint=())
        rules.FLOW.fire(game, move.intent, move.slots)


def _in_returns(game: Game[Any], **calls: tuple[Any, ...]) -> Iterator[str]:
    for name, arguments in calls.items():
        method, (wanted, fits) = getattr(game, name), _RETURNS[name]
        if not fits(value := method(*arguments)):
            yield f"{place_of(method)}: {name}() must return {wanted}, not {value!r:.80}"
