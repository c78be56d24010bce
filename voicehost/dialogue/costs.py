"""Act, ask or let it pass: by how likely each guess is, and by what a mistake would cost."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from voicehost.dialogue.guessing import GRAVE, Guesses
from voicehost.dialogue.help import ALERT, CHECK, FAINT_CHECK, URGENCY, WAITING, is_distress
from voicehost.dialogue.stack import ASIDES, CARE
from voicehost.dialogue.talk import OVERHEARD, SERIOUS, SORROWS
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.examples import NO_REQUEST, Label, Likely
from voicehost.language.understanding.reading import Reading


class Row(NamedTuple):
    kind: str
    response: Move | Literal["act", "ask"]
    cost: float
    """Of responding so by mistake, where letting the real thing pass costs 1."""
    unless: tuple[str, ...] = ()
    """States of help; or `private`, after something that was hard to tell; or `stopped`."""


_AT_REST = ("idle", "private", "stopped")
COSTS = (
    Row("danger", ALERT, 3),
    Row("confide", "act", 1),
    Row("distress", ALERT, 1 / 8, unless=(*_AT_REST, *WAITING)),
    Row("worry", "act", 1),
    Row("call", CHECK, 2),
    Row("arrival", "act", 1.5),
    Row("care", "act", 1.5),
    Row("confide", "act", 1 / 6),
    Row("worry", "act", 1 / 3),
    Row("arrival", "ask", 1 / 20, unless=(*_AT_REST, "checking")),
    Row("call", FAINT_CHECK, 1 / 6, unless=("private", "stopped", *WAITING)),
    Row("care", "act", 1 / 2),
    Row("answer", "act", 2),
    Row("aside", "act", 1.5),
    Row("listening", "act", 1),
    Row("change", "act", 4),
    Row("answer", "ask", 1 / 5),
    Row("listening", "ask", 1 / 3),
    Row("weighty", "ask", 1),
)
"""The first row that is worth its cost is taken. What is weighty is never acted on unasked."""
_WRONG_TOPIC, _WRONG_REFUSAL, _WRONG_INSTRUCTION, _NEEDLESS_NOTE = 1.5, 1, 1, 1
_NEEDLESS_CAUTION = 1 / 30
"""Of a neutral word for a harmless remark, and of keeping harmless words out of a message."""
_INTENTS = {
    "talk": NO_REQUEST,
    "call": URGENCY,
    "worry": ("worry",),
    "confide": ("confide",),
    "arrival": ("answered",),
    "care": CARE,
    "listening": ("story", "rhyme", "riddle", "joke", "lullaby", "watch", "another", "same_again"),
    "weighty": ("stop", "goodnight", "undo", "you_choose"),
}
_KINDS = {intent: kind for kind, intents in _INTENTS.items() for intent in intents}
_BROAD, _CATCH_ALL = ("other", "unknown", "overheard", "distress", "later"), 0.05
"""Real talk was taught as one of these topics, though much of it has a better one."""


def evidence(guesses: Guesses, answers: frozenset[str], situation: str = "idle") -> dict[str, Likely]:
    """For each kind of row, the model's own figures for what it would act on."""
    kinds: dict[str, Likely] = {row.kind: {} for row in COSTS} | {"talk": {}}
    for label, probability in guesses.wanted.items():
        is_answer = label.intent in answers or is_game_move(label.intent)
        otherwise = "answer" if is_answer else "aside" if label.intent in ASIDES else "change"
        is_leaving_a_wait = label.intent == "carry_on" and situation in WAITING
        kinds["weighty" if is_leaving_a_wait else _KINDS.get(label.intent, otherwise)][label] = probability
    alert, distress = Label.of(ALERT), (p for label, p in guesses.wanted.items() if _is_distress(label))
    kinds["danger"], kinds["distress"] = {alert: kinds["call"].get(alert, 0)}, {alert: sum(distress)}
    for kind in ("call", "worry", "care"):
        # Which need it is matters less than that there is one.
        if likely := kinds[kind]:
            kinds[kind] = {max(likely, key=likely.__getitem__): sum(likely.values())}
    return kinds


