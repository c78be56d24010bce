"""The picture is alive and answers a touch, but knows when to be still. In Chromium."""

import pytest

from tests.support.screen import NOTE_TONES, make_board
from voicehost import Host

pytestmark = pytest.mark.slow

NOTE_MOVEMENT = """
window.moved = [];
const animate = Element.prototype.animate;
Element.prototype.animate = function (frames, timing) {
  if (frames?.transform || frames?.scale) moved.push([this, frames]);
  return animate.call(this, frames, timing);
};
"""
# What is under the finger, if it has moved since it was touched; or else the twinkle that bare ground gets.
HAS_ANSWERED = """() => moved.some(([thing]) => thing.contains(touched) || thing.matches(".in-flight"))"""
NOTE_TOUCH = """addEventListener("pointerdown", ({ target }) => {
  [window.touched, moved.length, window.tonesBefore] = [target, 0, tones];
}, true);"""
SCRIPT = NOTE_TONES + NOTE_MOVEMENT + NOTE_TOUCH
SETTLED = "() => document.getAnimations().length === 0"


def touch(tablet, place):
    """Whether it moved, and whether it sounded. Touches closer together than this make one sound."""
    tablet.wait_until("body:not(.tapping)")
    tablet.tab.wait_for_timeout(100)
    tablet.tab.touchscreen.tap(*place)
    return tablet.tab.evaluate(HAS_ANSWERED), tablet.tab.evaluate("tones > tonesBefore")


@pytest.mark.parametrize(
    ("game", "things"),
    [
        ("hedgehog", [".walker .gait", ".robin", ".dormouse", "[data-heap=tree] .pear", "#host", ".bridge"]),
        ("sparrows", ["[data-landscape=barn] .pivot", ".supply .worm", "#board .die", "#players .portrait"]),
        ("counting", ["#board .sum > g"]),
    ],
)
def test_everything_answers_a_touch_and_no_move_is_made(screen, open_tablet, game, things):
    board = make_board(
        screen, Host(game, players=["Mia"], options={"bridges": 2} if game == "hedgehog" else {})
    )
    tablet = open_tablet(board.page.url, script=SCRIPT)
    tablet.wait_for_answers()
    for place in (*map(tablet.middle_of, things), (3, 300), (386, 90)):
        assert touch(tablet, place) == (True, True), place
    tablet.wait_for_answers()
    assert board.conversation.turn.number == 1


def test_creatures_breathe_blink_and_look_at_a_finger(screen, open_tablet):
    tablet = open_tablet(make_board(screen, Host("hedgehog", players=["Mia"])).page.url, script=SCRIPT)
    for part in (".creature", ".eye"):
        tablet.tab.wait_for_function("(part) => moved.some(([thing]) => thing.matches(part))", arg=part)
    for x, way in ((4, -1), (386, 1)):
        touch(tablet, (x, 560))
        looks = "(way) => parseFloat(document.querySelector('.walker .eye').style.translate) * way > 0"
        tablet.tab.wait_for_function(looks, arg=way)


def test_with_reduced_motion_a_touch_only_sounds(screen, open_tablet):
    board = make_board(screen, Host("hedgehog", players=["Mia"]))
    tablet = open_tablet(board.page.url, script=SCRIPT, reduced_motion="reduce")
    tablet.wait_for_answers()
    assert touch(tablet, tablet.middle_of(".robin")) == (False, True)
    tablet.tab.wait_for_timeout(1000)
    assert tablet.tab.evaluate("moved") == []


@pytest.mark.parametrize("gentle", [False, True])
def test_a_win_is_danced_unless_play_is_gentle(screen, open_tablet, gentle):
    board = make_board(
        screen, Host("hedgehog", players=["Mia"], gentle=gentle, chance={"dice": ["both"] * 16})
    )
    while (reply := board.conversation.reply).asking != "again":
        board.say(reply.choices[0].phrase)
    tablet = open_tablet(board.page.url)
    tablet.wait_until("#plate .champion")
    styles = "(all) => all.map((each) => getComputedStyle(each).animationName !== 'none')"
    assert set(tablet.tab.eval_on_selector_all(".dancing, .confetti, .balloon", styles)) == {not gentle}


def test_a_dozing_page_draws_nothing_and_is_silent_to_the_touch(screen, open_tablet):
    board = make_board(screen, Host("sparrows", players=["Mia"]), voiced=True)
    tablet = open_tablet(board.page.url, script=SCRIPT)
    tablet.settle(1)
    board.say("good night")
    board.conversation.notify(lambda watcher: watcher.listening(board.conversation.turn))
    tablet.wait_for_answers()
    assert touch(tablet, tablet.middle_of("#plate .chick")) == (True, False)
    tablet.tab.wait_for_function(SETTLED)
    tablet.tab.wait_for_timeout(200)
    browser = tablet.context.browser
    browser.start_tracing(page=tablet.tab, categories=["devtools.timeline"])
    board.page.tell_viewers()
    tablet.tab.wait_for_timeout(2000)
    asleep = browser.stop_tracing()
    browser.start_tracing(page=tablet.tab, categories=["devtools.timeline"])
    board.say("let's play")
    tablet.settle(3)
    tablet.tab.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert (b'"Paint"' in asleep, b'"Paint"' in browser.stop_tracing()) == (False, True)
