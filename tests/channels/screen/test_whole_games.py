"""Whole games by tapping, against the real command. A second host with the same seed gives the facts."""

import random
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.screen import expected_picture
from voicehost import Host

pytestmark = pytest.mark.slow

# A child touches the thing itself, where there is one.
PLACES = {
    "roll": "#board .die",
    "keep": '[data-held="{fruit}"]',
    "fly": '[data-bird="{bird}"] .upright',
    "call_out": "#board .die",
    "feed": '[data-pick="{chick}"]',
}


@contextmanager
def playing(*flags):
    command = [sys.executable, "-m", "voicehost", "play", "--text", "--screen", *flags]
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().removeprefix("screen: ").strip()
        finally:
            process.kill()


def tap_through(open_tablet, flags, twin, choose):
    """Play to the end, then tap no. Returns the last reply of the game, and the questions on the way."""
    with playing(*flags) as (process, url):
        tablet, reply, asked = open_tablet(url), twin.start(), []
        while True:
            asked.append(reply.asking)
            tablet.settle(len(asked))
            picture, expected = tablet.picture(), expected_picture(reply)
            assert {name: picture[name] for name in expected} == expected
            other_games = reply.asking == "again"
            assert [is_drawn for _, is_drawn in tablet.answers()] == [True] * (
                len(reply.choices) + other_games
            )
            assert tablet.tab.text_content("#said") == reply.said
            if reply.asking == "again":
                break
            index = choose(reply)
            if place := PLACES.get(reply.choices[index].intent):
                tablet.tap_on(place.format(**reply.choices[index].slots))
            else:
                tablet.tap(index)
            reply = twin.say(reply.choices[index].phrase)
        tablet.tap([choice.intent for choice in reply.choices].index("no"))
        tablet.wait_until('#plate[data-plate="dozing"]')
        assert process.poll() is None
        tablet.tab.goto("about:blank")
    return reply, set(asked)


def at_random(seed, **fixed):
    dice = random.Random(seed)
    return lambda reply: fixed[reply.asking] if reply.asking in fixed else dice.randrange(len(reply.choices))


def test_hedgehog_from_the_lobby_to_a_win(open_tablet):
    twin = Host(seed=5, options={"bridges": 3}, notify=False)
    end, asked = tap_through(
        open_tablet, ["--seed", "5", "--bridges", "3"], twin, at_random(0, game=0, players=1)
    )
    assert asked >= {"players", "first", "roll", "keep_or_give", "bridge"}
    assert end.facts["outcome"] == "won"
    assert end.facts["box"] > 0


def test_hedgehog_lost_by_keeping_everything(open_tablet):
    twin = Host("hedgehog", players=["Mia"], seed=1, options={"variant": "helper"}, notify=False)
    flags = ["hedgehog", "--players", "Mia", "--seed", "1", "--variant", "helper"]
    end, _ = tap_through(open_tablet, flags, twin, lambda reply: 0)
    assert end.facts["outcome"] == "lost"


def test_sparrows_from_the_lobby_to_a_win(open_tablet):
    end, asked = tap_through(
        open_tablet, ["--seed", "4"], Host(seed=4, notify=False), at_random(0, game=1, players=2)
    )
    assert asked >= {"game", "players", "first", "bird", "landscape", "chick"}
    assert end.facts["outcome"] == "won"


def test_a_gentle_worm_race_against_teddy(open_tablet):
    twin = Host("sparrows", players=["Mia"], seed=2, options={"variant": "race"}, gentle=True, notify=False)
    flags = ["sparrows", "--players", "Mia", "--seed", "2", "--variant", "race", "--gentle"]
    end, _ = tap_through(open_tablet, flags, twin, at_random(0))
    assert 0 in (end.facts["Mia.worms"], end.facts["Teddy.worms"])


@pytest.mark.parametrize(("game", "question"), [("hedgehog", "fell"), ("sparrows", "ate")])
def test_keeping_count_for_the_real_box(open_tablet, game, question):
    twin = Host(game, players=["Mia"], seed=0, own_box=True, notify=False)
    flags = [game, "--players", "Mia", "--seed", "0", "--own-box"]
    end, asked = tap_through(open_tablet, flags, twin, at_random(0))
    assert question in asked
    assert end.facts["outcome"] == "lost"
