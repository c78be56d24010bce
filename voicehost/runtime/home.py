"""A household that a grown-up looks after. A change is checked, then written down, then put to use."""

import re
import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec

from voicehost.errors import VoicehostError
from voicehost.runtime import changes
from voicehost.runtime.alerts.messages import notify_addresses
from voicehost.runtime.conversation import Gap
from voicehost.runtime.household import Household, bed_name
from voicehost.runtime.speakers import TABLET, Speaker, SpeakerAddress, is_key, parse_speaker, spells
from voicehost.speech.synthesis.network import installed_voices
from voicehost.storage.config import Config, check_setting, edit_config, load_config
from voicehost.storage.links import Links

MOST_BEDS, MOST_ALERT_ADDRESSES = 16, 10
_TABLET = re.compile(r"tablet-([0-9]{1,6})")


def configured_speakers(config: Config) -> list[SpeakerAddress]:
    addresses = list(dict.fromkeys(map(parse_speaker, config.speakers)))
    if len(addresses) >= MOST_BEDS:
        raise VoicehostError(
            f"that is over the limit of {MOST_BEDS} beds, with a tablet; list fewer speakers."
        )
    return addresses


class Home:
    def __init__(
        self, household: Household, links: Links, path: Path, use_voice: Callable[[Config], None]
    ) -> None:
        self.household, self.links, self.voices = household, links, installed_voices()
        self._path, self._use_voice = path, use_voice
        self._lock = threading.Lock()
        """One change at a time. No bed waits for it."""

    def open(self) -> None:
        """The beds of last time. A new home begins with one tablet."""
        speakers, tablets = configured_speakers(self.household.config), self._tablet_numbers()
        numbers = tablets if tablets or (speakers and self.links.pages) else [1]
        for number in numbers[: MOST_BEDS - len(speakers)]:
            self._open_bed(Speaker(TABLET, f"tablet-{number}"))
        for address in speakers:
            self._open_bed(address.speaker)

    def make(self, change: changes.Change) -> None:
        with self._lock:
            # Somebody may have edited the file since it was read.
            stored = load_config(self._path)
            match change:
                case changes.Settings():
                    self._change_settings(change)
                case changes.NameBed():
                    self._name_bed(change, stored)
                case changes.AddTablet():
                    self._check_room()
                    self._open_bed(Speaker(TABLET, f"tablet-{max(self._tablet_numbers(), default=0) + 1}"))
                case changes.AddSpeaker():
                    self._add_speaker(change, stored)
                case changes.RemoveBed():
                    self._remove_bed(self.bed(change.bed), stored)
                case changes.AddAlert():
                    self._add_alert(changes.checked_alert_address(change.address), stored)
                case changes.RemoveAlert():
                    self._remove_alert(change, stored)

    def bed(self, name: str) -> Speaker:
        if not (speaker := next((each for each in self.household.beds if each.name == name), None)):
            raise VoicehostError("that bed has been removed.")
        return speaker

    def _open_bed(self, speaker: Speaker) -> None:
        self.household.conversation(speaker).post(Gap())

    def _check_room(self) -> None:
        if len(self.household.beds) >= MOST_BEDS:
            raise VoicehostError(f"there are {MOST_BEDS} beds already; remove one first.")

    def _tablet_numbers(self) -> list[int]:
        names = (*self.links.pages, *self.household.config.beds)
        return sorted({int(found[1]) for name in names if (found := _TABLET.fullmatch(name))} - {0})

    def _change_settings(self, asked: changes.Settings) -> None:
        new = {k: v for k, v in msgspec.structs.asdict(asked).items() if v is not msgspec.UNSET}
        if "voice" in new and new["voice"] not in self.voices:
            raise VoicehostError(f"that voice is not installed; choose from {', '.join(self.voices)}.")
        if "players" in new:
            new["players"] = tuple(map(changes.checked_name, new["players"]))
        if "pronounce" in new:
            pairs = (map(changes.checked_name, pair) for pair in new["pronounce"].items())
            new["pronounce"] = {name: sound for name, sound in pairs if name and sound}
        self._apply(new)

    def _name_bed(self, asked: changes.NameBed, stored: Config) -> None:
        others, name = self.household.beds.keys() - {self.bed(asked.bed)}, changes.checked_name(asked.name)
        if name.casefold() in (bed_name(self.household.config, each).casefold() for each in others):
            raise VoicehostError(
                f"another bed is called {name}, and an alert must say which; choose another."
            )
        children = tuple(map(changes.checked_name, asked.children))
        self._apply(
            {
                "beds": _with(stored.beds, asked.bed, name),
                "children": _with(stored.children, asked.bed, children),
            }
        )

    def _add_speaker(self, asked: changes.AddSpeaker, stored: Config) -> None:
        """Adding it again is how its key is changed."""
        speaker, key = changes.checked_speaker(asked.address).speaker, asked.key.strip()
        if key and not is_key(key):
            raise VoicehostError(
                "that is not a speaker's key, which has 44 letters and ends in =; copy it again."
            )
        if speaker not in self.household.beds:
            self._check_room()
        new: dict[str, Any] = {}
        if not any(spells(each, speaker.name) for each in stored.speakers):
            new["speakers"] = (*stored.speakers, speaker.name)
        if key:
            new["speaker_keys"] = {**_without_speaker(stored.speaker_keys, speaker.name), speaker.name: key}
        self._apply(new)
        if speaker in self.household.beds:
            self.household.remove(speaker)
        self._open_bed(speaker)

    def _remove_bed(self, speaker: Speaker, stored: Config) -> None:
        if len(self.household.beds) == 1:
            raise VoicehostError("this is the only bed; add another first.")
        name = speaker.name
        new = {
            "beds": _with(stored.beds, name, None),
            "children": _with(stored.children, name, None),
            "speakers": tuple(each for each in stored.speakers if not spells(each, name)),
            "speaker_keys": _without_speaker(stored.speaker_keys, name),
        }
        config = self._store(new)
        try:
            self.links.forget(name)
        except VoicehostError:
            self._store({setting: getattr(stored, setting) for setting in new})
            raise
        # While it still has its name, which an open call needs.
        self.household.remove(speaker)
        self.household.configure(config)

    def _add_alert(self, url: str, stored: Config) -> None:
        if len(stored.notify) >= MOST_ALERT_ADDRESSES:
            raise VoicehostError(f"there are {MOST_ALERT_ADDRESSES} addresses already; remove one first.")
        try:
            notify_addresses([url])
        except VoicehostError:
            raise VoicehostError(
                "part of that address is missing or wrong; check it against the example."
            ) from None
        self._apply({"notify": tuple(dict.fromkeys((*stored.notify, url)))})

    def _remove_alert(self, asked: changes.RemoveAlert, stored: Config) -> None:
        url = dict(enumerate(self.household.config.notify)).get(asked.index)
        if url is None or changes.shown_alert_address(url) != asked.shown:
            raise VoicehostError("that address has been removed already.")
        self._apply({"notify": tuple(each for each in stored.notify if each != url)})

    def _apply(self, new: Mapping[str, Any]) -> None:
        self.household.configure(self._store(new))

    def _store(self, new: Mapping[str, Any]) -> Config:
        before, stored = self.household.config, load_config(self._path)
        for name, value in new.items():
            check_setting(name, value)
        config = msgspec.structs.replace(before, **new)
        self.household.check(config)
        with ExitStack() as undoing:
            if (config.voice, config.pronounce) != (before.voice, before.pronounce):
                self._use_voice(config)
                undoing.callback(self._use_voice, before)
            if edits := {name: value for name, value in new.items() if value != getattr(stored, name)}:
                edit_config(self._path, edits)
            undoing.pop_all()
        return config


def _with(table: Mapping[str, Any], name: str, value: Any) -> dict[str, Any]:
    return {key: each for key, each in {**table, name: value}.items() if key != name or each}


def _without_speaker(keys: Mapping[str, str], address: str) -> dict[str, str]:
    return {name: key for name, key in keys.items() if not spells(name, address)}
