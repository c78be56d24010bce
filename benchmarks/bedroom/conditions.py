"""Listening cases from held-out speakers, and how each sounds in a bedroom."""

import zlib
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz

from benchmarks.bedroom import sounds
from benchmarks.bedroom.recordings import sound, source
from benchmarks.bedroom.sounds import below, samples, stretch, trimmed
from voicehost.speech.recognition.spelling import respellings

CONDITIONS = {
    "quiet": "as recorded",
    "television": "with adults talking 15 dB below",
    "sibling": "with another child talking 15 dB below",
    "kitchen": "with a kitchen 10 dB below",
    "ringing": "across a room that rings for 0.6 s, as loudly as the straight sound",
    "cough": "straight after a sneeze as loud as the word",
    "whisper": "turned into a whisper, 20 dB quieter",
    "hoarse": "made hoarse",
    "loud-television": "with adults talking 10 dB below",
}
_SHORTEST_WORD, _WORDS_ON_A_MENU = 0.3, 12


class Case(NamedTuple):
    group: str
    name: str
    speaker: str
    audio: np.ndarray
    phrases: list
    expect: str | None


def given_cases(recordings):
    return [
        Case(case.group, case.clip.name, source(case.clip), sound(case.clip), case.phrases, case.expect)
        for case in recordings.cases
        if case.expect not in recordings.trained_on
    ]


def more_words(recordings):
    """A word of each sentence, cut out and put among others as the given ones were."""
    rng, cases = np.random.default_rng(0), []
    sentences = [each for each in recordings.sentences if each.text not in recordings.trained_on]
    known = sorted({word for each in sentences for word, _, _ in each.words if len(word) > 2})
    for sentence in sentences:
        clear = [
            at
            for at, (word, start, end) in enumerate(sentence.words)
            if end - start >= _SHORTEST_WORD and word in known
        ]
        if not clear:
            continue
        audio, word = sentence.cut(rng.choice(clear), 1)
        others = [w for w in known if fuzz.ratio(w, word) < 80 and w not in respellings(word)]
        rivals = rng.choice(others, _WORDS_ON_A_MENU, replace=False).tolist()
        said = (sentence.clip.name, sentence.speaker, np.pad(audio, samples(0.25)))
        cases.append(Case("more-words", *said, sorted([word, *rivals[1:]]), word))
        cases.append(Case("more-words-off-menu", *said, sorted(rivals), None))
    return cases


def heard_in(condition, case, recordings):
    """A background runs for one to four seconds before the answer, and for three after it."""
    rng, audio = np.random.default_rng(zlib.crc32(case.name.encode())), case.audio
    around = np.pad(audio, (samples(rng.uniform(1, 4)), samples(3)))

    def over(background, decibels):
        return around + below(stretch(background, len(around), rng), audio, decibels)

    match condition:
        case "television" | "loud-television":
            return over(recordings.background("talk"), 15 if condition == "television" else 10)
        case "sibling":
            others = [each for each in recordings.sentences if each.speaker != case.speaker]
            said = [others[at].cut(0, 99)[0] for at in rng.choice(len(others), 6)]
            return over(np.concatenate([np.pad(below(each, audio, 0), samples(0.15)) for each in said]), 15)
        case "kitchen":
            return over(recordings.background("kitchen"), 10)
        case "ringing":
            return sounds.ringing(audio, rng)
        case "cough":
            sneezes = recordings.noises("sneeze")
            cough = below(trimmed(sneezes[rng.integers(len(sneezes))], 25)[: samples(1)], audio, 0)
            parts = [np.pad(cough, (samples(0.3), samples(rng.uniform(0.05, 0.3)))), trimmed(audio, 45)]
            return np.pad(np.concatenate(parts), (0, samples(0.25)))
        case "whisper":
            return sounds.whispered(audio, rng) / 10 + below(sounds.hiss(len(audio), rng), audio, 50)
        case "hoarse":
            return sounds.hoarse(audio, rng)
    return audio
