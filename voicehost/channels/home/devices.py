"""Gives each bed of a home a page, and a tablet or a speaker for its voice."""

import asyncio
from typing import Literal

from voicehost.channels.screen.page import Page
from voicehost.channels.screen.server import Screen
from voicehost.channels.screen.tablet import Tablet
from voicehost.channels.speaker_connection import SpeakerConnection
from voicehost.errors import report
from voicehost.runtime.conversation import Conversation, Turn, Watcher
from voicehost.runtime.home import Home
from voicehost.runtime.speakers import TABLET, Speaker, key_for, parse_speaker
from voicehost.runtime.speech_engines import SpeechEngines

State = Literal["listening", "deaf", "untouched", "dropped", "unopened", "faulty"]


class Device(Watcher):
    def __init__(self, page: Page, connection: SpeakerConnection | None = None) -> None:
        """With no `connection`, the page is the speaker."""
        self.page, self.connection = page, connection
        self.asking: str | None = "dozing"
        self.standing = ""

    def replied(self, turn: Turn) -> None:
        # Here, so that the grown-up's page never waits for a bed's game.
        self.asking, self.standing = turn.reply.asking, turn.reply.outlook.standing()

    @property
    def state(self) -> State:
        if self.connection:
            status = self.connection.status
            return "dropped" if not status.is_connected else "faulty" if status.problem else "listening"
        if isinstance(self.page, Tablet) and (sound := self.page.sound):
            return "listening" if sound.has_microphone else "deaf"
        return "untouched" if self.page.viewers else "dropped" if self.page.seen_at else "unopened"


class Devices:
    """Made on the event loop through which the speakers are to be played."""

    def __init__(self, home: Home, screen: Screen, engines: SpeechEngines) -> None:
        self._home, self._screen, self._engines = home, screen, engines
        self._loop, self._by_speaker = asyncio.get_running_loop(), dict[Speaker, Device]()
        home.household.on_new.append(self._attach)

    def all(self) -> dict[Speaker, Device]:
        return {speaker: self._by_speaker[speaker] for speaker in self._home.household.beds}

    def _attach(self, conversation: Conversation, speaker: Speaker) -> None:
        screen, key, household = self._screen, self._home.links.key(speaker.name), self._home.household
        if speaker.kind == TABLET:
            device = Device(screen.add(Tablet(screen.origin, key, household.prompts.words, self._engines)))
        else:
            address = parse_speaker(speaker.name)
            secret = key_for(address, household.config.speaker_keys)
            connection = SpeakerConnection(address, conversation, self._engines, report, secret)
            device = Device(screen.add_page(key), connection)
        device.page.show(conversation, voiced=device.connection is not None)
        conversation.watch(device)
        if device.connection:
            asyncio.run_coroutine_threadsafe(device.connection.run(), self._loop)
        self._by_speaker[speaker] = device
