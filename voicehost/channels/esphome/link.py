"""One connection to an ESPHome voice device. We are its voice client, as Home Assistant would be.

No pipeline is ever ended, so the microphone streams all the time, and replies are played alongside it.
"""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NoReturn

import numpy as np
from aioesphomeapi import core
from aioesphomeapi.client import APIClient
from aioesphomeapi.model import (
    EntityInfo,
    EntityState,
    MediaPlayerEntityState,
    MediaPlayerInfo,
    MediaPlayerState,
    SwitchInfo,
    SwitchState,
    VoiceAssistantFeature,
)

from voicehost.channels.esphome import sound
from voicehost.channels.esphome.clips import ClipServer, serving_clips
from voicehost.channels.esphome.players import DevicePlayer, FirmwarePlayer, LinuxPlayer
from voicehost.channels.esphome.sound import DeviceSound
from voicehost.channels.link import OnState, Unusable
from voicehost.runtime.speakers import SpeakerAddress, is_key

# In seconds.
OPENS_WITHIN = 3.0
FETCHES_WITHIN = 5.0
_TICK = 0.05
_MUTE_CHECKED_EVERY = 15.0
_ASKS = 2

_NEEDED = (
    VoiceAssistantFeature.VOICE_ASSISTANT
    | VoiceAssistantFeature.API_AUDIO
    | VoiceAssistantFeature.START_CONVERSATION
)
_FREE_IT = "in Home Assistant, disable it under Settings, Devices & services, ESPHome"
_HELD = f"is held by another client; {_FREE_IT}, or stop the other program"
_SOUNDLESS = f"sends no sound, so another client may hold it; {_FREE_IT}, or else check its microphone"
_UNFETCHED = "cannot fetch its replies from this computer; let its address through this computer's firewall"
_MUTED = "is muted, and cannot hear even a call for help; switch its microphone on"
_SILENCED = "has its volume at nothing; turn it up"


