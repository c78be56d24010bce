"""Questions and remarks about what the host has just said."""

from voicehost.dialogue import pretending, talk
from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.modes.story import Storytime
from voicehost.games.registry import games_of_size
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.story_search import stems

_UNANSWERED = (None, "unknown", "other", "pretend", "later", talk.OVERHEARD)
_HARDLY_ANSWERED = (*_UNANSWERED, "game_note", "animal_note", "host_note", "noticed", "knows", "silly")


def word_asked_about(sentence: Sentence) -> str | None:
    """As a topic."""
    if not (leads := sentence.matcher.find("asking_meaning", sentence.words)):
        return None
    if sentence.reading.topic not in (*_HARDLY_ANSWERED, "grave") and sentence.has("asking_who"):
        return None
    asked = stems(sentence.matcher.without("meaning_word", sentence.key_words(leads[-1].stop)))
    known = (key for key in sentence.dialogue.voice.prompts.lines if key.startswith("talk.meaning."))
    found = (key for key in known if stems(key.rpartition(".")[2].split("_")) == asked)
    return next((key.removeprefix("talk.") for key in found), None)


def asks_why(sentence: Sentence) -> bool:
    """As "why did he do that?" does."""
    own = sentence.reading.topic
    if not (sentence.dialogue.reasons and sentence.has("asking_why")):
        return False
    if own in talk.SERIOUS:
        # In "why does it hurt?", "it" is no joke of ours.
        return _shares_a_word(sentence) and own == "grave"
    return (own in _HARDLY_ANSWERED or _is_listening(sentence)) and _is_about_the_last_reply(sentence)


def topic(sentence: Sentence) -> str | None:
    """The model learnt its topics at the board games, so in a story they are mostly beside the point."""
    own, is_about_it = sentence.reading.topic or "other", _is_about_the_last_reply(sentence)
    is_beside_the_point = is_about_it and _is_listening(sentence)
    is_off_the_board = _is_listening(sentence) or sentence.dialogue.game_id in games_of_size(small=True)
    may_be_cued = is_off_the_board and not sentence.listed.is_question
    if own in talk.SERIOUS or not (own in _HARDLY_ANSWERED or is_beside_the_point or may_be_cued):
        return own
    if own == "pretend" and pretending.said_of_the_toy(sentence.dialogue, sentence.text):
        return "toy_poorly"
    if cue := sentence.matcher.cue_in(sentence.words):
        return cue
    if sentence.has("asking_meaning") and len(sentence.key_words()) == 1 and own in _UNANSWERED:
        return "unknown"
    if is_about_it and may_be_cued and own in _HARDLY_ANSWERED and sentence.has("denying"):
        return "disputing"
    if is_beside_the_point or (own in _UNANSWERED and _shares_a_word(sentence)):
        return "asking_about_that" if sentence.listed.is_question or own == "unknown" else "about_that"
    return own


def _is_listening(sentence: Sentence) -> bool:
    return bool(sentence.dialogue.subject) or isinstance(sentence.dialogue.mode, Storytime)


def _is_about_the_last_reply(sentence: Sentence) -> bool:
    return _shares_a_word(sentence) or sentence.has("pointing_back")


def _shares_a_word(sentence: Sentence) -> bool:
    dialogue = sentence.dialogue
    texts = [part.text for part in (*dialogue.voice.last_parts, *dialogue.reasons) if isinstance(part, Line)]
    texts += dialogue.mode.story.texts if isinstance(dialogue.mode, Storytime) else ()
    told = stems(sentence.matcher.words_in(" ".join(texts)))
    return bool(stems(sentence.key_words()) & told)
