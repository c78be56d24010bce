"""Carrying out a grown-up's changes: checked first, then written to the config file, then put to use."""

import threading
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import msgspec

from voicehost.channels.home import requests
from voicehost.channels.home.beds import Bed, Beds
from voicehost.channels.speakers.address import is_key, spells
from voicehost.errors import VoicehostError
from voicehost.runtime.alerts.messages import notify_addresses
from voicehost.runtime.household import Household, bed_name
from voicehost.speech.synthesis.voice_files import installed_voices
from voicehost.storage.config import Config, check_setting, edit_config, load_config

MOST_ALERT_ADDRESSES = 10


class Changes:
    def __init__(
        self, household: Household, beds: Beds, path: Path, use_voice: Callable[[Config], None]
    ) -> None:
        self.voices = installed_voices()
        self._household, self._beds, self._path, self._use_voice = household, beds, path, use_voice
        self._lock = threading.Lock()

    def make(self, change: requests.Change) -> None:
        with self._lock:
            # Somebody may have edited the file since it was read.
            stored = load_config(self._path)
            match change:
                case requests.Settings():
                    self._change_settings(change)
                case requests.NameBed():
                    self._name_bed(change, stored)
                case requests.AddTablet():
                    self._beds.check_room()
                    self._beds.add_tablet()
                case requests.AddSpeaker():
                    self._add_speaker(change, stored)
                case requests.RemoveBed():
                    self._remove_bed(self.bed(change.bed), stored)
                case requests.AddAlert():
                    self._add_alert(requests.checked_alert_address(change.address), stored)
                case requests.RemoveAlert():
                    self._remove_alert(change, stored)

    def bed(self, name: str) -> Bed:
        if not (bed := self._beds.by_name.get(name)):
            raise VoicehostError("that bed has been removed.")
        return bed

    def _change_settings(self, asked: requests.Settings) -> None:
        changes = {k: v for k, v in msgspec.structs.asdict(asked).items() if v is not msgspec.UNSET}
        if "voice" in changes and changes["voice"] not in self.voices:
            raise VoicehostError(f"that voice is not installed; choose from {', '.join(self.voices)}.")
        if "players" in changes:
            changes["players"] = tuple(map(requests.checked_name, changes["players"]))
        if "pronounce" in changes:
            pairs = (map(requests.checked_name, pair) for pair in changes["pronounce"].items())
            changes["pronounce"] = {name: sound for name, sound in pairs if name and sound}
        self._apply(changes)

    def _name_bed(self, asked: requests.NameBed, stored: Config) -> None:
        bed, name = self.bed(asked.bed), requests.checked_name(asked.name)
        others = (each.speaker for each in self._beds.by_name.values() if each is not bed)
        if name.casefold() in (bed_name(self._household.config, each).casefold() for each in others):
            raise VoicehostError(
                f"another bed is called {name}, and an alert must say which; choose another."
            )
        children = tuple(map(requests.checked_name, asked.children))
        self._apply(
            {
                "beds": _with(stored.beds, asked.bed, name),
                "children": _with(stored.children, asked.bed, children),
            }
        )

    def _add_speaker(self, asked: requests.AddSpeaker, stored: Config) -> None:
        """Adding it again is how its key is changed."""
        address, key = requests.checked_speaker(asked.address), asked.key.strip()
        if key and not is_key(key):
            raise VoicehostError(
                "that is not a speaker's key, which has 44 letters and ends in =; copy it again."
            )
        if not (old := self._beds.by_name.get(str(address))):
            self._beds.check_room()
        changes: dict[str, Any] = {}
        if not any(spells(each, str(address)) for each in stored.speakers):
            changes["speakers"] = (*stored.speakers, str(address))
        if key:
            changes["speaker_keys"] = {
                **_without_speaker(stored.speaker_keys, str(address)),
                str(address): key,
            }
        self._apply(changes)
        if old:
            self._beds.remove(old, keep_link=True)
        self._beds.add_speaker(address)

    def _remove_bed(self, bed: Bed, stored: Config) -> None:
        if len(self._beds.by_name) == 1:
            raise VoicehostError("this is the only bed; add another first.")
        name = bed.speaker.name
        self._apply(
            {
                "beds": _with(stored.beds, name, None),
                "children": _with(stored.children, name, None),
                "speakers": tuple(each for each in stored.speakers if not spells(each, name)),
                "speaker_keys": _without_speaker(stored.speaker_keys, name),
            }
        )
        self._beds.remove(bed)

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

    def _remove_alert(self, asked: requests.RemoveAlert, stored: Config) -> None:
        url = dict(enumerate(self._household.config.notify)).get(asked.index)
        if url is None or requests.shown_alert_address(url) != asked.shown:
            raise VoicehostError("that address has been removed already.")
        self._apply({"notify": tuple(each for each in stored.notify if each != url)})

    def _apply(self, changes: Mapping[str, Any]) -> None:
        before, stored = self._household.config, load_config(self._path)
        for name, value in changes.items():
            check_setting(name, value)
        config = msgspec.structs.replace(before, **changes)
        self._household.check(config)
        with ExitStack() as undoing:
            if (config.voice, config.pronounce) != (before.voice, before.pronounce):
                self._use_voice(config)
                undoing.callback(self._use_voice, before)
            if news := {name: value for name, value in changes.items() if value != getattr(stored, name)}:
                edit_config(self._path, news)
            undoing.pop_all()
        self._household.configure(
            config, {bed.speaker: bed.conversation for bed in self._beds.by_name.values()}
        )


def _with(table: Mapping[str, Any], name: str, value: Any) -> dict[str, Any]:
    return {key: each for key, each in {**table, name: value}.items() if key != name or each}


def _without_speaker(keys: Mapping[str, str], address: str) -> dict[str, str]:
    return {name: key for name, key in keys.items() if not spells(name, address)}
