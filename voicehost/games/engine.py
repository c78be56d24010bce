"""What the host does with a game. These are no methods, so that a game's own can have any name."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

import msgspec

from voicehost.games.chance import Chance
from voicehost.games.flow import THEN, Step
from voicehost.games.game import LOST, WON, Event, Move, Past, PlayedMove, Settings, Slots, standing
from voicehost.games.registry import AnyGame
from voicehost.games.seats import Seats

T = TypeVar("T")


class Outcome(NamedTuple):
    events: list[tuple[Event, Slots]]
    """Each with the view of the table just after it."""
    steps: list[Step]


class Record(msgspec.Struct):
    game: str
    settings: Settings
    seats: Seats
    state: str
    position: dict[str, Any]
    chance: Chance
    moves: list[PlayedMove]


def qualified(game: str, move: Move) -> Move:
    """Within the host a game's move goes by `GAME.INTENT`, so it can share a name with anything."""
    return Move(f"{game}.{move.intent}", move.slots)


def is_game_move(intent: str) -> bool:
    return "." in intent


def plain(move: Move) -> Move:
    """As the game, and a reply, name it."""
    return Move(move.intent.rpartition(".")[2], move.slots)


def is_over(game: AnyGame) -> bool:
    return game.state in (WON, LOST)


def moves_made(game: AnyGame) -> Sequence[PlayedMove]:
    return game._moves


def chance_of(game: AnyGame) -> Chance:
    return game._chance


def past_of(game: AnyGame) -> Past:
    return game._past


def remind(game: AnyGame, past: Past) -> None:
    game._past = past


def all_facts(game: AnyGame) -> dict[str, Any]:
    return {**standing(game), **game.facts()}


def choices(game: AnyGame) -> list[Move]:
    """This and the next two give qualified moves."""
    return [qualified(game.ID, move) for move in game.choices()]


def suggestion(game: AnyGame) -> Move:
    return qualified(game.ID, game.suggestion())


def interpret(game: AnyGame, request: Move) -> list[Move] | Event:
    meaning = game.interpret(plain(request))
    return [qualified(game.ID, move) for move in meaning] if isinstance(meaning, list) else meaning


def play(game: AnyGame, move: Move) -> Outcome:
    if not (game.FLOW.allows(game, move.intent) and move in game.moves_for(move.intent)):
        raise ValueError(f"{move} is not legal at {game.state}")
    player, game._events, game._draws = game.seats.current, [], []
    steps = game.FLOW.fire(game, move.intent, move.slots)
    game._moves.append(PlayedMove(player, move.intent, move.slots, game._draws))
    return Outcome(game._events, steps)


def settle(game: AnyGame) -> Outcome:
    """Pass any question that the settings make needless."""
    game._events, game._draws = [], []
    return Outcome(game._events, game.FLOW.settle(game, {}))


def shallow_copy(value: T) -> T:
    """Several are made at every turn, and `copy.copy` takes five times as long."""
    twin = object.__new__(type(value))
    vars(twin).update(vars(value))
    return twin


def copy(game: AnyGame) -> AnyGame:
    twin = shallow_copy(game)
    twin.settings, twin.seats = _clone(game.settings), _clone(game.seats)
    twin.position, twin._moves = _clone(game.position), list(game._moves)
    twin._chance = Chance(game._chance.seed, game._chance.scripts, dict(game._chance.drawn))
    return twin


def record(game: AnyGame) -> Record:
    position = msgspec.to_builtins(game.position)
    return Record(game.ID, game.settings, game.seats, game.state, position, game._chance, game._moves)


def restore(rules: type[AnyGame], saved: Record) -> AnyGame:
    """Raises ValueError if the record is not a game that these rules can go on with."""
    if not all(value in rules.OPTIONS.get(name, ()) for name, value in saved.settings.options.items()):
        raise ValueError("its settings are not this game's")
    if not saved.seats.is_sound() or len(saved.seats.names) > rules.MAX_PLAYERS:
        raise ValueError("its players do not add up")
    if min(saved.chance.drawn.values(), default=0) < 0:
        raise ValueError("its dice do not add up")
    game = rules(saved.settings, saved.seats, saved.chance)
    game.position = msgspec.convert(saved.position, type(game.position), str_keys=True)
    game.state, game._moves = saved.state, saved.moves
    # The rules' own conditions may take a sound position for granted, so they are asked last.
    is_resting = game.state in rules.FLOW.states and game.is_sound() and not rules.FLOW.allows(game, THEN)
    if not (is_resting and (is_over(game) or game.legal_moves())):
        raise ValueError("its position does not add up")
    return game


def _clone(value: T) -> T:
    return msgspec.convert(msgspec.to_builtins(value), type(value))
