"""The port and the keys of a command's pages, kept so that a link outlasts a restart."""

import secrets
import threading
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from filelock import FileLock, Timeout

from voicehost.errors import VoicehostError, report
from voicehost.storage.whole_files import set_aside, write_whole

MOST_LINKS = 256


def new_key() -> str:
    return secrets.token_urlsafe(16)


class Link(msgspec.Struct, frozen=True):
    key: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{22}$")]
    label: str = ""


class _Stored(msgspec.Struct, frozen=True):
    version: Literal[1] = 1
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = 0
    pages: dict[str, Link] = {}


class Links:
    """The first running copy of a command owns its links until `close`, and no other writes them.

    A new link that cannot be stored is good until the program stops. An old one is revoked on disk or not
    at all, since it would otherwise come back at a restart: that raises `VoicehostError`.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._stored, self._lock = path, _Stored(), threading.RLock()
        self._ownership = FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        self._lock_error: OSError | None = None
        try:
            path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._ownership.acquire()
        except OSError as error:
            self._lock_error = error
        try:
            self._stored = msgspec.json.decode(path.read_bytes(), type=_Stored)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            kept = path if self._lock_error else set_aside(path)
            report(f"the links cannot be read ({error}), so are new; the file is kept as {kept}")
        except OSError as error:
            report(f"cannot read {path} ({error.strerror}), so the links are new")

    def close(self) -> None:
        self._ownership.release()

    @property
    def are_anothers(self) -> bool:
        return isinstance(self._lock_error, Timeout)

    @property
    def port(self) -> int:
        return self._stored.port

    @property
    def pages(self) -> dict[str, Link]:
        return dict(self._stored.pages)

    def keep_port(self, port: int) -> None:
        with self._lock:
            if port != self.port:
                self._change(_Stored(port=port, pages=self.pages), revokes=False)

    def key(self, page: str, label: str = "") -> str:
        """Made on first use."""
        with self._lock:
            return link.key if (link := self._stored.pages.get(page)) else self.keep(page, new_key(), label)

    def keep(self, page: str, key: str, label: str = "") -> str:
        """A key opens one page, so any other that had this one loses it."""
        with self._lock:
            others = [(name, link) for name, link in self.pages.items() if link.key != key]
            pages = dict([*others, (page, Link(key, label))][-MOST_LINKS:])
            self._change(_Stored(port=self.port, pages=pages), revokes=page in self.pages)
        return key

    def forget(self, page: str) -> None:
        with self._lock:
            pages = self.pages
            if pages.pop(page, None):
                self._change(_Stored(port=self.port, pages=pages), revokes=True)

    def renew_all(self) -> None:
        with self._lock:
            pages = {name: Link(new_key(), link.label) for name, link in self.pages.items()}
            self._change(_Stored(port=self.port, pages=pages), revokes=True)

    def _change(self, stored: _Stored, *, revokes: bool) -> None:
        try:
            if self._lock_error:
                raise self._lock_error
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(stored)), mode=0o600)
        except OSError as error:
            reason = f"another `voicehost {self._path.stem}` owns it" if self.are_anothers else error.strerror
            problem = f"cannot write {self._path} ({reason})"
            if revokes:
                fix = "stop that one" if self.are_anothers else "mend that"
                raise VoicehostError(
                    f"{problem}, so the old links still work; {fix}, and try again."
                ) from None
            report(f"{problem}, so this change will not outlast a restart")
        self._stored = stored
