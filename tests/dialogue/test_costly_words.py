"""Which words must be heard most surely: those that end, leave or put aside a game."""

import pytest

from voicehost import Host
from voicehost.dialogue.effects import Save
from voicehost.dialogue.events import Start

PLAYING, LOST = ["apple"], ["robin"] * 3


@pytest.mark.parametrize(
    ("dice", "lead_up", "words", "is_costly"),
    [
        (PLAYING, ["roll"], "stop", True),
        (PLAYING, ["roll"], "goodbye", True),
        (PLAYING, ["roll"], "Ben is leaving", True),
        (PLAYING, ["roll"], "keep it", False),
        (PLAYING, ["roll"], "goodnight", False),
        (PLAYING, ["roll"], "I can't breathe", False),
        # The host asks before it leaves a game, and a yes to that is a second look.
        (PLAYING, ["roll", "keep"], "play sparrows", False),
        (PLAYING, ["roll", "keep", "play sparrows"], "yes", False),
        (LOST, ["roll"] * 3, "no", True),
        (LOST, ["roll"] * 3, "yes", False),
    ],
)
def test_what_is_costly(dice, lead_up, words, is_costly):
    host = Host("hedgehog", players=["Mia", "Ben"], first="Mia", chance={"dice": dice})
    reply = [host.say(text) for text in lead_up][-1]
    facts = reply.facts
    assert reply.menu.is_costly(words) == is_costly
    assert host.say("whose turn is it").facts == facts


def test_turning_down_a_saved_game_is_costly():
    host = Host("hedgehog", players=["Mia"], chance={"dice": PLAYING})
    host.say("roll")
    saved = [effect.saved for effect in host.say("keep").effects if isinstance(effect, Save)]
    reply = Host().handle(Start(saved=saved))
    assert (reply.asking, reply.menu.is_costly("no"), reply.menu.is_costly("yes")) == ("resume", True, False)


def test_saying_it_again_is_the_second_look():
    host = Host("hedgehog", players=["Mia"])
    assert host.start().menu.is_costly("goodbye")
    assert not host.unsure("goodbye").menu.is_costly("goodbye")
    assert host.unsure("whose turn is it").menu.is_costly("goodbye")
