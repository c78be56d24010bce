"""How much the host says, how long a game takes, and how a distracted child fares.

Run from the checkout: .venv/bin/python -m benchmarks.talk
"""

import argparse
import statistics
from functools import cache
from itertools import pairwise, product

from tests.support.distracted_child import play
from tests.support.piper_voices import load_voice
from voicehost import Host
from voicehost.language.narration.parts import Sound
from voicehost.speech.audio import VOICE_RATE
from voicehost.speech.synthesis.reply_audio import BREATH
from voicehost.speech.synthesis.sentences import sentences

ANSWER_SECONDS = 3.0
"""Assumed for each answer: thinking, speaking and being heard."""
SOUND_SECONDS = 0.45
PLAYERS = ["Mia", "Ben"]


def after_first_round(replies):
    turns = 0
    for before, reply in pairwise(replies):
        turns += reply.facts["turn"] != before.facts["turn"]
        if turns >= len(PLAYERS):
            yield reply


def playthroughs(game, gentle, length, count, **trouble):
    for seed in range(count):
        host = Host(
            game, players=PLAYERS, first=PLAYERS[0], options={"length": length}, gentle=gentle, seed=seed
        )
        yield play(host, seed, **trouble)


@cache
def sentence_seconds(voice, sentence, speed):
    return len(voice.render(sentence, speed)) / VOICE_RATE + BREATH / speed


def minutes(voice, run):
    seconds = ANSWER_SECONDS * len(run.inputs)
    for part in (part for reply in run.replies for part in reply.parts):
        if isinstance(part, Sound):
            seconds += SOUND_SECONDS
        else:
            seconds += part.pause + sum(sentence_seconds(voice, s, part.speed) for s in sentences(part.text))
    return seconds / 60


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--distracted", type=int, default=1000, help="games played by the distracted child")
    parser.add_argument(
        "--clear", type=int, default=30, help="games with clear answers, timed with the voice"
    )
    parser.add_argument("--length", choices=["full", "quick"], default="full")
    args = parser.parse_args()
    voice = load_voice(None)

    print(
        "game | words: median, 90th percentile | minutes: median, longest | ended, goodnight, unagreed moves"
    )
    for game, gentle in product(("hedgehog", "sparrows"), (False, True)):
        clear = list(playthroughs(game, gentle, args.length, args.clear, garbled=0, silent=0, off_topic=0))
        words = [len(reply.said.split()) for run in clear for reply in after_first_round(run.replies)]
        lengths = [minutes(voice, run) for run in clear]
        ended = unagreed = 0
        for run in playthroughs(game, gentle, args.length, args.distracted):
            ended += run.replies[-1].asking == "again"
            unagreed += len(run.unagreed)
        print(
            f"{game}{' gentle' * gentle} | "
            f"{statistics.median(words):.0f}, {statistics.quantiles(words, n=10)[-1]:.0f} | "
            f"{statistics.median(lengths):.1f}, {max(lengths):.1f} | "
            f"{ended}, {args.distracted - ended}, {unagreed}",
            flush=True,
        )


if __name__ == "__main__":
    main()
