"""`voicehost forget`"""

import argparse
import sys
import time
from collections.abc import Iterator

from voicehost.dialogue.memory import Memory
from voicehost.errors import VoicehostError
from voicehost.folders import saves_folder, takes_folder
from voicehost.storage.day_log import DayLog
from voicehost.storage.family_record import FamilyRecord
from voicehost.storage.takes import TakeStore


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--show", action="store_true", help="show the record, and keep it")


def run(args: argparse.Namespace) -> int:
    record, takes = FamilyRecord(saves_folder()), TakeStore(takes_folder())
    sizes, log = takes.sizes(), DayLog(saves_folder())
    if record.files():
        _show(record)
    if log.files():
        count = len(log.read(time.time()))
        print(f"{log.path} holds the day's log of play, sleep, aches and calls: {count:,} entries.")
    elif not record.files():
        print(f"Nothing is remembered: there is no {record.path}.")
    if sizes:
        print(
            f"{takes.folder} holds sentences in the host's own voice, some with the players' names: "
            f"{len(sizes):,} of them, in {sum(sizes.values()) / 1e6:.1f} MB."
        )
    elif not (record.files() or log.files()):
        return 0
    if args.show or (sys.stdin.isatty() and input("Erase it? [y/N] ").strip().lower() not in ("y", "yes")):
        print("It is kept.")
        return 0
    for each in (record, log):
        if each.files():
            each.erase()
    try:
        takes.erase()
    except OSError as error:
        raise VoicehostError(f"cannot empty {takes.folder} ({error.strerror}); delete it by hand.") from error
    print("It is erased. Saved games and recordings are kept; a running host forgets when it is restarted.")
    return 0


def _show(record: FamilyRecord) -> None:
    try:
        print(f"{record.path} holds:", *_described(record.read()), sep="\n  ")
    except VoicehostError as error:
        print(f"{record.path} cannot be shown: {error}")
    for copy in set(record.files()) - {record.path}:
        print(f"{copy} is an old copy.")


def _described(memory: Memory) -> Iterator[str]:
    for name, child in memory.children.items():
        yield f"{name}{f', who chose to be the {child.animal}' if child.animal else ''}"
        yield f"  taught: {', '.join(child.taught) or 'nothing yet'}"
        yield f"  won: {', '.join(child.won) or 'nothing yet'}"
        yield from (f"  {what}: {number}" for what, number in child.kept.items())
    for kind, heard in memory.heard.items():
        yield f"each {kind} heard: {', '.join(heard)}"
    if memory.places:
        yield f"which wording comes next, for {len(memory.places)} of the host's lines"