class DeviceLink:
    queued_ahead = math.inf
    sound: DeviceSound
    _player: DevicePlayer

    def __init__(self, address: SpeakerAddress, key: str | None) -> None:
        self._address, self._key = address, key
        self._is_muted = self._is_silenced = self._is_announcing = self._may_be_held = False
        self._heard_at = -math.inf
        """Of the latest sound since the microphone was last known to be closed."""
        self._odd_byte = b""

    async def run(self, on_state: OnState) -> NoReturn:
        async with (
            _connected(self._address, self._key) as device,
            serving_clips(device.connected_address or self._address.host) as clips,
        ):
            async with asyncio.timeout(ANSWERS_WITHIN):
                await self._subscribe(device, clips)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._player.run())
                tasks.create_task(self._keep_listening(device, clips, on_state))
        raise EOFError

    async def _subscribe(self, device: APIClient, clips: ClipServer) -> None:
        about = await device.device_info()
        entities, _ = await device.list_entities_services()
        players = [each for each in entities if isinstance(each, MediaPlayerInfo)]
        if about.voice_assistant_feature_flags & _NEEDED != _NEEDED or not players:
            raise Unusable("is not a voice device that can listen and play; check its address, or update it")
        # Only firmware is compiled.
        is_firmware = bool(about.compilation_time)
        self._player = (FirmwarePlayer if is_firmware else LinuxPlayer)(device, players[0], clips)
        self.sound = DeviceSound(self._player)
        mutes = {each.key for each in entities if _is_mute_switch(each)}

        def on_entity(state: EntityState) -> None:
            if isinstance(state, SwitchState) and state.key in mutes:
                self._on_mute(state.state)
            elif isinstance(state, MediaPlayerEntityState) and state.key == players[0].key:
                self._on_player(state)

        device.subscribe_states(on_entity)
        _ask_for_states(device)
        device.subscribe_voice_assistant(
            handle_start=self._on_start,
            handle_stop=self._on_stop,
            handle_audio=self._on_audio,
            handle_announcement_finished=self._on_announced,
        )
        # Firmware refuses a second client without a word, but shows it no wake words.
        settings = await device.get_voice_assistant_configuration(ANSWERS_WITHIN)
        self._may_be_held = is_firmware and not settings.max_active_wake_words

    async def _keep_listening(self, device: APIClient, clips: ClipServer, on_state: OnState) -> NoReturn:
        asks, asked_at = 0, -math.inf
        while device.is_connected:
            now = time.monotonic()
            is_streaming, is_unfetched = (
                now - self._heard_at < sound.STALL,
                clips.unfetched_for > FETCHES_WITHIN,
            )
            if self._is_muted:
                on_state(_MUTED)
                if now - asked_at > _MUTE_CHECKED_EVERY:
                    asked_at = now
                    _ask_for_states(device)
                asks = 0
            elif is_streaming:
                on_state(_UNFETCHED if is_unfetched else _SILENCED if self._is_silenced else None)
                asks, self._may_be_held = 0, False
            elif not (self.sound.is_playing or self._is_announcing) and (
                not asks or now - asked_at > OPENS_WITHIN
            ):
                if asks == _ASKS:
                    raise Unusable(_HELD if self._may_be_held else _UNFETCHED if is_unfetched else _SOUNDLESS)
                asks, asked_at = asks + 1, now
                _ask_for_states(device)
                await self._player.open_microphone(has_closed_by_itself=self._heard_at > -math.inf)
            await asyncio.sleep(_TICK)
        raise EOFError

    async def _on_start(
        self, conversation_id: str, flags: int, settings: object, wake_word: str | None
    ) -> int:
        if wake_word or not self._player.has_asked_to_listen:
            self.sound.interrupt()
        self._player.opened(is_playing=self.sound.is_playing)
        return 0  # No port: the sound comes on this connection.

    async def _on_stop(self, is_abort: bool) -> None:
        """While firmware streams, its wake word and its button both close the microphone."""
        self._heard_at = -math.inf
        self.sound.interrupt(has_closed=True)

    async def _on_audio(self, data: bytes, unprocessed: bytes | None = None) -> None:
        data = self._odd_byte + data
        samples, self._odd_byte = np.frombuffer(data, "<i2", len(data) // 2), data[len(data) // 2 * 2 :]
        if len(samples) and not self._is_muted:
            self._heard_at = time.monotonic()
            self.sound.hear((samples / 32768).astype(np.float32))

    async def _on_announced(self, report: object) -> None:
        if isinstance(self._player, LinuxPlayer):
            self.sound.reported_over()

    def _on_mute(self, is_muted: bool) -> None:
        self._is_muted = is_muted
        if is_muted:
            self._heard_at = -math.inf
            self.sound.mute()

    def _on_player(self, player: MediaPlayerEntityState) -> None:
        self._is_silenced = player.muted or not player.volume
        if isinstance(self._player, FirmwarePlayer):
            was_announcing, self._is_announcing = (
                self._is_announcing,
                player.state == MediaPlayerState.ANNOUNCING,
            )
            if was_announcing and not self._is_announcing:
                self.sound.reported_over()


def _is_mute_switch(entity: EntityInfo) -> bool:
    words = set(entity.name.lower().split())
    return isinstance(entity, SwitchInfo) and "mute" in words and words <= {"mute", "mic", "microphone"}


def _ask_for_states(device: APIClient) -> None:
    """linux-voice-assistant answers this request with its own states, and may not tell of a change."""
    device.subscribe_home_assistant_states(lambda entity, attribute: None)


# In seconds.
ANSWERS_WITHIN = 10.0
_PING_EVERY = 2.0
"""The library gives up after four and a half of these."""
_WHERE = "speaker_keys in the config"

# Its warnings repeat at every retry, and we report each failure once.
logging.getLogger("aioesphomeapi").addHandler(logging.NullHandler())


@asynccontextmanager
async def _connected(address: SpeakerAddress, key: str | None) -> AsyncIterator[APIClient]:
    """Whatever goes wrong is raised as `Unusable`, `OSError` or `EOFError`, in words that hold no key."""
    if key and not is_key(key):
        raise Unusable(f"has been given a key that is not 44 characters of base64; mend {_WHERE}")
    client = APIClient(
        address.host, address.port, None, client_info="voicehost", keepalive=_PING_EVERY, noise_psk=key
    )
    try:
        async with asyncio.timeout(ANSWERS_WITHIN):
            await client.connect(login=True, log_errors=False)
        yield client
    except* core.APIConnectionError as errors:
        raise _in_words(errors.exceptions[0]) from None
    finally:
        await client.disconnect(force=True)


def _in_words(error: BaseException) -> Exception:
    match error:
        case core.RequiresEncryptionAPIError():
            return Unusable(f"needs its encryption key; add that to {_WHERE}")
        case core.InvalidEncryptionKeyAPIError():
            return Unusable(f"does not accept the encryption key; mend {_WHERE}")
        case core.EncryptionPlaintextAPIError() | core.EncryptionHelloAPIError():
            return Unusable(f"does not use encryption; take its key out of {_WHERE}")
        case core.InvalidAuthAPIError():
            return Unusable("wants a password, which ESPHome has given up; update its firmware")
        case core.ProtocolAPIError():
            return Unusable("does not speak ESPHome's protocol; check its address and port")
        case core.ResolveAPIError():
            return OSError("its name is not known")
        case core.TimeoutAPIError() | core.PingFailedAPIError():
            return TimeoutError()
        case core.SocketAPIError(__cause__=OSError() as cause):
            return cause
    return EOFError()
