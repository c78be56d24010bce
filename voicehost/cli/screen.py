"""`--screen`, for every command that plays. The web server is imported only when it is asked for."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from voicehost.errors import report
from voicehost.folders import links_folder
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.household import HERE, Household
from voicehost.runtime.speakers import CHAT, Speaker

if TYPE_CHECKING:
    from voicehost.storage.links import Links

_NEXT = "next"
"""The page that waits for a speaker that has never played."""


def add_screen_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--screen", action="store_true", help="print a link to a picture board to watch and tap"
    )
    parser.add_argument(
        "--screen-at",
        metavar="home|ADDRESS[:PORT]",
        help="like --screen, but where a tablet can reach it: `home` is the home network",
    )
    add_new_links_argument(parser)
    parser.set_defaults(command=parser.prog.split()[-1])


def add_new_links_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--new-links", action="store_true", help="make the old links stop working")


def open_links(command: str) -> "Links":
    from voicehost.storage.links import Links

    return Links(links_folder() / f"{command}.json")


@contextmanager
def showing_pages(
    args: argparse.Namespace, household: Household, *, voiced: bool, early: str = ""
) -> Iterator[bool]:
    """Gives each new conversation a page, if asked to. With `early`, the links come before any has begun."""
    if not args.screen and args.screen_at is None:
        if args.new_links:
            with closing(open_links(args.command)) as links:
                links.renew_all()
        yield False
        return
    from voicehost.channels.screen.server import Address, PortTaken, Screen, parse_address

    address = Address() if args.screen_at is None else parse_address(args.screen_at)
    links = open_links(args.command)
    if args.new_links:
        links.renew_all()
    try:
        screen = Screen(address._replace(port=address.port or links.port), household.prompts)
        links.keep_port(screen.address.port)
    except PortTaken:
        if address.port:
            raise
        report(f"the usual port, {links.port}, is in use, so this link is for now only")
        screen = Screen(address, household.prompts)
    with closing(links), screen:
        if early and not links.pages:
            links.key(_NEXT)
        waiting = {name: screen.add_page(link.key) for name, link in links.pages.items() if early}
        for name, page in waiting.items():
            announce("screen", page.url, links.pages[name].label or early)

        def show(conversation: Conversation, speaker: Speaker) -> None:
            name, label = (HERE.name, "") if speaker == HERE else (speaker.folder, speaker.label)
            # A chat's id will never come again, so its link is not kept.
            is_passing = speaker.kind == CHAT
            page = waiting.pop(name, None) or waiting.pop(_NEXT, None)
            page = page or screen.add_page(None if is_passing else links.key(name, label))
            if not is_passing and name not in links.pages:
                links.keep(name, page.key, label)
            page.show(conversation, voiced=voiced)
            announce("screen", page.url, label)

        household.on_new.append(show)
        yield True


def announce(kind: str, url: str, whose: str = "") -> None:
    """Print the link, with a QR code if another device could open it."""
    print(f"{kind}: {url}" + (f" ({whose})" if whose else ""), flush=True)
    if not (urlsplit(url).hostname or "").startswith("127."):
        import segno

        # Standard output is for captions, one a line.
        segno.make_qr(url).terminal(sys.stderr, compact=True)
