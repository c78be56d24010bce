"""The service's socket: who gets in, and how many."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network

from voicehost.channels.wyoming import limits
from voicehost.channels.wyoming.connection import BadPeer, Connection
from voicehost.channels.wyoming.info import announced
from voicehost.channels.wyoming.requests import Requests, Service
from voicehost.errors import VoicehostError, socket_trouble
from voicehost.runtime.speakers import SpeakerAddress, read_address


@dataclass(frozen=True)
class ListenAddress:
    """An address of this computer, and the peers that may use it."""

    host: IPv4Address | IPv6Address
    port: int
    allowed: tuple[IPv4Network | IPv6Network, ...]

    def admits(self, peer: str) -> bool:
        address = ip_address(peer)
        return any(address in network for network in self.allowed) if self.allowed else address.is_loopback


def listen_address(uri: str, allow: Sequence[str]) -> ListenAddress:
    if not (address := read_address(uri)) or address.is_esphome:
        raise VoicehostError(f"{uri!r} is not a Wyoming address; write it as tcp://HOST:PORT.")
    _, name, port = address
    try:
        host = ip_address("127.0.0.1" if name == "localhost" else name)
    except ValueError:
        host = None
    if host is None or host.is_unspecified:
        raise VoicehostError(
            f"{name} is not one address of this computer; give --uri the one that Home Assistant will use, "
            "such as tcp://192.168.1.20:10555."
        )
    allowed = tuple(_network(entry.strip()) for entries in allow for entry in entries.split(","))
    if not host.is_loopback and not allowed:
        raise VoicehostError(
            "Wyoming has no passwords, so anyone on the network could talk to your child's game; "
            "add --allow with Home Assistant's address."
        )
    return ListenAddress(host, port, allowed)


def _network(entry: str) -> IPv4Network | IPv6Network:
    try:
        network = ip_network(entry, strict=False)
    except ValueError:
        raise VoicehostError(
            f"--allow {entry!r} is not an IP address; write it like 192.168.1.10 or 192.168.1.0/24."
        ) from None
    if network.prefixlen == 0:
        raise VoicehostError(f"--allow {entry} would let in everybody; give Home Assistant's own address.")
    return network


_COMPLAINT_EVERY = 60.0
_MOST_COMPLAINTS = 20


class Server:
    def __init__(self, address: ListenAddress, service: Service, report: Callable[[str], None]) -> None:
        self._address = address
        self._service = service
        self._report = report
        self._connections: dict[Connection, asyncio.Task[None]] = {}
        self._complaints: set[str] = set()
        self._complaints_since = time.monotonic()

    async def run(self) -> None:
        """Until cancelled."""
        host = self._address.host
        try:
            server = await asyncio.start_server(
                self._accept, str(host), self._address.port, limit=limits.LINE_BYTES
            )
        except OSError as error:
            cause = socket_trouble(error) if error.errno else error
            raise VoicehostError(
                f"cannot listen on {SpeakerAddress('tcp', str(host), self._address.port)} ({cause}); "
                "give --uri an address of this computer and a free port."
            ) from error
        port = server.sockets[0].getsockname()[1]
        try:
            async with nullcontext() if host.is_loopback else announced(str(host), port, self._report):
                self._report(f"serving on {SpeakerAddress('tcp', str(host), port)}")
                await asyncio.Future()
        finally:
            server.close()
            for task in self._connections.values():
                task.cancel()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection, peer = Connection(reader, writer), writer.get_extra_info("peername")
        if not peer or not self._address.admits(peer[0]):
            if peer:
                self._complain(f"refused {peer[0]}, which --allow does not list")
            connection.close()
            return
        if len(self._connections) >= limits.CONNECTIONS:
            # Turning the newcomer away would let idle connections lock every child out.
            quietest = min(self._connections, key=lambda other: other.last_used)
            self._connections.pop(quietest).cancel()
            self._complain(f"over {limits.CONNECTIONS} connections, so the quietest was closed")
        task = self._connections[connection] = asyncio.create_task(self._attend(connection, peer[0]))
        task.add_done_callback(lambda _: self._see_out(connection))

    async def _attend(self, connection: Connection, peer: str) -> None:
        try:
            await Requests(self._service, connection).answer()
        except BadPeer as error:
            self._complain(f"hung up on {peer}: {error}")
            await connection.refuse(str(error))
        except (EOFError, ConnectionError):
            pass
        except Exception as error:  # A fault in one game must not end the others.
            self._complain(f"a request from {peer} failed: {error!r}")
            await connection.refuse("voicehost could not answer; its log says why")

    def _see_out(self, connection: Connection) -> None:
        self._connections.pop(connection, None)
        connection.close()

    def _complain(self, message: str) -> None:
        """Not so often that a peer could fill the log."""
        if time.monotonic() - self._complaints_since > _COMPLAINT_EVERY:
            self._complaints, self._complaints_since = set(), time.monotonic()
        if message not in self._complaints and len(self._complaints) < _MOST_COMPLAINTS:
            self._complaints.add(message)
            self._report(message)
