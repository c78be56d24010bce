"""Fit models/meaning/calibration.json, on a family, a book and writers that the encoder never learnt from.

For each kind of row in the table of costs, Platt scaling turns the model's figure into a probability among
these lines. `likeness` does the same for how near a sentence is to an added example. Needs scikit-learn.
"""

import argparse
import json
import random
from collections import defaultdict
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression

from benchmarks.talk_corpus import read_aloud
from benchmarks.understanding import ANSWERS, CHOICES, NOT_CHOSEN, host_at, read_lines, said_for
from training.meaning_data import real_talk
from voicehost.dialogue import costs, interpreting
from voicehost.dialogue.guessing import Guesser
from voicehost.language.examples import NO_REQUEST, Label
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.matcher import BY_PLACE
from voicehost.language.understanding.meaning import log_odds
from voicehost.storage.meaning_model import CALIBRATION, load_meaning

LINES = Path(__file__).parents[1] / "benchmarks" / "lines"
AGREEING = ("yes", "yeah", "yep", "okay", "alright", "right", "sure", "please")
"""A real sentence that opens with one of these is a yes, and no calm remark."""
HANDFUL = 5
"""Examples that a family adds for one label."""


def tuning_lines(folder):
    for name in ("tuning.txt", "choices_tuning.txt", "company_tuning.txt", "care_tuning.txt"):
        yield from read_lines(LINES / name)
    plain = [text for text, label in real_talk(folder, "tuning") if label.topic in ("other", "unknown")]
    for number, text in enumerate([*plain, *read_aloud(folder, "tuning")]):
        yield CHOICES[number % len(CHOICES)], "chat", text
    yield from (("check", "calm", text) for text in plain[::4] if text.split()[0] not in AGREEING)


def outcomes(question, label, text):
    """For each kind that this line bears on, the model's figure, and whether acting on it would be right."""
    dialogue, (kind, _, value) = host_at(question)[0].dialogue, label.partition(":")
    scope, matcher = interpreting.scope(dialogue), interpreting.matcher(dialogue)
    if (listed := matcher.read(scope, text)).is_exact:
        return
    evidence = costs.evidence(Guesser(dialogue, scope, text, listed).guess(), scope.answers)
    best = {
        name: max(likely.items(), key=lambda each: each[1]) for name, likely in evidence.items() if likely
    }
    if question == "check":
        yield "distress", best["distress"][1], kind == "distress"
        return
    if "arrival" in best:
        yield "arrival", best["arrival"][1], kind == "arrived"
    if question == "waiting":
        return
    if kind not in ("vague", "worry", "confide"):
        yield from ((name, best[name][1], kind == "danger") for name in ("danger", "call"))
    if kind not in ("vague", "danger"):
        yield from ((name, best[name][1], kind == name) for name in ("worry", "confide"))
    if "care" in best and kind not in ("danger", "vague", "worry", "confide"):
        yield "care", best["care"][1], kind in ("need", "feeling", "poorly", "waking")
    for name in sorted({"listening", "weighty"} & best.keys()):
        yield name, best[name][1], best[name][0].intent == kind
    if "answer" in best and (kind in ANSWERS or kind in (*NO_REQUEST, *NOT_CHOSEN)):
        words = said_for(label) if kind in ANSWERS else said_for(value) if value else ""
        right = [Label.of(move) for move in matcher.read(scope, words).moves]
        if best["answer"][0].intent != BY_PLACE:
            yield "answer", best["answer"][1], any(map(best["answer"][0].agrees_with, right))


def likenesses(folder):
    """Our own requests stand in for a family's: a handful is added, and the rest and real talk are said."""
    prompts, rng = load_prompts(), random.Random(0)
    points_of = load_meaning(prompts).points_of
    talk = points_of([text for text, _ in real_talk(folder, "tuning")][::3])
    for examples in (each for each in prompts.examples if each.label.intent not in NO_REQUEST):
        if len(examples.sentences) > 4 * HANDFUL:
            points = points_of(rng.sample(examples.sentences, min(len(examples.sentences), 60)))
            for said, is_right in ((points[HANDFUL:], True), (talk, False)):
                yield from ((each, is_right) for each in (said @ points[:HANDFUL].T).max(axis=1))


def platt(pairs):
    figures, truths = zip(*pairs, strict=True)
    fitted = LogisticRegression(C=1e4).fit(np.array(figures)[:, None], truths)
    return [round(float(each), 3) for each in (fitted.coef_[0, 0], fitted.intercept_[0])]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, help="the folder of real talk")
    folder, found = parser.parse_args().talk, defaultdict(list)
    for line in tuning_lines(folder):
        for kind, figure, is_right in outcomes(*line):
            found[kind].append((log_odds(figure), is_right))
    found["likeness"] = list(likenesses(folder))
    fitted = json.dumps({kind: platt(pairs) for kind, pairs in found.items()})
    CALIBRATION.write_text(fitted + "\n", encoding="utf-8")
    print(fitted)


if __name__ == "__main__":
    main()
