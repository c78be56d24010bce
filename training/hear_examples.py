"""Write training/misheard.txt: what our recogniser makes of example sentences, where that is something else.

The voices are synthetic, and none is the one that benchmarks.understanding speaks with. Dangers and noes are
left out, or the encoder would learn that garbled words are one, or that they call off a question.
"""

import argparse
import random
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from rapidfuzz import fuzz

from tests.support.piper_voices import ChildVoice
from training.meaning_data import MISHEARD, QUESTIONS
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.meaning import spoken_form
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recognition.moonshine.recogniser import SPEED

VOICES = (("en_US-ljspeech-medium", 3), ("en_US-ljspeech-medium", 6), ("en_US-john-medium", 10))
LEAST_LIKENESS, MOST_WORDS = 60, 9


@cache
def ears_and_voices():
    return load_recogniser("moonshine"), [ChildVoice(*voice) for voice in VOICES]


def heard(sentence):
    recogniser, voices = ears_and_voices()
    rng = random.Random(sentence)
    audio = rng.choice(voices).say(sentence, speed=rng.uniform(0.85, 1.2))
    return spoken_form(recogniser.find(audio, (), SPEED).transcript)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--answers", type=int, default=4000, help="a fifth as many remarks are added")
    count, rng = parser.parse_args().answers, random.Random(0)
    answers = {intent for _, intents in QUESTIONS.values() for intent in intents.split()} - {"no"}
    rows = [(each.label, text) for each in load_prompts().examples for text in each.sentences]
    rows = [row for row in rows if len(row[1].split()) <= MOST_WORDS]
    spoken = rng.sample([row for row in rows if row[0].intent in answers], count)
    spoken += rng.sample([row for row in rows if row[0].topic == "other"], count // 5)
    with ProcessPoolExecutor() as pool:
        transcripts = pool.map(heard, [text for _, text in spoken], chunksize=50)
        found = {
            f"{label}|{transcript}\n"
            for (label, text), transcript in zip(spoken, transcripts, strict=True)
            if LEAST_LIKENESS <= fuzz.ratio(spoken_form(text), transcript) < 100
        }
    MISHEARD.write_text("".join(sorted(found)), encoding="utf-8")


if __name__ == "__main__":
    main()
