"""Reading for meaning: which of the things that are legal now a child's own words ask for.

The encoder is weak at denial and at telling red from blue, so the words that are named weigh in on those.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Set
from typing import Any

from voicehost.dialogue import talk
from voicehost.dialogue.help import NO_CAUSE_TO_WAKE, URGENCY, Help, call_by_meaning, is_call
from voicehost.dialogue.stack import CARE, YES, Dialogue
from voicehost.games.engine import is_game_move
from voicehost.games.game import LENGTH, Move
from voicehost.games.registry import find_game
from voicehost.language.examples import NO_REQUEST, Label
from voicehost.language.understanding.reading import Reading

SURE, UNSURE = 0.8, 0.4
_SURE_WITH_A_NOT = 0.98
_WORTH_ASKING = 0.02
"""An answer this likely is asked about, even where talk is likelier."""
_ANSWERS_ARE_LIKELIER = 2.0
"""Just after a question, than they are among the examples."""
_OUT_OF_TURN = 0.3
"""How much of an answer to another question counts against every answer to this one."""
_NAMED = 12.0
_SURE_IF_HARMLESS = 0.5
RESTFUL = frozenset({"story", "riddle", "joke", "lullaby", "goodnight"})
_FOR_LISTENERS = RESTFUL | {"watch"}
_ALWAYS_CHECKED = frozenset({"stop", "goodnight", "undo"})
Mentions = Callable[[str], Mapping[Any, bool]]


def reread(dialogue: Dialogue, text: str, reading: Reading, mentions: Mentions) -> Reading:
    """`reading` is what the templates made of the text."""
    assert dialogue.meaning is not None
    labels = _legal_probabilities(dialogue, dialogue.meaning.requests.probabilities(text))
    intents: dict[str, float] = defaultdict(float)
    for label, probability in labels.items():
        intents[label.intent] += probability
    if call := call_by_meaning(reading, intents, lambda: talk.overheard_probability(dialogue, text)):
        return Reading((call,))
    intent = max(intents.keys() - URGENCY.keys(), key=intents.__getitem__)
    nothing = Reading(unfinished=reading.unfinished, is_question=reading.is_question or intent == "question")
    answer = max(
        (move.intent for move in dialogue.mode.choices()),
        key=lambda name: intents.get(name, 0.0),
        default="",
    )
    listed = nothing if is_call(reading) else reading._replace(worrying=False)
    is_faint = (
        intent in NO_REQUEST
        and intents.get(answer, 0.0) >= _WORTH_ASKING
        and not (listed.moves or listed.unfinished or nothing.is_question)
    )
    intent = answer if is_faint else intent
    if is_faint or (intent not in NO_REQUEST and _may_overrule(listed, intent, intents[intent])):
        intent = _after_denial(dialogue, reading, intent, intents.keys())
        move, share = _with_slots(dialogue, intent, labels, mentions)
        is_sure = _is_clear(reading, intent, intents[intent] * share)
        is_denied = any(
            each.intent == intent and each.slots.items() <= move.slots.items() for each in listed.denied
        )
        if move.slots.get("feeling") in NO_CAUSE_TO_WAKE and intents[intent] < SURE:
            # "This is fun" is very like "this is no fun".
            return nothing
        if not is_denied and (is_sure or intent in CARE or _is_worth_asking(dialogue, intent)):
            return Reading((move,), doubtful=not is_sure and intent not in CARE, protests=reading.protests)
    is_taught = all(move.intent in intents for move in listed.moves)
    is_loose = listed.doubtful or any(move.intent in CARE and not listed.is_own for move in listed.moves)
    return nothing if is_taught and is_loose and intent in NO_REQUEST and intents[intent] >= SURE else listed


def _legal_probabilities(dialogue: Dialogue, probabilities: Mapping[Label, float]) -> dict[Label, float]:
    choices = dialogue.mode.choices()
    legal: dict[Label, float] = defaultdict(float)
    for label, probability in probabilities.items():
        label = _as_answer(dialogue, label, choices)
        if _is_legal(dialogue, label, choices):
            is_answer = any(move.intent == label.intent for move in choices) and not dialogue.mode.is_resting
            legal[label] += probability * (_ANSWERS_ARE_LIKELIER if is_answer else 1)
        else:
            legal[Label(None, "chat")] += _OUT_OF_TURN * probability
    total = sum(legal.values())
    return {label: probability / total for label, probability in legal.items()}


def _as_answer(dialogue: Dialogue, label: Label, choices: Sequence[Move]) -> Label:
    """Words for going on mean whatever going on is here."""
    if label.game and label.intent in find_game(label.game).FLOW.machine.events:
        return label._replace(intent=label.name)
    if dialogue.proposal:
        return Label(None, "no") if label.intent == "undo" and not Help.of(dialogue).is_checking else label
    if label.intent in ("yes", "carry_on") and len(choices) == 1:
        return Label(None, choices[0].intent, tuple(choices[0].slots.items()))
    if YES in choices and label.intent in ("play_again", "carry_on"):
        return Label(None, "yes")
    return Label(None, "no") if dialogue.mode.state == "again" and label.intent == "stop" else label


def _is_legal(dialogue: Dialogue, label: Label, choices: Sequence[Move]) -> bool:
    if label.intent in NO_REQUEST:
        return True
    if label.game not in (None, dialogue.game_id):
        return False
    if dialogue.has("dozing") and not dialogue.proposal:
        # Talk in the room must not start a game.
        return label.intent in (*URGENCY, *CARE)
    if any(move.intent == label.intent and dict(label.slots).keys() <= move.slots.keys() for move in choices):
        return True
    is_settled = label.intent in ("choose", "starts") and LENGTH not in dict(label.slots)
    return not is_settled and dialogue.allows(label.intent)


def _may_overrule(listed: Reading, intent: str, probability: float) -> bool:
    is_pressing = any(move.intent in (*CARE, *URGENCY) for move in listed.moves)
    if intent in _FOR_LISTENERS and probability >= _SURE_WITH_A_NOT and not is_pressing:
        # Such a request often names the animals or Teddy, and chooses none of them.
        return True
    if listed.moves and not listed.doubtful:
        # A clear phrase with a reason after it stands. One found in a ramble may be put more exactly.
        return listed.moves[0].intent in CARE and intent in CARE and probability >= SURE
    is_rival = bool(listed.moves) and listed.moves[0].intent != intent
    return probability >= (SURE if is_rival or listed.unfinished else UNSURE)


def _after_denial(dialogue: Dialogue, reading: Reading, intent: str, taught: Set[str]) -> str:
    """The encoder takes "not like a snail" for slowly. Of two choices, that leaves the other to ask about."""
    choices = {move.intent for move in dialogue.mode.choices()} & taught
    left = choices - reading.negated
    return left.pop() if intent in choices & reading.negated and len(left) == 1 else intent


def _is_clear(reading: Reading, intent: str, probability: float) -> bool:
    is_move = is_game_move(intent) or intent in ("choose", "starts", "you_choose")
    if (
        reading.is_advice
        or intent in _ALWAYS_CHECKED | reading.negated
        or (is_move and reading.opens_as_question)
    ):
        return False
    if intent in talk.HARMLESS and not reading.has_negation:
        return probability >= _SURE_IF_HARMLESS
    return probability >= (_SURE_WITH_A_NOT if reading.has_negation else SURE)


def _is_worth_asking(dialogue: Dialogue, intent: str) -> bool:
    return intent in _ALWAYS_CHECKED | _FOR_LISTENERS or any(
        move.intent == intent for move in dialogue.mode.choices()
    )


def _with_slots(
    dialogue: Dialogue, intent: str, labels: Mapping[Label, float], mentions: Mentions
) -> tuple[Move, float]:
    """The likeliest form of the intent, and its share of the intent's probability."""
    rivals = {label: probability for label, probability in labels.items() if label.intent == intent}
    choices = [move for move in dialogue.mode.choices() if move.intent == intent]
    names = {name for move in choices for name in move.slots}
    named = {name: mentions(name) for name in names}
    likeliest = max(rivals, key=rivals.__getitem__)
    for label in rivals:
        for name, value in label.slots:
            rivals[label] *= {True: _NAMED, False: 1e-9, None: 1.0}[named.get(name, {}).get(value)]
    best = max(rivals, key=rivals.__getitem__)
    slots: dict[str, Any] = dict(best.slots)
    share = sum(probability for label, probability in rivals.items() if label.slots == best.slots) / sum(
        rivals.values()
    )
    for name in names - slots.keys():
        wanted = [value for value, is_wanted in named[name].items() if is_wanted]
        if len(wanted) == 1:
            slots[name] = wanted[0]
        elif wanted or len({move.slots.get(name) for move in choices}) > 1:
            slots[name], share = next(iter(wanted), choices[0].slots[name]), 0.0
    # An encoder cannot count, and what is left when its own choice is denied is only a guess.
    is_guess = any(isinstance(value, int) for value in slots.values()) or any(
        named.get(name, {}).get(value) is False for name, value in likeliest.slots
    )
    return Move(intent, slots), 0.0 if is_guess else share
