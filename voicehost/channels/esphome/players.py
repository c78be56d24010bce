"""How each kind of device is made to open its microphone, and to play without closing it."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress

import numpy as np
from aioesphomeapi.client import APIClient
from aioesphomeapi.core import TimeoutAPIError
from aioesphomeapi.model import MediaPlayerCommand, MediaPlayerInfo
from aioesphomeapi.model import VoiceAssistantEventType as Stage

from voicehost.channels.esphome.clips import Clip, ClipServer, choose_format
from voicehost.speech.audio import VOICE_RATE

_SILENCE = np.zeros(VOICE_RATE // 10, np.float32)


class DevicePlayer(ABC):
    """Orders may be given on any thread. `run` sends them in turn."""

    def __init__(self, client: APIClient, entity: MediaPlayerInfo, clips: ClipServer) -> None:
        self.has_asked_to_listen = False
        self._client, self._entity, self._clips = client, entity, clips
        self._format = choose_format(entity.supported_formats)
        self._loop = asyncio.get_running_loop()
        self._orders: asyncio.Queue[Clip | None] = asyncio.Queue()

    def new_clip(self, on_fetch: Callable[[], None] = lambda: None) -> Clip:
        return Clip(self._format, self._loop, on_fetch)

    def start(self, clip: Clip) -> None:
        self._loop.call_soon_threadsafe(self._orders.put_nowait, clip)

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._orders.put_nowait, None)

    async def run(self) -> None:
        while True:
            clip = await self._orders.get()
            await (self._play(self._clips.offer(clip)) if clip else self._hush())

    @abstractmethod
    async def open_microphone(self, *, has_closed_by_itself: bool) -> None:
        """A device listens without its wake word only after it has played something: here, a silence."""

    def opened(self, *, is_playing: bool) -> None:
        self.has_asked_to_listen = False

    @abstractmethod
    async def _play(self, url: str) -> None: ...

    @abstractmethod
    async def _hush(self) -> None: ...

    def _offer_silence(self) -> str:
        clip = self.new_clip()
        clip.add(_SILENCE)
        clip.end()
        return self._clips.offer(clip)


class FirmwarePlayer(DevicePlayer):
    """ESPHome's own firmware. An announcement would close the microphone, and leave the ring lit."""

    async def open_microphone(self, *, has_closed_by_itself: bool) -> None:
        self.has_asked_to_listen = True
        self._client.send_voice_assistant_event(
            Stage.VOICE_ASSISTANT_INTENT_END, {"continue_conversation": "1"}
        )
        self._client.send_voice_assistant_event(Stage.VOICE_ASSISTANT_TTS_END, {"url": self._offer_silence()})

    async def _play(self, url: str) -> None:
        self._client.media_player_command(
            self._entity.key, media_url=url, announcement=True, device_id=self._entity.device_id
        )

    async def _hush(self) -> None:
        self._clips.withdraw()
        self._client.media_player_command(
            self._entity.key,
            command=MediaPlayerCommand.STOP,
            announcement=True,
            device_id=self._entity.device_id,
        )


class LinuxPlayer(DevicePlayer):
    """linux-voice-assistant. An announcement leaves the microphone open, and arms the stop word."""

    _asks_every_time = False
    """For a variant whose announcements do close it."""

    async def open_microphone(self, *, has_closed_by_itself: bool) -> None:
        self._asks_every_time |= has_closed_by_itself
        await self._play(self._offer_silence(), then_listen=True)

    def opened(self, *, is_playing: bool) -> None:
        self.has_asked_to_listen = self._asks_every_time
        if not (is_playing or self._asks_every_time):
            # The end of a plain announcement puts out its lights, and has it heed the wake word again.
            self.stop()

    async def _play(self, url: str, *, then_listen: bool = False) -> None:
        then_listen |= self._asks_every_time
        self.has_asked_to_listen |= then_listen
        # One that is replaced never reports its end, so none is waited for.
        with suppress(TimeoutAPIError):
            await self._client.send_voice_assistant_announcement_await_response(
                url, timeout=0, start_conversation=then_listen
            )

    async def _hush(self) -> None:
        """Its stop command reaches only music."""
        await self._play(self._offer_silence())
