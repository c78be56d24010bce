"""The grown-up's page. Nothing reaches its browser that is not listed in `_state`."""

import asyncio
import threading
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

import segno
from aiohttp import web

from voicehost.channels.home.devices import Device, Devices
from voicehost.channels.screen.page import STATIC
from voicehost.channels.screen.served import PULSE_SECONDS, Message, Pulse, Said, Served, Viewer, files_in
from voicehost.channels.screen.server import Screen
from voicehost.runtime.alerts.delivery import Delivery
from voicehost.runtime.alerts.messages import send_trial
from voicehost.runtime.changes import Change, shown_alert_address
from voicehost.runtime.home import Home
from voicehost.runtime.household import bed_name
from voicehost.runtime.speakers import Speaker
from voicehost.runtime.speech_engines import SpeechEngines
from voicehost.storage.links import new_key
from voicehost.storage.models.store import DEFAULT_VOICE
from voicehost.storage.outbox import OpenAlert

_RING_TIMEOUT = 4.0


class Ringer:
    """The page as a recipient of alerts. One has arrived only when a browser says that it rang."""

    name = "the grown-up's page"

    def __init__(self) -> None:
        self.rings = self._rung = 0
        self.tell_pages: Callable[[], None] = lambda: None
        self.is_open: Callable[[], bool] = lambda: False
        self._changed = threading.Condition()

    def send(self, message: object) -> str | None:
        with self._changed:
            self.rings = ring = self.rings + 1
            self.tell_pages()
            if not self.is_open():
                return "it is not open anywhere"
            if not self._changed.wait_for(lambda: self._rung >= ring, _RING_TIMEOUT):
                return "it is open, but its ringing is off or its phone is asleep"
        return None

    def note_rung(self, ring: int) -> None:
        with self._changed:
            self._rung = max(self._rung, min(ring, self.rings))
            self._changed.notify_all()


NAME = "grown-up"
OWN_STATIC = Path(__file__).parent / "static"
_SETTINGS = (
    "players",
    "gentle",
    "play_for",
    "volume",
    "speed",
    "pronounce",
    "notify_words",
    "emergency_number",
)
_LOOKS_EVERY = 0.5


class Rang(Said):
    ring: int


class Coming(Said):
    bed: str


class FindSpeakers(Said):
    pass


class NewLink(Said):
    bed: str | None
    """None is the grown-up's own."""


class Trial(Said):
    pass


