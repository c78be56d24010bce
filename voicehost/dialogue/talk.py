"""Questions and remarks that ask for no move. Each topic has an answer that was written beforehand."""

from collections import defaultdict
from typing import TYPE_CHECKING

from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.stack import Dialogue
from voicehost.games.game import Event, Move
from voicehost.games.registry import installed_games
from voicehost.language.examples import NO_REQUEST, Label
from voicehost.language.understanding.words import as_spoken

if TYPE_CHECKING:
    from voicehost.language.understanding.meaning import Meaning

INTENT = "small_talk"
HARMLESS = frozenset(
    {"story", "riddle", "joke", "fact", "hint", "score", "how_many", "whose_turn", "how_to_play"}
)
"""Nothing is lost if these were not meant."""
OVERHEARD = "overheard"
"""The topic of talk that was not meant for the host."""
_WITHOUT_A_TOPIC = {"question": "unknown", "chat": "other", "pretend": "pretend"}
_WORTH_TELLING = ("unkind",)
_SURE, _SURE_OF_AN_ANSWER_UNASKED = 0.55, 0.9
"""A wrong answer is worse than none."""
_PLAINLY, _PERHAPS = 0.7, 0.3
_MOST_IN_A_ROW, _MOST_VAGUE = 15, 4
"""A television must not keep the host chatting all night."""


def is_plainly_talk(dialogue: Dialogue, text: str) -> bool:
    """For a sentence in which the templates found game words that do not fit."""
    return _talk_probability(dialogue, text) >= _PLAINLY


def overheard_probability(dialogue: Dialogue, text: str) -> float:
    topics = dialogue.meaning.topics if dialogue.meaning else None
    return (
        topics.probabilities(text).get(Label(None, "chat", (("topic", OVERHEARD),)), 0.0) if topics else 0.0
    )


def _talk_probability(dialogue: Dialogue, text: str) -> float:
    if dialogue.meaning is None or len(as_spoken(text)) < 3:
        return 0.0
    probabilities = dialogue.meaning.requests.probabilities(text)
    return sum(
        probability
        for label, probability in probabilities.items()
        if label.intent in (*NO_REQUEST, *HARMLESS)
    )


def reply_to(dialogue: Dialogue, text: str, *, is_question: bool = False) -> Move | None:
    meaning, words = dialogue.meaning, as_spoken(text)
    if not (meaning and meaning.topics and words) or dialogue.mode.is_resting or dialogue.help.proposal:
        return None
    topic = _topic_of(meaning, text, is_question=is_question)
    is_vague = topic in _WITHOUT_A_TOPIC.values()
    if topic == OVERHEARD or dialogue.tries.chats >= (_MOST_VAGUE if is_vague else _MOST_IN_A_ROW):
        return None
    # One stray word is more likely a misheard answer.
    return None if is_vague and len(words) < 2 else Move(INTENT, {"topic": topic})


def _topic_of(meaning: "Meaning", text: str, *, is_question: bool) -> str:
    assert meaning.topics is not None
    kinds = {kind: meaning.requests.probabilities(text).get(Label(None, kind), 0.0) for kind in NO_REQUEST}
    probabilities = {
        label: probability * (kinds[label.intent] + 0.02) ** 0.5
        for label, probability in meaning.topics.probabilities(text).items()
    }
    total, topics = sum(probabilities.values()), defaultdict[str | None, float](float)
    for label, probability in probabilities.items():
        topics[label.topic] += probability / total
    best, kind = max(probabilities, key=probabilities.__getitem__), max(kinds, key=kinds.__getitem__)
    kind = "question" if is_question and best.intent == "question" else kind
    least = _SURE_OF_AN_ANSWER_UNASKED if best.intent == "question" != kind else _SURE
    is_sure = topics[best.topic] >= least or best.topic == OVERHEARD
    return best.topic if best.topic and is_sure else _WITHOUT_A_TOPIC[kind]


def acknowledge(dialogue: Dialogue, text: str) -> None:
    """Words that may be an answer, or only a remark, get their word before "Shall we…?"."""
    if _talk_probability(dialogue, text) >= _PERHAPS and (chat := reply_to(dialogue, text)):
        topic = chat.slots["topic"]
        if topic not in _WITHOUT_A_TOPIC.values():
            _say(dialogue, topic)


def answer(dialogue: Dialogue, move: Move) -> None:
    topic = move.slots["topic"]
    _say(dialogue, topic)
    dialogue.tries = dialogue.tries._replace(chats=dialogue.tries.chats + 1)
    dialogue.aside()
    if topic in _WORTH_TELLING:
        propose(dialogue, Event("shall.tell"), Move("tell"))


def _say(dialogue: Dialogue, topic: str) -> None:
    game = dialogue.game
    details = game.TALK_DETAILS[topic](game) if game and topic in game.TALK_DETAILS else {}
    dialogue.tell(Event(_line_for(dialogue, topic), details))


def _line_for(dialogue: Dialogue, topic: str) -> str:
    """One game's rule would be a wrong answer in another, but until a game is chosen any may answer."""
    games = () if dialogue.game_id else installed_games()
    names = (f"talk.{topic}", *(f"{game}.talk.{topic}" for game in games))
    return next(filter(dialogue.has_line, names), "talk.unknown")
