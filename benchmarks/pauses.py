"""Whether a sentence ends the same way with a pause of up to three seconds in it as it does without.

The recorded children are real. The calls and answers are synthetic, and each half is spoken by itself.
"""

import argparse
import copy
from collections import defaultdict
from pathlib import Path

import numpy as np
import onnxruntime

from benchmarks.bedroom.recordings import Recordings, sound
from benchmarks.bedroom.sounds import samples
from benchmarks.hearing_cases import print_table, share
from benchmarks.remembering import Remembering
from benchmarks.understanding import ANSWERS, host_at, outcome, read_lines
from benchmarks.understanding import after as after_typing
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.single_turn import SingleTurn
from voicehost.speech.recordings import hear_as_live

VOICES = {"fit": ("en_US-ljspeech-medium", 5), "test": ("en_GB-cori-high", 4)}
LINES = {"fit": "tuning.txt", "test": "held_out.txt"}
SHORTEST, LONGEST, HISS = 0.3, 3.0, 0.0005
AT_A_QUESTION, ON_A_MENU = "keep_or_give", "among 30 phrases"


def written(part, count, rng):
    """The group, the question, and the sound before and after the pause."""
    voice, lines = ChildVoice(*VOICES[part]), list(read_lines(Path(__file__).parent / "lines" / LINES[part]))
    for group, kinds in (("Calls", ["danger"]), ("Answers", ANSWERS)):
        rows = [row for row in lines if row[1].partition(":")[0] in kinds and 2 <= len(row[2].split()) <= 8]
        for question, _, text in (rows[at] for at in rng.choice(len(rows), count, replace=False)):
            words = text.split()
            at = rng.integers(1, len(words))
            halves = " ".join(words[:at]).rstrip(",") + ",", " ".join(words[at:])
            yield group, question, text, *(voice.say(half, speed=0.85) for half in halves)


def recorded(recordings, count, rng):
    sentences = [each for each in recordings.sentences if 2 <= len(each.words) <= 7]
    for each in (sentences[at] for at in rng.choice(len(sentences), count, replace=False)):
        at, audio = rng.integers(1, len(each.words)), sound(each.clip)
        first, cut, last = (
            each.words[0][1],
            (each.words[at - 1][2] + each.words[at][1]) / 2,
            each.words[-1][2],
        )
        halves = audio[samples(max(first - 0.1, 0)) : samples(cut)], audio[samples(cut) : samples(last + 0.1)]
        yield "Recorded children, at a question", AT_A_QUESTION, each.text, *halves
        yield f"Recorded children, {ON_A_MENU}", None, each.text, *halves


def ending(host):
    return outcome(host), host.dialogue.help.state


def main(args):
    onnxruntime.set_seed(1)
    rng, recordings = np.random.default_rng(0), Recordings(args.folder, args.part)
    recogniser, voice, same = Remembering(), SteadyHostVoice(), defaultdict(list)
    phrases = sorted({each.text for each in recordings.sentences})

    def through_serve(audio, menu):
        wait = SingleTurn(Listener(recogniser, menu), 8)
        wait.feed(audio, last=True)
        return wait.turn and wait.turn.hearing

    def from_a_file(audio, menu):
        return hear_as_live(recogniser, audio, menu)

    def after(route, audio, question, text):
        if question is None:
            others = [each for each in phrases if each != text][:29]
            hearing = route(audio, plain_menu([text, *others]))
            return hearing and hearing.verdict == "sure" and hearing.text
        start, asked = host_at(question)
        host = copy.copy(start)
        if route is None:
            room = Timeline(host, voice, recogniser, ROOMS["bedroom"])
            room.on_listening = lambda turn: (
                turn == 1 and room.at(room.say(room.now + 0.5, audio) - 1, room.turn_taking.stop)
            )
            room.run(60)
        elif (hearing := route(audio, asked.menu)) and hearing.heard:
            host.hear(hearing.heard)
        return ending(host)

    routes = {"`serve`": through_serve, "A recording": from_a_file, "Live, in a bedroom": None}
    for group, question, text, before, later in (
        *written(args.part, args.count, rng),
        *recorded(recordings, args.count, rng),
    ):
        halves = (
            np.pad(before, (samples(0.3), 0)),
            np.zeros(samples(rng.uniform(SHORTEST, LONGEST))),
            np.pad(later, (0, samples(5))),
        )
        first, gap, second = ((each + rng.normal(0, HISS, len(each))).astype("f") for each in halves)
        whole, typed = after(from_a_file, np.concatenate([first, second]), question, text), text
        if question:
            typed = ending(after_typing(question, text))
        for name, route in routes.items():
            if route or question:
                paused = after(route, np.concatenate([first, gap, second]), question, text)
                same[group, name].append((paused == whole, paused in (whole, typed)))

    def cell(group, name):
        return ", ".join(map(share, zip(*same[group, name], strict=True)))

    groups = dict.fromkeys(group for group, _ in same)
    print("Each cell: it ends the same way; and that, or as the typed words would.")
    print_table(["", *routes], ([group, *(cell(group, name) for name in routes)] for group in groups))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    parser.add_argument("--part", choices=LINES, default="fit", help="`test` is for publishing alone")
    parser.add_argument("--count", type=int, default=50, help="sentences in each group")
    main(parser.parse_args())
