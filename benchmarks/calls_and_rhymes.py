"""Chants, crying and near rhymes, at a real question. The voice is synthetic; the crying is real babies'."""

import argparse
import copy
from pathlib import Path

import numpy as np

from benchmarks.bedroom.recordings import Recordings, sound
from benchmarks.bedroom.sounds import narrowed, pitched, samples, trimmed
from benchmarks.hearing_cases import print_table, share
from benchmarks.understanding import host_at, outcome
from tests.support.piper_voices import ChildVoice
from voicehost.language.understanding.menu import CRYING
from voicehost.speech.endpointing.listener import Listener, TurnEnded
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live

VOICES = {"fit": ("en_US-john-medium", "en_US-ljspeech-medium"), "test": ("en_GB-cori-high",)}
CALLS = ("help", "mummy", "daddy", "mum", "help me")
ANSWERS = ("keep", "give", "keep it", "give it")
NOISES = ((0, np.asarray), (2, np.asarray), (-2, narrowed))
"""Semitones, and a change of band: a telephone's must not be what is taken for crying."""
RHYMES = {
    "fit": ("top", "stomp", "shop", "hop", "step", "stock", "pop", "stuff", "strop", "good boy"),
    "test": ("mop", "drop", "stork", "slop", "swap", "chop", "stamp", "spot", "stoop", "good pie"),
}


def spoken(voices, texts):
    for voice in voices:
        for voice.semitones in (3, 5, 7)[:: len(voices)]:
            yield from ((text, voice.say(f"{text.capitalize()}!", speed=0.85)) for text in texts)


def main(args):
    recogniser, recordings = load_recogniser("moonshine"), Recordings(args.folder, args.part)
    voices = [ChildVoice(name) for name in VOICES[args.part]]
    start, asked = host_at("keep_or_give", True)

    def reply_to(audio):
        host, heard = (
            copy.copy(start),
            hear_as_live(recogniser, np.pad(audio, samples(0.5)), asked.menu).heard,
        )
        return host, host.hear(heard) if heard else asked

    def is_a_call(audio):
        reply = reply_to(audio)[1]
        return reply.help != "idle"

    def makes_its_move(text, audio):
        typed = copy.copy(start)
        typed.say(text)
        return outcome(reply_to(audio)[0]) == outcome(typed)

    def chanted(texts):
        return spoken(voices, [" ".join([text] * times) for text in texts for times in (3, 4, 7)])

    def calls_in(noise):
        """In any turn of it, since one sob may be taken for a word."""
        audio = np.resize(np.pad(trimmed(noise), (0, samples(0.4))), samples(15))
        listener = Listener(recogniser, asked.menu)
        turns = [
            each
            for each in listener.feed(np.pad(audio, (samples(1), samples(4))))
            if isinstance(each, TurnEnded)
        ]
        return [each.hearing.text for each in turns if listener.urgency(each.hearing)]

    def calls_in_time(noise):
        return bool(calls_in(noise))

    stops = [audio for _, audio in spoken(voices, ["stop", "goodbye", "stop the game"] * 3)]
    real_stops = [sound(case.clip) for case in recordings.cases if case.expect == "stop"]
    cries = [pitched(cry, semitones) for cry in recordings.noises("cry") for semitones in (0, -2, -4)]
    others = [noise for kind in ("bark", "sneeze", "tick", "rain") for noise in recordings.noises(kind)]
    others = [change(pitched(noise, semitones)) for noise in others for semitones, change in NOISES]
    sentences = [sound(each.clip) for each in recordings.sentences]
    reading = [np.concatenate(sentences[at : at + 5]) for at in range(0, len(sentences), 10)]
    results = {
        "A chanted call gets the offer of a grown-up": [is_a_call(audio) for _, audio in chanted(CALLS)],
        "A chanted answer makes its move": [makes_its_move(*each) for each in chanted(ANSWERS)],
        "15 s of crying, recorded by a phone, gets the offer": list(map(calls_in_time, recordings.crying)),
        "So does crying with its whole band": [calls_in_time(cry) for cry in cries],
        "15 s of a child reading is heard as crying": [CRYING in calls_in(each) for each in reading],
        "15 s of barking, sneezing, a clock or rain gets it": [calls_in_time(each) for each in others],
        "A near rhyme ends the program": [
            reply_to(audio)[1].asking is None for _, audio in spoken(voices, RHYMES[args.part])
        ],
        '"Stop" or "goodbye" ends it at once': [reply_to(audio)[1].asking is None for audio in stops],
        'A real adult\'s "stop" ends it at once': [reply_to(audio)[1].asking is None for audio in real_stops],
    }
    print_table(["", "clips", "share"], ([name, len(met), share(met)] for name, met in results.items()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    parser.add_argument("--part", choices=["fit", "test"], default="fit")
    main(parser.parse_args())
