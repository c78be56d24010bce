"""From flags and the config file to a household. Shared by every command that plays."""

import argparse
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from voicehost.errors import VoicehostError
from voicehost.folders import config_file, saves_folder
from voicehost.games.registry import installed_games
from voicehost.runtime.alerts.addresses import Recipient
from voicehost.runtime.household import Household
from voicehost.storage.config import PLAY_MINUTES, RECOGNISERS, Config, load_config


def add_game_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", help="one of the games below; asked for if left out")
    parser.epilog = "\n\n".join(filter(None, [_games_and_options(), parser.epilog]))
    parser.add_argument("--players", metavar="Mia,Ben", help="names, in turn order")
    parser.add_argument("--first", metavar="NAME", help="who starts")
    parser.add_argument("--variant", metavar="helper|race|champion", help="the Helper's Game, or a worm race")
    parser.add_argument("--bridges", metavar="0|2|3", help="Doctor Hedgehog's bridges (default 0)")
    parser.add_argument("--side", metavar="a|b", help="the side of the sparrows' hidden layer (default a)")
    parser.add_argument("--length", metavar="full|quick", help="a quick game takes about four minutes")
    parser.add_argument(
        "--for", dest="play_for", type=_minutes, metavar="MINUTES", help="then wind down, and doze"
    )
    parser.add_argument(
        "--option",
        action="append",
        default=[],
        type=_name_and_value,
        metavar="NAME=VALUE",
        help="any of a game's options, which are listed below",
    )
    parser.add_argument(
        "--gentle",
        action=argparse.BooleanOptionalAction,
        help="slower, softer and easier, for a poorly child",
    )
    parser.add_argument("--own-box", action="store_true", help="the children move the real pieces")
    parser.add_argument("--seed", type=int, metavar="N", help="makes the dice repeatable")
    add_prompts_argument(parser)


def _games_and_options() -> str:
    rows = ["games, and their options with the default first:"]
    for game, rules in installed_games().items():
        options = (f"{name}={'|'.join(map(str, values))}" for name, values in rules.OPTIONS.items())
        rows.append("  ".join([f"  {game:<9}", f"players: up to {rules.MAX_PLAYERS}", *options]))
    return "\n".join(rows)


def _minutes(text: str) -> float:
    least, most = PLAY_MINUTES
    with suppress(ValueError):
        if least <= float(text) <= most:
            return float(text)
    raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a number of minutes from {least} to {most}")


def _name_and_value(text: str) -> tuple[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise argparse.ArgumentTypeError(f"write {text!r} as NAME=VALUE, such as goal=roof")
    return name, value


def add_prompts_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--prompts", metavar="DIR", help="a folder of lines and phrases to lay over ours")


def add_recogniser_argument(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    parser.add_argument(
        "--recognizer", choices=RECOGNISERS, default=default, help="how to hear (default: auto)"
    )


def configured_prompts(config: Config) -> Path | None:
    if not config.prompts:
        return None
    try:
        return config_file().parent / Path(config.prompts).expanduser()
    except RuntimeError:
        problem = f"prompts starts with {Path(config.prompts).parts[0]}, who is no user here"
        raise VoicehostError(f"{config_file()}: {problem}; write ~/ for your own home folder.") from None


def family_config(args: argparse.Namespace) -> Config:
    """The config file, with any flag laid over it."""
    config = load_config(config_file())
    if folder := configured_prompts(config):
        config = replace(config, prompts=str(folder))
    flags = {name: getattr(args, name, None) for name in config.__struct_fields__}
    if flags["players"] is not None:
        flags["players"] = tuple(flags["players"].split(","))
    return replace(config, **{name: value for name, value in flags.items() if value is not None})


def open_household(args: argparse.Namespace, pages: Sequence[Recipient] = ()) -> Household:
    named = {
        name: value
        for name in ("variant", "bridges", "side", "length")
        if (value := getattr(args, name)) is not None
    }
    settings = {
        "game": args.game,
        "first": args.first,
        "own_box": args.own_box,
        "options": dict(args.option) | named,
    }
    if args.seed is not None:
        settings["seed"] = args.seed
    return Household(family_config(args), settings, saves_folder(), pages)
