"""Turn-taking on a scripted timeline: a microphone and loudspeaker whose clock is a counter."""

import heapq
import itertools
from concurrent.futures import Future

import numpy as np
import soxr

from tests.support.conversations import noting
from tests.support.room import ROOMS, Room
from voicehost.runtime.conversation import Conversation, Watcher
from voicehost.runtime.duplex import Frames
from voicehost.runtime.speech_engines import SpeechEngines
from voicehost.runtime.turn_taking import TurnTaking
from voicehost.speech.audio import RATE, VOICE_RATE, SampleQueue

TICK = 0.02
SAMPLES = round(TICK * RATE)


class Timeline(Watcher):
    """A `Duplex` and a `Synthesiser` in one, which also notes what happened when."""

    def __init__(
        self, host, voice, recogniser, acoustics=ROOMS["headphones"], detector=None, lead_in=0.0, **more
    ):
        self.room = Room(acoustics)
        self.microphone_works = True
        self.render_time = 0.0
        self.inputs = []
        """(time, heard) for each input that still stands."""
        self.parts, self.listenings, self.announcements, self.prepared = [], [], [], []
        self.on_reply = self.on_listening = lambda turn: None
        self._voice = voice
        self._ticks = 0
        self._events, self._tickets = [], itertools.count()
        self._loudspeaker = SampleQueue()
        self._air, self._unread, self._played = [], [], []
        self.alerts = []
        self.conversation = Conversation(lambda: host, alert=noting(self.alerts), **more)
        self.opening = self.conversation.turn
        self.conversation.watch(self)
        self.turn_taking = TurnTaking(
            self.conversation, self, SpeechEngines(recogniser, self, lead_in, detector)
        )

    # The script.

    @property
    def now(self):
        return self._ticks * TICK

    def at(self, time, action):
        heapq.heappush(self._events, (time, next(self._tickets), action))

    def say(self, time, audio):
        """Somebody in the room makes this sound. Returns when it ends."""

        def begin():
            self._air.append(SampleQueue())
            self._air[-1].add(audio)

        self.at(time, begin)
        return time + len(audio) / RATE

    def run(self, seconds):
        self.at(seconds, self.turn_taking.stop)
        self.turn_taking.run()
        return self

    def pass_time(self, seconds):
        """As a slow recogniser does: the microphone goes on, and nobody reads it."""
        for _ in range(round(seconds / TICK)):
            self._tick()

    # What happened.

    @property
    def heard(self):
        return [heard for _, heard in self.inputs]

    @property
    def played(self):
        return np.concatenate(self._played)

    def sounding(self, start, end):
        """For how many seconds of this stretch the loudspeaker was audible."""
        return TICK * sum(
            block.std() > 0.005 for block in self._played[round(start / TICK) : round(end / TICK)]
        )

    def replied(self, turn):
        if turn.amends:
            self.inputs.pop()
        self.inputs.append((self.now, turn.heard))
        self.on_reply(turn.number)

    def speaking(self, turn, part):
        self.parts.append((self.now, turn.number, part))

    def listening(self, turn):
        self.listenings.append((self.now, turn.number))
        self.on_listening(turn.number)

    def announced(self, lines):
        self.announcements.append((self.now, [line.id for line in lines]))

    # Duplex.

    def listen(self, wait):
        for _ in range(round(wait / TICK + 0.01)):
            if not self._unread:
                self._tick()
        blocks, self._unread = self._unread, []
        return Frames(*map(np.concatenate, zip(*blocks, strict=True))) if blocks else None

    def play(self, audio):
        self._loudspeaker.add(soxr.resample(audio, VOICE_RATE, RATE))

    def finish(self):
        pass

    def hush(self):
        self._loudspeaker.clear()

    def backlog(self):
        return len(self._loudspeaker) / RATE

    def _tick(self):
        while self._events and self._events[0][0] <= self.now + 1e-9:
            heapq.heappop(self._events)[-1]()
        self._ticks += 1
        played = self._loudspeaker.take(SAMPLES)
        self._played.append(played)
        heard = sum((sound.take(SAMPLES) for sound in self._air), self.room.hear(played))
        self._air = [sound for sound in self._air if len(sound)]
        if self.microphone_works:
            self._unread.append((heard.clip(-1, 1), played))

    # Synthesiser.

    def order(self, sentence, speed, rank=0):
        future = Future()

        def render():
            if future.set_running_or_notify_cancel():
                future.set_result(self._voice.render(sentence, speed))

        if self.render_time:
            self.at(self.now + self.render_time * (rank + 1), render)
        else:
            render()
        return future

    def prepare(self, lines):
        self.prepared.extend(lines)
        return []

    def give_way(self, asker, wanted):
        pass
