"""The pinned models, as models/manifest.toml lists them."""

import hashlib
import tomllib
from functools import cache
from pathlib import Path, PurePosixPath
from typing import Literal, Self

import msgspec

from voicehost.folders import shipped
from voicehost.text_files import read_text

CONTENTS = "contents.json"
"""Vouches for files that the manifest cannot: those of an unpacked archive, or of a prepared model."""
LARGE = 2_000_000
"""Bytes. To read a larger file for its checksum would slow every start."""


class PinnedFile(msgspec.Struct, frozen=True):
    path: str
    sha256: str
    size: int | None = None

    @classmethod
    def describe(cls, path: Path, folder: Path) -> Self:
        return cls(path.relative_to(folder).as_posix(), _sha256(path), path.stat().st_size)

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def is_archive(self) -> bool:
        return self.path.endswith(".zip")

    def matches(self, path: Path, thorough: bool) -> bool:
        """Unless it is thorough, a large file is judged by its size alone."""
        try:
            size = path.stat().st_size
            return size == self.size and ((size > LARGE and not thorough) or _sha256(path) == self.sha256)
        except OSError:
            return False


class PinnedModel(msgspec.Struct, frozen=True):
    kind: Literal["recogniser", "voice", "encoder", "benchmark"]
    about: str
    url: str
    files: tuple[PinnedFile, ...]
    default: bool = False

    def is_sound(self, folder: Path, *, thorough: bool) -> bool:
        if self.files[0].is_archive:
            return is_intact(folder, thorough)
        return all(file.matches(folder / file.name, thorough) for file in self.files)


def write_contents(folder: Path) -> None:
    files = [PinnedFile.describe(path, folder) for path in folder.rglob("*") if path.is_file()]
    (folder / CONTENTS).write_bytes(msgspec.json.encode(files))


def is_intact(folder: Path, thorough: bool = False) -> bool:
    """Whether the folder is as `write_contents` found it."""
    try:
        files = msgspec.json.decode((folder / CONTENTS).read_bytes(), type=list[PinnedFile])
    except (OSError, msgspec.DecodeError):
        return False
    return all(file.matches(folder / file.path, thorough) for file in files)


@cache
def manifest() -> dict[str, PinnedModel]:
    entries = tomllib.loads(read_text(shipped("models") / "manifest.toml"))
    return msgspec.convert(entries, dict[str, PinnedModel])


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
