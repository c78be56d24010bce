"""Ten minutes of a television, with no child in the room, through the whole turn-taking on a scripted clock.

The talk is the data folder's held-out stretch, played round and round. The host's echo is left out.
"""

import argparse
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks.bedroom import sounds
from benchmarks.bedroom.recordings import Recordings
from benchmarks.bedroom.sounds import below, samples, stretch
from benchmarks.hearing_cases import print_table
from tests.support.timeline import Timeline
from tests.support.tones import WarbleVoice
from voicehost import Host
from voicehost.speech.recognition.loading import load_recogniser


def programmes(recordings, rng):
    talk = recordings.background("talk")
    lines = [stretch(talk, samples(rng.uniform(1.5, 6)), rng) for _ in range(120)]
    children = [below(each.cut(0, 99)[0], talk, 0) for each in recordings.sentences]
    return {
        "adults, without a pause": talk,
        "adults, with pauses of up to 4 s and changes of level": np.concatenate(
            [np.pad(line * rng.uniform(0.6, 1.2), (0, samples(rng.uniform(0.3, 4)))) for line in lines]
        ),
        "children, with pauses of up to 1 s": np.concatenate(
            [np.pad(line, (0, samples(rng.uniform(0.1, 1)))) for line in children]
        ),
        "synthetic music": below(sounds.music(samples(120), rng), talk, 0),
    }


def watch(programme, recogniser, minutes):
    host = Host("hedgehog", players=["Mia", "Ben"], first="Mia", chance={"dice": ["apple"]}, meaning=True)
    host.start()
    host.say("roll")
    room, replies = Timeline(host, WarbleVoice(), recogniser), []
    room.on_reply = lambda turn: replies.append((room.now, room.conversation.reply))
    room.say(0, np.resize(programme, samples(60 * minutes)).astype("f") / 3)
    facts = room.conversation.reply.facts
    room.run(60 * minutes)
    before = [facts, *(reply.facts for _, reply in replies)]
    awake = [time for time, reply in replies if reply.lines]
    return [
        sum(old != new for old, new in pairwise(before)),
        len(room.alerts),
        sum(
            heard.kind != "silence" and bool(reply.lines)
            for heard, (_, reply) in zip(room.heard, replies, strict=False)
        ),
        f"{awake[-1]:.0f} s" if room.conversation.reply.asking == "dozing" else "never",
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of speech; see docs/development.md")
    parser.add_argument("--part", choices=["fit", "test"], default="fit")
    parser.add_argument("--minutes", type=float, default=10)
    args = parser.parse_args()
    recogniser, on = (
        load_recogniser("moonshine"),
        programmes(Recordings(args.folder, args.part), np.random.default_rng(0)),
    )
    print_table(
        ["on the television", "moves", "alerts", "times answered", "dozing after"],
        ([name, *watch(programme, recogniser, args.minutes)] for name, programme in on.items()),
    )


if __name__ == "__main__":
    main()
