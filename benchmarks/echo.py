"""Echo in simulated rooms: does the host answer itself, and can a child interrupt it?

Runs the whole turn-taking on a scripted clock.
The child is synthetic, and 6 dB quieter at the microphone than the host is at the loudspeaker.
"""

import itertools

import numpy as np
import onnxruntime

from benchmarks.hearing_cases import print_table
from tests.support.fixed_words import choosing_host, choosing_menu, silence_after
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost.speech.recognition.loading import load_recogniser

QUESTIONS = [
    "Ooh, a juicy pear, Ben! Shall we give it to Doctor Hedgehog, or keep it?",
    "Yes! Only three apples are left on the tree. Shall we roll the dice?",
    "Who flies next: the green one, or red?",
    "You can always say stop. Keep it? Yes, or no?",
]
ANSWERS = ["keep it", "give it to the hedgehog", "don't keep it", "give it to Doctor Hedgehog", "I want it"]
SETTLE, EVERY, TRIES = 10, 4.3, 20
ALONE_FOR = 120


@silence_after(1)
def self_answers(acoustics, voice, recogniser):
    room = Timeline(choosing_host("", QUESTIONS), voice, recogniser, acoustics).run(ALONE_FOR)
    return sum(heard.kind != "silence" for heard in room.heard)


def interruptions(acoustics, voice, recogniser, clips):
    """How many answers over a host that never stops were taken, and how many wrong moves were made."""
    room, read = (
        Timeline(choosing_host(" ".join(QUESTIONS * 2)), voice, recogniser, acoustics),
        choosing_menu().read,
    )
    for index, (_, audio) in enumerate(clips):
        room.say(SETTLE + index * EVERY, audio / 2)
    room.run(SETTLE + len(clips) * EVERY)
    moves = [
        (int((time - SETTLE) // EVERY), meaning)
        for time, heard in room.inputs
        if heard.kind == "words" and is_a_move(meaning := read(heard.text).meaning)
    ]
    taken = set(moves) & {(index, read(text).meaning) for index, (text, _) in enumerate(clips)}
    # A second move from one answer is wrong too.
    return f"{len(taken)} of {len(clips)}", len(moves) - len(taken)


def is_a_move(meaning):
    """In doubt, or torn between two answers, the host only asks."""
    return meaning is not None and meaning.split()[0] not in ("doubt", "torn")


def main():
    onnxruntime.set_seed(100)  # the same child in every run
    voice, recogniser, child = SteadyHostVoice(), load_recogniser("moonshine"), ChildVoice()
    texts = itertools.islice(itertools.cycle(ANSWERS), TRIES)
    clips = [(text, child.say(f"{text}.", speed=0.8)) for text in texts]

    def row(name, acoustics):
        ours = interruptions(acoustics, voice, recogniser, clips)
        level = f"{20 * np.log10(2 * acoustics.gain):+.0f} dB" if acoustics.gain else "none"
        return [name, level, self_answers(acoustics, voice, recogniser), *ours]

    heading = [
        "room",
        "echo against child",
        f"self-answers in {ALONE_FOR} s",
        "interruptions taken",
        "wrong moves",
    ]
    print_table(heading, itertools.starmap(row, ROOMS.items()))


if __name__ == "__main__":
    main()
