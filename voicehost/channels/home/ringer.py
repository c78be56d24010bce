"""The grown-up's page as a recipient of alerts. One has arrived only when a browser says that it rang."""

import threading
from collections.abc import Callable

from voicehost.runtime.alerts.messages import Message

_TIMEOUT = 4.0


class Ringer:
    name = "the grown-up's page"

    def __init__(self) -> None:
        self.rings = self._rung = 0
        self.tell_pages: Callable[[], bool] = lambda: False
        """Returns whether any is open."""
        self._changed = threading.Condition()

    def send(self, message: Message) -> str | None:
        with self._changed:
            self.rings = ring = self.rings + 1
            if not self.tell_pages():
                return "it is not open anywhere"
            if not self._changed.wait_for(lambda: self._rung >= ring, _TIMEOUT):
                return "it is open, but its ringing is off or its phone is asleep"
        return None

    def note_rung(self, ring: int) -> None:
        with self._changed:
            self._rung = max(self._rung, min(ring, self.rings))
            self._changed.notify_all()
