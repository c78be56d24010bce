"""A simulated child, in text: some answers garbled, some silent, some about something else."""

import random
from dataclasses import dataclass, field

from voicehost.games import engine
from voicehost.games.game import Move

OFF_TOPIC = [
    "my pyjamas are blue",
    "I saw a big dog at the park",
    "we had apple pie for tea",
    "why is the sky so high",
    "my sock has a hole in it",
    "Granny keeps chickens",
    "I can run faster than a car",
    "the cat is on my red blanket",
    "is it nearly my birthday",
    "I had a sausage roll",
]
GARBLE = ["blurble", "fnap ding", "shmoo a wub", "nnngh", "ta ka pim"]
MOST_INPUTS = 2000


@dataclass
class Playthrough:
    replies: list = field(default_factory=list)
    inputs: list = field(default_factory=list)
    """For each reply after the first, what the child did: clear, garbled, silent or off_topic."""
    unagreed: list = field(default_factory=list)
    """Moves that were made though the child neither chose them nor said yes to them."""


def play(host, seed, garbled=0.2, silent=0.1, off_topic=0.1):
    """Until the game has ended or the host has said goodnight."""
    dice, run = random.Random(seed), Playthrough([host.start()])
    kinds = ["garbled", "silent", "off_topic", "clear"]
    weights = [garbled, silent, off_topic, 1 - garbled - silent - off_topic]
    while run.replies[-1].asking not in ("again", "dozing"):
        assert len(run.inputs) < MOST_INPUTS, f"child {seed} is going round in circles"
        before, kind = host.dialogue, dice.choices(kinds, weights)[0]
        reply, agreed = _answer(host, run.replies[-1], kind, dice)
        run.inputs.append(kind)
        run.replies.append(reply)
        run.unagreed += _unagreed(before, host.dialogue, agreed)
    return run


def _answer(host, asked, kind, dice):
    """The reply, and the move that the child meant to make, if any."""
    if kind == "silent":
        return host.silence(), None
    if kind == "off_topic":
        return host.say(dice.choice(OFF_TOPIC)), None
    choices = list(asked.choices)
    choice = dice.choice(choices)
    if kind == "garbled":
        # A wrong guess by the recogniser is the most dangerous kind of garble.
        ways = [host.unheard, lambda: host.say(dice.choice(GARBLE)), lambda: host.unsure(choice.phrase)]
        return dice.choice(ways)(), None
    if asked.asking != "confirm":
        return host.say(choice.phrase), Move(choice.intent, dict(choice.slots))
    if host.dialogue.proposal.guess and dice.random() < 0.5:
        return host.say("no"), None
    return host.say("yes"), "whatever was proposed"


def _unagreed(before, after, agreed):
    if not before.live_game:
        return []
    game = before.live_game
    moves = [
        Move(played.intent, played.slots)
        for played in engine.moves_made(after.game)[len(engine.moves_made(game)) :]
    ]
    movers = [played.player for played in engine.moves_made(after.game)[len(engine.moves_made(game)) :]]
    own = [move for move, mover in zip(moves, movers, strict=True) if mover in game.seats.children]
    if agreed == "whatever was proposed":
        return own[1:]
    return [move for move in own if move not in (agreed, game.DEFAULTS.get(game.state))]
