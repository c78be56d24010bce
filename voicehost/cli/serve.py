"""`voicehost serve`"""

import argparse
from contextlib import closing
from pathlib import Path

from voicehost.channels.wyoming import limits
from voicehost.channels.wyoming.info import service_info
from voicehost.channels.wyoming.marks import RecentReplies
from voicehost.channels.wyoming.requests import Service
from voicehost.channels.wyoming.server import Server, listen_address
from voicehost.cli.screen import showing_pages
from voicehost.cli.service import add_service_arguments, caption, run_until_stopped
from voicehost.cli.settings import open_household
from voicehost.errors import report
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.speech_engines import load_engines
from voicehost.storage.models.store import DEFAULT_VOICE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--uri",
        default="tcp://127.0.0.1:10555",
        help="where to listen (default: %(default)s, this computer only)",
    )
    parser.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="ADDRESS[,...]",
        help="who may connect, such as 192.168.1.10 or 192.168.1.0/24; needed to serve the network",
    )
    add_service_arguments(parser)


def run(args: argparse.Namespace) -> int:
    address, household = listen_address(args.uri, args.allow), open_household(args)
    config = household.config
    if args.captions:
        caption(household, labelled=True)
    with (
        closing(household),
        # No speaker is known until it speaks, but a grown-up wants a link to open now.
        showing_pages(args, household, voiced=False, early="the first speaker to play"),
        load_engines(config, for_many=True) as engines,
    ):
        report(f"hearing with {engines.recogniser.name}")
        info = service_info(engines.recogniser.name, Path(config.voice or DEFAULT_VOICE).name)
        service = Service(info, Exchanges(household), engines, RecentReplies(config.speed, config.volume))
        run_until_stopped(Server(address, service, report).run, limits.CONNECTIONS)
    return 0
