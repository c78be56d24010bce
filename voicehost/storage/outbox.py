"""Alerts that are not yet done with, kept so that a restart loses none. docs/config.md has the format."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from voicehost.dialogue.effects import NOTE
from voicehost.errors import report
from voicehost.storage.whole_files import LockedFolder

UNHEARD = "unheard"
"""What a note is about when its bed can no longer be heard."""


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
    about: str | None = None
    """Of a note: the kind of worry, that a call was said to be pretend, or `UNHEARD`."""
    children: tuple[str, ...] = ()
    """Who plays at that bed."""
    version: Literal[1] = 1

    @property
    def weight(self) -> int:
        return {NOTE: 0, None: 2}.get(self.need, 1)

    @property
    def kind(self) -> tuple[str | None, str | None]:
        """Like ones from one bed are joined."""
        return self.need, self.about


class Outbox:
    """A file an alert, locked by the process that is sending it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._files = folder, LockedFolder(folder)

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
        # A folder that cannot be written is no reason to keep a call back.
        with suppress(OSError):
            if not self._files.lock(name):
                return False
        return self._files.path(name).exists()

    def discard(self, name: str) -> bool:
        if is_ours := self.claim(name):
            self.remove(name)
        return is_ours

    def keep(self, name: str, alert: OpenAlert) -> None:
        try:
            self._files.write(name, msgspec.json.encode(alert))
        except OSError as error:
            report(
                f"cannot write to {self._folder} ({error.strerror}), so this alert will not outlast a restart"
            )

    def remove(self, name: str) -> None:
        self._files.remove(name)
        self._files.release(name)

    def close(self) -> None:
        for name in list(self._files.held):
            self._files.release(name)
