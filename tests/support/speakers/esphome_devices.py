"""ESPHome voice devices that behave as their sources do. Their time passes as the test steps them."""

import socket
import threading
from contextlib import closing, suppress
from types import MappingProxyType

import numpy as np
from aioesphomeapi import MediaPlayerCommand, MediaPlayerState
from aioesphomeapi import VoiceAssistantEventType as Stage
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi import api_pb2 as api

from tests.support.room import ROOMS, Acoustics, Room
from tests.support.speakers.esphome_player import MediaPlayer
from tests.support.speakers.esphome_wire import Wire
from tests.support.speakers.wyoming_client import pcm
from voicehost.runtime.speakers import SpeakerAddress
from voicehost.speech.audio import RATE

BLOCK = 1024
WAKE_WORD = "Okay Nabu"
_PLAYER, _MUTE = 1, 2
_SOFTWARE = Feature.VOICE_ASSISTANT | Feature.API_AUDIO | Feature.ANNOUNCE | Feature.START_CONVERSATION


class _Device:
    def __init__(self, key=None, host="127.0.0.1", port=0):
        self.key, self.features, self.formats = key, _SOFTWARE, []
        self.volume, self.is_muted, self.is_lit = 0.5, False, False
        self.received, self.wires = [], []
        self.samples_sent = 0
        self.holder = None
        """The client that gets the microphone."""
        self.lock = threading.RLock()
        self.player = MediaPlayer(self.lock)
        self._timers, self._clock = {}, 0
        self._door = socket.create_server((host, port))
        self.address = SpeakerAddress("esphome", *self._door.getsockname())
        threading.Thread(target=self._serve, daemon=True).start()

    def step(self, child):
        """Let one block of time pass, in which the child makes this sound."""
        with self.lock:
            self._clock += len(child)
            for name, (due, action) in list(self._timers.items()):
                if due <= self._clock:
                    del self._timers[name]
                    action()
            heard = self.room.hear(self.player.take(len(child))) + child
            if self.holder and self.is_streaming:
                self.samples_sent += len(child)
                sound = pcm(heard.clip(-1, 1) * (not self.is_muted))
                self.holder.send(api.VoiceAssistantAudio(data=sound))

    def set_volume(self, volume):
        self.volume = volume
        self._tell_all(self._states()[0])

    def hang_up(self):
        for wire in list(self.wires):
            wire.hang_up()

    def close(self):
        with suppress(OSError):
            self._door.shutdown(socket.SHUT_RDWR)
        self._door.close()
        self.hang_up()

    def _after(self, name, seconds, action):
        self._timers[name] = (self._clock + seconds * RATE, action)

    def _tell_all(self, message):
        for wire in list(self.wires):
            wire.send(message)

    def _states(self):
        player = api.MediaPlayerStateResponse(key=_PLAYER, state=self._player_state, volume=self.volume)
        return player, api.SwitchStateResponse(key=_MUTE, state=self.is_muted)

    def _serve(self):
        with suppress(OSError):
            while True:
                wire = Wire(self._door.accept()[0], self.key)
                threading.Thread(target=self._attend, args=(wire,), daemon=True).start()

    def _attend(self, wire):
        with closing(wire), suppress(OSError, EOFError):
            wire.shake_hands(self.NAME, self.MAC)
            with self.lock:
                self.wires.append(wire)
                self._connected(wire)
            try:
                while True:
                    message = wire.receive()
                    with self.lock:
                        self.received.append(message)
                        self._answer(wire, message)
            finally:
                with self.lock:
                    self.wires.remove(wire)
                    self._disconnected(wire)

    def _connected(self, wire):
        pass

    def _answer(self, wire, message):
        match message:
            case api.HelloRequest():
                wire.send(api.HelloResponse(api_version_major=1, api_version_minor=10, name=self.NAME))
            case api.PingRequest():
                wire.send(api.PingResponse())
            case api.DisconnectRequest():
                wire.send(api.DisconnectResponse())
                raise EOFError
            case api.DeviceInfoRequest():
                mac = ":".join(self.MAC[at : at + 2] for at in range(0, 12, 2))
                about = {
                    "name": self.NAME,
                    "mac_address": mac,
                    "voice_assistant_feature_flags": self.features,
                }
                wire.send(api.DeviceInfoResponse(**about, **self.ABOUT))
            case api.ListEntitiesRequest():
                wire.send(
                    api.ListEntitiesMediaPlayerResponse(
                        key=_PLAYER, object_id="player", name="Media Player", supported_formats=self.formats
                    ),
                    api.ListEntitiesSwitchResponse(key=_MUTE, object_id="mute", name="Mute"),
                    api.ListEntitiesDoneResponse(),
                )
            case api.VoiceAssistantConfigurationRequest():
                wire.send(self._wake_words(wire))
            case _:
                self._obey(wire, message)

    def _wake_words(self, wire):
        word = api.VoiceAssistantWakeWord(id="okay_nabu", wake_word=WAKE_WORD, trained_languages=["en"])
        return api.VoiceAssistantConfigurationResponse(
            available_wake_words=[word], active_wake_words=[word.id], max_active_wake_words=1
        )


