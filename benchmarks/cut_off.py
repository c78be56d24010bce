"""Whether answering sooner, and resting in a quiet room, cost any hearing. Each is heard with and without.

    python -m benchmarks.cut_off FOLDER --part test

Recorded children say words and phrases after three seconds of hiss. A synthetic one changes their mind.
"""

import argparse
from pathlib import Path
from unittest import mock

import numpy as np

from benchmarks.bedroom import sounds
from benchmarks.bedroom.conditions import given_cases, more_words
from benchmarks.bedroom.folds import calibration_without
from benchmarks.bedroom.recordings import Recordings
from benchmarks.bedroom.sounds import below
from benchmarks.hearing_cases import print_table
from tests.support.piper_voices import ChildVoice
from voicehost import Host
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing import level, listener
from voicehost.speech.endpointing.listener import Listener, SpeechStarted
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import first_turn

GAPS = (0.1, 0.3, 0.45)
"""Seconds. With no reply under way, a turn can resume for little longer than the last."""


class Noting(Listener):
    is_early = False
    """It gave a sure answer, and the child then went on."""

    def feed(self, block, **how):
        events = super().feed(block, **how)
        for event in events:
            if isinstance(event, SpeechStarted):
                self.is_early |= event.resumed and self._earlier.verdict == "sure"
        return events


def outcome(recogniser, audio, menu, wanted):
    ears = Noting(recogniser, menu)
    turn = first_turn(ears, audio)
    is_sure = turn is not None and turn.hearing.verdict == "sure"
    is_right = (
        is_sure and wanted is not None and menu.read(turn.hearing.text).meaning == menu.read(wanted).meaning
    )
    is_quick = is_sure and turn.at - turn.end < listener.FIRST_PAUSE * RATE
    return is_right, is_sure and not is_right, ears.is_early, is_quick


def in_hiss(audio, decibels):
    padded = np.pad(audio, (3 * RATE, RATE))
    return (padded + below(sounds.hiss(len(padded), np.random.default_rng(0)), audio, decibels)).astype(
        np.float32
    )


def changes_of_mind():
    child, menu = ChildVoice(), Host("sparrows", players=["Mia"]).start().menu
    for first, second in (("red", "blue"), ("green", "yellow"), ("blue", "red"), ("yellow", "green")):
        for gap in GAPS * 2:
            halves = [child.say(words, speed=0.8) for words in (f"{first}.", f"No, {second}.")]
            yield (
                np.concatenate([halves[0], np.zeros(round(gap * RATE), np.float32), halves[1]]),
                menu,
                second,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=["fit", "test"], default="fit")
    parser.add_argument("--every", type=int, default=1, help="take only every nth recording")
    args = parser.parse_args()
    recordings, recogniser, results = Recordings(args.folder, args.part), load_recogniser("moonshine"), {}

    def compare(group, *case):
        with mock.patch.object(listener, "SHORT_ANSWER", 0), mock.patch.object(level, "_LOUDEST", -np.inf):
            before = outcome(recogniser, *case)
        results.setdefault(group, []).append((before, outcome(recogniser, *case)))

    for audio, menu, wanted in changes_of_mind():
        compare("red… no, blue", in_hiss(audio, 40), menu, wanted)
    for index, case in enumerate((given_cases(recordings) + more_words(recordings))[:: args.every]):
        if args.part == "test":
            recogniser.calibration = calibration_without(case)
        group = "off the menu" if not case.expect else "phrases" if " " in case.expect else "words"
        # Every other one is faint, and only 15 dB above the hiss.
        audio = in_hiss(case.audio / 10, 15) if index // 2 % 2 else in_hiss(case.audio, 40)
        compare(group, audio, plain_menu(case.phrases), case.expect)
    print_table(
        [
            "without, with",
            "cases",
            "right at once",
            "wrong move",
            "answered too early",
            "after the short pause",
        ],
        [
            [group, len(pairs), *(f"{a}, {b}" for a, b in np.sum(pairs, axis=0).T)]
            for group, pairs in results.items()
        ],
    )


if __name__ == "__main__":
    main()
