"""The games that can be played: ours, and any that another package plugs in.

A plug-in that is broken is reported and left out, so that the others can still be played.
"""

from collections.abc import Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import Any, NamedTuple

from voicehost.errors import NoModel, VoicehostError, report
from voicehost.games.chance import BadScript
from voicehost.games.faults import BrokenGame, first_misfit, line_within
from voicehost.games.flow import Flow
from voicehost.games.game import Game
from voicehost.games.sounds import Note

AnyGame = Game[Any]
ENTRY_POINT_GROUP = "voicehost.games"
# Not in pyproject.toml, so that they are found in a checkout whose installed metadata is old.
_OUR_NAMES = ("hedgehog", "sparrows", "surgery", "animals", "counting")
_OURS = tuple(
    EntryPoint(name, f"voicehost.games.{name}.rules:{name.capitalize()}", ENTRY_POINT_GROUP)
    for name in _OUR_NAMES
)


class _Games(NamedTuple):
    working: dict[str, type[AnyGame]]
    broken: dict[str, BrokenGame]


@cache
def _games() -> _Games:
    games = _Games({entry.name: entry.load() for entry in _OURS}, {})
    for entry in sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda entry: entry.name):
        rules = None
        try:
            rules = entry.load()
            _check(rules, games.working)
            games.working[rules.ID] = rules
        except (Exception, SystemExit) as error:  # Importing a package can raise anything.
            games.broken[entry.name] = BrokenGame(entry.name, error, entry.value.partition(":")[0], rules)
            report(str(games.broken[entry.name]))
    return games


def installed_games() -> Mapping[str, type[AnyGame]]:
    return _games().working


def games_of_size(*, small: bool) -> list[str]:
    return [name for name, rules in installed_games().items() if bool(rules.SMALL_GAME) == small]


def broken_games() -> Mapping[str, BrokenGame]:
    return _games().broken


def is_ours(game: str) -> bool:
    return game in _OUR_NAMES


def plugged_in_games() -> list[type[AnyGame]]:
    return [rules for name, rules in installed_games().items() if not is_ours(name)]


def leave_out(rules: type[AnyGame], error: VoicehostError) -> None:
    """For a fault that shows only once the game has loaded, as one in its prompts does."""
    del _games().working[rules.ID]
    _games().broken[rules.ID] = BrokenGame(rules.ID, error, rules.__module__)
    report(str(broken_games()[rules.ID]))


def _check(rules: Any, taken: Container[str]) -> None:
    """All that the host reads of a game while another one is being played."""
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        raise TypeError("it is not a subclass of voicehost.games.Game")
    unset = [name for name in ("ID", "MAX_PLAYERS", "FLOW") if not hasattr(rules, name)]
    if lacking := [*unset, *sorted(rules.__abstractmethods__)]:
        raise TypeError(f"it lacks {', '.join(lacking)}")
    if rules.ID in taken or not (str(rules.ID).isidentifier() and rules.ID.islower()):
        raise TypeError(f"its ID {rules.ID!r} must be one lower-case word that no other game has")
    folders = {name: getattr(rules, name) for name in ("PROMPTS", "PICTURE_FOLDER")}
    shapes = {
        "MAX_PLAYERS must be a number from 1 up": isinstance(rules.MAX_PLAYERS, int)
        and rules.MAX_PLAYERS > 0,
        "FLOW must be a Flow": isinstance(rules.FLOW, Flow),
        **{f"{name} must be a Path": isinstance(each, Path | None) for name, each in folders.items()},
        "OPTIONS must give each name a tuple of values": _lists_values(rules.OPTIONS),
        "CHANCE must give each name a tuple of values": _lists_values(rules.CHANCE),
    }
    if wrong := [shape for shape, holds in shapes.items() if not holds]:
        raise TypeError(f"its {wrong[0]}")
    for name, notes in rules.SOUND_EFFECTS.items():
        if not (notes and all(isinstance(note, Note) and note.is_playable for note in notes)):
            raise TypeError(
                f"its sound {name!r} must be a list of notes, each with a known shape and a length"
            )


def _lists_values(table: object) -> bool:
    return isinstance(table, Mapping) and all(
        isinstance(name, str) and isinstance(values, Sequence) and len(values) > 0
        for name, values in table.items()
    )


def find_game(name: str) -> type[AnyGame]:
    games = installed_games()
    if name in games:
        return games[name]
    if name in broken_games():
        raise broken_games()[name]
    raise VoicehostError(f"there is no game called {name!r}; choose {' or '.join(games)}.")


@contextmanager
def blaming_plug_ins(playing: str | None) -> Iterator[None]:
    """Turns a failure into a `BrokenGame`, if it came from a plug-in's code or while one was being played."""
    try:
        yield
    except (BrokenGame, BadScript, NoModel):
        raise
    except Exception as error:
        suspects = plugged_in_games()
        culprits = [rules for rules in suspects if line_within(rules.__module__, error)]
        for rules in [each for each in suspects if playing == each.ID] or culprits:
            raise BrokenGame(rules.ID, error, rules.__module__, rules, first_misfit(rules)) from error
        raise
