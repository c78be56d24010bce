"""How much of a second and a third game is in words that the child has not heard yet.

Names, fruit, patients, colours, chicks, places and numbers are masked, so a changed number is not new.

Run from the checkout: .venv/bin/python -m benchmarks.second_game
"""

import argparse
import re
from collections import Counter
from itertools import product
from random import Random

from voicehost import Host
from voicehost.speech.synthesis.sentences import sentences

GAMES = ("hedgehog", "sparrows")
FAMILIES = (("Mia",), ("Mia", "Ben"))
COUNTS = ("sentences", "words", "distinct")
_MASKED = (
    "mia ben teddy apples? pears? robin dormouse red blue green yellow big fluffy tiny "
    "socks flowers pond barn windmill castle no one two three four five six seven eight nine ten "
    r"eleven twelve \w+teen twenty thirty"
)
_SLOT = rf"(?:(?:an?|the) )?(?:{'|'.join(_MASKED.split())})"
_RUN_OF_SLOTS = re.compile(rf"\b{_SLOT}(?: (?:and |or )?{_SLOT})*\b")


def masked(sentence):
    """A list counts as one value, and punctuation and plurals do not count."""
    plain = " ".join(re.findall(r"[a-z']+", sentence.lower()))
    return re.sub(r"(?<=_ )(worm|chick|fruit|time)s\b", r"\1", _RUN_OF_SLOTS.sub("_", plain))


def one_game(host, reply, whims):
    """Each sentence up to the next "play again?", for a child who picks any of the choices."""
    replies = [reply]
    while replies[-1].asking != "again":
        replies.append(host.say(whims.choice(replies[-1].choices).phrase))
    return [each for reply in replies for line in reply.lines for each in sentences(line.text)]


def three_games(game, players, gentle, next_day, seed):
    whims, host = Random(seed), None
    for day in range(3):
        if host and not next_day:
            yield one_game(host, host.say("play again"), whims)
            continue
        memory = host.memory if host else {}
        host = Host(game, players=players, gentle=gentle, seed=seed + 1000 * day, memory=memory)
        yield one_game(host, host.start(), whims)


def new_shares(game, players, gentle, next_day, families):
    """For the second game and the third, the share by each count that no earlier game spoke."""
    new, spoken = Counter(), Counter()
    for seed in range(families):
        heard = set()
        for number, said in enumerate(three_games(game, players, gentle, next_day, seed), 1):
            for sentence in said:
                for count, size in (("sentences", 1), ("words", len(sentence.split()))):
                    spoken[number, count] += size
                    new[number, count] += size * (masked(sentence) not in heard)
            distinct = set(map(masked, said))
            spoken[number, "distinct"] += len(distinct)
            new[number, "distinct"] += len(distinct - heard)
            heard |= distinct
    return [[new[number, count] / spoken[number, count] for count in COUNTS] for number in (2, 3)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--families", type=int, default=20, help="for each row; each plays three games")
    families = parser.parse_args().families
    print(f"game | children | when | second game: {', '.join(COUNTS)} | third game")
    for game, gentle, players, next_day in product(GAMES, (False, True), FAMILIES, (False, True)):
        shares = new_shares(game, players, gentle, next_day, families)
        print(
            f"{game}{' gentle' * gentle} | {len(players)} | {'next day' if next_day else 'one sitting'} |",
            " | ".join(", ".join(f"{share:.0%}" for share in each) for each in shares),
            flush=True,
        )


if __name__ == "__main__":
    main()
