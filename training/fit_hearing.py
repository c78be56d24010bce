"""Fit the numbers in voicehost/speech/recognition/moonshine/calibration.py.

It uses the speakers who did not train the network. Those of the test part are then measured with numbers that
were fitted without them, which it writes to benchmarks/bedroom/folds.json.
"""

import argparse
import json
import zlib
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import numpy as np

from benchmarks.bedroom.conditions import given_cases, heard_in, more_words
from benchmarks.bedroom.folds import FOLDS, FOLDS_FILE, fold_of
from benchmarks.bedroom.recordings import Recordings
from benchmarks.remembering import Remembering
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.speech.recognition.moonshine.calibration import Calibration, Features, probabilities
from voicehost.speech.recognition.moonshine.recogniser import SHORTLIST, SPEED
from voicehost.speech.recordings import hear_as_live

CONDITIONS = ("television", "kitchen", "ringing", "cough")
FALSE_MOVES, FALSE_QUESTIONS = 0.03, 0.22
"""The shares of off-menu words that may be sure, or asked about: short of 4% and 30%, to be safe."""


class FirstPasses(Remembering):
    def find(self, audio, phrases, speed, lora_scale=1.0):
        found = super().find(audio, phrases, speed, lora_scale)
        if speed == SPEED and phrases == self.phrases:
            self.passes.append(found)
        return found

    def listen_to(self, case):
        self.phrases, self.passes = tuple(case.phrases), []
        hearing = hear_as_live(self, case.audio, plain_menu(case.phrases))
        # Of the turn that counted, and not of the noises around it.
        counted = [
            each
            for each in self.passes
            if each.transcript == hearing.transcript or each.transcribed_phrase == hearing.text
        ]
        return (counted or self.passes or [None])[-1]


def fitting_cases(recordings):
    """All of them in quiet, and each child's word in one harder condition too."""
    quiet, harder = given_cases(recordings) + more_words(recordings), []
    for case in quiet:
        if "words" in case.group and not case.group.startswith("adult"):
            condition = CONDITIONS[zlib.crc32(case.name.encode()) % len(CONDITIONS)]
            group = "harder" if case.expect else "harder-off-menu"
            harder.append(case._replace(group=group, audio=heard_in(condition, case, recordings)))
    return quiet + harder


def shortlist(recogniser, case):
    found = recogniser.listen_to(case)
    phrases = found.shortlist(SHORTLIST) if found else []
    return {phrase: recogniser.features(phrase, found.scores[phrase], found) for phrase in phrases}


def fit_weights(examples):
    """Logistic regression over each case's rival phrases and "none of them", by Newton's method."""
    size = len(Features._fields)
    weights, ridge = np.zeros(size), 0.1
    for _ in range(40):
        gradient, hessian = ridge * weights, ridge * np.eye(size)
        for case, features in examples:
            rows = np.array([np.zeros(size), *features.values()])
            right = [*features].index(case.expect) + 1 if case.expect in features else 0
            logits = rows @ weights
            probability = np.exp(logits - np.logaddexp.reduce(logits))
            mean = probability @ rows
            gradient = gradient + mean - rows[right]
            hessian = hessian + (rows.T * probability) @ rows - np.outer(mean, mean)
        weights = weights - 0.5 * np.linalg.solve(hessian, gradient)
    return Features(*weights.round(2).tolist())


def fit(examples):
    weights = fit_weights(examples)
    off_menu = [
        max(
            probabilities({phrase: np.dot(weights, values) for phrase, values in features.items()}).values(),
            default=0,
        )
        for case, features in examples
        if case.group.endswith("words-off-menu")
    ]
    sure, unsure = np.quantile(off_menu, [1 - FALSE_MOVES, 1 - FALSE_QUESTIONS]).round(3).tolist()
    # A move needs at least a probability of a half.
    return Calibration(weights, max(sure, 0.5), unsure)


def examples_of(folder, part):
    """The test part's backgrounds are left alone."""
    recogniser, recordings = FirstPasses(), Recordings(folder, part)
    cases = fitting_cases(recordings) if part == "fit" else given_cases(recordings) + more_words(recordings)
    return [(case._replace(audio=None), shortlist(recogniser, case)) for case in cases]


def main(folder):
    with ProcessPoolExecutor(2) as pool:
        always, tested = pool.map(partial(examples_of, folder), ("fit", "test"))
    print(fit(always + tested))
    without = [[each for each in tested if fold_of(each[0]) != fold] for fold in range(FOLDS)]
    FOLDS_FILE.write_text(json.dumps([fit(always + others) for others in without]) + "\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    main(parser.parse_args().folder)