class GrownUpPage(Served):
    MAX_MESSAGE_BYTES = 4096
    MESSAGES = Pulse | Rang | Coming | FindSpeakers | NewLink | Trial | Change

    def __init__(self, screen: Screen, home: Home, devices: Devices, ringer: Ringer) -> None:
        super().__init__(screen.origin, home.links.key(NAME))
        self.files = files_in(STATIC) | files_in(OWN_STATIC)
        self.title = home.household.prompts.words["grown_up.page"]["title"]
        self.devices, self._home, self._household = devices, home, home.household
        self._screen, self._ringer = screen, ringer
        ringer.tell_pages, ringer.is_open = self.tell_viewers, lambda: bool(self.viewers)

    async def messages(self, viewer: Viewer) -> AsyncIterator[Message]:
        yield {"type": "greeting", "viewer": viewer.id, "words": self._household.prompts.words}
        sent, sent_at = None, 0.0
        while not self.is_closed:
            state = await asyncio.to_thread(self._state)
            if state != sent or time.monotonic() - sent_at > PULSE_SECONDS:
                yield state if state != sent else {"type": "pulse"}
                sent, sent_at = state, time.monotonic()
            await viewer.change(_LOOKS_EVERY)

    def take(self, viewer: Viewer, said: Any) -> Message | None:
        household = self._household
        match said:
            case Rang():
                self._ringer.note_rung(said.ring)
            case Coming():
                household.say_coming(said.bed)
            case Trial():
                return {"trial": send_trial(household.alerts.recipients, household.prompts, self.title)}
            case FindSpeakers():
                return {"found": self._find_speakers()}
            case NewLink():
                page = self if said.bed is None else self.devices.all()[self._home.bed(said.bed)].page
                page.change_key(self._home.links.keep(said.bed or NAME, new_key()))
                return {"link": page.url}
            case _:
                self._home.make(said)
        self.tell_viewers()
        return None

    def _find_speakers(self) -> list[Message]:
        from voicehost.channels.esphome.discovery import find_speakers

        return [
            {"name": each.name, "address": str(each.address), "needs_key": each.needs_key}
            for each in asyncio.run(find_speakers(str(self._screen.address.host)))
            if each.address.speaker not in self._household.beds
        ]

    def _state(self) -> Message:
        rings, config, voices = self._ringer.rings, self._household.config, self._home.voices
        voice = config.voice or DEFAULT_VOICE
        alerts = self._household.alerts
        return {
            "type": "state",
            "rings": rings,
            "calls": self._calls([each for each in alerts.deliveries if not each.alert.closed]),
            "answered": self._calls(list(filter(alerts.is_just_answered, alerts.deliveries))),
            "beds": [self._bed(*bed) for bed in self.devices.all().items()],
            "settings": {name: getattr(config, name) for name in _SETTINGS}
            | {"voice": voice if voice in voices else ""},
            "voices": voices,
            "notify": [shown_alert_address(url) for url in config.notify],
        }

    def _calls(self, deliveries: Sequence[Delivery]) -> list[Message]:
        """One for each bed, and dangers first."""
        by_bed: dict[str, list[OpenAlert]] = {}
        for alert in sorted((each.alert for each in deliveries), key=lambda each: (-each.weight, -each.time)):
            by_bed.setdefault(alert.speaker, []).append(alert)
        return [self._call(*alerts) for alerts in by_bed.values()]

    def _call(self, worst: OpenAlert, *others: OpenAlert) -> Message:
        return {
            "bed": worst.speaker,
            "name": self._household.config.beds.get(worst.speaker, worst.bed),
            "time": worst.time,
            "needs": list(dict.fromkeys(each.need for each in (worst, *others))) if worst.need else [],
            "notes": list(dict.fromkeys(each.about for each in (worst, *others) if each.about)),
            "words": worst.words,
        }

    def _bed(self, speaker: Speaker, bed: Device) -> Message:
        config, state, name = self._household.config, bed.state, speaker.name
        return {
            "bed": name,
            "name": bed_name(config, speaker),
            "children": config.children.get(name, ()),
            "is_tablet": bed.connection is None,
            "state": state,
            "since": bed.page.seen_at if state == "dropped" and not bed.connection else None,
            "problem": bed.connection.status.problem if bed.connection else None,
            "asking": bed.asking,
            "standing": bed.standing,
            "link": bed.page.url,
            "code": _qr_code(bed.page.url),
        }


@asynccontextmanager
async def open_home(
    home: Home, screen: Screen, engines: SpeechEngines, ringer: Ringer
) -> AsyncIterator[GrownUpPage]:
    """Serves until the block ends. `ringer` must be one of the household's pages."""
    devices = Devices(home, screen, engines)
    home.open()
    page = screen.add(GrownUpPage(screen, home, devices, ringer))
    with screen:
        try:
            yield page
        finally:
            # The page must still be there to ring, if closing raises an alert.
            await asyncio.to_thread(home.household.close)


@lru_cache(32)
def _qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(light="#fff", omitsize=True)


_AT_THE_SCREENS_WIDTH = (
    '<!doctype html><meta name="viewport" content="width=device-width">'
    '<body style="margin: auto; max-width: 36rem">'
)


def warning_site() -> web.Application:
    """How to pass a browser's warning, so it has no HTTPS. It says nothing of the family, so has no key."""

    async def picture(request: web.Request) -> web.StreamResponse:
        drawing = (OWN_STATIC / "warning.svg").read_text("utf-8")
        return web.Response(text=_AT_THE_SCREENS_WIDTH + drawing, content_type="text/html")

    application = web.Application()
    application.router.add_get("/", picture)
    return application
