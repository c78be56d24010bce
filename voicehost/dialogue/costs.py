"""Act, ask or let it pass: by how likely each guess is, and by what a mistake would cost."""

from collections import defaultdict
from collections.abc import Callable
from typing import Literal, NamedTuple

from voicehost.dialogue.guessing import Guesses
from voicehost.dialogue.help import ALERT, CHECK, FAINT_CHECK, URGENCY, is_distress
from voicehost.dialogue.stack import ASIDES, CARE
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
    """States of help."""


COSTS = (
    Row("distress", ALERT, 1 / 8, unless=("idle", "alerted", "coming")),
    Row("danger", ALERT, 3),
    Row("call", CHECK, 1.5),
    Row("care", "act", 1.5),
    Row("call", FAINT_CHECK, 1 / 10, unless=("coming",)),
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
_WRONG_TOPIC, _WRONG_REFUSAL = 1.5, 1
_INTENTS = {
    "talk": NO_REQUEST,
    "call": URGENCY,
    "care": CARE,
    "listening": ("story", "riddle", "joke", "lullaby", "watch"),
    "weighty": ("stop", "goodnight", "undo", "you_choose"),
}
_KINDS = {intent: kind for kind, intents in _INTENTS.items() for intent in intents}
_BROAD, _CATCH_ALL = ("other", "unknown", "overheard", "distress", "later"), 0.05
"""Real talk was taught as one of these topics, though much of it has a better one."""


def evidence(guesses: Guesses, answers: frozenset[str]) -> dict[str, Likely]:
    """For each kind of row, the model's own figures for what it would act on."""
    kinds: dict[str, Likely] = {row.kind: {} for row in COSTS} | {"talk": {}}
    for label, probability in guesses.wanted.items():
        is_answer = label.intent in answers or is_game_move(label.intent)
        otherwise = "answer" if is_answer else "aside" if label.intent in ASIDES else "change"
        kinds[_KINDS.get(label.intent, otherwise)][label] = probability
    alert, distress = Label.of(ALERT), (p for label, p in guesses.wanted.items() if is_distress(label.move))
    kinds["danger"], kinds["distress"] = {alert: kinds["call"].get(alert, 0)}, {alert: sum(distress)}
    for kind in ("call", "care"):
        # Which need it is matters less than that there is one.
        if likely := kinds[kind]:
            kinds[kind] = {max(likely, key=likely.__getitem__): sum(likely.values())}
    return kinds


def weigh(
    guesses: Guesses, answers: frozenset[str], calibrated: Callable[[str, float], float], *, help_state: str
) -> Reading:
    """`answers` are the intents that the open question asks for."""
    kinds = evidence(guesses, answers)
    denied = tuple(label.move for label, p in guesses.refused.items() if _is_worth(p, _WRONG_REFUSAL))
    for kind, response, cost, unless in COSTS:
        likely = {label: p for label, p in kinds[kind].items() if _is_worth(calibrated(kind, p), cost)}
        if not likely or help_state in unless:
            continue
        if isinstance(response, Move):
            return Reading((response,))
        best = max(likely, key=likely.__getitem__).move
        is_one_of_several = response == "act" and (is_game_move(best.intent) or best.intent == "choose")
        steps = [label.move for label in likely if is_game_move(label.intent) == is_game_move(best.intent)]
        return Reading(tuple(steps) if is_one_of_several else (best,), doubtful=response == "ask")
    return Reading(denied=denied, torn=bool(denied), topic=_topic(kinds["talk"]))


def _is_worth(probability: float, cost: float) -> bool:
    return probability > (1 - probability) * cost


def _topic(talk: Likely) -> str:
    """A neutral word is better than a wrong one."""
    topics = defaultdict[str, float](float)
    for label, probability in talk.items():
        topics[label.topic or label.intent] += probability * (
            _CATCH_ALL if (label.topic or "other") in _BROAD else 1
        )
    best, total = max(topics, key=topics.__getitem__, default="chat"), sum(topics.values()) or 1
    if best not in ("chat", "question") and _is_worth(topics[best] / total, _WRONG_TOPIC):
        return best
    asking = sum(probability for label, probability in talk.items() if label.intent == "question")
    return "unknown" if _is_worth(asking / (sum(talk.values()) or 1), _WRONG_TOPIC) else "other"
