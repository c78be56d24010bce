"""The devices by the beds: what each is called, where it is, and the key that it wants."""

import base64
import hashlib
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from voicehost.errors import VoicehostError

SPEAKER, CHAT, TABLET = "speaker", "chat", "tablet"
"""Kinds. The first two come through Home Assistant, unannounced."""
ESPHOME_PORT = 6053
_KEY_BYTES, _KEY_SIGNS = 32, frozenset("=@?")
_FORMS = "write it as esphome://HOST[:PORT], or as tcp://HOST:PORT for a Wyoming satellite"


class Speaker(NamedTuple):
    """A device by a bed, which has a conversation and a folder of saves of its own."""

    kind: str
    name: str

    @property
    def label(self) -> str:
        """Its name, made fit to print."""
        return "".join(filter(str.isprintable, self.name[:60]))

    @property
    def folder(self) -> str:
        """A peer chooses its own name, so only a hash of it reaches the disk."""
        return f"{self.kind}-{hashlib.sha256(self.name.encode(errors='replace')).hexdigest()[:20]}"


class SpeakerAddress(NamedTuple):
    scheme: str
    """`esphome`, or `tcp` for a Wyoming satellite."""
    host: str
    port: int

    def __str__(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        port = "" if self.is_esphome and self.port == ESPHOME_PORT else f":{self.port}"
        return f"{self.scheme}://{host}{port}"

    @property
    def is_esphome(self) -> bool:
        return self.scheme == "esphome"

    @property
    def speaker(self) -> Speaker:
        """Whose conversation and saves these are."""
        return Speaker("esphome" if self.is_esphome else "satellite", str(self))


def read_address(text: str) -> SpeakerAddress | None:
    with suppress(ValueError):
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        if host and parts.path in ("", "/"):
            if parts.scheme == "tcp" and port is not None:
                return SpeakerAddress("tcp", host, port)
            if parts.scheme == "esphome" and port != 0 and " " not in host and _KEY_SIGNS.isdisjoint(text):
                return SpeakerAddress("esphome", host, port or ESPHOME_PORT)
    return None


def parse_speaker(text: str) -> SpeakerAddress:
    if address := read_address(text):
        return address
    if not _KEY_SIGNS.isdisjoint(text):
        raise VoicehostError(
            f"an address holds no key, which belongs in the config's speaker_keys; {_FORMS}."
        )
    raise VoicehostError(f"{text[:80]!r} is not a speaker's address; {_FORMS}.")


def key_for(address: SpeakerAddress, keys: Mapping[str, str]) -> str | None:
    """From the config's `speaker_keys`, however the address is spelt there."""
    return next((key.strip() or None for text, key in keys.items() if spells(text, str(address))), None)


def spells(text: str, address: str) -> bool:
    return str(read_address(text if "://" in text else f"esphome://{text}")) == address


def is_key(text: str) -> bool:
    """Whether it has the form of an ESPHome encryption key."""
    try:
        return len(base64.b64decode(text, validate=True)) == _KEY_BYTES
    except ValueError:
        return False
