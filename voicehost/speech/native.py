"""What the C libraries under speech need of us, on one system or another."""

import ctypes
import platform
import sys
from pathlib import Path

from voicehost.errors import VoicehostError

_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def ascii_on_windows(folder: Path) -> Path:
    """They misread an accent, as in C:\\Users\\Zoë. espeak crashes on one."""
    if sys.platform == "win32" and not str(folder).isascii():
        short = ctypes.create_unicode_buffer(32_768)
        ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short))
        if not short.value or not short.value.isascii():
            raise VoicehostError(f"speech cannot load from {folder}; move it to a path with no accents.")
        return Path(short.value)
    return folder


def return_free_memory() -> None:
    """glibc keeps what is freed, for the process to use again, until it is asked to give it back."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
