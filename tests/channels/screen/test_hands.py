"""Drumming, patting, leaning and gripping, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.screen import make_board
from voicehost import Host

pytestmark = pytest.mark.slow

GRASS = (12, 560)
# The picture goes on, but the finger never rests for long enough.
NEVER_REST = """(wait) => addEventListener("pointerup", () => {
  document.body.getAnimations().find(({ id }) => id === wait).pause();
})"""


@pytest.fixture
def orchard(screen, open_tablet):
    """Mia has an apple and a pear in hand."""
    board = make_board(
        screen, Host("hedgehog", players=["Mia", "Ben"], first="Mia", chance={"dice": ["both"] * 3})
    )
    board.say("roll")
    tablet = open_tablet(board.page.url)
    tablet.wait_for_answers()
    return board, tablet


def moves_made(board, tablet):
    """Since the roll. An answer that is on its way keeps the buttons off."""
    tablet.wait_for_answers()
    return board.conversation.turn.number - 2


def drum(tablet, place, times):
    with tablet.without_a_pause():
        for _ in range(times):
            tablet.tab.touchscreen.tap(*place)


def test_patting_the_hedgehog_gives_him_nothing_however_slowly(orchard):
    board, tablet = orchard
    for taps in (12, 2, 1, 1):
        drum(tablet, tablet.middle_of(".walker .gait"), taps)
    assert moves_made(board, tablet) == 0


def test_fruit_is_carried_to_him_or_to_the_players_card_and_nowhere_else(orchard):
    board, tablet = orchard
    for fruit, place, moves in (
        ("pear", ".robin", 0),
        ("pear", ".walker", 1),
        ("apple", "[aria-current]", 2),
    ):
        start = tablet.middle_of(f"[data-held={fruit}]")
        tablet.carry(start, tablet.middle_of(place))
        assert moves_made(board, tablet) == moves
        assert moves or tablet.middle_of(f"[data-held={fruit}]") == pytest.approx(start, abs=8)
    facts = board.conversation.reply.facts
    assert (facts["brush.pears"], facts["Mia.apples"]) == (3, 1)


def test_a_tap_or_two_chooses_a_bird_but_patting_does_not(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"]))
    tablet = open_tablet(board.page.url)
    for taps, asking in ((5, "bird"), (2, "landscape")):
        tablet.wait_for_answers()
        drum(tablet, tablet.middle_of("[data-bird=red] .parent"), taps)
        tablet.wait_for_answers()
        assert board.conversation.reply.asking == asking


def test_a_child_who_goes_straight_from_poking_to_a_button_is_answered_at_the_pause(orchard):
    board, tablet = orchard
    places = tablet.middle_of(".robin"), *[tablet.centre_of(1)] * 4
    with tablet.without_a_pause():
        for place in places:
            tablet.tab.touchscreen.tap(*place)
    assert (moves_made(board, tablet), board.conversation.reply.intent) == (1, "give")


def test_only_the_die_rolls_and_drumming_on_it_rolls_once(orchard):
    board, tablet = orchard
    board.say("keep the apple", "keep the pear")
    tablet.settle(4)
    for place in (".walker .gait", ".robin", "[data-heap=tree] .apple", "[data-heap=box]"):
        tablet.tap_on(place)
    assert moves_made(board, tablet) == 2
    drum(tablet, tablet.middle_of("#board .die"), 6)
    assert (moves_made(board, tablet), board.conversation.reply.intent) == (3, "roll")


@pytest.mark.parametrize(("wait", "buttons"), [("pause", [1, 0, 1, 0]), ("spot", [1, 1, 1, 1])])
def test_drumming_on_the_buttons_or_slow_tapping_on_one_answers_once(orchard, wait, buttons):
    board, tablet = orchard
    places = [tablet.centre_of(button) for button in buttons]
    tablet.tab.evaluate(NEVER_REST, wait)
    for place in places:
        tablet.tab.touchscreen.tap(*place)
        tablet.wait_until('#answers [aria-disabled="false"]')
    assert board.conversation.turn.number == 3


def test_with_both_fruits_in_hand_the_one_that_is_touched_is_kept(orchard):
    board, tablet = orchard
    tablet.tap_on("[data-held=pear]")
    tablet.settle(3)
    facts = board.conversation.reply.facts
    assert (facts["Mia.pears"], facts["Mia.apples"], tablet.picture()["hand.apples"]) == (1, 0, 1)


def test_two_hands_a_palm_a_finger_that_stays_and_a_stroke_do_nothing(orchard):
    board, tablet = orchard
    keep, give, apple = tablet.centre_of(0), tablet.centre_of(1), tablet.middle_of("[data-held]")
    gestures = [
        [("Start", {0: keep, 1: give}, {}), ("End", {}, {})],
        [
            ("Start", {0: GRASS}, {}),
            ("Start", {0: GRASS, 1: give}, {}),
            ("End", {1: give}, {}),
            ("End", {}, {}),
        ],
        [("Start", {0: give}, {"radius": 60}), ("End", {}, {})],
        [("Start", {0: apple}, {"radius": 60}), ("End", {}, {})],
        [("Start", {0: give}, {}), ("End", {}, {"after": 3})],
        [("Start", {0: apple}, {}), ("Move", {0: (apple[0] - 45, apple[1])}, {}), ("End", {}, {})],
    ]
    for gesture in gestures:
        with tablet.without_a_pause():
            for kind, fingers, how in gesture:
                tablet.touch(kind, fingers, **how)
        assert moves_made(board, tablet) == 0, gesture


def test_a_long_sliding_press_is_one_answer_even_with_a_thumb_holding_the_tablet(orchard):
    board, tablet = orchard
    x, y = tablet.centre_of(1)
    tablet.touch("Start", {0: GRASS})
    tablet.wait_for_answers()
    tablet.touch("Start", {0: GRASS, 1: (x, y)}, after=5)
    tablet.touch("Move", {0: GRASS, 1: (x + 40, y)})
    tablet.touch("End", {1: (x + 40, y)}, after=1)
    tablet.settle(3)
    tablet.touch("End")
    assert (moves_made(board, tablet), board.conversation.reply.intent) == (1, "give")


def test_the_bell_hears_even_a_slap_in_the_midst_of_drumming(orchard):
    board, tablet = orchard
    bell = tablet.centre_of("grown_up")
    with tablet.without_a_pause():
        tablet.touch("Start", {0: GRASS})
        tablet.touch("Start", {0: GRASS, 1: bell}, radius=60)
        tablet.touch("End")
    tablet.settle(3)
    assert board.conversation.reply.help == "checking"


def test_an_ending_is_left_to_be_seen_and_leads_plainly_to_the_other_game(screen, open_tablet):
    board = make_board(screen, Host("hedgehog", players=["Mia"], chance={"dice": ["robin"] * 3}))
    board.say("roll", "roll", "roll")
    tablet = open_tablet(board.page.url)
    no = tablet.centre_of(1)
    with tablet.without_a_pause():
        tablet.tab.touchscreen.tap(*no)
        tablet.wait_until('#plate[data-plate="dozing"]')
        expect(tablet.tab.locator("#answers button")).to_have_count(0)
    tablet.tap("choose game sparrows")
    tablet.settle(6)
    assert board.conversation.reply.asking == "bird"


def test_a_storys_last_page_is_heard_out_before_another_is_offered(screen, open_tablet):
    board = make_board(screen, Host(players=["Mia"]), voiced=True)
    board.say("tell me The Bridge with an Itch", "feather")
    tablet = open_tablet(board.page.url)
    tablet.settle(3)
    assert board.say("robin").asking == "story_end"
    board.conversation.notify(lambda watcher: watcher.speaking(board.conversation.turn, 1))
    tablet.settle(4)
    tablet.tab.evaluate("document.body.animate(null, 10000).finished.then(() => true)")
    expect(tablet.tab.locator("#answers button")).to_have_count(0)
    board.conversation.notify(lambda watcher: watcher.listening(board.conversation.turn))
    assert [label for label, _ in tablet.answers()] == ["Yes", "No"]
