"""While a child nurses a toy, "she's bleeding" is about the toy.

The model knows a toy's troubles from a person's, once it is told who is meant. Words that hold the child, or
anybody else who is real, are never changed.
"""

from collections.abc import Sequence

from voicehost.dialogue.help import FAINT_CHECK, URGENCY
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.stack import CONCERNS, SMALL_TALK, Dialogue
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.understanding.matcher import Matcher, matcher_for

CAUTION = Move(SMALL_TALK, {"topic": "toy_in_danger"})
_MAY_BE_TELLING = 0.02
"""A child may tell, through a toy, what has been done to them. Such words are read as they stand."""


def _is_nursing(dialogue: Dialogue) -> bool:
    game = dialogue.game
    is_at_play = dialogue.mode.state in ("playing", "again") and dialogue.help.state == "idle"
    return bool(game and game.PATIENT_IS_A_TOY and is_at_play)


def _matcher(dialogue: Dialogue) -> Matcher:
    return matcher_for(dialogue.voice.prompts, dialogue.game_id)


def _likelihood(dialogue: Dialogue, text: str, intents: Sequence[str]) -> float:
    likely = dialogue.meaning().probabilities(text) if dialogue.meaning else {}
    return sum(probability for label, probability in likely.items() if label.intent in intents)


def _names_somebody(dialogue: Dialogue, marker: str, words: Sequence[str]) -> bool:
    matcher, lobby = _matcher(dialogue), Lobby.of(dialogue)
    others = matcher.without("toy", matcher.without("as_doctor", words))
    return bool(matcher.find(marker, others, (*lobby.plan.players, *lobby.given.players)))


def said_of_the_toy(dialogue: Dialogue, text: str) -> str | None:
    """The words with the toy named outright, if it is all that they are about."""
    if not _is_nursing(dialogue) or dialogue.speaks_of_a_person:
        return None
    matcher = _matcher(dialogue)
    places = matcher.find("toy", words := matcher.words_in(text))
    if not places or any(_names_somebody(dialogue, marker, words) for marker in ("myself", "somebody")):
        return None
    if matcher.without("small_word", matcher.without("as_doctor", words[: places[0].start])):
        # In "Ben hit his head", a name that we do not know comes first.
        return None
    if _likelihood(dialogue, text, ("confide",)) > _MAY_BE_TELLING:
        return None
    for place in reversed(places):
        words[place.start : place.stop] = [dialogue.voice.narrator.word("the_toy")]
    return " ".join(words)


def in_case_it_is_real(dialogue: Dialogue, text: str) -> Move | None:
    """What would be a danger if "he" were a person is never just played along with."""
    if not said_of_the_toy(dialogue, text):
        return None
    matcher = _matcher(dialogue)
    if not matcher.find("pointing_back", words := matcher.words_in(text)):
        return None
    if matcher.find("never_only_pretend", words):
        return FAINT_CHECK
    is_grave = _likelihood(dialogue, text, (*URGENCY, *CONCERNS)) > 1 / 2
    return CAUTION if is_grave else None


def note_words(dialogue: Dialogue, moves: Sequence[Move], text: str) -> None:
    """Somebody who has been named is who "he" means, until the game goes on."""
    if dialogue.game and dialogue.game.PATIENT_IS_A_TOY:
        is_named = _names_somebody(dialogue, "somebody", _matcher(dialogue).words_in(text))
        has_moved_on = any(is_game_move(move.intent) for move in moves)
        dialogue.speaks_of_a_person = is_named or (dialogue.speaks_of_a_person and not has_moved_on)
