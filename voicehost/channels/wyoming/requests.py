"""The requests on one connection to the service. Whatever may take time runs on another thread."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from wyoming.asr import Transcript
from wyoming.audio import AudioStop
from wyoming.event import Event
from wyoming.handle import Handled, NotHandled
from wyoming.info import Info
from wyoming.tts import SynthesizeStopped

from voicehost.channels.wyoming import limits
from voicehost.channels.wyoming.connection import BadPeer, Connection, checked
from voicehost.channels.wyoming.marks import NOTHING_TO_SAY, RecentReplies, heard_as_text, text_as_heard
from voicehost.channels.wyoming.pcm import CHUNK, Decoder, voice_chunk, voice_start
from voicehost.channels.wyoming.timeline import Timeline
from voicehost.language.narration.parts import Part
from voicehost.language.understanding.menu import SILENCE
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.household import NoRoom
from voicehost.runtime.speakers import CHAT, SPEAKER, Speaker
from voicehost.runtime.speech_engines import SpeechEngines
from voicehost.speech.audio import Audio
from voicehost.speech.echo.early_turn import EarlyTurn
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.synthesis.reply_audio import ReplyAudio, murmur

_HEARD_EVERY = 0.06
"""Seconds of sound worth a trip to another thread. Home Assistant sends a hundredth at a time."""
_LOUD = 0.02


@dataclass(frozen=True)
class Service:
    info: Info
    exchanges: Exchanges
    engines: SpeechEngines
    replies: RecentReplies
    timeline: Timeline = field(default_factory=Timeline)


class _Words(Struct):
    text: Annotated[str, Meta(max_length=limits.TEXT_CHARACTERS)]


class _Context(Struct):
    satellite_id: str | None = None
    device_id: str | None = None
    conversation_id: str | None = None

    @property
    def speaker(self) -> Speaker:
        device = self.satellite_id or self.device_id
        if device or not self.conversation_id:
            return Speaker(SPEAKER, device or "unnamed")
        return Speaker(CHAT, self.conversation_id)


class _Said(_Words):
    context: _Context | None = None


class Requests:
    def __init__(self, service: Service, connection: Connection) -> None:
        self._service = service
        self._connection = connection

    async def answer(self) -> None:
        """Until the peer hangs up. As the protocol asks, events that we do not know are passed over."""
        while True:
            event = await self._connection.read()
            match event.type:
                case "describe":
                    await self._connection.write(self._service.info.event())
                case "ping":
                    await self._connection.answer_ping(event)
                case "transcript":
                    await self._converse(checked(event, _Said))
                case "audio-start" | "audio-chunk":
                    await self._transcribe(event)
                case "synthesize":
                    await self._speak(checked(event, _Words).text)
                case "synthesize-start":
                    await self._speak(await self._streamed_text())
                    await self._connection.write(SynthesizeStopped().event())

    async def _converse(self, said: _Said) -> None:
        service, context = self._service, said.context or _Context()
        heard, timing = text_as_heard(said.text), service.timeline.timing(context.speaker, said.text)
        try:
            parts, reply = await asyncio.to_thread(
                service.exchanges.respond, context.speaker, heard, context.conversation_id, timing
            )
        except NoRoom as error:
            await self._connection.write(NotHandled().event())
            raise BadPeer(str(error)) from None
        text = service.replies.text_for(parts) or (NOTHING_TO_SAY if reply.is_awake else "")
        service.timeline.replied(context.speaker, text)
        await self._connection.write(Handled(text, continue_conversation=reply.is_awake).event())
        if reply.is_awake:
            service.engines.synthesiser.prepare(await asyncio.to_thread(reply.outlook.likely_lines))

    async def _transcribe(self, event: Event) -> None:
        """We find the end of the turn ourselves: Home Assistant's detector passes over a short "red"."""
        timeline = self._service.timeline
        began_at = timeline.now()
        wait, decoder = await asyncio.to_thread(self._await_turn, timeline.endings()), Decoder()
        is_answered, was_loud, heard_until = False, False, 0.0

        while True:
            is_over = event.type == "audio-stop"
            if event.type == "audio-chunk":
                decoder.add(event)
            if decoder.seconds > limits.AUDIO_SECONDS:
                raise BadPeer(f"the audio is over the limit of {limits.AUDIO_SECONDS} seconds")
            if is_over or decoder.seconds - heard_until >= _HEARD_EVERY:
                audio, heard_until = decoder.take(last=is_over), decoder.seconds
                was_loud |= bool((audio > _LOUD).any())
                if not is_answered and (
                    is_answered := await asyncio.to_thread(wait.feed, audio, last=is_over)
                ):
                    text = heard_as_text(wait.heard)
                    timeline.heard(text, began_at, is_hurried=is_over and was_loud and wait.heard == SILENCE)
                    await self._connection.write(Transcript(text).event())
            if is_over:
                return
            event = await self._connection.read()

    def _await_turn(self, endings: Sequence[Audio]) -> EarlyTurn:
        """Home Assistant does not say whose speaker the sound is from."""
        engines, (menu, timeout) = self._service.engines, self._service.exchanges.expected()
        return EarlyTurn(Listener(engines.recogniser, menu, engines.detector), timeout, endings)

    async def _streamed_text(self) -> str:
        """A reply's sounds are found by its whole text, so nothing is spoken until that has come."""
        text = ""
        while (event := await self._connection.read()).type != "synthesize-stop":
            if event.type == "synthesize-chunk":
                text += checked(event, _Words).text
            if len(text) > limits.TEXT_CHARACTERS:
                raise BadPeer(f"the text is over the limit of {limits.TEXT_CHARACTERS:,} characters")
        return text

    async def _speak(self, text: str) -> None:
        await self._connection.write(voice_start())
        self._service.timeline.voiced(text, await self._perform(self._service.replies.parts_for(text)))
        await self._connection.write(AudioStop().event())

    async def _perform(self, parts: Sequence[Part]) -> Audio:
        """Returns all that was sent."""
        reply_audio = ReplyAudio(parts, self._service.engines.synthesiser)
        if reply_audio.finished:
            return await self._send(np.zeros(2 * CHUNK, np.float32))
        margin = murmur(self._service.engines.lead_in)
        try:
            sent = [await self._send(margin)]
            while not reply_audio.finished:
                if piece := await asyncio.to_thread(reply_audio.next, limits.IDLE_SECONDS):
                    sent.append(await self._send(piece.audio))
            return np.concatenate([*sent, await self._send(margin)])
        finally:
            reply_audio.cancel()

    async def _send(self, audio: Audio) -> Audio:
        for start in range(0, len(audio), CHUNK):
            await self._connection.write(voice_chunk(audio[start : start + CHUNK]))
        return audio
