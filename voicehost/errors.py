"""The one error that users are meant to see, and the one way to warn them."""

import ctypes
import os
import sys
from contextlib import suppress


class VoicehostError(Exception):
    """Bad input or set-up. The message is one plain sentence with the cause and the fix."""


class NoModel(VoicehostError):
    """The model that reads for meaning cannot be had, which is no game's fault."""


def socket_trouble(error: OSError) -> str:
    """The system's own few words for it, without what asyncio adds."""
    if sys.platform == "win32":
        # Its sockets have numbers of their own, which `strerror` does not know.
        return ctypes.FormatError(error.winerror or error.errno or 0).rstrip(". ")
    return os.strerror(error.errno or 0)


def report(message: str) -> None:
    """Tell the grown-up of something that does not end the program. Nor does a failure to tell them."""
    with suppress(OSError, ValueError):
        print(f"voicehost: {message.removesuffix('.')}.", file=sys.stderr, flush=True)
