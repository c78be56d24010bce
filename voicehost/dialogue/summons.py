"""Where no message gets through, the host calls out for a grown-up itself."""

from dataclasses import replace
from typing import NamedTuple

from voicehost.dialogue.stack import Dialogue
from voicehost.dialogue.voice import VOLUMES

_MOST_CALLS = {"danger": 5, "worry": 3, "pretend": 3}
_REPLIES_BETWEEN_CALLS, _REPLIES_BETWEEN_CALLS_IN_PLAY = 1, 5


class Summons(NamedTuple):
    """What a grown-up has yet to come for: a `danger`, a `worry`, a `need`, or word that it was `pretend`."""

    reason: str
    about: tuple[str, ...] = ()
    """The kinds of danger and worry, to be told to whoever comes."""
    calls: int = 0
    """Times that the host has called out. Those while the child waits are not counted."""
    due_in: int = 0
    """Replies."""

    @property
    def most_calls(self) -> int:
        return _MOST_CALLS.get(self.reason, 1)

    @property
    def is_spent(self) -> bool:
        return self.calls >= self.most_calls

    def call_if_due(self, dialogue: Dialogue, *, is_waiting: bool, is_parting: bool) -> "Summons":
        """For anybody in the house, so as loud as can be, however soft the child likes the voice."""
        if self.is_spent and not is_waiting:
            return self
        if self.due_in and not is_parting:
            return self._replace(due_in=self.due_in - 1)
        parts = dialogue.draft.parts
        start = len(parts)
        dialogue.say("call_out", reason=self.reason)
        parts[start:] = [replace(part, volume=VOLUMES[1]) for part in parts[start:]]
        if is_waiting:
            return self._replace(due_in=_REPLIES_BETWEEN_CALLS)
        return self._replace(calls=self.calls + 1, due_in=_REPLIES_BETWEEN_CALLS_IN_PLAY)
