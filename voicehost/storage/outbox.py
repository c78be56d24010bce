"""Alerts that are not yet done with, kept so that a restart loses none. docs/alerts.md has the format."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from voicehost.errors import report
from voicehost.storage.whole_files import write_whole


class OpenAlert(msgspec.Struct):
    bed: str
    time: float
    need: str | None = None
    words: str = ""
    sent: int = 0
    speaker: str = ""
    """Which bed it is, whatever that is called by now."""
    closed: bool = False
    """It has been answered, or a later call has taken over. Only its first message is still owed."""
    due: float | None = None
    """The child was only being asked. With no answer by this time, or after a restart, it is an alert."""
    version: Literal[1] = 1


class Outbox:
    """A file an alert, locked by the process that is sending it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._locks: dict[str, FileLock] = {}

    def left_over(self) -> Iterator[tuple[str, OpenAlert]]:
        """Those of other running copies too, which `claim` refuses."""
        for path in sorted(self._folder.glob("*.json")):
            try:
                yield path.stem, msgspec.json.decode(path.read_bytes(), type=OpenAlert)
            except FileNotFoundError:
                continue
            except (OSError, msgspec.DecodeError) as error:
                report(f"an earlier alert, {path}, cannot be read ({error}); delete it once you have seen it")

    def claim(self, name: str) -> bool:
        try:
            self._lock(name)
        except Timeout:
            return False
        except OSError:
            pass  # A folder that cannot be written is no reason to keep a call back.
        return (self._folder / f"{name}.json").exists()

    def discard(self, name: str) -> bool:
        if is_ours := self.claim(name):
            self.remove(name)
        return is_ours

    def keep(self, name: str, alert: OpenAlert) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock(name)
            write_whole(self._folder / f"{name}.json", msgspec.json.encode(alert))
        except OSError as error:
            report(
                f"cannot write to {self._folder} ({error.strerror}), so this alert will not outlast a restart"
            )

    def remove(self, name: str) -> None:
        with suppress(OSError):
            (self._folder / f"{name}.json").unlink()
        if lock := self._locks.pop(name, None):
            lock.release()
            with suppress(OSError):
                Path(lock.lock_file).unlink()

    def close(self) -> None:
        while self._locks:
            self._locks.popitem()[1].release()

    def _lock(self, name: str) -> None:
        if name not in self._locks:
            lock = FileLock(self._folder / f"{name}.lock", thread_local=False)
            lock.acquire(timeout=0)
            self._locks[name] = lock
