"""A picture board to test: a bed's page on a real server, and a tablet made of Chromium."""

import os
import shutil
import time
from contextlib import contextmanager
from typing import NamedTuple

from playwright.sync_api import Error, expect, sync_playwright

from voicehost.channels.screen.page import STATIC, Page
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.conversation import Conversation, Gap

PHONE = (390, 720)
TIMEOUT_MS = 20_000
NOTE_TONES = """
window.tones = 0;
window.OscillatorNode = class extends OscillatorNode { start(when) { tones++; super.start(when); } };
"""
_HANDS_OFF = "body:not(.tapping)"
expect.set_options(timeout=TIMEOUT_MS)

# Counts what is drawn, and trusts no number that the page was sent.
_READ_PICTURE = """() => {
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const count = (selector, within) =>
    all(selector, within).filter((each) => getComputedStyle(each).visibility === "visible").length;
  const name = (card) => card.querySelector(".name").textContent;
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const nearestStop = (bird) => {
    const [x, y] = middle(bird.querySelector("ellipse"));
    const distance = (stop) => Math.hypot(middle(stop)[0] - x, middle(stop)[1] - y);
    return all("[data-stop]").sort((a, b) => distance(a) - distance(b))[0].dataset.landscape;
  };
  const seen = {
    turn: all("#players [aria-current]").map(name)[0] ?? null,
    winners: all("#players .winner").map(name),
    plate: document.querySelector("#plate:not([hidden])")?.dataset.plate ?? null,
    die: document.querySelector("#board .die")?.dataset.face || null,
    bridges: count("#board .bridge"),
    box: count("#board [data-heap=box] :is(.apple, .pear)"),
    "robin.apples": count("#board [data-heap=baskets] .apple"),
    "dormouse.pears": count("#board [data-heap=baskets] .pear"),
    worms: count("#board :is(.supply, .beakful) .worm"),
    leaders: all("#players li:has(.flag)").map(name),
    closed: count("#board .chick.full"),
    full: all("#board .chick.full").map((chick) => chick.dataset.chick).sort(),
    bird: document.querySelector("#board .beakful")?.closest("[data-bird]").dataset.bird ?? null,
    facing: Object.fromEntries(all("#board [data-bird]").map((b) => [b.dataset.bird, nearestStop(b)])),
  };
  for (const card of all("#players li")) seen[`${name(card)}.fed`] = count(".fed", card);
  for (const kind of ["apple", "pear"]) {
    for (const heap of ["tree", "brush", "hand"]) {
      seen[`${heap}.${kind}s`] = count(`#board [data-heap=${heap}] .${kind}`);
    }
    for (const card of all("#players li")) seen[`${name(card)}.${kind}s`] = count(`.${kind}`, card);
  }
  return seen;
}"""


def expected_picture(reply):
    """What `Tablet.picture` should find in one of the two board games."""
    facts, view = dict(reply.facts), reply.view
    if not view:
        return {"plate": "lobby"}
    if view.get("race_worms"):
        worms = {each["name"]: facts.pop(f"{each['name']}.worms") for each in view["players"]}
        facts |= {f"{name}.fed": view["race_length"] - count for name, count in worms.items()}
        least, most = min(worms.values()), max(worms.values())
        facts["leaders"] = [name for name in worms if 0 < worms[name] == least < most]
        facts["worms"] = worms[facts["turn"]]
    elif reply.game == "sparrows" and view["race_length"] < 5:
        # A quick game begins with two nests fed.
        facts["closed"] += 6
    if (outcome := facts.pop("outcome")) != "playing":
        return {**facts, "turn": None, "plate": outcome} | ({"bird": None} if "bird" in facts else {})
    facts |= {"plate": None, "die": view["die"]}
    if reply.game == "hedgehog":
        return facts | {"bridges": view["bridges"]} | {f"hand.{kind}": n for kind, n in view["hand"].items()}
    if not view["own_box"]:
        facts["facing"] = {bird: view["ring"][stop] for bird, stop in view["stops"].items()}
        facts["full"] = sorted(f"{bird} {chick}" for bird, full in view["closed"].items() for chick in full)
    return facts


class Board(NamedTuple):
    page: Page
    conversation: Conversation

    def say(self, *utterances):
        for words in utterances:
            self.conversation.send(Heard.words(words), self.conversation.turn)
        return self.conversation.reply


def make_board(screen, host, *, voiced=False, **more):
    board = Board(screen.add_page(), Conversation(lambda: host, **more))
    board.page.show(board.conversation, voiced=voiced)
    board.conversation.send(Gap())
    return board


@contextmanager
def chromium(*flags, **settings):
    with sync_playwright() as playwright:
        yield launch(playwright, *flags, **settings)


@contextmanager
def page_modules():
    """A tab that can import the page's own modules, with no host."""
    with chromium() as browser:
        tab = browser.new_page()
        tab.route("**/*", lambda route: route.fulfill(path=STATIC / route.request.url.rpartition("/")[2]))
        tab.goto("http://127.0.0.1/words.js")
        yield tab


