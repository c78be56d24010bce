"""The syntax of a transcript: its lines, and facts as people type them. docs/transcripts.md describes it."""

import csv
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from voicehost.errors import VoicehostError
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.language.understanding.words import folded
from voicehost.text_files import read_text

SUFFIX = ".txt"
RECORDED = "# Recorded by voicehost."
Kind = Literal["say", "silence", "directive", "contains", "lacks", "equals"]
# A misplaced "!" must not turn a denial into a claim, or into something that a player says.
_MARKS: dict[Kind, re.Pattern[str]] = {
    "lacks": re.compile(r"<\s*!|!\s*<"),
    "contains": re.compile("<"),
    "equals": re.compile(r"=|(?=!\s*=)"),
}
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_SILENCE = re.compile(r"…|\. ?\. ?\.")
_CONTROL = re.compile("[\x01-\x08\x0e-\x1b\x7f]")
# Joined files hold byte-order marks in the middle, and pasted text holds zero-width spaces.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b"))
NOTHING = ("null", "none")
_LONGEST_NAME = 200
_CURLY = re.compile("[“”„]")


class Entry(NamedTuple):
    line: int
    kind: Kind
    text: str
    name: str = ""
    """Of a directive, without its `@`."""


@dataclass(frozen=True)
class Transcript:
    path: Path
    entries: tuple[Entry, ...]
    is_recording: bool = False


class LineError(Exception):
    """A fault at one line. Whoever knows the file turns it into a `VoicehostError`."""

    def __init__(self, line: int, problem: object) -> None:
        super().__init__(f"{line}: {problem}")

    def in_file(self, path: Path) -> VoicehostError:
        return VoicehostError(f"{path}:{self}")


def find_transcripts(places: Iterable[Path]) -> list[Path]:
    files: list[Path] = []
    for place in places:
        try:
            found = _under(place) if place.is_dir() else [place]
        except OSError as error:
            raise VoicehostError(f"cannot read {place} ({error.strerror}); check the path.") from error
        if not found:
            raise VoicehostError(f"{place} holds no transcripts; their file names must end in {SUFFIX}.")
        files += found
    return list(dict.fromkeys(files))


def _under(folder: Path) -> list[Path]:
    named = (path for path in folder.rglob("*") if path.suffix.lower() == SUFFIX and not path.is_dir())
    return sorted(p for p in named if not any(part.startswith(".") for part in p.relative_to(folder).parts))


def read_transcript(path: Path) -> Transcript:
    text = read_text(path)
    transcript = parse(text, path)
    if not transcript.entries:
        state = "holds only comments" if "#" in text else "is empty"
        raise VoicehostError(f"{path} {state}; write a line in it, or delete it.")
    return transcript


def parse(text: str, path: Path) -> Transcript:
    try:
        rows = enumerate(split_lines(text), 1)
        entries = (parse_line(row, line) for line, row in rows if not row.isspace())
        return Transcript(path, tuple(filter(None, entries)), text.startswith(RECORDED))
    except LineError as error:
        raise error.in_file(path) from None


def split_lines(text: str) -> list[str]:
    """With their endings, and numbered as an editor would: `splitlines` also cuts at form feeds."""
    return _LINE.findall(text)


def parse_line(row: str, line: int = 0) -> Entry | None:
    if "\0" in row:
        raise LineError(line, "this is not UTF-8 text; save the file as UTF-8.")
    if control := _CONTROL.search(row):
        raise LineError(line, f"this line holds the control character {control[0]!r}; take it out.")
    text = row.translate(_INVISIBLE).strip()
    if not text or text[0] == "#":
        return None
    entry = _classify(text, line)
    if len(entry.text) > MAX_CHARACTERS and entry.name not in ("saved", "memory"):
        raise LineError(line, f"this line is over the limit of {MAX_CHARACTERS:,} characters; shorten it.")
    return entry


def _classify(text: str, line: int) -> Entry:
    if text[0] == "@":
        name, *value = text[1:].split(maxsplit=1) or [""]
        return Entry(line, "directive", "".join(value), name.casefold().replace("_", "-"))
    for kind, pattern in _MARKS.items():
        if mark := pattern.match(text):
            return Entry(line, kind, text[mark.end() :].strip())
    return Entry(line, "silence" if _SILENCE.fullmatch(text) else "say", text)


def written(value: Any) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(_quoted_item(str(item)) for item in value) or "none"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def _quoted_item(item: str) -> str:
    needs_quotes = "," in item or item.startswith('"') or _CURLY.search(item)
    return '"{}"'.format(item.replace('"', '""')) if needs_quotes else item


def items(text: str) -> list[str]:
    # Beside straight quotes, curly ones are part of a name.
    text = text if '"' in text else _CURLY.sub('"', text)
    return [item.strip() for item in next(csv.reader([text], skipinitialspace=True), [])]


def plain(text: str) -> str:
    return " ".join(folded(text).split())


def lookup(text: str, names: Iterable[str]) -> str | None:
    """The closest spelling wins, so that a child called Robin is not the robin."""
    if len(text) > _LONGEST_NAME:
        return None
    exact = unicodedata.normalize("NFC", text)
    if exact in names:
        return exact
    loose = plain(text)
    alike = [name for name in names if plain(name) == loose]
    return min(alike, key=lambda name: name.casefold() != exact.casefold(), default=None)


def agrees(text: str, value: Any) -> bool:
    if value is None or value == []:
        return plain(text) in (*NOTHING, "nobody")
    if isinstance(value, list):
        return sorted(map(plain, items(text))) == sorted(plain(str(item)) for item in value)
    return plain(text) == plain(written(value))
