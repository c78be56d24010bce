"""Lines that run, but do not do what their writer meant. They fail, unless `--no-strict`."""

import re
from functools import lru_cache
from typing import NamedTuple

from voicehost.devtools import vocabulary
from voicehost.devtools.transcripts.parsing import Entry, quoted
from voicehost.devtools.transcripts.values import NOTHING
from voicehost.games.registry import installed_games

_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_MARK = re.compile(r"[=<>＝＜＠]|^!|(?:^|\s)@\w")
_REPLY = re.compile(r"host\s*:", re.IGNORECASE)
_NAME_AND_VALUE = re.compile(r"([\w. ]{1,80}?):? +([\w.-]{1,80})")
_WORD = re.compile(r"\w")
_OR_SAID = "If a player really says it, put @say before it."


class Slip(NamedTuple):
    line: int
    problem: str


def slip_in(entry: Entry) -> Slip | None:
    problem = None
    if entry.kind == "say":
        problem = (fix := _fix_for_speech(entry.text)) and f"{quoted(entry.text)} is taken as speech; {fix}"
    elif _could_hide_a_comment(entry) and _COMMENT.search(entry.text):
        problem = "this comment is taken as part of the line; give it a line of its own."
    return Slip(entry.line, problem) if problem else None


def _could_hide_a_comment(entry: Entry) -> bool:
    """Elsewhere, a comment makes the line fail."""
    if entry.kind == "equals":
        return entry.text.casefold().startswith(("no match", "matches"))
    return (
        entry.kind != "directive"
        or entry.name == "unsure"
        or (entry.name == "players" and '"' not in entry.text)
    )


@lru_cache(maxsize=1024)
def _fix_for_speech(text: str) -> str | None:
    if "#" in text or "//" in text:
        return f"give a comment a line of its own, starting with #. {_OR_SAID}"
    if _REPLY.match(text):
        return f"to expect words of the host, start the line with <. {_OR_SAID}"
    if not _WORD.search(text):
        return f"silence is three dots. {_OR_SAID}"
    if _is_setting(text):
        return f"write `@{text}`. {_OR_SAID}"
    pair = _NAME_AND_VALUE.fullmatch(" ".join(text.replace("=", " ").split()))
    if pair and ("=" in text or _is_expectation(pair[1], pair[2])):
        return f"write `= {pair[1]} {pair[2]}`. {_OR_SAID}"
    if _MARK.search(text):
        return f"an expectation has a line of its own, starting with = or <, and a setting with @. {_OR_SAID}"
    return None


def _is_setting(text: str) -> bool:
    name, *values = text.casefold().replace(",", " ").split() or [""]
    if name == "seed":
        return len(values) == 1 and values[0].isdecimal()
    if name == "players":
        return "," in text
    games = installed_games().values()
    faces = {str(face).casefold() for rules in games for face in rules.CHANCE.get(name, ())}
    return bool(values) and faces.issuperset(values)


def _is_expectation(name: str, value: str) -> bool:
    if value.isdecimal():
        return "." in name.rstrip(".") or name in vocabulary.facts()
    if name == "asking":
        return value in vocabulary.questions() or value in NOTHING
    if name == "turn":
        return value.istitle()
    return name in ("intent", "outcome") or (name == "line" and not value.rstrip(".").isalpha())
