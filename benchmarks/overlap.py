"""What `serve` hears when a speaker opens its microphone before the reply has ended.

The voices are synthetic and the room is simulated. `python -m benchmarks.overlap [--replies N] [--room NAME]`
"""

import argparse
import random
from contextlib import closing

import numpy as np
import soxr

from benchmarks.calls_over_the_host import CALLS
from benchmarks.whole_reply import perform
from tests.support.piper_voices import ChildVoice, SingleTake, load_voice
from tests.support.room import ROOMS, Room
from voicehost import Host
from voicehost.speech.audio import RATE, VOICE_RATE
from voicehost.speech.echo.early_turn import EarlyTurn
from voicehost.speech.echo.overlap import ending_of
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.synthesis.synthesiser import Synthesiser

OVERLAPS = (0.0, 0.15, 0.3, 0.6, 1.0)
ANSWERS_AFTER = 0.1


def questions(count):
    """Each from another game, with an answer to it."""
    for seed in range(100, 100 + count):
        rng = random.Random(seed)
        host = Host(("hedgehog", "sparrows")[seed % 2], players=["Ben"], seed=seed)
        reply = host.start()
        for _ in range(rng.randrange(1, 8)):
            reply = host.say(rng.choice(reply.choices).phrase)
        yield reply, rng.choice(reply.choices).phrase


def in_the_room(sound, room):
    """The microphone, and where in it the reply ends."""
    played = soxr.resample(sound[-3 * VOICE_RATE :], VOICE_RATE, RATE)
    end = len(played) + round(room.acoustics.delay * RATE)
    played = np.pad(played, (0, 4 * RATE))
    return np.concatenate([room.hear(played[at : at + 1600]) for at in range(0, len(played), 1600)]), end


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--replies", type=int, default=20)
    parser.add_argument("--room", choices=ROOMS, default="bedroom")
    args = parser.parse_args()
    recogniser, child = load_recogniser("moonshine"), ChildVoice(semitones=10)
    counts = np.zeros((len(OVERLAPS), 3, 2), int)

    def hear(audio, menu, endings):
        turn = EarlyTurn(Listener(recogniser, menu), 12, endings)
        turn.feed(audio, last=True)
        return turn.heard

    with closing(Synthesiser(SingleTake(load_voice()))) as synthesiser:
        for seed, (reply, phrase) in enumerate(questions(args.replies)):
            sound, menu = np.concatenate(list(perform(reply.parts, synthesiser))), reply.menu
            echo, end = in_the_room(sound, Room(ROOMS[args.room], seed))
            answer = np.pad(child.say(phrase), (end + round(ANSWERS_AFTER * RATE), len(echo)))[: len(echo)]
            call = child.say(f"{CALLS[seed % len(CALLS)]}!") / 2
            for row, overlap in zip(counts, OVERLAPS, strict=True):
                start = end - round(overlap * RATE)
                for column, endings in enumerate(([], [ending_of(sound)])):
                    row[0, column] += hear(echo[start:], menu, endings).kind != "silence"
                    heard = hear((echo + answer)[start:], menu, endings)
                    is_right = menu.read(heard.text).meaning == menu.read(phrase).meaning
                    row[1, column] += heard.kind == "words" and is_right
                    heard = hear(
                        echo[start:] + np.pad(call, (800, len(echo)))[: len(echo) - start], menu, endings
                    )
                    row[2, column] += menu.read(heard.text).urgency > 0
    print(f"Of {args.replies} replies, without the filter and with it")
    print("| Overlap | Heard itself | A quick answer was right at once | A call over it was caught |")
    print("|---|---|---|---|")
    for overlap, row in zip(OVERLAPS, counts, strict=True):
        print(f"| {overlap:g} s |", *(f"{without} → {with_it} |" for without, with_it in row))


if __name__ == "__main__":
    main()
