"""Questions and remarks that ask for no move. Each topic has an answer that was written beforehand."""

from voicehost.dialogue import players
from voicehost.dialogue.modes.confirm import offer_grown_up
from voicehost.dialogue.modes.story import Storytime
from voicehost.dialogue.stack import SMALL_TALK, Dialogue
from voicehost.games.game import Event, Move
from voicehost.games.registry import installed_games

OVERHEARD = "overheard"
"""The topic of talk that was not meant for the host."""
SORROWS = ("distress", "unkind", "sad_news")
GRAVE = ("grave", *SORROWS)
"""These topics are never taken for calling out."""
SERIOUS = (*GRAVE, "people_where", "my_health", "permission")
"""Their answers approve of nothing."""
_VAGUE = ("unknown", "other", "pretend", "distress", "grave", OVERHEARD)
_WORTH_TELLING = ("unkind",)
_MOST_IN_A_ROW, _MOST_VAGUE = 15, 4
"""A television must not keep the host chatting all night."""


def reply_to(dialogue: Dialogue, topic: str, words: int) -> Move | None:
    if dialogue.help.proposal:
        # A television must not answer for a child who cannot.
        return None if topic == OVERHEARD else Move(SMALL_TALK, {"topic": topic})
    if dialogue.mode.is_resting:
        return Move(SMALL_TALK, {"topic": topic}) if dialogue.mode.HEARS_TALK else None
    is_vague = topic in _VAGUE
    is_weary = dialogue.tries.chats >= (_MOST_VAGUE if is_vague else _MOST_IN_A_ROW)
    # One stray word is more likely a misheard answer.
    if is_weary or (is_vague and words < 2):
        return None
    return Move(SMALL_TALK, {"topic": "other" if topic == OVERHEARD else topic})


def may_be_a_guess(dialogue: Dialogue, topic: str | None) -> bool:
    """At a riddle. "What's an orchard?" and "this is hard" are none."""
    is_cued = (topic or "").partition(".")[0] in dialogue.voice.prompts.lists.get("cue", {})
    return not (topic in SERIOUS or is_cued or (topic or "").startswith("meaning."))


def _setting(dialogue: Dialogue) -> str:
    """What the talk comes after, as a tag for its answer."""
    if dialogue.subject:
        return dialogue.subject.another.intent
    return dialogue.mode.story.kind if isinstance(dialogue.mode, Storytime) else "game"


def answer(dialogue: Dialogue, move: Move) -> None:
    topic = move.slots.get("topic", "other")
    game, mode = dialogue.game, dialogue.mode
    if topic == "asking_about_that" and isinstance(mode, Storytime) and mode.is_over() and mode.goes_on:
        topic = "next_time"
    details = game.TALK_DETAILS[topic](game) if game and topic in game.TALK_DETAILS else {}
    dialogue.tell(Event(_line_for(dialogue, topic), details), [f"in_{_setting(dialogue)}"])
    dialogue.tries = dialogue.tries._replace(chats=dialogue.tries.chats + 1)
    dialogue.aside()
    if dialogue.has_line(f"talk.{topic}.next"):
        dialogue.next_topic, dialogue.draft.wording = f"{topic}.next", None
    if topic == "my_name":
        players.note_stranger(dialogue)
    if topic in _WORTH_TELLING:
        offer_grown_up(dialogue, "shall.tell")


def _line_for(dialogue: Dialogue, topic: str) -> str:
    """One game's rule would be a wrong answer in another, but until a game is chosen any may answer."""
    games = () if dialogue.game_id else installed_games()
    names = (f"talk.{topic}", *(f"{game}.talk.{topic}" for game in games))
    return next(filter(dialogue.has_line, names), "talk.unknown")
