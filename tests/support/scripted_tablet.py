"""A tablet's sound with no browser, whose clock moves only as the test sends sound.

`python -m tests.support.scripted_tablet ...` is the real command, ready for such tablets.
"""

import sys
import time

import numpy as np
import soxr

from voicehost.channels.screen import served, tablet
from voicehost.channels.screen.tablet_sound import TabletSound
from voicehost.cli import main
from voicehost.speech.audio import RATE, SampleQueue

BROWSER_RATE = 44_100
_PIECE = 7056
"""Whole blocks for the echo guard and the voice detector, so that a take always falls alike across them."""


class _PacedSound(TabletSound):
    """Takes each piece once the host has dealt with the one before, however early or late that is."""

    _is_waiting = False

    @property
    def is_gone(self):
        return self._has_ended

    def exchange(self, body, channels, done):
        with self._changed:
            assert self._changed.wait_for(lambda: self._is_waiting or self._has_ended, 60)
            self._is_waiting = False
            return super().exchange(body, channels, done)

    def _count(self, seconds):
        pass

    def listen(self, wait):
        with self._changed:
            self._is_waiting = bool(wait) and not self._arrived
            self._changed.notify_all()
            return super().listen(wait)


def let_tablets_keep_the_time(patch=setattr):
    patch(tablet, "TabletSound", _PacedSound)
    patch(tablet, "MAX_EXCHANGES_A_SECOND", 10_000)
    patch(served, "GONE_AFTER", 600)


class ScriptedTablet:
    """Does as the page's script does. Its microphone hears its loudspeaker `echo` times as loud."""

    def __init__(self, visitor, cause="wake", echo=0.0):
        self.visitor = visitor
        self.seconds_dropped = 0.0
        """Of the voice, when it was told to hush."""
        self._done, self._echo = 0, echo
        self._voice, self._air = SampleQueue(), SampleQueue()
        self._air.add(np.zeros(BROWSER_RATE // 20, np.float32))
        assert visitor.say("speak", rate=BROWSER_RATE, cause=cause)["taken"]

    def say(self, audio):
        sound = soxr.resample(audio, RATE, BROWSER_RATE)
        sound = np.pad(sound, (0, -len(sound) % _PIECE))
        sound += np.random.default_rng(0).normal(0, 0.0008, len(sound))
        for piece in sound.reshape(-1, _PIECE):
            self._exchange(piece)

    def quiet(self, seconds):
        self.say(np.zeros(round(seconds * RATE), np.float32))

    def until(self, condition):
        """Play what the host says. While it says nothing, no time passes."""
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, self.visitor.replies[-3:]
            if len(self._voice):
                self.quiet(0.1)
            else:
                time.sleep(0.02)
                self._exchange(np.zeros(0))

    def hear_out(self, number):
        """That reply, or a later one, to its end."""
        visitor = self.visitor
        self.until(lambda: visitor.heard_out >= number)
        self.quiet(0.5)
        return visitor.replies[-1]

    def answer(self, audio):
        number = self.visitor.replies[-1]["number"]
        self.say(audio)
        self.quiet(1.5)
        return self.hear_out(number + 1)

    def _exchange(self, sound):
        self._done += min(len(sound), len(self._voice))
        played = self._voice.take(len(sound))
        self._air.add(self._echo * played)
        both = np.stack([sound + self._air.take(len(sound)), played], axis=1).clip(-1, 1)
        body = (both * 32767).astype("<i2").tobytes()
        response = self.visitor.post("sound", body, channels=2, done=self._done, microphone="true")
        assert response.status == 200, f"refused with {response.status}"
        answer = np.frombuffer(response.content, "<i2")
        if answer[0]:
            self._done += len(self._voice)
            self.seconds_dropped += len(self._voice) / BROWSER_RATE
            self._voice.clear()
        self._voice.add(answer[1:].astype(np.float32) / 32767)


if __name__ == "__main__":
    let_tablets_keep_the_time()
    sys.exit(main())
