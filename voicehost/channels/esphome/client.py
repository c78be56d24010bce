"""Connecting through aioesphomeapi, and putting its failures into words that hold no key."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aioesphomeapi import core
from aioesphomeapi.client import APIClient

from voicehost.channels.link import Unusable
from voicehost.runtime.speakers import SpeakerAddress, is_key

# In seconds.
ANSWERS_WITHIN = 10.0
_PING_EVERY = 2.0
"""The library gives up after four and a half of these."""
_WHERE = "speaker_keys in the config"

# Its warnings repeat at every retry, and we report each failure once.
logging.getLogger("aioesphomeapi").addHandler(logging.NullHandler())


@asynccontextmanager
async def connected(address: SpeakerAddress, key: str | None) -> AsyncIterator[APIClient]:
    """Whatever goes wrong with it is raised as `Unusable`, `OSError` or `EOFError`."""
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
