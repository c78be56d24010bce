"""How the service describes itself, and tells the home network that it is here."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from importlib.metadata import version
from typing import Any

import zeroconf
from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    HandleModel,
    HandleProgram,
    Info,
    TtsProgram,
    TtsVoice,
)
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

_NAME = "voicehost"


def service_info(recogniser: str, voice: str) -> Info:
    def about(name: str, description: str) -> dict[str, Any]:
        credit = Attribution(name=_NAME, url="")
        details = {"attribution": credit, "installed": True, "version": version(_NAME)}
        return {"name": name, "description": description, **details}

    hearing = AsrProgram(
        **about(_NAME, "Hears a child's answers to the games"),
        models=[AsrModel(**about(recogniser, recogniser), languages=["en"])],
        requires_external_vad=False,
    )
    agent = HandleProgram(
        **about(_NAME, "Hosts board games for young children"),
        models=[HandleModel(**about(_NAME, "The game host"), languages=["en"])],
    )
    speaking = TtsProgram(
        **about(_NAME, "The host's voice, with the games' sounds"),
        voices=[TtsVoice(**about(voice, voice), languages=["en"])],
        supports_synthesize_streaming=True,
    )
    return Info(asr=[hearing], handle=[agent], tts=[speaking])


_TYPE = "_wyoming._tcp.local."


@asynccontextmanager
async def announced(host: str, port: int, report: Callable[[str], None]) -> AsyncIterator[None]:
    """The library's own helper would use every network."""
    name = f"voicehost-{''.join(c if c.isalnum() else '-' for c in host)}-{port}"
    service = AsyncServiceInfo(
        _TYPE, f"{name}.{_TYPE}", port, server=f"{name}.local.", parsed_addresses=[host]
    )
    async with AsyncExitStack() as stack:
        try:
            responder = await stack.enter_async_context(AsyncZeroconf(interfaces=[host]))
            # The name holds our address and port, so any other claim to it is a stale one of ours.
            await responder.async_register_service(service, cooperating_responders=True)
        except (OSError, zeroconf.Error) as error:
            report(f"cannot announce the service ({error!r}); add it to Home Assistant by its address")
        yield
