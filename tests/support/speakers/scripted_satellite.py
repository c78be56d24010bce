"""A satellite that behaves as wyoming-satellite 1.4.1 does, whose microphone the test drives."""

import socket
import threading
import time
from contextlib import suppress
from functools import partial

import numpy as np
import soxr
from wyoming.audio import AudioChunk
from wyoming.info import Attribution, Info, Satellite
from wyoming.ping import Pong
from wyoming.snd import Played

from tests.support.room import ROOMS, Room
from tests.support.speakers.processes import eventually
from tests.support.speakers.wyoming_client import Peer, pcm
from voicehost.channels.wyoming.satellite_link import SatelliteLink
from voicehost.channels.wyoming.satellite_sound import SatelliteSound
from voicehost.runtime.speakers import SpeakerAddress
from voicehost.speech.audio import RATE, VOICE_RATE, SampleQueue

_CHUNK = 1024
_LISTENING = {}


class _PacedSound(SatelliteSound):
    """Counts what is on its way in each direction, so that the satellite can wait for the host."""

    unread = in_the_air = 0
    _is_waiting = False

    def __init__(self, send):
        def counted(event):
            self.in_the_air += 1
            send(event)

        super().__init__(counted)
        self._settled = threading.Condition(self._changed._lock)

    def hear(self, audio):
        with self._changed:
            self.unread, self._is_waiting = self.unread - 1, False
            super().hear(audio)

    def listen(self, wait):
        with self._changed:
            self._is_waiting = bool(wait) and not self.unheard
            self._settled.notify()
            frames = super().listen(wait)
            self._is_waiting = False
            return frames

    def arrived(self):
        with self._changed:
            self.in_the_air -= 1
            self._settled.notify()

    def deliver(self, send):
        with self._changed:
            self.unread += 1
            send()
            assert self._settled.wait_for(lambda: self._is_waiting and not self.unread + self.in_the_air, 60)


class PacedLink(SatelliteLink):
    """The host's end of a connection to a `ScriptedSatellite`."""

    def __init__(self, address):
        super().__init__(address)
        self.sound = _LISTENING[address].host = _PacedSound(self.sound._send)


class ScriptedSatellite:
    def __init__(self):
        self.info = Info(satellite=Satellite("bed", Attribution("", ""), True, None, None))
        self.answers_pings = self.reports_played = True
        self.events = []
        self.connected_at = []
        self.host, self.room = None, Room(ROOMS["headphones"])
        self._peer, self._loudspeaker = None, SampleQueue()
        self._resampler = soxr.ResampleStream(VOICE_RATE, RATE, 1, quality="LQ")
        self._sending = threading.Lock()
        self._door = socket.create_server(("127.0.0.1", 0))
        self.address = SpeakerAddress("tcp", *self._door.getsockname())
        _LISTENING[self.address] = self
        threading.Thread(target=self._serve, daemon=True).start()

    def count(self, kind):
        return sum(event.type == kind for event in self.events)

    def wait_for_run(self, times=1):
        eventually(lambda: self.count("run-satellite") >= times)

    def send(self, event):
        with self._sending:
            self._peer.socket.sendall(event) if isinstance(event, bytes) else self._peer.send(event)

    def microphone(self, audio):
        """In step with a host that has a `PacedLink`. To any other, several times faster than life."""
        for start in range(0, len(audio), _CHUNK):
            piece = audio[start : start + _CHUNK]
            heard = piece + self.room.hear(self._loudspeaker.take(len(piece)))
            send = partial(self.send, AudioChunk(RATE, 2, 1, pcm(heard.clip(-1, 1))))
            if self.host:
                self.host.deliver(send)
            else:
                send()
                time.sleep(0.002)

    def quiet(self, seconds):
        self.microphone(np.zeros(round(seconds * RATE)))

    def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never came about"
            self.quiet(_CHUNK / RATE)
            time.sleep(0 if self.host else 0.005)

    def hear_reply(self, audio=()):
        """Say this, and let the reply be played to its end."""
        stops = self.count("audio-stop")
        self.microphone(audio)
        self.until(lambda: self.count("audio-stop") > stops)
        self.quiet(1)

    def hang_up(self):
        with suppress(OSError, AttributeError):
            self._peer.socket.shutdown(socket.SHUT_RDWR)

    def close(self):
        del _LISTENING[self.address]
        self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        self.hang_up()

    def _serve(self):
        with suppress(OSError):
            while True:
                self._peer = Peer(self._door.accept()[0])
                self._peer.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                host = self.host
                self.connected_at.append(time.monotonic())
                with suppress(OSError):
                    while event := self._peer.receive():
                        self._answer(event)
                        self.events.append(event)
                        if host and event.type.startswith("audio-"):
                            host.arrived()

    def _answer(self, event):
        if event.type == "describe":
            self.send(self.info)
        elif event.type == "ping" and self.answers_pings:
            self.send(Pong())
        elif event.type == "audio-chunk":
            samples = np.frombuffer(event.payload, "<i2").astype(np.float32) / 32768
            self._loudspeaker.add(self._resampler.resample_chunk(samples))
        elif event.type == "audio-stop" and self.reports_played:
            self.send(Played())
