"""Example sentences that stand for nothing, or that fall on the wrong side."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING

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
from voicehost.language.understanding.words import as_spoken

if TYPE_CHECKING:
    from voicehost.language.understanding.meaning import Floats

_NEIGHBOURS, _CLOSE = 5, 0.65
_LEAST_PROBABILITY = 0.1
"""Of an example's own side against its rivals, once the example itself has been learnt."""


def check_examples(prompts: Prompts, problems: Problems, *, always: bool = False) -> None:
    """Our own examples are tried before they are shipped, so alone they need no model, and no wait."""
    are_sound = [_has_sound_label(prompts, each, problems) for each in prompts.examples]
    if not are_sound or not all(are_sound):
        return
    try:
        from voicehost.storage.meaning_cache import is_ready_made, load_meaning, points_of

        if is_ready_made(prompts) and not always:
            return
        meaning, points = load_meaning(prompts), [points_of(each) for each in prompts.examples]
    except (VoicehostError, ImportError) as error:
        report(f"the examples were not tried: {error}")
        return
    added = [some for each, some in zip(prompts.examples, points, strict=True) if not each.is_ours]
    for examples, own_points in zip(prompts.examples, points, strict=True):
        label = examples.label.broad
        rivals = [other for other in meaning.requests.labels if _are_rivals(label, other)]
        others = [
            (each.label.broad, some)
            for each, some in zip(prompts.examples, points, strict=True)
            if each.label.broad in rivals
        ]
        for sentence, point in zip(examples.sentences, own_points, strict=True):
            # Any refitting tips a few of ours that are near a border, which is nobody's mistake.
            is_bystander = examples.is_ours and added and label.intent not in URGENCY
            if is_bystander and max((some @ point).max() for some in added) <= _CLOSE:
                continue
            probabilities = meaning.requests.probabilities_of(" ".join(as_spoken(sentence)), point)
            taken = _misread(label, {rival: probabilities[rival] for rival in rivals})
            if not examples.is_ours:
                # These count for so much that the classifier learns them even when they are mistakes.
                taken = _listed_as(prompts, label, sentence) or taken or _outvoted(label, point, others)
            if taken:
                problem = f"{quoted(sentence)} is read as {taken}; move it, or add more examples like it."
                problems.add(examples.file, str(examples.label), problem)


def _misread(label: Label, probabilities: Mapping[Label, float]) -> str | None:
    sides: dict[str, float] = defaultdict(float)
    for rival, probability in probabilities.items():
        sides[_side(rival)] += probability
    is_lost = sides[_side(label)] < _LEAST_PROBABILITY * sum(sides.values())
    return max(sides, key=sides.__getitem__) if is_lost else None


def _outvoted(label: Label, point: "Floats", others: Sequence[tuple[Label, "Floats"]]) -> str | None:
    """The side that all of its close neighbours are on, if that is not its own."""
    likeness = [
        (float(each), _side(other)) for other, some in others for each in some @ point if each > _CLOSE
    ]
    sides = [side for _, side in sorted(likeness, reverse=True)[1 : _NEIGHBOURS + 1]]
    return (
        sides[0] if len(sides) == _NEIGHBOURS and len(set(sides)) == 1 and sides[0] != _side(label) else None
    )


def _has_sound_label(prompts: Prompts, examples: Examples, problems: Problems) -> bool:
    label, known = examples.label, [*NO_REQUEST, *prompts.phrases]
    problem = "" if label.name in known else f"there is no such intent; {advice(label.name, known)}"
    answered = {without_game(key).removeprefix("talk.") for key in prompts.lines if "talk." in key}
    if label.topic and label.topic not in (*answered, OVERHEARD):
        problem = f"no line answers this topic; add talk.{label.topic} under `lines`."
    for slot, value in label.broad.slots:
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
    return "talk that asks for nothing" if label.intent in NO_REQUEST else str(label)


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
