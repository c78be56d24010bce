"""A room in real time, in which the real wyoming-satellite hears both the child and its own loudspeaker."""

import itertools
import shlex
import socket
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import soxr

from tests.support.room import ROOMS, Room
from tests.support.speakers.processes import Program, eventually, free_port, peer_python
from voicehost.speech.audio import RATE, VOICE_RATE, SampleQueue

_BLOCK = RATE // 50


class Bedroom:
    def __init__(self):
        self.uri = f"tcp://127.0.0.1:{free_port()}"
        self._child = SampleQueue()
        self.replies_ended = 0
        self.seconds_played = 0.0
        self._loudspeaker = SampleQueue()
        self._microphone = self._satellite = None
        self._is_open = True
        self._doors = {name: socket.create_server(("127.0.0.1", 0)) for name in ("mic", "snd")}
        for work in (self._plug_in_microphones, self._play_replies, self._pass_time):
            threading.Thread(target=work, daemon=True).start()

    def say(self, audio):
        self._child.add(audio)
        eventually(lambda: not len(self._child), 60)

    def start_satellite(self):
        command = [
            peer_python("wyoming-satellite"),
            "-m",
            "wyoming_satellite",
            "--name",
            "bed",
            "--no-zeroconf",
        ]
        for name, door in self._doors.items():
            pipe = [sys.executable, "-I", str(Path(__file__).with_name("room_pipe.py")), name]
            command += [f"--{name}-command", shlex.join([*pipe, str(door.getsockname()[1])])]
        self._satellite = Program(*command, "--uri", self.uri)

    def kill_satellite(self):
        self._satellite.kill()

    def close(self):
        self._is_open = False
        if self._satellite:
            self.kill_satellite()
        for door in self._doors.values():
            door.shutdown(socket.SHUT_RDWR)
            door.close()

    def _plug_in_microphones(self):
        with suppress(OSError):
            while True:
                self._microphone = self._doors["mic"].accept()[0]

    def _play_replies(self):
        with suppress(OSError):
            while True:
                with self._doors["snd"].accept()[0] as pipe, pipe.makefile("rb") as sound:
                    resampler = soxr.ResampleStream(VOICE_RATE, RATE, 1)
                    while block := sound.read(2048):
                        samples = np.frombuffer(block, "<i2").astype(np.float32) / 32768
                        self._loudspeaker.add(resampler.resample_chunk(samples))
                        self.seconds_played += len(samples) / VOICE_RATE
                self.replies_ended += 1

    def _pass_time(self):
        room, began = Room(ROOMS["bedroom"]), time.monotonic()
        for count in itertools.takewhile(lambda _: self._is_open, itertools.count()):
            time.sleep(max(0, began + count * _BLOCK / RATE - time.monotonic()))
            heard = room.hear(self._loudspeaker.take(_BLOCK)) + self._child.take(_BLOCK)
            with suppress(OSError):
                if self._microphone:
                    self._microphone.sendall((heard.clip(-1, 1) * 32767).astype("<i2").tobytes())
