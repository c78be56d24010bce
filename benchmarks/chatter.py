"""Real children's recorded sentences, none of them a call, at real questions and beside a dozing host."""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.bedroom.recordings import PARTS, Recordings, sound
from benchmarks.hearing_cases import print_table, share
from benchmarks.understanding import ANY, host_at, judge
from voicehost.speech.audio import RATE
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--part", choices=PARTS, default="test")
    parser.add_argument("--show", action="store_true", help="print what brings the question")
    args = parser.parse_args()
    recogniser, rows = load_recogniser("moonshine"), []
    for place, questions in (("At a question", ANY), ("Dozing", ("dozing",))):
        results = []
        for number, sentence in enumerate(Recordings(args.folder, args.part).sentences):
            question, audio = questions[number % len(questions)], np.pad(sound(sentence.clip), RATE // 2)
            heard = hear_as_live(recogniser, audio, host_at(question)[1].menu).heard
            reply, measures = judge(question, "child", heard)
            results.append({name.partition("sentence ")[2]: is_met for name, (is_met, _) in measures.items()})
            if args.show and reply.help != "idle":
                print(question, sentence.text, heard, reply.slots, sep="|")
        rows.append([place, len(results), *(share(each[name] for each in results) for name in results[0])])
    print_table(["", "Sentences", *results[0]], rows)


if __name__ == "__main__":
    main()
