"""Wyoming events on one connection. The library frames them, and would read any length."""

import asyncio
import time
from contextlib import suppress
from typing import TypeVar, cast

import msgspec
from wyoming.error import Error
from wyoming.event import Event, async_read_event, async_write_event
from wyoming.ping import Pong

from voicehost.channels.wyoming import limits

_Shape = TypeVar("_Shape")
_LINGER = 1.0


class BadPeer(Exception):
    """The connection cannot go on. The message never quotes what was sent."""


class _Ping(msgspec.Struct):
    text: str | None = None


class _LimitedReader:
    def __init__(self, reader: asyncio.StreamReader) -> None:
        self._reader = reader

    async def readline(self) -> bytes:
        try:
            return await self._reader.readuntil()
        except asyncio.LimitOverrunError:
            raise BadPeer(f"a line is over the limit of {limits.LINE_BYTES:,} bytes") from None

    async def readexactly(self, count: int) -> bytes:
        if count > limits.PAYLOAD_BYTES:
            raise BadPeer(f"an event is over the limit of {limits.PAYLOAD_BYTES:,} bytes")
        return await self._reader.readexactly(count)


class Connection:
    """Open the streams with `limit=LINE_BYTES`."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.last_used = time.monotonic()

    async def read(self, timeout: float | None = None) -> Event:
        """Raises `EOFError` when the peer has hung up."""
        timeout = timeout or limits.IDLE_SECONDS
        try:
            async with asyncio.timeout(timeout):
                event = await async_read_event(cast(asyncio.StreamReader, _LimitedReader(self._reader)))
        except TimeoutError:
            raise BadPeer(f"nothing came for {timeout:g} seconds") from None
        except (AttributeError, KeyError, RecursionError, TypeError):
            event = None
        if event is None or not isinstance(event.type, str) or not isinstance(event.data, dict):
            raise BadPeer("that is not a Wyoming event")
        self.last_used = time.monotonic()
        return event

    async def write(self, event: Event) -> None:
        self.last_used = time.monotonic()
        try:
            async with asyncio.timeout(limits.IDLE_SECONDS):
                await async_write_event(event, self._writer)
        except TimeoutError:
            raise BadPeer(f"nothing was read for {limits.IDLE_SECONDS:g} seconds") from None

    async def answer_ping(self, ping: Event) -> None:
        await self.write(Pong(checked(ping, _Ping).text).event())

    async def refuse(self, reason: str) -> None:
        """Closing on unread bytes resets the connection, so give the peer a moment to see why."""
        with suppress(OSError):
            async with asyncio.timeout(_LINGER):
                await async_write_event(Error(reason).event(), self._writer)
                self._writer.write_eof()
                while await self._reader.read(limits.LINE_BYTES):
                    pass

    def close(self) -> None:
        if self._writer.transport.get_write_buffer_size():
            self._writer.transport.abort()
        self._writer.close()


def checked(event: Event, shape: type[_Shape]) -> _Shape:
    """The event's data. The library's own classes take whatever types they are given."""
    try:
        # Through JSON, which refuses the half characters that nothing later could print or speak.
        return msgspec.json.decode(msgspec.json.encode(event.data), type=shape)
    except UnicodeError:
        raise BadPeer(f"a malformed {event.type} event: its text is not Unicode") from None
    except (msgspec.DecodeError, OverflowError, RecursionError) as error:
        raise BadPeer(f"a malformed {event.type} event: {error}") from None
