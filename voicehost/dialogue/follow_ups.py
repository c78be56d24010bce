""" "Another one", "again", "why?" and "the one with the sock": words that point back at what was said."""

from dataclasses import replace

from voicehost.dialogue.stack import Dialogue, Subject
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.reading import Reading
from voicehost.language.understanding.story_search import LIKELY, SURE, best_story, stems

_FRESH_FOR = 180.0
"""Seconds. A lullaby takes a third of them."""
_KEEP_THE_REASONS = ("why", "repeat")
_UNANSWERED = (None, "unknown", "other", "pretend", "grave", "overheard")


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
        is_remark = understood and understood.slots.get("topic") and not told
        dialogue.reasons = dialogue.reasons if is_remark else tuple(told)


def why(dialogue: Dialogue, move: Move) -> None:
    if dialogue.reasons:
        line, dialogue.reasons = dialogue.reasons[-1], dialogue.reasons[:-1]
        dialogue.draft.parts.append(replace(line, id=f"{line.id}.why", text=line.why, why=""))
    else:
        last = dialogue.voice.last_parts
        dialogue.say("no_reason", again=any(isinstance(p, Line) and p.id.endswith(".why") for p in last))
    dialogue.aside()


def asks_why(dialogue: Dialogue, reading: Reading, text: str) -> bool:
    """Whether a longer question, such as "why did he do that?", is about the last reply."""
    matcher = matcher_for(dialogue.voice.prompts, dialogue.game_id)
    words = matcher.words_in(text)
    if not (dialogue.reasons and matcher.find("asking_why", words)):
        return False
    asked = stems(matcher.without("small_word", matcher.without("asking_why", words)))
    told = " ".join(
        part.text for part in (*dialogue.voice.last_parts, *dialogue.reasons) if isinstance(part, Line)
    )
    is_about_it = asked & stems(matcher.words_in(told)) or matcher.find("pointing_back", words) or not asked
    is_in_a_game = dialogue.mode.state == "playing" and not dialogue.subject
    return bool(is_about_it) and (reading.topic in _UNANSWERED or not is_in_a_game)


def story_described(dialogue: Dialogue, reading: Reading, text: str) -> Move | None:
    """The story that some words tell of. Its title is empty if they tell of one that we lack."""
    assert dialogue.meaning is not None
    prompts, first = dialogue.voice.prompts, next(iter(reading.moves), None)
    matcher = matcher_for(prompts, dialogue.game_id)
    words = matcher.words_in(text)
    if first and (is_game_move(first.intent) or first.intent == "story_choice" or "recording" in first.slots):
        return None
    if not (dialogue.allows("story") and (leads := matcher.find("describing", words))):
        return None
    description = words[leads[0].stop :]
    if not (telling := matcher.without("small_word", description)):
        return None
    is_for_a_story = (first and first.intent == "story") or matcher.find("story_word", words)
    if not is_for_a_story and (dialogue.mode.state == "playing" or (first and first.intent != "choose")):
        return None
    story, score = best_story(prompts, dialogue.meaning(), " ".join(description), telling)
    # "The one with the apples" may be a game.
    if score > (SURE if first and not is_for_a_story else LIKELY):
        return Move("story", {"title": story.key})
    return Move("story", {"title": ""}) if is_for_a_story or dialogue.mode.state == "story_end" else None
