"""Fingers, keys and dropped connections, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.conversations import noting
from tests.support.screen import NOTE_TONES, make_board
from voicehost import Host
from voicehost.dialogue.events import News

pytestmark = pytest.mark.slow

NOTE_SOCKETS = """
window.sockets = [];
window.EventSource = class extends EventSource { constructor(url) { super(url); sockets.push(this); } };
"""


def cut_off(tablet):
    tablet.context.set_offline(True)
    tablet.tab.evaluate("sockets.at(-1).dispatchEvent(new Event('error'))")
    tablet.wait_until('#host[data-state="offline"]')


@pytest.fixture
def board(screen):
    return make_board(screen, Host("hedgehog", players=["Mia"], chance={"dice": ["apple"] * 9}))


def test_a_second_tap_that_lands_on_the_next_questions_button_is_ignored(screen, open_tablet):
    board = make_board(screen, Host())
    tablet = open_tablet(board.page.url)
    place = tablet.centre_of(0)
    tablet.set_speed(0)
    tablet.tab.touchscreen.tap(*place)
    tablet.wait_until('[data-button="2"]')
    tablet.tab.touchscreen.tap(place[0] - 30, place[1])
    tablet.set_speed(25)
    tablet.tap(1)
    tablet.settle(3)
    assert (board.conversation.turn.number, board.conversation.reply.intent) == (3, "choose")


def test_no_answer_is_on_offer_until_its_picture_has_caught_up(board, open_tablet):
    tablet = open_tablet(board.page.url)
    place = tablet.centre_of(0)
    tablet.set_speed(0)
    tablet.tab.touchscreen.tap(*place)
    expect(tablet.tab.locator("#heard")).to_contain_text("roll")
    expect(tablet.tab.locator("#answers button")).to_have_count(0)
    tablet.tab.touchscreen.tap(*tablet.middle_of(".walker"))
    tablet.tab.keyboard.press("1")
    tablet.set_speed(25)
    tablet.wait_for_answers()
    assert (board.conversation.turn.number, tablet.picture()["hand.apples"]) == (2, 1)


def test_the_lobbys_animals_choose_their_games_and_the_arrow_goes_back(screen, open_tablet):
    board = make_board(screen, Host())
    tablet = open_tablet(board.page.url)
    tablet.tap_on('[data-game="sparrows"] > g')
    tablet.settle(2)
    tablet.tap(1)
    tablet.settle(3)
    for number, (back, asking) in enumerate([("undo", "players"), ("other_game", "game")], 4):
        tablet.tap(back)
        tablet.settle(number)
        assert board.conversation.reply.asking == asking


@pytest.mark.parametrize(
    ("shelf", "asked", "said"),
    [
        ("changing", "choose bridges 3", "three bridges"),
        ("seating", "teddy_joins", "Teddy is playing"),
        ("listening", "story", "story"),
        ("stories", "story title story.bridge", "The Bridge with an Itch"),
    ],
)
def test_the_toy_box_holds_the_rest(board, open_tablet, shelf, asked, said):
    tablet = open_tablet(board.page.url)
    tablet.wait_for_answers()
    tablet.ask_for(shelf, asked)
    tablet.settle(2)
    expect(tablet.tab.locator("#room")).to_be_hidden()
    assert board.conversation.reply.intent == asked.split()[0]
    assert said in board.conversation.reply.said or board.conversation.reply.asking == "story_page"


def test_a_hint_marks_its_answer_and_covers_nothing(board, open_tablet):
    board.say("roll")
    tablet = open_tablet(board.page.url)
    tablet.tap("hint")
    tablet.wait_until('[data-button="1"] .hint')
    assert tablet.tab.locator(".hint, .walker.hinted").count() == 2
    tablet.tab.set_viewport_size({"width": 720, "height": 390})
    tablet.wait_until('#board[viewBox$=" 780"] .walker.hinted')
    expect(tablet.tab.locator("#thought svg, #cameo svg")).to_have_count(0)
    tablet.tap_on(".hint")
    tablet.settle(4)
    assert board.conversation.reply.intent == "give"


def test_the_bell_stays_put_and_two_quick_taps_call(screen, open_tablet):
    calls = []
    board = make_board(screen, Host("sparrows", players=["Mia"]), alert=noting(calls))
    tablet = open_tablet(board.page.url)
    tablet.settle(1)
    place = tablet.centre_of("grown_up")
    tablet.set_speed(0)
    tablet.tab.touchscreen.tap(*place)
    tablet.tab.touchscreen.tap(*place)
    tablet.set_speed(25)
    tablet.settle(3)
    # A button dips while it is pressed, and Chromium keeps it so for a moment after a tap.
    tablet.wait_until("#bell:not(:active)")
    assert (len(calls), tablet.centre_of("grown_up")) == (1, place)
    for number, news in enumerate(("failed", "sent", "coming"), 4):
        board.conversation.send(News(news))
        tablet.settle(number)
        assert tablet.picture()["plate"] == news


def test_with_no_link_the_bell_rings_here_shows_that_it_failed_and_is_sent_later(board, open_tablet):
    tablet = open_tablet(board.page.url, script=NOTE_SOCKETS + NOTE_TONES)
    tablet.settle(1)
    cut_off(tablet)
    tablet.tap("grown_up")
    expect(tablet.tab.locator("#unreachable")).to_be_visible()
    assert tablet.tab.evaluate("tones") > 0
    expect(tablet.tab.locator("#said")).to_be_empty()
    tablet.context.set_offline(False)
    tablet.settle(2)
    assert board.conversation.reply.help == "checking"
    expect(tablet.tab.locator("#unreachable")).to_be_hidden()
    tablet.forgive_lost_links()


def test_the_keyboard_plays_and_keeps_its_place(board, open_tablet):
    tablet = open_tablet(board.page.url)
    tablet.centre_of(0)
    tablet.tab.keyboard.press("Tab")
    tablet.tab.keyboard.press("Enter")
    tablet.settle(2)
    expect(tablet.tab.get_by_role("button", name="Keep the apple")).to_be_focused()
    tablet.centre_of(1)
    tablet.tab.keyboard.press("2")
    tablet.settle(3)
    assert board.conversation.reply.intent == "give"


def test_the_keyboard_finds_a_book_and_presses_nothing_behind_the_shelves(board, open_tablet):
    tablet = open_tablet(board.page.url)
    tablet.centre_of("repeat")
    tablet.tab.focus("#more")
    for key in ("Enter", "1", *["Tab"] * 6, "Enter"):
        tablet.tab.keyboard.press(key)
    tablet.settle(2)
    assert board.conversation.reply.intent == "story"
    expect(tablet.tab.locator("#more")).to_be_focused()


def test_a_child_who_cannot_shout_can_ring_for_a_grown_up(screen, open_tablet):
    calls, host = [], Host("sparrows", players=["Mia"])
    tablet = open_tablet(make_board(screen, host, alert=noting(calls)).page.url, script=NOTE_TONES)
    tablet.tap("grown_up")
    tablet.settle(2)
    expect(tablet.tab.locator("#thought.urgent svg")).to_be_visible()
    assert (calls, tablet.tab.evaluate("tones")) == ([], 0)
    assert [label for label, _ in tablet.answers()] == ["a drink", "the toilet", "a cuddle", "Yes", "No"]
    tablet.tap_on("#thought svg")
    tablet.settle(3)
    assert len(calls) == 1
    assert tablet.tab.evaluate("tones") > 0
    assert tablet.picture()["plate"] == "grown_up"


def test_a_reload_comes_back_to_the_same_picture(board, open_tablet):
    tablet = open_tablet(board.page.url)
    board.say("roll", "keep it", "roll")
    tablet.settle(4)
    before = tablet.picture(), tablet.answers()
    tablet.tab.reload()
    tablet.settle(4)
    assert (tablet.picture(), tablet.answers()) == before
    assert before[0]["Mia.apples"] == before[0]["hand.apples"] == 1


def test_a_lost_connection_shows_and_then_catches_up(board, open_tablet):
    tablet = open_tablet(board.page.url, script=NOTE_SOCKETS)
    tablet.settle(1)
    cut_off(tablet)
    board.say("roll", "keep it", "roll")
    tablet.context.set_offline(False)
    tablet.settle(4)
    tablet.tap(0)
    tablet.settle(5)
    assert tablet.picture()["Mia.apples"] == 2
    tablet.forgive_lost_links()


def test_the_nights_offer_and_the_comforts_of_a_wait_can_be_tapped(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"], notify=False))
    tablet = open_tablet(board.page.url)
    for number, words, count in (
        (3, ("goodnight", "I can't sleep"), 3),
        (6, ("I fell out of bed", "okay"), 4),
    ):
        board.say(*words)
        tablet.settle(number)
        assert [is_drawn for _, is_drawn in tablet.answers()] == [True] * count
        tablet.tap(0)
        tablet.settle(number + 1)
        assert board.conversation.reply.lines[0].id == ("lullaby" if count == 3 else "soothe")
