"""`voicehost new-game`"""

import argparse
import shlex
import sys
from pathlib import Path

from voicehost.cli import COMMANDS
from voicehost.devtools.new_game.writing import game_id, write_game


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="such as treasure; it is written to a new folder here")


def run(args: argparse.Namespace) -> int:
    game = game_id(args.name, reserved=set(COMMANDS))
    write_game(game, Path(game))
    print(
        f"Wrote {game}/. Install it beside voicehost, and try it:",
        f"  uv pip install --python {shlex.quote(sys.executable)} -e ./{game}",
        f"  voicehost {game} --text",
        f"  voicehost replay {game}/transcripts --coverage-of {game} --fail-under 100",
        sep="\n",
    )
    return 0
