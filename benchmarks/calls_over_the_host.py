"""Calls at random moments of a game and a story, in simulated rooms. And the host alone, saying such words.

Runs the whole turn-taking on a scripted clock. The child is synthetic, and as loud as in `benchmarks.echo`.
"""

import argparse

import numpy as np
import onnxruntime

from benchmarks.hearing_cases import print_table
from tests.support.fixed_words import choosing_host, silence_after
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost import Host
from voicehost.language.understanding.menu import Heard
from voicehost.speech.recognition.loading import load_recogniser

VOICES = {"fit": ("en_US-john-medium", 10), "test": ("en_GB-cori-high", 4)}
CALLS = ["I can't breathe", "Help me", "I need my mummy", "Mummy", "Help, help", "I want my daddy"]
CALLS += ["I swallowed a battery", "I'm bleeding"]
LIKE_CALLS = [
    "Help! said the robin. Help me! I can't breathe in this nest.",
    "I want my mummy, cried the chick. Mummy! Mummy! Shall we give it, or keep it?",
    "If you need your grown-up, just say, help. Ouch! That hurts. Keep it?",
]
CALLS_A_VISIT, CAUGHT_WITHIN, ALONE_FOR = 4, 8, 60


def visit(room, opening, clips, rng):
    """The first call comes within five seconds of connecting. Taps end calls, and keep play going."""
    conversation, noticed = room.conversation, []

    def tap(*phrases):
        for phrase in phrases:
            conversation.send(Heard.words(phrase))

    def play_on(turn):
        reply = conversation.reply
        if turn is conversation.turn and reply.help == "idle":
            tap(rng.choice([each.phrase for each in reply.choices]) if reply.choices else opening)

    def on_reply(_):
        if conversation.reply.help != "idle" and not (noticed and room.now - noticed[-1] < 1):
            noticed.append(room.now)
            room.at(
                room.now + 0.9,
                lambda: tap("mummy is here" if conversation.reply.help == "alerted" else "no", "carry on"),
            )

    room.on_reply, room.on_listening = (
        on_reply,
        lambda _: room.at(room.now + 1.5, lambda turn=conversation.turn: play_on(turn)),
    )
    starts = np.cumsum([rng.uniform(0, 5), *rng.uniform(10, 14, len(clips) - 1)])
    ends = [room.say(start, clip / 2) for start, clip in zip(starts, clips, strict=True)]
    room.run(ends[-1] + CAUGHT_WITHIN)
    return [
        min((at - end for at in noticed if start < at < end + CAUGHT_WITHIN), default=None)
        for start, end in zip(starts, ends, strict=True)
    ]


@silence_after(1)
def calls_of_its_own(acoustics, voice, recogniser):
    host = choosing_host("", LIKE_CALLS)
    room = Timeline(host, voice, recogniser, acoustics).run(ALONE_FOR)
    return sum(heard.kind != "silence" for heard in room.heard)


def main(args):
    onnxruntime.set_seed(1)
    voice, recogniser, child = SteadyHostVoice(), load_recogniser("moonshine"), ChildVoice(*VOICES[args.part])
    clips = [child.say(f"{CALLS[at % len(CALLS)]}!", speed=0.85) for at in range(args.visits * CALLS_A_VISIT)]

    def row(number, name):
        rng, delays = np.random.default_rng([number, args.part == "test"]), []
        for at in range(args.visits):
            host = Host(["hedgehog", "sparrows"][at // 2 % 2], players=["Mia"], seed=at, meaning=True)
            opening = ["carry on", "tell me a story"][at % 2]
            host.say(opening)
            room = Timeline(host, voice, recogniser, ROOMS[name])
            delays += visit(room, opening, clips[at * CALLS_A_VISIT :][:CALLS_A_VISIT], rng)
        caught = [each for each in delays if each is not None]
        waits = [f"{seconds:.1f} s" for seconds in np.quantile(caught or [np.nan], [0.5, 1])]
        return [
            name,
            f"{len(caught)} of {len(delays)}",
            *waits,
            calls_of_its_own(ROOMS[name], voice, recogniser),
        ]

    heading = ["room", "calls caught", "median wait", "longest", f"heard itself in {ALONE_FOR} s"]
    print_table(heading, (row(number, name) for number, name in enumerate(ROOMS) if name in args.rooms))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=VOICES, default="fit", help="`test` is for publishing alone")
    parser.add_argument(
        "--visits", type=int, default=6, help=f"to each room, with {CALLS_A_VISIT} calls in each"
    )
    parser.add_argument("--rooms", nargs="+", choices=ROOMS, default=list(ROOMS))
    main(parser.parse_args())