class VoicePE(_Device):
    """After ESPHome 2026.10's voice_assistant and speaker media player, and the Voice PE's own YAML."""

    NAME, MAC = "voice-pe", "02005e102030"
    ABOUT = MappingProxyType({"compilation_time": "Oct 1 2026", "esphome_version": "2026.10.0"})

    def __init__(self, *arguments, **options):
        self.room = Room(ROOMS["headphones"])  # It cancels its own echo.
        self._player_state, self._state = MediaPlayerState.IDLE, "idle"
        self._continues = self._awaits_player = False
        super().__init__(*arguments, **options)
        self.formats = [
            api.MediaPlayerSupportedFormat(
                format="flac", sample_rate=48_000, num_channels=channels, purpose=purpose, sample_bytes=2
            )
            for purpose, channels in ((0, 2), (1, 1))
        ]

    @property
    def is_streaming(self):
        return self._state == "streaming"

    def wake_word(self):
        """The button does the same."""
        with self.lock:
            if self._state != "idle":
                self._stop()
            elif self.player.is_busy:
                self._stop_player()
            else:
                self._start(WAKE_WORD)

    stop_word = wake_word
    """Which is armed only during an announcement or a pipeline's reply."""

    def mute(self, is_muted):
        """The microphone streams on, as zeros."""
        self.is_muted = is_muted
        self._tell_all(self._states()[1])

    def _disconnected(self, wire):
        if wire is self.holder:
            self._stop()
            self.holder, self._state, self.is_lit = None, "idle", False
            self._timers.clear()

    def _wake_words(self, wire):
        return super()._wake_words(wire) if wire is self.holder else api.VoiceAssistantConfigurationResponse()

    def _obey(self, wire, message):
        match message:
            case api.SubscribeStatesRequest():
                wire.send(*self._states())
            case api.MediaPlayerCommandRequest(has_media_url=True, announcement=True):
                self._play(message.media_url)
            case api.MediaPlayerCommandRequest(command=MediaPlayerCommand.STOP, announcement=True):
                self._stop_player()
            case api.SubscribeVoiceAssistantRequest(subscribe=True):
                self.holder = self.holder or wire
            case api.SubscribeVoiceAssistantRequest():
                self._disconnected(wire)
            case _ if wire is not self.holder:
                pass
            case api.VoiceAssistantResponse() if self._state == "starting":
                self._state = "streaming"
            case api.VoiceAssistantResponse():
                wire.send(api.VoiceAssistantRequest(start=False))
            case api.VoiceAssistantAnnounceRequest():
                self._continues, self.is_lit = message.start_conversation, True
                self._respond(message.media_id)
            case api.VoiceAssistantEventResponse():
                self._follow(message.event_type, {each.name: each.value for each in message.data})

    def _follow(self, stage, data):
        match stage:
            case Stage.VOICE_ASSISTANT_STT_START | Stage.VOICE_ASSISTANT_TTS_START:
                self.is_lit = True
            case Stage.VOICE_ASSISTANT_STT_VAD_END:
                self._state = "awaiting"
            case Stage.VOICE_ASSISTANT_INTENT_END:
                self._continues = data.get("continue_conversation") == "1"
            case Stage.VOICE_ASSISTANT_TTS_END if data.get("url"):
                self._respond(data["url"])
            case Stage.VOICE_ASSISTANT_RUN_END if self._state != "responding":
                self._state, self.is_lit = "idle", False

    def _start(self, wake_word=""):
        self._state = "starting"
        self.holder.send(api.VoiceAssistantRequest(start=True, wake_word_phrase=wake_word))

    def _stop(self):
        self._continues = False
        if self._state == "responding":
            self._stop_player()
        elif self._state != "idle":
            self._state = "idle"
            self.holder.send(api.VoiceAssistantRequest(start=False))

    def _respond(self, url):
        self._state, self._awaits_player = "responding", True
        self._after("playing", 2, lambda: self.player.is_busy or self._responded())
        self._play(url)

    def _responded(self):
        self._timers.pop("playing", None)
        self._awaits_player = False
        self.holder.send(api.VoiceAssistantAnnounceFinished(success=True))
        if self._continues:
            self._start()
        else:
            self._state, self.is_lit = "idle", False

    def _play(self, url):
        self.player.play(url, self._stop_player)
        if self.player.is_busy:
            self._player_state = MediaPlayerState.ANNOUNCING
            self._tell_all(self._states()[0])

    def _stop_player(self):
        self.player.stop()
        self._player_state = MediaPlayerState.IDLE
        self._tell_all(self._states()[0])
        if self._awaits_player and self.holder:
            self._responded()


