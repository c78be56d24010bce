"""A tablet's sound with no browser, whose clock moves only as the test sends sound.

`python -m tests.support.scripted_tablet ...` is the real command, ready for such tablets.
"""

import sys
import time
import weakref

import numpy as np
import soxr

from tests.support.visitor import connect, fetch_over
from voicehost.channels.screen import served, tablet
from voicehost.channels.screen.packed_sound import HEAD, PIECE
from voicehost.channels.screen.tablet_sound import TabletSound
from voicehost.cli import main
from voicehost.speech.audio import RATE, VOICE_RATE, SampleQueue

_STEP = 8 * PIECE
"""Whole blocks for the echo guard and the voice detector, so that a take always falls alike across them."""


def pack(heard, played=None):
    """Whole pieces, as the page's packing.js packs them."""
    both = np.stack([heard, np.zeros_like(heard) if played is None else played]).clip(-1, 1)
    body = b""
    for piece in (both * 32767).round().astype(np.int16).reshape(2, -1, PIECE).swapaxes(0, 1):
        for samples in piece:
            steps = np.diff(samples, prepend=samples[0]).astype(int)
            steps = np.where(steps < 0, -2 * steps - 1, 2 * steps)
            width = int(steps.max()).bit_length()
            bits = steps >> np.arange(width)[:, None] & 1
            body += HEAD.pack(width, samples[0]) + np.packbits(bits, bitorder="little").tobytes()
    return body


def read_news(answer):
    """Whether to hush, the pieces to put in a request, and the voice."""
    numbers = np.frombuffer(answer, "<i2")
    return bool(numbers[0]), int(numbers[1]), numbers[2:].astype(np.float32) / 32767


class _PacedSound(TabletSound):
    """Answers once the host has dealt with all that it has heard, however early or late that is."""

    _is_waiting = False

    @property
    def is_gone(self):
        return self._has_ended

    def hear(self, body, done):
        with self._changed:
            self._wait_for_host()
            self._is_waiting = False
            super().hear(body, done)

    def take_news(self):
        with self._changed:
            self._wait_for_host()
            return super().take_news()

    def _wait_for_host(self):
        assert self._changed.wait_for(lambda: self._is_waiting or self._has_ended, 60)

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
    patch(tablet, "HELD_FOR", 0)
    patch(served, "GONE_AFTER", 600)


class ScriptedTablet:
    """Does as the page's script does. Its microphone hears its loudspeaker `echo` times as loud."""

    def __init__(self, visitor, cause="wake", echo=0.0):
        self.visitor = visitor
        self.seconds_dropped = 0.0
        """Of the voice, when it was told to hush."""
        self._done, self._echo = 0, echo
        self._line = connect(visitor.url)
        """Kept open, as a browser's is. A handshake for each piece of sound costs more than hearing it."""
        weakref.finalize(self, self._line.close)
        self._voice, self._air = SampleQueue(), SampleQueue()
        self._air.add(np.zeros(RATE // 20, np.float32))
        assert visitor.say("speak", form=2, cause=cause)["taken"]

    def say(self, audio):
        sound = np.pad(audio, (0, -len(audio) % _STEP))
        sound += np.random.default_rng(0).normal(0, 0.0005, len(sound))
        for step in sound.reshape(-1, _STEP):
            self._exchange(step)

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
        must_hush, _, voice = read_news(self._post(b"", way="down"))
        if must_hush:
            self._done += len(self._voice)
            self.seconds_dropped += len(self._voice) / VOICE_RATE
            self._voice.clear()
        self._voice.add(voice)
        count = len(sound) * VOICE_RATE // RATE
        self._done += min(count, len(self._voice))
        played = soxr.resample(self._voice.take(count), VOICE_RATE, RATE)
        self._air.add(self._echo * played)
        body = pack(sound + self._air.take(len(sound)), played)
        self._post(body, way="up", done=self._done, microphone="true")

    def _post(self, body, **query):
        response = fetch_over(self._line, self.visitor.address_of("sound", **query), body)
        assert response.status == 200, f"refused with {response.status}"
        return response.content


if __name__ == "__main__":
    let_tablets_keep_the_time()
    sys.exit(main())
