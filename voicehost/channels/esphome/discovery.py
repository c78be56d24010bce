"""Finding voice devices by what they announce. Nothing here connects to one."""

import asyncio
from collections.abc import Mapping
from typing import NamedTuple

import zeroconf
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from voicehost.errors import VoicehostError
from voicehost.runtime.speakers import SpeakerAddress

_TYPE = "_esphomelib._tcp.local."
_DETAILS_WITHIN_MS = 1000
_MOST = 256
_VOICE_WORDS = ("voice", "assist", "satellite", "respeaker")


class FoundSpeaker(NamedTuple):
    name: str
    """As the device gives it, so to be shown only as text."""
    address: SpeakerAddress
    needs_key: bool


async def find_speakers(interface: str, seconds: float = 2.0) -> list[FoundSpeaker]:
    """Those that answer within `seconds` on the network of `interface`, an address of this computer."""
    names: set[str] = set()

    def note(name: str, state_change: zeroconf.ServiceStateChange, **_: object) -> None:
        if state_change is zeroconf.ServiceStateChange.Removed:
            names.discard(name)
        elif len(names) < _MOST:
            names.add(name)

    try:
        async with AsyncZeroconf(interfaces=[interface]) as network:
            async with AsyncServiceBrowser(network.zeroconf, _TYPE, handlers=[note]):
                await asyncio.sleep(seconds)
            found = await asyncio.gather(*(_look_up(network.zeroconf, name) for name in names))
    except (OSError, ValueError, zeroconf.Error) as error:
        raise VoicehostError(
            f"cannot look for speakers from {interface} ({error}); give a speaker's address yourself."
        ) from error
    return sorted({each for each in found if each})


async def _look_up(network: zeroconf.Zeroconf, name: str) -> FoundSpeaker | None:
    try:
        service = AsyncServiceInfo(_TYPE, name)
    except zeroconf.BadTypeInNameException:
        return None
    await service.async_request(network, _DETAILS_WITHIN_MS)
    details, hosts = service.decoded_properties, service.parsed_addresses()
    if not (hosts and service.port and _has_a_voice(name, details)):
        return None
    label = "".join(filter(str.isprintable, details.get("friendly_name") or service.get_name()))[:60]
    return FoundSpeaker(label, SpeakerAddress("esphome", hosts[0], service.port), "api_encryption" in details)


def _has_a_voice(name: str, details: Mapping[str, str | None]) -> bool:
    """No record says so, and plugs and lamps announce themselves alike. linux-voice-assistant is a HOST."""
    about = f"{name} {details.get('project_name')} {details.get('package_import_url')}".lower()
    return details.get("platform") == "HOST" or any(word in about for word in _VOICE_WORDS)
