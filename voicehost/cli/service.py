"""What `serve` and `speaker` share: their flags, captions, and running until told to stop."""

import argparse
import asyncio
import signal
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from voicehost.channels.captions import Captions
from voicehost.cli.screen import add_screen_arguments
from voicehost.cli.settings import add_game_arguments, add_recogniser_argument
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.household import Household
from voicehost.runtime.speakers import Speaker


def add_captions_and_recogniser(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--captions", action="store_true", help="print what is said, the child's words too")
    add_recogniser_argument(parser)


def add_service_arguments(parser: argparse.ArgumentParser) -> None:
    add_captions_and_recogniser(parser)
    add_game_arguments(parser)
    add_screen_arguments(parser)


def caption(household: Household, *, labelled: bool) -> None:
    def watch(conversation: Conversation, speaker: Speaker) -> None:
        conversation.watch(Captions(show_heard=True, label=f"[{speaker.label}] " if labelled else ""))

    household.on_new.append(watch)


def run_until_stopped(work: Callable[[], Awaitable[object]], threads: int) -> None:
    """Ctrl-C interrupts as usual. A service manager's SIGTERM is an ordinary end."""

    async def main() -> None:
        loop = asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(threads))
        task = asyncio.ensure_future(work())
        with suppress(NotImplementedError):  # Windows
            loop.add_signal_handler(signal.SIGTERM, task.cancel)
        await task

    with suppress(asyncio.CancelledError):
        asyncio.run(main())
