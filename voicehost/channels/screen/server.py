"""The web server behind every page, on a thread of its own, and where it listens."""

import asyncio
import errno
import logging
import random
import socket
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import TYPE_CHECKING, NamedTuple, Self, TypeVar

import ifaddr
from aiohttp import web
from aiohttp.http import HttpProcessingError

from voicehost.channels.screen.page import Page
from voicehost.channels.screen.served import Served
from voicehost.channels.screen.site import Site
from voicehost.errors import VoicehostError, socket_trouble
from voicehost.language.prompts import Prompts
from voicehost.storage.links import new_key

if TYPE_CHECKING:
    from voicehost.storage.certificate import Certificate

# Routers favour the first; containers and VPNs favour the others.
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_LAST_PORT = 65535
_USUAL_PORTS = {"http": 80, "https": 443}


class Address(NamedTuple):
    host: IPv4Address = IPv4Address("127.0.0.1")
    port: int = 0
    """Zero takes any free port."""

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    def names(self, scheme: str, certified: Sequence[str]) -> list[str]:
        """What a browser may call this address in a Host header, the best first."""
        hosts = [*certified, str(self.host), *(["localhost"] if self.host.is_loopback else [])]
        return [host if self.port == _USUAL_PORTS[scheme] else f"{host}:{self.port}" for host in hosts]


def parse_address(text: str) -> Address:
    """`home` or an IPv4 address, with or without a port."""
    name, colon, digits = text.strip().partition(":")
    try:
        port = int(digits) if colon else 0
        host = _home_address() if name.lower() == "home" else IPv4Address(name)
    except ValueError:
        raise VoicehostError(
            f"{text!r} is no place for the picture board; give `home`, or an address like 192.168.1.20:8080."
        ) from None
    if not 0 <= port <= _LAST_PORT:
        raise VoicehostError(f"there is no port {port}; choose one up to {_LAST_PORT}.")
    if host.is_unspecified or host.is_global:
        raise VoicehostError(
            f"{host} could show the picture board outside the home; give `home`, "
            "or this computer's address on the home network."
        )
    return Address(host, port)


def _home_address() -> IPv4Address:
    own = [IPv4Address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if each.is_IPv4]
    for network in _HOME_NETWORKS:
        for address in own:
            if address in network:
                return address
    raise VoicehostError(
        "this computer is on no home network; join one. To play on it alone, "
        "give `home` the option `--at 127.0.0.1`, or another command `--screen`."
    )


_FAREWELL_SECONDS = 1.0
_QUIET_PORTS = range(11_000, 30_000)
"""No system lends these to outgoing connections, so one that is free now will be free next time."""
_THREADS = 32
"""A trial alert can hold one for long, and no tap may wait behind it."""
_S = TypeVar("_S", bound=Served)

_log = logging.getLogger(__name__)
# A garbled request, or a peer that hangs up, is no reason for a traceback among the captions.
_log.addFilter(
    lambda record: (
        not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
    )
)


class PortTaken(VoicehostError):
    pass


class Screen:
    """Serves inside a `with` block. Safe to use from any thread."""

    def __init__(self, address: Address, prompts: Prompts, certificate: "Certificate | None" = None) -> None:
        self._listener = _listen(address)
        self.address = address._replace(port=self._listener.getsockname()[1])
        self._prompts, self._context = prompts, certificate.context if certificate else None
        scheme, hosts = "https" if certificate else "http", certificate.names if certificate else []
        names = self.address.names(scheme, hosts)
        self.origin = f"{scheme}://{names[0]}"
        self._site = Site(
            scheme, names, prompts.words["screen.trouble"], warns=bool(certificate and certificate.is_ours)
        )
        self._sites = [(self._site.application(), self._listener, self._context)]
        self._lock = threading.Lock()
        self._leaving = asyncio.Event()
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._run, name="screen", daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        for page in self._site.pages:
            page.close()
        self._loop.call_soon_threadsafe(self._leaving.set)
        self._thread.join()

    def add_page(self, key: str | None = None) -> Page:
        return self.add(Page(self.origin, key or new_key(), self._prompts.words))

    def add(self, page: _S) -> _S:
        with self._lock:
            self._site.pages = (*(other for other in self._site.pages if not other.is_closed), page)
        return page

    def add_plain_site(self, application: web.Application) -> str:
        """Before serving begins: a second port, with no certificate to warn of. Returns its link."""
        try:
            # The same each time, so that a page that was open before a restart finds the beacon.
            listener = _listen(self.address._replace(port=min(self.address.port + 1, _LAST_PORT)))
        except VoicehostError:
            listener = _listen(self.address._replace(port=0))
        link = f"http://{self.address.host}:{listener.getsockname()[1]}/"
        application.router.add_get("/beacon.svg", _beacon)
        self._site.beacon = f"{link}beacon.svg"
        self._sites.append((application, listener, None))
        return link

    def _run(self) -> None:
        self._loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        runners = []
        for application, listener, context in self._sites:
            runner = web.AppRunner(
                application,
                access_log=None,
                logger=_log,
                shutdown_timeout=_FAREWELL_SECONDS,
                handler_cancellation=True,
            )
            await runner.setup()
            await web.SockSite(runner, listener, ssl_context=context).start()
            runners.append(runner)
        await self._leaving.wait()
        # The beacon goes first, or it would tell the pages that only their certificate is at fault.
        for runner in reversed(runners):
            await runner.cleanup()


async def _beacon(request: web.Request) -> web.StreamResponse:
    dot = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'
    return web.Response(text=dot, content_type="image/svg+xml", headers={"Cache-Control": "no-store"})


def _listen(address: Address) -> socket.socket:
    if not address.port:
        for port in random.sample(_QUIET_PORTS, 20):
            with suppress(PortTaken):
                return _listen(address._replace(port=port))
    try:
        return socket.create_server((str(address.host), address.port))
    except OSError as error:
        reason = socket_trouble(error).lower()
        is_taken = error.errno == errno.EADDRINUSE
        fix = "stop what is using that port, or give another" if is_taken else "give another address"
        problem = f"the picture board cannot be served at {address} ({reason}); {fix}."
        raise (PortTaken if is_taken else VoicehostError)(problem) from error
