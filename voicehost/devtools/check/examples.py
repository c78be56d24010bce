"""Example sentences that stand for nothing, or that fall on the wrong side."""

from collections import defaultdict
from contextlib import suppress
from functools import cache

from voicehost.api import meaning_for
from voicehost.devtools.check.problems import Problems
from voicehost.devtools.vocabulary import advice, quoted, without_game
from voicehost.dialogue.help import URGENCY
from voicehost.dialogue.interpreting import tiers
from voicehost.dialogue.requests import ANSWERS
from voicehost.dialogue.talk import OVERHEARD
from voicehost.errors import VoicehostError, report
from voicehost.games.registry import installed_games
from voicehost.language.examples import NO_REQUEST, Examples, Label
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.matcher import Scope, matcher_for

_PLAINLY = 0.9
"""An added example outweighs the model, so one that the model is this sure is something else is a slip."""


def check_examples(prompts: Prompts, problems: Problems) -> None:
    """The model has learnt our own examples, so alone they need no model, and no wait."""
    are_sound = [_has_sound_label(prompts, each, problems) for each in prompts.examples]
    if not (all(are_sound) and prompts.added_examples):
        return
    try:
        meaning = meaning_for(prompts)
    except VoicehostError as error:
        report(f"the examples were not tried: {error}")
        return
    for examples in prompts.added_examples:
        label = examples.label
        for sentence in examples.sentences:
            sides: dict[str, float] = defaultdict(float)
            for other, probability in meaning.probabilities(sentence).items():
                # What the model has never met is only talk to it.
                if (
                    _side(other) != _side(label)
                    and other.intent not in NO_REQUEST
                    and _are_rivals(label, other)
                ):
                    sides[_side(other)] += probability
            taken = _listed_as(prompts, label, sentence) or next(
                (s for s in sides if sides[s] > _PLAINLY), None
            )
            if taken:
                problem = f"{quoted(sentence)} is read as {taken}; move it, or word it another way."
                problems.add(examples.file, str(label), problem)


def _has_sound_label(prompts: Prompts, examples: Examples, problems: Problems) -> bool:
    label, known = examples.label, [*NO_REQUEST, *prompts.phrases]
    is_known = label.name in known or label.intent in NO_REQUEST
    problem = "" if is_known else f"there is no such intent; {advice(label.name, known)}"
    answered = {without_game(key).removeprefix("talk.") for key in prompts.lines if "talk." in key}
    if label.topic and label.topic not in (*answered, OVERHEARD):
        problem = f"no line answers this topic; add talk.{label.topic} under `lines`."
    for slot, value in () if label.topic else label.slots:
        values = prompts.lists.get(f"{label.game}.{slot}") or prompts.lists.get(slot)
        if not values:
            problem = f"there is no list {slot!r}; {advice(slot, map(without_game, prompts.lists))}"
        elif str(value) not in values:
            problem = f"{slot} cannot be {value!r}; {advice(str(value), values)}"
    if problem:
        problems.add(examples.file, str(label), problem)
    return not problem


def _listed_as(prompts: Prompts, label: Label, sentence: str) -> str | None:
    """A template that fits comes first."""
    with suppress(VoicehostError):  # An unreadable one is reported by itself.
        reading = matcher_for(prompts, label.game).read(
            Scope((), ((label.intent,), *tiers(label.game, ()))), sentence
        )
        if reading.is_exact and reading.moves and all(move.intent != label.intent for move in reading.moves):
            return f"the listed phrase of {without_game(reading.moves[0].intent)}"
    return None


def _side(label: Label) -> str:
    if label.intent in URGENCY:
        return "a call for help"
    return label.intent if label.intent in ("worry", "feel_bad") else str(label)


def _are_rivals(own: Label, other: Label) -> bool:
    """Answers to different questions never meet."""
    asked = _questions_of(own), _questions_of(other)
    return not asked[1] or bool(asked[0] & asked[1])


@cache
def _questions_of(label: Label) -> frozenset[tuple[str | None, str]]:
    """Where a label is an answer. Empty for what may be said anywhere."""
    if label.game:
        flow = installed_games()[label.game].FLOW
        return frozenset((label.game, state) for state in flow.states if label.intent in flow.triggers(state))
    return frozenset((None, state) for state, intents in ANSWERS.items() if label.intent in intents)
