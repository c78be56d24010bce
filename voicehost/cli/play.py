"""`voicehost play`"""

import argparse
import sys
from contextlib import ExitStack, closing
from pathlib import Path

from voicehost.channels.captions import Captions
from voicehost.channels.console import play_typed, play_typed_or_tapped
from voicehost.cli.aloud import add_sound_arguments, check_devices, play_aloud
from voicehost.cli.screen import add_screen_arguments, showing_pages
from voicehost.cli.settings import add_game_arguments, open_household
from voicehost.devtools.transcripts.recorder import Recorder
from voicehost.errors import VoicehostError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_arguments(parser)
    parser.add_argument("--text", action="store_true", help="type instead of talking; `...` is silence")
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game down as a transcript")
    add_sound_arguments(parser)
    add_screen_arguments(parser)


def run(args: argparse.Namespace) -> int:
    with ExitStack() as stack:
        household = stack.enter_context(closing(open_household(args)))
        has_page = stack.enter_context(showing_pages(args, household, voiced=not args.text))
        if not args.text:
            check_devices(household.config)
        elif sys.__stdin__ is None and not has_page:
            raise VoicehostError("the standard input is closed, so nothing can be typed; leave it open.")
        conversation = household.conversation()
        # Before the page goes, so that it shows the last of the news.
        stack.callback(household.close)
        if args.record is not None:
            conversation.watch(Recorder(conversation.host, args.record))
        conversation.watch(Captions(show_heard=not args.text))
        if not args.text:
            conversation.after_goodbye = "listening" if household.config.notify else None
            play_aloud(conversation, household.config)
        elif has_page:
            play_typed_or_tapped(conversation)
        else:
            play_typed(conversation)
    return 0
