"""The verdict on a replay: its failed expectations, and its slips."""

import re
from collections import deque
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from voicehost.devtools import vocabulary
from voicehost.devtools.transcripts.expectations import (
    NOTHING_ELSE_CHANGED,
    Mismatch,
    Table,
    check,
    check_changes,
    is_about_changes,
    is_denial,
    unstated_changes,
    word_around,
)
from voicehost.devtools.transcripts.parsing import NOTHING, Entry, LineError, Transcript, plain
from voicehost.devtools.vocabulary import quoted
from voicehost.dialogue.events import News
from voicehost.dialogue.reply import Reply
from voicehost.errors import VoicehostError
from voicehost.games.registry import installed_games
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.menu import Heard

_COMMENT = re.compile(r"(?:^|\s)(?:#|//)")
_MARK = re.compile(r"[=<>＝＜＠]|^!|(?:^|\s)@\w")
_REPLY = re.compile(r"host\s*:", re.IGNORECASE)
_NAME_AND_VALUE = re.compile(r"([\w. ]{1,80}?):? +([\w.-]{1,80})")
_WORD = re.compile(r"\w")
_OR_SAID = "If a player really says it, put @say before it."
RECENT_TURNS = 4
_NOT_UNDERSTOOD = {f"intent {nothing}" for nothing in NOTHING}


class Slip(NamedTuple):
    """A line that runs, but does not do what its writer meant. It fails, unless `--no-strict`."""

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


class Turn(NamedTuple):
    line: int
    heard: Heard | News | None
    """None for an opening."""
    reply: Reply


class Failure(NamedTuple):
    entry: Entry
    mismatch: Mismatch
    recent: tuple[Turn, ...]


@dataclass
class Result:
    path: Path
    turns: int = 0
    checks: int = 0
    failures: list[Failure] = field(default_factory=list)
    slips: list[Slip] = field(default_factory=list)
    error: VoicehostError | None = None
    """Why the file could not be run to its end."""
    derailed_at: int | None = None
    """The line of the first words that were not understood, where the file does not seem to expect that."""
    advice: str = ""


class Judge:
    def __init__(self, transcript: Transcript) -> None:
        self.result = Result(transcript.path)
        self._entries, self._is_recording = transcript.entries, transcript.is_recording
        self._recent: deque[Turn] = deque(maxlen=RECENT_TURNS)
        self._expected: list[Entry] = []
        """Of the latest turn, so far."""

    @property
    def last_reply(self) -> Reply:
        return self._recent[-1].reply

    @property
    def _reply_before(self) -> Reply | None:
        return self._recent[-2].reply if self._recent[-1].heard else None

    def begin(self, opening: Turn, prompts: Prompts) -> None:
        self._prompts = prompts
        self._recent.append(opening)
        self._expected = []
        self.result.slips += [Slip(max(opening.line, 1), f"{problem}.") for problem in prompts.silenced]

    def note(self, turn: Turn) -> None:
        self._leave_turn()
        self._recent.append(turn)
        self._expected = []
        self.result.turns += 1

    def end(self) -> None:
        self._leave_turn()

    def verdict(self) -> Result:
        self.result.slips = sorted({*self.result.slips, *filter(None, map(slip_in, self._entries))})
        return self.result

    def check(self, entry: Entry) -> None:
        turn, before = self._recent[-1], self._reply_before
        if before and before.asking is None and is_denial(entry):
            problem = f"this can never fail, since the host had stopped before line {turn.line}"
            raise LineError(entry.line, f"{problem}; take it out, or put @restart there.")
        self.result.checks += 1
        if is_about_changes(entry, turn.reply):
            mismatch = check_changes(entry, before, turn.reply, self._stated(), self._prompts)
        else:
            mismatch = check(entry, turn.reply, self._prompts)
        self._expected.append(entry)
        if mismatch:
            self.result.failures.append(Failure(entry, mismatch, tuple(self._recent)))
        elif entry.kind == "contains" and (whole := word_around(entry, turn.reply)):
            problem = f"{quoted(entry.text)} is found only inside {quoted(whole)}"
            self.result.slips.append(Slip(entry.line, f"{problem}; write whole words, or use `= matches`."))

    def check_row(self, table: Table, row: Entry, trial: Turn) -> None:
        if self.last_reply.asking is None:
            raise LineError(row.line, "the host has stopped, so no words mean anything; move this table up.")
        self.result.checks += 1
        if mismatch := table.check(row, trial.reply):
            self.result.failures.append(Failure(row, mismatch, (*self._recent, trial)))

    def _stated(self) -> list[Entry]:
        return [entry for entry in self._expected if entry.kind == "equals"]

    def _leave_turn(self) -> None:
        turn, result = self._recent[-1], self.result
        heard = turn.heard
        is_missed = turn.reply.intent is None or turn.reply.slots.get("topic") == "other"
        if isinstance(heard, Heard) and heard.kind == "words" and heard.text and is_missed:
            has_failed = any(failure.recent[-1] is turn for failure in result.failures[-1:])
            is_foreseen = any(plain(entry.text) in _NOT_UNDERSTOOD for entry in self._stated())
            if not is_foreseen and (has_failed or not self._expected):
                result.derailed_at = result.derailed_at or turn.line
        if self._is_recording and not any(is_about_changes(entry, turn.reply) for entry in self._expected):
            # A recording states every change, so one that it does not state is new.
            for claim in unstated_changes(self._reply_before, turn.reply, self._stated(), self._prompts):
                fix = f"if that is right, add `= {claim}` and `= {NOTHING_ELSE_CHANGED}`."
                result.slips.append(Slip(max(turn.line, 1), f"this recording did not lead to {claim}; {fix}"))