@lru_cache(maxsize=1024)
def _is_distress(label: Label) -> bool:
    return is_distress(label.move)


def weigh(
    guesses: Guesses, answers: frozenset[str], calibrated: Callable[[str, float], float], situation: str
) -> Reading:
    """`answers` are the intents that the open question asks for."""
    kinds = evidence(guesses, answers, situation)
    hurt = sum(kinds["confide"].values()) + sum(kinds["danger"].values()) * guesses.dangers.get("violence", 0)
    likely = (label.move for label, p in guesses.wanted.items() if _is_worth(p, _NEEDLESS_NOTE))
    return _first_worthwhile(guesses, kinds, calibrated, situation)._replace(
        sorrow=_sorrow_in(kinds["talk"]),
        worries=tuple(move for move in likely if move.intent == "worry"),
        is_private=_is_worth(calibrated("confide", hurt), _NEEDLESS_CAUTION),
    )


def _sorrow_in(talk: Likely) -> str | None:
    shares = defaultdict[str | None, float](float)
    for label, probability in talk.items():
        shares[label.topic] += probability
    return next((each for each in SORROWS if _is_worth(shares[each], _NEEDLESS_NOTE)), None)


def is_private(move: Move) -> bool:
    return move.intent == "confide" or move.slots.get("danger") == "violence"


def _first_worthwhile(
    guesses: Guesses, kinds: dict[str, Likely], calibrated: Callable[[str, float], float], situation: str
) -> Reading:
    danger = next(({"danger": k} for k, p in guesses.dangers.items() if _is_worth(p, _WRONG_INSTRUCTION)), {})
    denied = tuple(label.move for label, p in guesses.refused.items() if _is_worth(p, _WRONG_REFUSAL))
    for kind, response, cost, unless in COSTS:
        likely = {label: p for label, p in kinds[kind].items() if _is_worth(calibrated(kind, p), cost)}
        if not likely or situation in unless:
            continue
        if isinstance(response, Move):
            is_named = kind != "distress" and response != FAINT_CHECK and Label.of(ALERT) in likely
            return Reading((Move(response.intent, danger) if is_named else response,))
        best = max(likely, key=likely.__getitem__).move
        is_one_of_several = response == "act" and (is_game_move(best.intent) or best.intent == "choose")
        steps = [label.move for label in likely if is_game_move(label.intent) == is_game_move(best.intent)]
        return Reading(tuple(steps) if is_one_of_several else (best,), doubtful=response == "ask")
    topic = _topic(kinds["talk"])
    gravity = sum(probability for label, probability in guesses.wanted.items() if label.intent in GRAVE)
    if topic not in (*SERIOUS, OVERHEARD) and _is_worth(calibrated("call", gravity), _NEEDLESS_CAUTION):
        topic = "grave"
    return Reading(denied=denied, torn=bool(denied), topic=topic)


def _is_worth(probability: float, cost: float) -> bool:
    return probability > (1 - probability) * cost


def _topic(talk: Likely) -> str:
    """A neutral word is better than a wrong one."""
    topics = defaultdict[str, float](float)
    for label, probability in talk.items():
        topic = label.topic
        topics[topic or label.intent] += probability * (_CATCH_ALL if (topic or "other") in _BROAD else 1)
    best, total = max(topics, key=topics.__getitem__, default="chat"), sum(topics.values()) or 1
    if best not in ("chat", "question") and _is_worth(topics[best] / total, _WRONG_TOPIC):
        return best
    asking = sum(probability for label, probability in talk.items() if label.intent == "question")
    return "unknown" if _is_worth(asking / (sum(talk.values()) or 1), _WRONG_TOPIC) else "other"
