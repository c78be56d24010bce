""" "Another one", "again" and "why?": words that point back at what was just said."""

from dataclasses import replace

from voicehost.dialogue.stack import Dialogue, Subject
from voicehost.games.game import Move
from voicehost.language.narration.parts import Line

_FRESH_FOR = 180.0
"""Seconds. A lullaby takes a third of them."""
_KEEP_THE_REASONS = ("why", "repeat")


def note_subject(dialogue: Dialogue, line: str, another: Move) -> None:
    """`line` is the last thing in the reply so far."""
    parts = dialogue.draft.parts
    starts = (at for at, part in enumerate(parts) if isinstance(part, Line) and line in part.id.split("."))
    dialogue.subject = Subject(another, tuple(parts[next(starts, 0) :]), dialogue.draft.now)


def has_subject(dialogue: Dialogue) -> bool:
    subject = dialogue.subject
    return bool(
        subject and dialogue.help.state == "idle" and dialogue.draft.now - subject.told_at < _FRESH_FOR
    )


def another(dialogue: Dialogue, move: Move) -> None:
    assert dialogue.subject is not None
    dialogue.draft.follow_up = (dialogue.subject.another,)


def same_again(dialogue: Dialogue, move: Move) -> None:
    assert dialogue.subject is not None
    dialogue.draft.parts += dialogue.subject.parts
    dialogue.subject = dialogue.subject._replace(told_at=dialogue.draft.now)
    dialogue.aside()


def note_reasons(dialogue: Dialogue) -> None:
    """ "Why?" is about what has happened sooner than about the question that follows it."""
    understood = dialogue.draft.understood
    if dialogue.draft.parts and not (understood and understood.intent in _KEEP_THE_REASONS):
        lines = {part.why: part for part in dialogue.draft.parts if isinstance(part, Line) and part.why}
        told = sorted(lines.values(), key=lambda line: "ask" not in line.id.split("."))
        # A laugh or a remark in between does not change the subject.
        has_news = any("ask" not in line.id.split(".") for line in told)
        is_remark = understood and understood.slots.get("topic") and not has_news
        dialogue.reasons = dialogue.reasons if is_remark else tuple(told)


def why(dialogue: Dialogue, move: Move) -> None:
    if dialogue.reasons:
        line, dialogue.reasons = dialogue.reasons[-1], dialogue.reasons[:-1]
        dialogue.draft.parts.append(replace(line, id=f"{line.id}.why", text=line.why, why=""))
    else:
        last = dialogue.voice.last_parts
        dialogue.say("no_reason", again=any(isinstance(p, Line) and p.id.endswith(".why") for p in last))
    dialogue.aside()
