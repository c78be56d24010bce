"""What the page shows, in Chromium."""

import re
from dataclasses import replace
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.support.screen import PHONE, make_board
from voicehost import Host
from voicehost.language.loading import load_prompts
from voicehost.runtime.conversation import Conversation
from voicehost.storage.saves import SaveStore

pytestmark = pytest.mark.slow

SIZES = [(320, 568), (390, 720), (667, 375), (810, 1080), (1080, 810), (1920, 1000)]
IS_SCENERY = """(points) => points.map(([x, y]) =>
  document.elementsFromPoint(x, y).some((each) => each.matches("#board *")))"""
IS_ON_TOP = """(button) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
NOTE_MOVEMENT = """
window.moved = new Set();
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  if (frames && !frames.opacity) moved.add(this.getAttribute("class"));
  return animate.call(this, frames, timing);
};
"""

CUT_OFF = """() => [...document.querySelectorAll(".name, .label, #captions")]
  .filter((each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 2)
  .map((each) => each.textContent)"""

BRIGHTNESS = """() => [".creature path", "[data-voice=rustle] path"].map((selector) =>
  getComputedStyle(document.querySelector(`#plate [data-game=hedgehog] ${selector}`)).fill
    .match(/\\d+/g).reduce((sum, each) => sum + Number(each), 0))"""

# Each word of a name, and the lines that it takes up.
BROKEN_WORDS = """() => [...document.querySelectorAll("#answers .label")].flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/[^ -]+/g)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word))"""


def hedgehog(*dice, players=("Mia",), **settings):
    return Host("hedgehog", players=players, first=players[0], chance={"dice": dice}, **settings)


def resize(tablet, width, height):
    tablet.tab.set_viewport_size({"width": width, "height": height})
    tablet.tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")


def none_hidden(boxes):
    return all(
        abs(one["x"] - other["x"]) > 0.9 * one["width"] or abs(one["y"] - other["y"]) > one["width"]
        for one, other in combinations(boxes, 2)
    )


def test_the_picture_waits_for_the_voice_and_a_tap_may_interrupt(screen, open_tablet):
    board = make_board(screen, hedgehog("apple"), voiced=True)
    tablet = open_tablet(board.page.url)
    tablet.settle(1)
    rolled, picked = board.say("roll").scenes
    assert rolled.part < picked.part
    board.conversation.notify(lambda watcher: watcher.speaking(board.conversation.turn, rolled.part))
    tablet.wait_until('.die[data-face="apple"]')
    tablet.tab.wait_for_timeout(500)
    assert tablet.picture()["tree.apples"] == 16
    expect(tablet.tab.get_by_role("img", name="The host is talking.")).to_be_visible()
    board.conversation.notify(lambda watcher: watcher.speaking(board.conversation.turn, picked.part))
    tablet.wait_until('[data-heap="hand"] .apple')
    assert tablet.picture()["tree.apples"] == 15
    question = len(board.conversation.reply.parts) - 1
    board.conversation.notify(lambda watcher: watcher.speaking(board.conversation.turn, question))
    tablet.tap(1)
    expect(tablet.tab.locator("#heard")).to_contain_text("give")
    board.conversation.notify(lambda watcher: watcher.listening(board.conversation.turn))
    tablet.settle(3)
    assert tablet.picture()["brush.apples"] == 3
    expect(tablet.tab.get_by_role("img", name="The host is listening.")).to_be_visible()


@pytest.mark.parametrize(
    ("motion", "moved"), [("no-preference", {"walker", "in-flight", "pivot die"}), ("reduce", set())]
)
def test_he_walks_and_fruit_tumbles_unless_motion_is_reduced(screen, open_tablet, motion, moved):
    board = make_board(screen, hedgehog("robin"))
    tablet = open_tablet(board.page.url, script=NOTE_MOVEMENT, reduced_motion=motion)
    tablet.tap(0)
    tablet.settle(2)
    seen = set(tablet.tab.evaluate("[...moved]"))
    assert seen >= moved if moved else not seen
    assert tablet.picture()["robin.apples"] == 1


def test_resting_resuming_and_checking_all_have_pictures(screen, open_tablet, home):
    board = make_board(screen, hedgehog("apple", "pear"), saves=SaveStore(home))
    tablet = open_tablet(board.page.url)
    steps = [("roll", None), ("sparrows", None), ("no", None), ("wait", "paused"), ("good night", "dozing")]
    for words, plate in steps:
        reply = board.say(words)
        tablet.settle(board.conversation.turn.number)
        assert tablet.picture()["plate"] == plate
        assert [is_drawn for _, is_drawn in tablet.answers()] == [True] * len(reply.choices)
        expect(tablet.tab.locator("#thought svg")).to_have_count(int(reply.asking == "confirm"))
    board.say("let's play", "stop")
    next_time = Conversation(hedgehog, SaveStore(home))
    board.page.show(next_time, voiced=False)
    assert next_time.reply.asking == "resume"
    tablet.settle(1)
    expect(tablet.tab.locator("#thought svg")).to_be_visible()
    tablet.tap(0)
    tablet.settle(2)
    assert tablet.picture()["hand.apples"] == 1


def test_bringing_out_the_real_box_puts_the_ring_away(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"]))
    tablet = open_tablet(board.page.url)
    expect(tablet.tab.locator("[data-stop]")).to_have_count(12)
    board.say("we have the real game")
    tablet.settle(2)
    expect(tablet.tab.locator("[data-stop]")).to_have_count(0)


def test_a_game_with_no_picture_gets_buttons_and_captions(screen, open_tablet):
    class Marbles(Host):
        def _adopt(self, *arguments):
            return replace(super()._adopt(*arguments), game="marbles")

    board = make_board(screen, Marbles("hedgehog", players=["Mia"], chance={"dice": ["pear"]}))
    tablet = open_tablet(board.page.url)
    tablet.tap(0)
    tablet.settle(2)
    reply = board.conversation.reply
    expect(tablet.tab.locator("#answers button")).to_have_text([choice.phrase for choice in reply.choices])
    expect(tablet.tab.locator("#said")).to_have_text(reply.said)
    assert tablet.picture()["turn"] == "Mia"


def test_names_and_heard_words_stay_text(screen, open_tablet):
    name = "<i>Mia</i>"
    board = make_board(screen, Host("hedgehog", players=[name, "constructor"]))
    tablet = open_tablet(board.page.url)
    expect(tablet.tab.locator("#answers .label").first).to_have_text(name)
    tablet.tap(0)
    tablet.settle(2)
    board.say("<i>{words}</i>")
    expect(tablet.tab.locator("#heard")).to_contain_text("<i>{words}</i>")
    expect(tablet.tab.locator(".name")).to_have_text([name, "constructor"])
    expect(tablet.tab.locator("i")).to_have_count(0)


def test_a_screen_reader_hears_the_board_the_players_and_the_buttons(screen, open_tablet):
    board = make_board(screen, hedgehog("pear", "apple", players=("Mia", "Ben")))
    board.say("roll", "keep it", "roll")
    tablet = open_tablet(board.page.url)
    tablet.settle(4)
    tablet.wait_for_answers()
    spoken = tablet.tab.locator("body").aria_snapshot()
    for words in (
        "Apples on the tree: 15. Pears on the tree: 15.",
        "Mia. Apples: 0. Pears: 1.",
        "Ben. Apples: 0. Pears: 0. It is their turn.",
        'button "Give him the apple"',
        'button "Call my grown-up"',
        'button "The toy box"',
    ):
        assert words in spoken


def test_everything_fits_and_can_be_hit_on_any_screen(screen, open_tablet):
    board = make_board(screen, hedgehog(players=("Mia", "Ben", "Bartholomew", "Zoë", "Panda"), own_box=True))
    tablet = open_tablet(board.page.url)
    tablet.wait_for_answers()
    for width, height in SIZES:
        resize(tablet, width, height)
        corners = [[x, y] for x in (1, width - 2) for y in (1, height - 2)]
        assert tablet.tab.evaluate(IS_SCENERY, corners) == [True] * 4
        assert tablet.tab.evaluate(CUT_OFF) == []
        for part in tablet.tab.locator("button:visible, #stage, #players li, #captions").all():
            box = part.bounding_box()
            assert 0 <= box["x"] <= width - box["width"]
            assert 0 <= box["y"] <= height - box["height"]
        for button in tablet.tab.locator("button:visible").all():
            assert button.bounding_box()["width"] >= 44
            assert button.evaluate(IS_ON_TOP)
        assert tablet.picture()["tree.apples"] == 16


def test_night_is_a_scene_that_follows_dark_mode_until_the_lamp_is_pressed(screen, open_tablet):
    tablet = open_tablet(make_board(screen, Host()).page.url, color_scheme="dark")
    tablet.settle(1)
    stars = tablet.tab.locator("#plate .by-night").first
    expect(stars).to_be_visible()
    by_night = tablet.tab.evaluate(BRIGHTNESS)
    tablet.tap("more")
    expect(tablet.tab.get_by_role("button", name="Dim the picture", pressed=True)).to_be_visible()
    tablet.tap("dim")
    tablet.tab.reload()
    tablet.settle(1)
    expect(stars).to_be_hidden()
    creature, tree = (
        night / day for night, day in zip(by_night, tablet.tab.evaluate(BRIGHTNESS), strict=True)
    )
    assert tree < 0.7 * creature < 0.7 * 0.85


def test_there_is_a_picture_before_the_host_has_started(screen, open_tablet):
    tablet = open_tablet(screen.add_page().url)
    expect(tablet.tab.locator('#plate[data-plate="lobby"]')).to_be_visible()


def test_shall_we_shows_which_bird_it_is_about(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"]))
    tablet = open_tablet(board.page.url)
    bubbles = set()
    for colour in ("red", "green"):
        board.say(f"I think {colour}")
        tablet.settle(board.conversation.turn.number)
        bubbles.add(tablet.tab.locator("#thought svg").inner_html())
    assert len(bubbles) == 2


def test_a_big_pile_has_no_fruit_hidden_and_a_touch_lays_it_out_large(screen, open_tablet):
    board = make_board(screen, hedgehog(*["both"] * 14))
    board.say(*["roll", "keep the apple", "keep the pear"] * 13)
    tablet = open_tablet(board.page.url)
    tablet.tap_on("#players li")
    boxes = [fruit.bounding_box() for fruit in tablet.tab.locator("#pile :is(.apple, .pear)").all()]
    assert len(boxes) == int(tablet.tab.text_content("#pile .count")) == 26
    assert none_hidden(boxes)
    for way_out in ("#put-away", "#players li", "#pile .portrait + .pile", "#answers"):
        if tablet.tab.is_hidden("#pile"):
            tablet.tap_on("#players li")
        tablet.tap_on("#pile .apple")
        expect(tablet.tab.locator("#pile")).to_be_visible()
        tablet.wait_for_answers()
        box = tablet.tab.locator(way_out).bounding_box()
        tablet.tab.touchscreen.tap(box["x"] + 20, box["y"] + 20)
        expect(tablet.tab.locator("#pile")).to_be_hidden()


@pytest.mark.parametrize("turns", [1, 5, 15])
def test_all_the_fruit_on_his_back_can_be_counted(screen, open_tablet, turns):
    board = make_board(screen, hedgehog(*["both"] * 15))
    board.say(*["roll", "give the apple", "give the pear"] * turns)
    tablet = open_tablet(board.page.url, reduced_motion="reduce")
    tablet.wait_for_answers()
    boxes = [fruit.bounding_box() for fruit in tablet.tab.locator(".walker :is(.apple, .pear)").all()]
    assert len(boxes) == 4 + 2 * turns and none_hidden(boxes)


def test_no_name_is_broken_on_the_buttons_for_who_starts(screen, open_tablet):
    names = ["Bartholomew", "Anna-Maria", "Oluwadamilola", "Mary Rose", "Maximiliane"]
    tablet = open_tablet(make_board(screen, Host("hedgehog", players=names)).page.url)
    expect(tablet.tab.locator("#answers .label")).to_have_text(names)
    for size in SIZES:
        resize(tablet, *size)
        assert tablet.tab.evaluate(BROKEN_WORDS) == tablet.tab.evaluate(CUT_OFF) == []


@pytest.mark.parametrize("size", [SIZES[0], SIZES[0][::-1]])
def test_the_captions_keep_the_hint_and_who_won_on_a_small_phone(screen, open_tablet, size):
    board = make_board(screen, hedgehog(*["both"] * 16, players=("Mia", "Ben")))
    tablet = open_tablet(board.page.url, size=size)
    to_the_end = ["keep the apple", "give the pear", "roll"] * 15 + ["keep the apple", "keep the pear"]
    for said, wanted in (
        (["roll", "give me a hint"], "hedgehog.hint_give"),
        (to_the_end, "hedgehog.winners"),
    ):
        (line,) = (line for line in board.say(*said).lines if line.id == wanted)
        tablet.settle(board.conversation.turn.number)
        news = line.text if "hint" in wanted else re.search(r"[^.!]*Ben[^.!]*", line.text)[0].strip()
        assert news in "".join(tablet.tab.locator("#said > :not(.unshown)").all_text_contents())
        assert tablet.tab.evaluate(CUT_OFF) == []
    assert tablet.tab.locator("#said > .unshown").count() > 0
    assert (
        tablet.tab.locator("#plate .champion").count() == len(board.conversation.reply.view["winners"]) == 1
    )


def test_a_pennant_shows_each_way_in_which_the_game_is_not_the_usual_one(screen, open_tablet):
    board = make_board(screen, hedgehog())
    tablet = open_tablet(board.page.url)
    for words, count in (("say it again", 0), ("two bridges", 1), ("make it easier", 1), ("helper", 2)):
        board.say(words)
        tablet.settle(board.conversation.turn.number)
        expect(tablet.tab.locator("#pennants svg")).to_have_count(count)
    expect(tablet.tab.get_by_role("img", name="Gentle play is on.")).to_be_visible()


def test_a_refusal_shows_what_was_asked_for_and_then_goes(screen, open_tablet):
    board = make_board(screen, hedgehog("apple"))
    tablet = open_tablet(board.page.url)
    board.say("roll")
    tablet.settle(2)
    tablet.set_speed(0)
    for words, asked_for in (("keep the pear", ".pear"), ("roll", "[data-voice=rattle]")):
        board.say(words)
        tablet.wait_until(f"#cameo .refusal {asked_for}")
    tablet.set_speed(25)
    expect(tablet.tab.locator("#cameo svg")).to_have_count(0)


def test_a_surprise_is_drawn_while_the_voice_tells_of_it(screen, open_tablet):
    board = make_board(screen, hedgehog(*["apple"] * 5), voiced=True)
    board.say(*["roll", "keep it"] * 4, "roll")
    tablet = open_tablet(board.page.url)
    tablet.settle(10)
    (part,) = (scene.part for scene in board.say("keep it").scenes if scene.event == "surprise")
    board.conversation.notify(lambda watcher: watcher.speaking(board.conversation.turn, part))
    expect(tablet.tab.locator("#cameo svg")).to_be_visible()
    board.conversation.notify(lambda watcher: watcher.listening(board.conversation.turn))
    tablet.settle(11)
    expect(tablet.tab.locator("#cameo svg")).to_have_count(0)


def test_a_chick_that_peeped_keeps_its_mark_and_all_are_big_on_a_phone(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"], gentle=True, chance={"dice": ["pond"]}))
    peeped = [scene.details["chick"] for scene in board.say("red").scenes if scene.event == "peeped"]
    tablet = open_tablet(board.page.url)
    tablet.wait_for_answers()
    marked = tablet.tab.eval_on_selector_all(
        "[data-pick]:has(.peeps)", "(all) => all.map((c) => c.dataset.pick)"
    )
    assert marked == peeped != []
    assert tablet.tab.locator("#answers .peeps").count() == len(peeped)
    for size in (PHONE, PHONE[::-1]):
        resize(tablet, *size)
        assert (
            min(chick.bounding_box()["width"] for chick in tablet.tab.locator("[data-pick] .creature").all())
            > 60
        )


@pytest.mark.parametrize("parting", ["good night", "stop"])
def test_a_game_parts_with_its_own_friends(screen, open_tablet, parting):
    board = make_board(screen, Host("sparrows", players=["Mia"]))
    board.say(parting)
    tablet = open_tablet(board.page.url)
    tablet.settle(2)
    assert tablet.tab.locator("#plate [data-voice=chirp]").count() > 0
    assert tablet.tab.locator("#plate [data-voice=snuffle]").count() == 0


def test_every_choice_in_our_stories_has_a_picture():
    prompts = load_prompts()
    stories = prompts.stories.values()
    choices = {choice for story in stories for page in story.pages for choice in page.choices}
    assert choices == set(prompts.words["screen.story_choices"])