class LinuxAssistant(_Device):
    """After linux-voice-assistant's satellite.py. Its microphone hears its loudspeaker."""

    NAME, MAC = "lva", "02005e102031"
    ABOUT = MappingProxyType({"model": "Linux Voice Assistant"})

    def __init__(self, *arguments, **options):
        self.room = Room(Acoustics(gain=0.3, reverb=0))
        self.listens_after = 0.5
        """Seconds from the reported end of a reply. Older versions wait for none."""
        self.announcing_closes_microphone = False
        self._player_state, self._streams_to = MediaPlayerState.IDLE, None
        self._continues = self._is_in_a_run = self._has_replied = self._heeds_stop = False
        super().__init__(*arguments, **options)
        self.player.ends_early = 0.3

    @property
    def is_streaming(self):
        return self.holder is not None and self._streams_to is self.holder and not self.is_muted

    def wake_word(self):
        with self.lock:
            if not (self._is_in_a_run or self.is_muted):
                self._is_in_a_run = self.is_lit = True
                wire = self.holder
                self.player.play_own(np.zeros(RATE // 2, np.float32), lambda: self._start(wire, WAKE_WORD))

    def stop_word(self):
        with self.lock:
            if self._heeds_stop:
                self._stop_player()

    def mute(self, is_muted):
        with self.lock:
            self.is_muted = is_muted
            if is_muted:
                self._streams_to = None
                self._stop_player()
            self._tell_all(self._states()[1])

    def _connected(self, wire):
        """The newest client gets the microphone, whatever it has asked for."""
        self.holder, self._is_in_a_run = wire, False

    def _disconnected(self, wire):
        self.player.stop()
        if wire is self.holder:
            self.holder = None
            self._timers.clear()

    def _obey(self, wire, message):
        match message:
            case api.AuthenticationRequest():
                wire.send(api.AuthenticationResponse(), *self._states())
            case api.SubscribeHomeAssistantStatesRequest():
                wire.send(*self._states())
            case api.VoiceAssistantAnnounceRequest():
                self._continues = message.start_conversation
                if self.announcing_closes_microphone:
                    self._streams_to = None
                self._play(wire, message.media_id)
            case api.VoiceAssistantEventResponse():
                self._follow(wire, message.event_type, {each.name: each.value for each in message.data})

    def _follow(self, wire, stage, data):
        match stage:
            case Stage.VOICE_ASSISTANT_RUN_START:
                self._is_in_a_run, self._has_replied, self._continues = True, False, False
            case Stage.VOICE_ASSISTANT_STT_VAD_END | Stage.VOICE_ASSISTANT_STT_END:
                self._streams_to = None
            case Stage.VOICE_ASSISTANT_INTENT_END:
                self._continues = data.get("continue_conversation") == "1"
            case Stage.VOICE_ASSISTANT_TTS_END if data.get("url"):
                self._has_replied = True
                self._play(wire, data["url"])
            case Stage.VOICE_ASSISTANT_RUN_END:
                self._streams_to = None
                if not self._has_replied:
                    self._finished(wire)

    def _play(self, wire, url):
        self._heeds_stop = self.is_lit = True
        self.player.play(url, lambda: self._finished(wire))

    def _stop_player(self):
        if on_end := self.player.stop():
            on_end()

    def _finished(self, wire):
        self._heeds_stop = False
        self._is_in_a_run = self.is_lit = self._continues
        wire.send(api.VoiceAssistantAnnounceFinished())
        if self._continues:
            self._continues = False
            self._after("settling", self.listens_after, lambda: self.is_muted or self._start(wire))

    def _start(self, wire, wake_word=""):
        wire.send(api.VoiceAssistantRequest(start=True, wake_word_phrase=wake_word))
        self._streams_to = wire
