"""A child who touches everything, through every variant, in Chromium. The fixture fails on any page error."""

from random import Random

import pytest

from tests.support.screen import PHONE, expected_picture, make_board
from voicehost import Host
from voicehost.games.registry import installed_games

pytestmark = pytest.mark.slow

QUICK = {"length": "quick"}
PLAYERS = (["Mia"], ["Mia", "Ben"])


def variants():
    """Each value of each option, alone or with company by turns; and gentle play, and the real box."""
    for game, rules in installed_games().items():
        quick = QUICK if "length" in rules.OPTIONS else {}
        unusual = [{name: each} for name, values in rules.OPTIONS.items() for each in values[1:]]
        for options in unusual or [{}]:
            yield game, {"options": quick | options}
        if not rules.SMALL_GAME:
            yield from ((game, {"options": quick, manner: True}) for manner in ("gentle", "own_box"))


@pytest.mark.parametrize(("seed", "variant"), list(enumerate(variants())), ids=str)
def test_every_variant_is_poked_to_its_end_and_the_picture_stays_true(screen, open_tablet, seed, variant):
    (game, settings), finger = variant, Random(seed)
    players = PLAYERS[0 if installed_games()[game].SMALL_GAME else seed % 2]
    board = make_board(screen, Host(game, players=players, first="Mia", seed=seed, meaning=False, **settings))
    tablet = open_tablet(board.page.url, size=PHONE if seed % 3 else PHONE[::-1])
    for _ in range(200):
        tablet.wait_for_answers()
        reply = board.conversation.reply
        if reply.asking == "again":
            return
        if not installed_games()[game].SMALL_GAME:
            picture, expected = tablet.picture(), expected_picture(reply)
            assert {name: picture[name] for name in expected} == expected
        if finger.random() < 0.8:
            tablet.tap(finger.randrange(len(reply.choices)))
        tablet.poke(finger, "#stage")
    pytest.fail("the game never ended")


@pytest.mark.parametrize("seed", range(2))
def test_tapping_anywhere_at_all_breaks_nothing(screen, open_tablet, seed):
    board, finger = make_board(screen, Host(seed=seed, meaning=False, notify=False)), Random(seed)
    tablet = open_tablet(board.page.url)
    for _ in range(120):
        tablet.wait_until('body:not(.tapping) #stage[aria-busy="false"]')
        tablet.poke(finger, finger.choice(["body", "#answers", "#answers", "footer"]))
    assert board.conversation.turn.number > 10 and board.conversation.reply.asking


def test_teddy_flies_after_a_lone_childs_last_worm_is_refused(screen, open_tablet):
    host = Host("sparrows", players=["Mia"], options={"variant": "race"} | QUICK, seed=0, meaning=False)
    board, finger = make_board(screen, host), Random(0)
    tablet = open_tablet(board.page.url)
    events = []
    while (reply := board.conversation.reply).asking != "again" and events[:1] != ["spurned_race"]:
        is_last_worm = reply.facts["Mia.worms"] == 1
        if is_last_worm:
            tablet.settle(board.conversation.turn.number)
        scenes = board.say(finger.choice(reply.choices).phrase).scenes
        events = [scene.event for scene in scenes] if is_last_worm else []
    tablet.settle(board.conversation.turn.number)
    assert events[0] == "spurned_race" and "flew" in events
