"""`voicehost simulate`"""

import argparse
import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from tqdm import tqdm

from voicehost.devtools.simulation import play_games, policies, summarise
from voicehost.devtools.transcripts.directives import option_names
from voicehost.devtools.vocabulary import advice, variants
from voicehost.dialogue.plan import checked_plan
from voicehost.errors import VoicehostError
from voicehost.games.game import LENGTH, QUICK, Settings
from voicehost.games.registry import blaming_plug_ins, find_game, installed_games

MOST_GAMES = 1_000_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", help=" or ".join(installed_games()))
    parser.add_argument("--games", type=int, default=200, metavar="N", help="for each row (default 200)")
    parser.add_argument(
        "--policy", action="append", type=str.casefold, metavar="NAME", help="only this way of playing"
    )
    parser.add_argument("--players", type=int, metavar="N", help="how many (default 2)")
    parser.add_argument("--gentle", action="store_true", help="with the rules of gentle mode")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for the dice (default 0)")
    parser.add_argument("--json", action="store_true", help="print each row as a line of JSON")
    for flag, name in option_names().items():
        # A game's option that is named like one of our flags gets none, and is run through.
        with suppress(argparse.ArgumentError):
            parser.add_argument(
                f"--{flag.lower()}", dest=f"option {name}", metavar="VALUE", help="only this value"
            )


def run(args: argparse.Namespace) -> int:
    rules = find_game(args.game.casefold())
    options = {name: vars(args).get(f"option {name}") for name in option_names().values()}
    fixed = checked_plan(rules.ID, (), None, options, False).options
    players = min(2, rules.MAX_PLAYERS) if args.players is None else args.players
    for flag, value, most in (("games", args.games, MOST_GAMES), ("players", players, rules.MAX_PLAYERS)):
        if not 1 <= value <= most:
            raise VoicehostError(f"--{flag} cannot be {value}; give a number from 1 to {most:,}.")
    known = policies(rules)
    for name in args.policy or ():
        if name not in known:
            raise VoicehostError(f"{rules.ID} has no policy {name!r}; {advice(name, known)}")
    # A game's length is the one option that is not run through unasked.
    usual = (
        {LENGTH: rules.OPTIONS[LENGTH][0]}
        if QUICK in rules.OPTIONS.get(LENGTH, ()) and LENGTH not in fixed
        else {}
    )
    chosen = [
        {name: value for name, value in variant.items() if name not in usual}
        for variant in variants(rules)
        if {**usual, **fixed}.items() <= variant.items()
    ]
    cases = list(product(chosen, dict.fromkeys(args.policy or known)))
    rows: list[dict[str, Any]] = []
    with blaming_plug_ins(rules.ID):
        for variant, policy in cases:
            settings = Settings(variant, args.gentle)
            games = play_games(rules, settings, players, known[policy], args.games, args.seed)
            case = {"game": rules.ID, "options": variant, "policy": policy, "players": players}
            # The bar is shown only on a terminal.
            played = tqdm(games, f"{len(rows) + 1} of {len(cases)}", args.games, leave=False, disable=None)
            rows.append({**case, **summarise(played)})
    print("\n".join(map(json.dumps, rows)) if args.json else _table(rows))
    return 0


def _table(rows: Sequence[Mapping[str, Any]]) -> str:
    cells = [[*rows[0]["options"], "policy", "games", "won", "95% interval", "turns", "range", "moves"]]
    for row in rows:
        turns, (low, high) = row["turns"], row["win_rate_95"]
        case = [*map(str, row["options"].values()), row["policy"], f"{row['games']:,}"]
        wins = [f"{row['win_rate']:.1%}", f"{low:.1%}-{high:.1%}"]
        span = f"{turns['shortest']}-{turns['longest']}"
        cells.append([*case, *wins, str(turns["mean"]), span, str(row["moves"]["mean"])])
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in cells)
