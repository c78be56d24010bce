"""`voicehost verse`"""

import argparse

from voicehost.api import Host
from voicehost.cli.aloud import speak_aloud
from voicehost.cli.settings import add_prompts_argument, family_config


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="print it without speaking")
    parser.add_argument("--output", metavar="DEVICE", help="the loudspeaker, by name or number")
    add_prompts_argument(parser)


def run(args: argparse.Namespace) -> int:
    config = family_config(args)
    host = Host(gentle=config.gentle, prompts=config.prompts, speed=config.speed, volume=config.volume)
    verse = host.start().outlook.line("verse")
    print("\n".join(line.text for line in verse), flush=True)
    if not args.text:
        speak_aloud(verse, config)
    return 0
