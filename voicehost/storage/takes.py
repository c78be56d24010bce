"""The host's own spoken sentences, kept on disk so that each is synthesised once.

A file that is missing, damaged or cannot be written only means that its sentence is synthesised again.
"""

import hashlib
import os
import secrets
import threading
import time
import zlib
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

MOST_BYTES = 256_000_000
"""About an hour and a half of speech."""
_FORMAT = b"voicehost take 1\n"
_CHECKSUM = 4
_AFTER_PRUNING = 0.9
_USE_NOTED_EVERY = 3600
"""Seconds. Noting every use would wear a memory card."""


class Take(NamedTuple):
    samples: bytes
    """16 bits each, little-endian."""
    is_final: bool
    """It has been checked, and no better one will be looked for."""


class TakeStore:
    """Several processes may share the folder. Any thread may `get`; one at a time may `put`."""

    def __init__(self, folder: Path, most_bytes: int = MOST_BYTES) -> None:
        self.folder = folder
        self._most_bytes = most_bytes
        self._room = 0

    def get(self, key: str) -> Take | None:
        path = self._path(key)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        body = content[len(_FORMAT) + _CHECKSUM :]
        if not body or not content.startswith(_header(key, body)):
            return None
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _USE_NOTED_EVERY:
                os.utime(path)
        return Take(body[1:], bool(body[0]))

    def put(self, key: str, take: Take) -> bool:
        """Whether it was kept."""
        body = bytes([take.is_final]) + take.samples
        content = _header(key, body) + body
        partial = self.folder / f"{secrets.token_hex(8)}.partial.take"
        try:
            # Takes hold the children's names.
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            if len(content) > self._room:
                self._make_room(len(content))
            partial.write_bytes(content)
            partial.replace(self._path(key))
        except OSError:
            with suppress(OSError):
                partial.unlink()
            return False
        self._room -= len(content)
        return True

    def sizes(self) -> dict[Path, int]:
        """Every file, starting with the one that was used longest ago."""
        found = []
        for path in self.folder.glob("*.take"):
            with suppress(OSError):
                if path.is_file():
                    status = path.stat()
                    found.append((status.st_mtime_ns, path, status.st_size))
        return {path: size for _, path, size in sorted(found)}

    def erase(self) -> None:
        for path in self.sizes():
            path.unlink(missing_ok=True)

    def _make_room(self, needed: int) -> None:
        sizes = self.sizes()
        used = sum(sizes.values())
        for path, size in sizes.items():
            if used + needed <= _AFTER_PRUNING * self._most_bytes:
                break
            path.unlink(missing_ok=True)
            used -= size
        # Counting again soon keeps up with what other processes add.
        self._room = needed + round((1 - _AFTER_PRUNING) * self._most_bytes)

    def _path(self, key: str) -> Path:
        return self.folder / f"{hashlib.sha256(key.encode(errors='replace')).hexdigest()[:32]}.take"


def _header(key: str, body: bytes) -> bytes:
    return _FORMAT + zlib.crc32(body, zlib.crc32(key.encode(errors="replace"))).to_bytes(_CHECKSUM)


class TakeCache:
    """The latest takes in memory, in front of all those on disk."""

    def __init__(self, most_bytes: int, store: TakeStore | None) -> None:
        self._room, self._store = most_bytes, store
        self._latest: OrderedDict[str, Take] = OrderedDict()
        self._lock = threading.Lock()

    def recall(self, key: str) -> Take | None:
        """From memory alone."""
        with self._lock:
            if key in self._latest:
                self._latest.move_to_end(key)
            return self._latest.get(key)

    def get(self, key: str) -> Take | None:
        return self.recall(key) or (self._store.get(key) if self._store else None)

    def remember(self, key: str, take: Take) -> None:
        with self._lock:
            if old := self._latest.pop(key, None):
                self._room += len(old.samples)
            self._latest[key] = take
            self._room -= len(take.samples)
            while self._room < 0:
                self._room += len(self._latest.popitem(last=False)[1].samples)

    def save(self, key: str, take: Take) -> bool:
        return self._store is not None and self._store.put(key, take)
