"""Fit models/meaning/ngrams.npz: naive Bayes on the sentences that the encoder learnt. Needs scikit-learn."""

import argparse
import random
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_union

from training.meaning_data import Lessons
from voicehost.language.examples import Label
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.meaning import ngrams_in
from voicehost.storage.meaning_model import NGRAMS


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("talk", type=Path, help="the folder of real talk")
    lessons = Lessons(load_prompts(), parser.parse_args().talk, random.Random(0))
    framed = [(row.text, row.right[0]) for frame in lessons.frames * 2 for row in lessons.filled(frame)]
    rows = [
        row
        for row in (*lessons.examples, *lessons.real, *lessons.books, *lessons.beside_play(), *framed)
        if type(row[1]) is Label
    ]
    kinds = [
        TfidfVectorizer(analyzer=lambda each, kind=kind: each[kind], min_df=2 + 2 * kind) for kind in (0, 1)
    ]
    counts = make_union(*kinds).fit_transform([ngrams_in(text) for text, _ in rows])
    fitted = MultinomialNB(alpha=0.03).fit(counts, [lessons.labels.index(label) for _, label in rows])
    ngrams = np.concatenate([sorted(kind.vocabulary_) for kind in kinds]).astype(np.uint32)
    order = np.argsort(ngrams)
    np.savez_compressed(
        NGRAMS,
        ngrams=ngrams[order],
        idf=np.concatenate([kind.idf_ for kind in kinds]).astype(np.float32)[order],
        log_probs=fitted.feature_log_prob_.T.astype(np.float16)[order],
        log_prior=fitted.class_log_prior_.astype(np.float32),
    )


if __name__ == "__main__":
    main()
