"""Fit models/meaning/sentence_ends.npy, on real talk and our examples. Needs scikit-learn.

A pause is put inside each sentence, and another between it and something else that a child might say next.
"""

import argparse
import random
from pathlib import Path

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from benchmarks.real_menus import real_menus
from benchmarks.talk_corpus import said_at_home
from benchmarks.understanding import read_lines
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.words import as_spoken
from voicehost.speech.endpointing.sentence_ends import BUCKETS, WEIGHTS, features

NEEDLESS_WAITS, WRONG_JOINS = 0.04, 0.03
"""The shares of whole sentences that may be waited on, and of separate ones that may be joined."""
HASTY_ENDS = 0.08
"""The share of half sentences that may pass for surely finished."""
TUNING = Path(__file__).parents[1] / "benchmarks" / "lines" / "tuning.txt"


def pauses(sentences, answers, rng):
    """The words before each, the words after, and whether it is inside a sentence."""
    for sentence in sentences:
        words = as_spoken(sentence)
        yield sentence, "", False
        yield sentence, rng.choice(rng.choice([answers, sentences])), False
        yield rng.choice(answers), sentence, False
        for at in rng.sample(range(1, len(words)), min(2, len(words) - 1)):
            yield " ".join(words[:at]), "", True
            yield " ".join(words[:at]), " ".join(words[at:]), True


def second_thoughts(answers, rng):
    for answer in answers * 20:
        yield (
            answer,
            f"{rng.choice(['no', 'no', 'I mean', 'actually', 'no wait'])} {rng.choice(answers)}",
            True,
        )
        yield answer, answer, False


def matrix(rows):
    found = [features(before, after) for before, after, _ in rows]
    starts = np.cumsum([0, *map(len, found)])
    return csr_matrix((np.ones(starts[-1]), np.concatenate(found), starts), (len(rows), BUCKETS))


def main(talk):
    rng = random.Random(0)
    answers = sorted({phrase for menu in real_menus().values() for phrase in menu.phrases})
    examples = [text for each in load_prompts().examples for text in each.sentences if as_spoken(text)]
    said = [*said_at_home(talk, "training"), *examples, *answers * 40]
    rows = [*pauses(said, answers, rng), *second_thoughts(answers, rng)]
    model = LogisticRegression(C=0.7, fit_intercept=False, solver="liblinear")
    weights = model.fit(matrix(rows), [row[2] for row in rows]).coef_[0]
    tuning = [*said_at_home(talk, "tuning", ["child"]), *(text for *_, text in read_lines(TUNING))]
    tuning = list(pauses(tuning, answers, rng))
    for after, share in (("", NEEDLESS_WAITS), ("more", WRONG_JOINS)):
        rows = [row for row in tuning if bool(row[1]) == bool(after)]
        scores, is_inside = matrix(rows) @ weights, np.array([row[2] for row in rows])
        threshold = np.quantile(scores[~is_inside], 1 - share)
        weights[features("", after)[0]] -= threshold
        if not after:
            finished = np.quantile(scores[is_inside], HASTY_ENDS)
            print(f"Whole sentences that are surely finished: {np.mean(scores[~is_inside] < finished):.1%}")
            finished -= threshold
        found = np.mean(scores[is_inside] > threshold)
        print(f"Pauses inside a sentence that are known {'after' if after else 'during'} them: {found:.1%}")
    np.save(WEIGHTS, np.append(weights, finished).astype(np.float16))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("talk", type=Path, help="the folder of real talk")
    main(parser.parse_args().talk)
