"""All that a grown-up can change from their page. None of it names a program or a file."""

import re
from ipaddress import ip_address
from typing import Annotated
from urllib.parse import urlsplit

from msgspec import UNSET, Meta, Struct, UnsetType

from voicehost.errors import VoicehostError
from voicehost.runtime.speakers import SpeakerAddress, parse_speaker

_LONGEST_NAME = 40
_SERVICES = "ntfy ntfys mailto mailtos hassio hassios gotify gotifys pover tgram signal signals discord"
_OPTIONS = "to from name user pass smtp mode priority token auth tags sound"
"""Some of Apprise's other options name a file to read, and some of its services run a program."""
_HOME_NAME = re.compile(r"[a-z0-9-]+(\.(local|lan|home|home\.arpa|internal))?")
_Names = Annotated[tuple[str, ...], Meta(max_length=10)]


class _Change(Struct, tag=str.lower, forbid_unknown_fields=True):
    pass


class Settings(_Change):
    players: _Names | UnsetType = UNSET
    gentle: bool | UnsetType = UNSET
    play_for: int | UnsetType | None = UNSET
    voice: str | UnsetType = UNSET
    volume: float | UnsetType = UNSET
    speed: float | UnsetType = UNSET
    pronounce: Annotated[dict[str, str], Meta(max_length=20)] | UnsetType = UNSET
    notify_words: bool | UnsetType = UNSET
    emergency_number: str | UnsetType | None = UNSET


class NameBed(_Change):
    bed: str
    name: str
    children: _Names


class AddTablet(_Change):
    pass


class AddSpeaker(_Change):
    address: str
    key: str = ""


class RemoveBed(_Change):
    bed: str


class AddAlert(_Change):
    address: str


class RemoveAlert(_Change):
    index: int
    shown: str


Change = Settings | NameBed | AddTablet | AddSpeaker | RemoveBed | AddAlert | RemoveAlert


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if len(name) > _LONGEST_NAME or not name.replace("\u200d", "").isprintable():
        raise VoicehostError(f"a name must be at most {_LONGEST_NAME} printable letters; shorten it.")
    return name


def checked_alert_address(text: str) -> str:
    url = text.strip()
    scheme, _, rest = url.partition("://")
    if scheme.lower() not in _SERVICES.split() or not rest:
        raise VoicehostError(
            f"this page takes an address that begins with {', '.join(_SERVICES.split())}, and then ://. "
            "Any other kind goes in the config file."
        )
    # Apprise would read a second address after a space or a comma.
    if "://" in rest or not url.isprintable() or " " in url:
        raise VoicehostError("give one address at a time, with %20 for any space in it.")
    for option in re.split("[?&;]", rest)[1:]:
        if option.partition("=")[0].lower() not in _OPTIONS.split():
            raise VoicehostError(
                f"this page takes only the options {', '.join(_OPTIONS.split())}; put others in the config."
            )
    return url


def shown_alert_address(url: str) -> str:
    """Passwords, tokens and topics may be anywhere else in it."""
    scheme, _, rest = url.strip().partition("://")
    try:
        host = urlsplit(f"//{rest}").hostname or ""
    except ValueError:
        host = ""
    return f"{scheme[:20]}://{host if re.fullmatch(r'[a-z0-9-]+([.][a-z0-9-]+)+', host) else ''}…"


def checked_speaker(text: str) -> SpeakerAddress:
    """A child's voice stays in the home, so a speaker must be there."""
    address = parse_speaker(text if "://" in text else f"esphome://{text.strip()}")
    try:
        number = ip_address(address.host)
        is_at_home = number.is_private and not (number.is_link_local or number.is_unspecified)
    except ValueError:
        is_at_home = bool(_HOME_NAME.fullmatch(address.host)) and not re.fullmatch(
            "(0x)?[0-9a-f]+", address.host
        )
    if not is_at_home:
        raise VoicehostError(
            f"{address.host[:60]} is not on a home network; give an address like 192.168.1.30."
        )
    return address
