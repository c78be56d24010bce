"""One question and its answer through every speech library, as a program of its own."""

import sys
from functools import cache

import numpy as np

from tests.support.fixed_words import choosing_host
from tests.support.piper_voices import load_voice
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from voicehost import Host
from voicehost.speech.echo.canceller import BLOCK, EchoCanceller
from voicehost.speech.recognition.loading import load_recogniser


def main(answer):
    voice = load_voice()
    voice.render = cache(voice.render)
    room = Timeline(choosing_host("", "Well?"), voice, load_recogniser("moonshine"), ROOMS["headphones"])
    room.on_reply = lambda turn: room.turn_taking.stop()
    room.run(room.say(1.5, np.load(answer)) + 1)
    print("spoke:", room.sounding(0, 1.5) > 0.1)
    # An emulator is too slow for a question long enough to start the canceller, so it is tried apart.
    played, canceller = room.played[: 20 * BLOCK].reshape(-1, BLOCK), EchoCanceller()
    print("cancelled:", np.std([canceller.cancel(block / 2, block) for block in played]) < played.std() / 4)
    print("heard:", *(heard.text for heard in room.heard))
    print("meant:", Host(meaning=True).say("there's smoke coming under my door").asking)


if __name__ == "__main__":
    main(sys.argv[1])
