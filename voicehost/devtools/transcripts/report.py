"""A replay's outcome, for people and for programs."""

import json
from itertools import groupby

from voicehost.devtools.transcripts.expectations import alerts, understood
from voicehost.devtools.transcripts.judge import Failure, Result, Turn
from voicehost.dialogue.events import News
from voicehost.dialogue.reply import Reply
from voicehost.language.understanding.menu import Heard

MOST_DETAILED = 3
"""Turns of one file to show in full. Later failures mostly follow from the first."""


def _words(heard: Heard | News | None) -> str | None:
    if isinstance(heard, Heard):
        return "..." if heard.kind == "silence" else heard.text
    return "" if heard else None


def as_json(turn: Turn) -> str:
    heard, reply = turn.heard, turn.reply
    return json.dumps(
        {
            "line": turn.line,
            "heard": _words(heard),
            "intent": reply.intent,
            "slots": dict(reply.slots),
            "said": reply.said,
            "asking": reply.asking,
            "facts": dict(reply.facts),
            "alert": next(iter(alerts(reply)), None),
        }
    )


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def describe_failures(result: Result) -> str:
    rows: list[str] = []
    for index, (_, group) in enumerate(groupby(result.failures, lambda failure: failure.recent[-1].line)):
        failures = list(group)
        for entry, mismatch, _ in failures:
            rows += [
                f"{result.path}:{entry.line}: expected {mismatch.expected}",
                f"  actual:     {mismatch.actual}",
            ]
        if index < MOST_DETAILED:
            rows += _context(failures[0])
    return "\n".join(filter(None, [*rows, result.advice]))


def describe_slips(result: Result, *, strict: bool) -> list[str]:
    return [
        f"{result.path}:{line}: {'' if strict else 'warning: '}{problem}" for line, problem in result.slips
    ]


def _context(failure: Failure) -> list[str]:
    *earlier, last = failure.recent
    rows = []
    if last.heard and earlier:
        rows += [f"  understood: {understood(last.reply)}", f"  legal then: {_legal(earlier[-1].reply)}"]
    rows += [f"  legal now:  {_legal(last.reply)}", "  last turns:"]
    return [*rows, *map(describe_turn, failure.recent)]


def describe_turn(turn: Turn) -> str:
    said = f"         host: {turn.reply.said or '(nothing)'}"
    return f"  {turn.line:>5}  {shown(turn.heard)}\n{said}" if turn.heard else said


def shown(heard: Heard | News) -> str:
    if isinstance(heard, News):
        return f"@news {heard.kind}"
    marks = {"silence": "...", "unheard": "@unheard", "unsure": f"@unsure {heard.text}"}
    return marks.get(heard.kind, heard.text or "(a noise)")


def _legal(reply: Reply) -> str:
    if reply.asking is None:
        return "nothing; the host has stopped"
    answers = (f'"{choice.phrase}" ({choice.intent})' for choice in reply.choices)
    return f"{', '.join(answers)}, asking {reply.asking}".removeprefix(", ")