def launch(playwright, *flags, **settings):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "these tests need Chromium: apt-get install chromium"
    flags = ["--disable-gpu", "--disable-quic", "--disable-background-networking", *flags]
    return playwright.chromium.launch(executable_path=program, args=flags, **settings)


def look(tab, name, **how):
    """For a person to look at: VOICEHOST_SHOTS names a folder."""
    if folder := os.environ.get("VOICEHOST_SHOTS"):
        tab.screenshot(path=f"{folder}/{name}.png", **how)


class Tablet:
    """A touch screen with the page open. Animations run `speed` times as fast as for a child."""

    def __init__(
        self, browser, url, size=PHONE, speed=25, script="", permissions=(), may_stay_awake=True, **settings
    ):
        viewport = {"width": size[0], "height": size[1]}
        usual = {"has_touch": True, "ignore_https_errors": True}
        permissions = [*permissions, *["screen-wake-lock"] * may_stay_awake]
        self.context = browser.new_context(viewport=viewport, permissions=permissions, **usual | settings)
        self.context.set_default_timeout(TIMEOUT_MS)
        self.tab = self.context.new_page()
        self.errors, self.requests = [], []
        self.tab.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.tab.on("pageerror", lambda error: self.errors.append(error.stack))
        self.tab.on("request", lambda request: self.requests.append(request.url))
        self.tab.add_init_script(script)
        try:
            self.tab.goto(url)
        except Error as error:
            assert "ERR_CERT_AUTHORITY_INVALID" in error.message
            self.pass_warning()
        self._devtools = self.context.new_cdp_session(self.tab)
        self.speed, self._touched_at = speed, time.time()
        self.set_speed(speed)

    def pass_warning(self):
        """Chromium's own, of a certificate that it does not know."""
        self.tab.click("#details-button")
        self.tab.click("#proceed-link")
        self.tab.wait_for_selector("#stage, #news", state="attached")

    def set_speed(self, speed):
        self._devtools.send("Animation.setPlaybackRate", {"playbackRate": speed})

    def slow_down(self, times):
        """The processor, as on an old tablet."""
        self._devtools.send("Emulation.setCPUThrottlingRate", {"rate": times})

    def wait_until(self, selector):
        self.tab.wait_for_function("(selector) => document.querySelector(selector)", arg=selector)

    def settle(self, number):
        """Wait until the nth reply has played out."""
        self.wait_until(f'#stage[data-reply="{number}"][aria-busy="false"]')

    def wait_for_answers(self):
        self.wait_until(f'{_HANDS_OFF} #answers [aria-disabled="false"]')

    def centre_of(self, button):
        """Where a button is, once it will take a tap."""
        selector = f'{_HANDS_OFF} [data-button="{button}"][aria-disabled="false"]'
        return self.middle_of(selector)

    def middle_of(self, selector):
        self.wait_until(selector)
        box = self.tab.eval_on_selector(selector, "(thing) => thing.getBoundingClientRect().toJSON()")
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, button):
        self.tab.touchscreen.tap(*self.centre_of(button))

    def tap_on(self, selector):
        """Something in the big picture, once the question may be answered."""
        self.wait_for_answers()
        self.tab.touchscreen.tap(*self.middle_of(selector))

    def poke(self, chance, within):
        """Anywhere in some part of the page, at once."""
        box = self.tab.locator(within).bounding_box()
        x, y = box["x"] + chance.random() * box["width"], box["y"] + chance.random() * box["height"]
        self.tab.touchscreen.tap(x, y)

    def ask_for(self, shelf, asked):
        for button in ("more", shelf, asked):
            self.tap(button)

    def touch(self, kind, fingers=(), *, after=0.05, radius=12):
        """`kind` is Start, Move or End, and `fingers` maps numbers to points. End lifts those named, or all.

        The page is told that this came so many seconds after the last, however slow the computer is.
        """
        self._touched_at += after
        size = {"radiusX": radius, "radiusY": radius}
        points = [{"x": x, "y": y, "id": number, **size} for number, (x, y) in dict(fingers).items()]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": self._touched_at}
        self._devtools.send("Input.dispatchTouchEvent", event)

    def carry(self, start, end):
        self.wait_for_answers()
        for kind, fingers in (("Start", {0: start}), ("Move", {0: end}), ("End", {})):
            self.touch(kind, fingers)

    @contextmanager
    def without_a_pause(self):
        """The page's clock stands still within, and runs on to the next pause afterwards."""
        self.wait_until(_HANDS_OFF)
        self.set_speed(0)
        yield
        self.set_speed(self.speed)
        self.wait_until(_HANDS_OFF)

    def forgive_lost_links(self):
        self.errors[:] = [error for error in self.errors if "Failed to load resource" not in error]

    def picture(self):
        return self.tab.evaluate(_READ_PICTURE)

    def answers(self):
        """The label of each answer, and whether it is a drawing."""
        self.wait_for_answers()
        read = "(all) => all.map((each) => [each.ariaLabel, Boolean(each.querySelector('svg path'))])"
        return self.tab.eval_on_selector_all("#answers button", read)
