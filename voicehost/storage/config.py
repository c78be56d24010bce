"""A family's standing choices: reading the config file, and changing it."""

import re
import stat
import tomllib
from collections import Counter
from collections.abc import Mapping, MutableMapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from voicehost.dialogue.contacts import TELEPHONE_NUMBER
from voicehost.errors import VoicehostError
from voicehost.storage.whole_files import write_whole
from voicehost.text_files import read_text

PLAY_MINUTES = (1, 600)
RECOGNISERS = ("auto", "moonshine", "vosk")
_STRING_OR_COMMENT = re.compile(r'''"""[\s\S]*?"""|"(?:\\.|[^"\\])*"|'[^']*'|(#[^\r\n]*)''')
_Digits = Annotated[int, msgspec.Meta(ge=10, lt=10**15)]
_Telephone = Annotated[str, msgspec.Meta(pattern=TELEPHONE_NUMBER)]


class Config(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    players: tuple[str, ...] = ()
    gentle: bool = False
    play_for: Annotated[float, msgspec.Meta(ge=PLAY_MINUTES[0], le=PLAY_MINUTES[1])] | None = None
    """Minutes, after which the host winds down."""
    prompts: str | None = None
    help_command: tuple[str, ...] = ()
    """The program and its arguments, run when a child calls for help."""
    notify: tuple[str, ...] = ()
    """Apprise addresses, told when a child calls for help or needs something."""
    notify_words: bool = False
    emergency_number: _Digits | _Telephone | None = None
    """For a child whose grown-up is the one in danger."""
    beds: dict[str, str] = {}
    """What alerts call each speaker; `here` is this computer."""
    children: dict[str, tuple[str, ...]] = {}
    """Who plays at each speaker, in place of `players`."""
    speakers: tuple[str, ...] = ()
    """The addresses that `voicehost home` plays through."""
    speaker_keys: dict[str, str] = {}
    """Each ESPHome speaker's encryption key, by its address."""
    voice: str | None = None
    pronounce: dict[str, str] = {}
    """Names, and how to spell each so that the voice says it rightly."""
    speed: Annotated[float, msgspec.Meta(ge=0.5, le=1.5)] = 1.0
    volume: Annotated[float, msgspec.Meta(ge=0.2, le=1.6)] = 1.0
    recognizer: Literal["auto", "moonshine", "vosk"] = "auto"
    input: str | int | None = None
    output: str | int | None = None
    lead_in: Annotated[float, msgspec.Meta(ge=0, le=3)] = 0.0
    """Seconds of near-silence around each reply, for a loudspeaker that swallows its ends."""


_FORMS = {
    "players": 'a list of names, as in ["Mia", "Ben"]',
    "gentle": "true or false",
    "play_for": "a number of minutes from 1 to 600",
    "prompts": "a folder's name in quotes",
    "help_command": 'a list of a program and its arguments, as in ["notify-send", "Come quickly"]',
    "notify": 'a list of addresses, as in ["ntfy://ntfy.example.org/our-topic"]',
    "notify_words": "true or false",
    "emergency_number": 'a telephone number of 2 to 15 digits, as in "112"',
    "beds": 'a table of names, as in { here = "the attic" }',
    "children": 'a table of lists of names, as in { tablet-1 = ["Mia"] }',
    "speakers": 'a list of addresses, as in ["esphome://192.168.1.30"]',
    "speaker_keys": 'a table of keys, as in { "esphome://192.168.1.30" = "the key" }',
    "voice": "a voice's name in quotes",
    "pronounce": 'a table of spellings, as in { Siobhan = "Shivawn" }',
    "speed": "a number from 0.5 to 1.5",
    "volume": "a number from 0.2 to 1.6",
    "recognizer": '"auto", "moonshine" or "vosk"',
    "input": "a device's number, or its name in quotes",
    "output": "a device's number, or its name in quotes",
    "lead_in": "a number of seconds from 0 to 3",
}


def check_setting(name: str, value: object, called: str = "that") -> None:
    try:
        msgspec.convert({name: value}, Config)
    except msgspec.ValidationError as error:
        raise VoicehostError(f"{called} must be {_FORMS[name]}.") from error


def load_config(path: Path) -> Config:
    if not path.exists():
        return Config()
    try:
        settings = tomllib.loads(read_text(path))
    except RecursionError:
        raise VoicehostError(f"{path}: its brackets are nested too deeply; take them out.") from None
    except ValueError as error:
        raise VoicehostError(
            f'{path}: {error}; write each setting as name = value, with text in "straight quotes".'
        ) from error
    for name, value in settings.items():
        if name not in _FORMS:
            raise VoicehostError(f"{path}: there is no setting {name!r}; use {', '.join(_FORMS)}.")
        check_setting(name, value, f"{path}: {name}")
        if b"\\u0000" in msgspec.json.encode(value).replace(b"\\\\", b""):
            raise VoicehostError(f"{path}: {name} holds a NUL character (\\u0000); take it out.")
    return msgspec.convert(settings, Config)


def edit_config(path: Path, changes: Mapping[str, Any]) -> None:
    """Leaves the comments and layout as a person wrote them. None removes a setting."""
    # It is slow to import, and only the grown-up's page needs it.
    import tomlkit

    path = path.resolve()
    if path.exists() and not path.stat().st_mode & stat.S_IWUSR:
        raise VoicehostError(f"{path} is read-only, so nothing has changed.")
    text = read_text(path) if path.exists() else ""
    document = tomlkit.parse(text.replace("\r\n", "\n"))
    for name, value in changes.items():
        _set(document, name, value)
    edited = tomlkit.dumps(document).rstrip("\n")
    # A comment on a line that has gone moves to the end.
    edited = "\n".join([edited, *(Counter(_comments(text)) - Counter(_comments(edited))).elements(), ""])
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        # A new file may come to hold passwords.
        mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else 0o600
        write_whole(path, edited.replace("\n", "\r\n" if "\r\n" in text else "\n").encode(), mode)
    except OSError as error:
        raise VoicehostError(f"cannot write {path} ({error.strerror}), so nothing has changed.") from error


def _comments(text: str) -> list[str]:
    return [found[1].rstrip() for found in _STRING_OR_COMMENT.finditer(text) if found[1]]


def _set(table: MutableMapping[str, Any], name: str, value: Any) -> None:
    old = table.get(name)
    if value is None:
        table.pop(name, None)
    elif isinstance(value, Mapping) and isinstance(old, MutableMapping):
        # New keys first, and the table afresh each time: one that is written in several places may move.
        for key in dict.fromkeys([*value, *old]):
            _set(table.get(name, {}), key, value.get(key))
    elif isinstance(value, tuple) and isinstance(old, list):
        for index in reversed(range(len(old))):
            if old[index] not in value:
                del old[index]
        for index, each in enumerate(value):
            if index == len(old):
                old.append(each)
            elif old[index] != each:
                old[index] = each
        del old[len(value) :]
    elif old != value:
        table[name] = value
