"""Memory over ten games in a row, in one process, with real speech both ways and an echo. Linux only.

The clock is scripted, so it takes minutes and not an hour. The figures include the synthetic child's voice.
"""

import argparse
import os
import re
import sys
import tempfile
from concurrent.futures import wait
from functools import lru_cache
from pathlib import Path

from benchmarks.hearing_cases import print_table
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from voicehost import Host
from voicehost.runtime.speech_engines import open_synthesiser
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.storage.config import Config


def megabytes(name):
    return round(int(re.search(rf"{name}:\s+(\d+)", Path("/proc/self/status").read_text())[1]) * 1024 / 1e6)


class Evening(Timeline):
    """A child who plays the two games by turns, and a timeline that uses the real render cache."""

    def __init__(self, synthesiser, games):
        super().__init__(Host(seed=1, meaning=True), None, load_recogniser("moonshine"), ROOMS["bedroom"])
        self.rows = []
        self._synthesiser, self._games = synthesiser, games
        self._say = lru_cache(100)(ChildVoice().say)
        self._playing = False

    def order(self, sentence, speed, rank=0):
        future = self._synthesiser.order(sentence, speed, rank)
        wait([future])
        return future

    def prepare(self, lines):
        return list(wait(self._synthesiser.prepare(lines)).done)

    def listening(self, turn):
        for record in (self._played, self.parts, self.inputs):
            record.clear()
        reply = self.conversation.reply
        if turn != self.conversation.turn:
            return
        if reply.asking == "again" and self._playing:
            self.rows.append(
                [len(self.rows) + 1, reply.game, turn.number, megabytes("VmRSS"), megabytes("VmHWM")]
            )
            print(*self.rows[-1], file=sys.stderr)
            if len(self.rows) == self._games:
                self.turn_taking.stop()
        if reply.asking != "confirm":
            self._playing = reply.facts.get("outcome") == "playing"
        game = ("doctor hedgehog", "spunky sparrows")[len(self.rows) % 2]
        fixed = {"game": game, "again": game, "players": "just me", "dozing": "let's play"}
        words = fixed.get(reply.asking) or reply.choices[0].phrase
        # A phrase that was misheard is said afresh.
        if reply.intent is None:
            self._say.cache_clear()
        self.say(self.now + 0.4, self._say(f"{words}.", speed=0.8))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    with (
        tempfile.TemporaryDirectory() as os.environ["VOICEHOST_HOME"],
        open_synthesiser(Config()) as synthesiser,
    ):
        evening = Evening(synthesiser, games).run(games * 3600)
    print_table(["game", "which", "turns so far", "resident MB", "peak MB"], evening.rows)


if __name__ == "__main__":
    main()
