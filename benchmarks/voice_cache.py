"""How often a reply finds its sound ready, over games with a distracted child.

The synthesiser and its store are real. The voice takes no time, so every guess is ready before the answer:
the column without guesses is the other extreme, of a computer too busy to make any.
"""

import argparse
import tempfile
from collections import Counter
from concurrent.futures import wait
from contextlib import closing
from pathlib import Path

from tests.support.distracted_child import play
from voicehost import Host
from voicehost.runtime.likely_sentences import likely_sentences
from voicehost.speech.synthesis.sentences import sentences
from voicehost.speech.synthesis.synthesiser import Synthesiser
from voicehost.storage.config import Config
from voicehost.storage.takes import Take, TakeStore

FAMILIES = [("Mia",), ("Oliver", "Sophie"), (), ("Jack", "Emma", "Ben")]
GAMES = ("hedgehog", "sparrows")


class InstantVoice:
    checks = False

    def __init__(self):
        self.made = 0

    def key(self, sentence, speed):
        return f"{speed} {sentence}"

    def takes(self, sentence, speed, earlier=None):
        self.made += 1
        yield Take(b"\0\0", True)

    def let_go(self):
        pass


class ForeseeingHost(Host):
    """Notes the guesses that play would make before each answer."""

    def hear(self, heard):
        self.guesses.append(self.reply.outlook.likely_lines())
        return super().hear(heard)


def a_game(players, number, seed):
    host = ForeseeingHost(GAMES[number % 2], players=players, seed=seed)
    host.guesses = [()]
    replies = play(host, seed, garbled=0.08, silent=0.04, off_topic=0.04).replies
    return list(zip(host.guesses, replies, strict=True))


def spoken(game, synthesiser, voice, guessing):
    counts, before = Counter(), voice.made
    for guesses, reply in game:
        wait(synthesiser.prepare(guesses) if guessing else ())
        said = [(text, line.speed) for line in reply.lines for text in sentences(line.text)]
        for rank, sentence in enumerate(said):
            made = voice.made
            synthesiser.order(*sentence).result()
            counts.update(sentences=1, found=voice.made == made, first=rank == 0 and voice.made == made)
        counts["replies"] += bool(said)
    counts["made"] = voice.made - before
    return counts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=6, help="for each family")
    count, totals = parser.parse_args().games, {}
    for family, players in enumerate(FAMILIES):
        games = [a_game(players, number, 1000 * (family + 1) + number) for number in range(count)]
        likely = list(likely_sentences(Config(players=players)))
        for filled, guessing in ((False, False), (False, True), (True, False), (True, True)):
            voice = InstantVoice()
            with (
                tempfile.TemporaryDirectory() as folder,
                closing(Synthesiser(voice, store=TakeStore(Path(folder)))) as synthesiser,
            ):
                synthesiser.fill(likely if filled else (), hurried=True).result()
                for number, game in enumerate(games):
                    first = number // 2 * 2 + 1
                    row = "filled" if filled else f"empty, games {first} and {first + 1}"
                    totals.setdefault((row, guessing), Counter()).update(
                        spoken(game, synthesiser, voice, guessing)
                    )
    for (row, guessing), counts in totals.items():
        print(
            f"{row}, {'with' if guessing else 'without'} guesses: {counts['replies']} replies, "
            f"{counts['first'] / counts['replies']:.1%} of first sentences ready, "
            f"{counts['found'] / counts['sentences']:.1%} of all, "
            f"{counts['made'] / counts['replies']:.2f} made a reply"
        )


if __name__ == "__main__":
    main()
