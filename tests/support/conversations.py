"""Driving a conversation without a channel, on a clock that a test turns."""

import heapq
import itertools

from voicehost.dialogue.effects import Alert
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.clock import Clock


def say(conversation, *sentences):
    """The reply to the last of them."""
    return [conversation.send(Heard.words(text)) for text in sentences][-1].reply


def noting(alerts):
    """Takes a conversation's effects, and keeps the alerts among them."""
    return lambda effect: isinstance(effect, Alert) and alerts.append(effect)


class TurnableClock(Clock):
    """Everything runs on the caller's thread: at once if it is due, or else within `advance`."""

    def __init__(self, date=1_800_000_000.0):
        self._now, self.date_at_zero = 0.0, date
        self._due, self._tickets = [], itertools.count()

    def now(self):
        return self._now

    def date(self):
        return self.date_at_zero + self._now

    def call_later(self, seconds, action):
        if seconds:
            heapq.heappush(self._due, (self._now + seconds, next(self._tickets), action))
        else:
            action()

    def advance(self, seconds):
        end = self._now + seconds
        while self._due and self._due[0][0] <= end:
            self._now, _, action = heapq.heappop(self._due)
            action()
        self._now = end

    def forget(self):
        """As when the program is killed."""
        self._due.clear()
