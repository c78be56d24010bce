"""The `voicehost` command: it chooses a subcommand, and turns its failures into exit statuses."""

import argparse
import atexit
import errno
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import Any, NoReturn, TextIO

from voicehost.errors import VoicehostError

# Each is a module here with `add_arguments` and `run`, imported only when asked for.
COMMANDS = {
    "play": "play a game aloud, or typed with --text (the default command)",
    "home": "keep every bed going, on tablets and speakers, with a page for the grown-up",
    "replay": "run transcript files and check their expectations",
    "serve": "be a game assistant for Home Assistant's voice devices",
    "speaker": "play through ESPHome speakers or Wyoming satellites, without Home Assistant",
    "verse": "speak the Verse of Consolation",
    "voice": "list the voices, try some words, or prepare the likely sentences",
    "forget": "show and erase what the host remembers of the family",
    "models": "list or fetch the speech models",
    "doctor": "check the microphone, loudspeaker and models",
    "hear": "run the recogniser over recorded clips",
    "check": "look for faults in the prompts, or in a folder of your own",
    "graph": "print a game's state machine as Mermaid",
    "simulate": "play many games, and report win rates and lengths",
    "new-game": "write a small working game, to turn into your own",
}
_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EBADF, errno.EIO)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise VoicehostError(f"{message}; see `{self.prog} --help`.")

    def print_help(self, file: Any = None) -> None:
        # Unlike argparse's own, this does not hide a failure to write.
        print(self.format_help(), end="", file=file)


def _overview() -> str:
    rows = {**COMMANDS, "--version": "print the version"}
    return "commands:\n" + "\n".join(f"  {name:<11}{summary}" for name, summary in rows.items())


def _run(words: list[str]) -> int:
    if words == ["--version"]:
        print(f"voicehost {version('voicehost')}")
        return 0
    name = words.pop(0) if words and words[0] in COMMANDS else "play"
    command = importlib.import_module(f"voicehost.cli.{name.replace('-', '_')}")
    parser = _Parser(
        prog=f"voicehost {name}",
        description=COMMANDS[name],
        epilog=_overview() if name == "play" else None,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(words))
    return status


def _prepare_process() -> None:
    # Searching the modules and prompts for garbage would take a sixth of a short run.
    gc.freeze()
    gc.set_threshold(10_000)
    atexit.register(gc.freeze)
    for name in ("SIGTERM", "SIGHUP"):
        # An orderly end sends any call that is open.
        if (number := getattr(signal, name, None)) and signal.getsignal(number) == signal.SIG_DFL:
            signal.signal(number, lambda number, frame: sys.exit(128 + number))
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            # It was closed, and the next file to be opened would take its place.
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115


def _abandon(stream: TextIO) -> None:
    """Python would otherwise complain again when it flushes at exit."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _fail(message: str) -> int:
    with suppress(OSError):
        print(f"voicehost: {message}", file=sys.stderr)
    return 2


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:
        _prepare_process()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that the terminal cannot show must not end the game.
        sys.stdout.reconfigure(errors="backslashreplace")
        if sys.platform == "win32":
            sys.stdout.reconfigure(encoding="utf-8")  # In a pipe or a file it would be the old code page.
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except VoicehostError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _abandon(sys.stdout)
        return 141
    except OSError as error:
        _abandon(sys.stdout)
        if error.filename is None and error.errno in _CANNOT_WRITE:
            return _fail(f"cannot write the output ({error.strerror}); make room, or send it elsewhere.")
        return _fail(f"the system refused something ({error}).")
    finally:
        _abandon(sys.stderr)
