"""The real command, with Chromium for the tablets and the phone. The child is synthetic."""

import json
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.home import HomeCommand
from tests.support.pulse import Pulse, wait_until
from tests.support.screen import Tablet, launch
from tests.support.speakers.child import CALL, clearly

pytestmark = pytest.mark.slow

SPY = """
window.spied = { tones: 0, wakeLocks: 0, loudest: 0, loudestCopy: 0 };
const fetchAsEver = fetch;
window.fetch = (url, options) => {
  // The first sample of what was played, which follows the first piece of what was heard.
  const copy = String(url).includes("way=up") && new DataView(options.body.buffer, 4 + 40 * options.body[0]);
  if (copy) spied.loudestCopy = Math.max(spied.loudestCopy, Math.abs(copy.getInt16(0, true)) / 32767);
  return fetchAsEver(url, options);
};
window.OscillatorNode = class extends OscillatorNode { start(at) { spied.tones++; super.start(at); } };
const request = WakeLock.prototype.request;
WakeLock.prototype.request = function (kind) { spied.wakeLocks++; return request.call(this, kind); };
window.AudioWorkletNode = class extends AudioWorkletNode {
  connect(to) {
    const [meter, samples] = [new AnalyserNode(this.context), new Float32Array(2048)];
    super.connect(meter);
    setInterval(() => {
      meter.getFloatTimeDomainData(samples);
      spied.loudest = Math.max(spied.loudest, ...samples);
    }, 100);
    return super.connect(to);
  }
};
"""
GAME = ("--players", "Mia", "--length", "quick", "--seed", "2", "--recognizer", "moonshine")


def open_page(browser, url, **settings):
    return Tablet(browser, url, script=SPY, reduced_motion="reduce", **settings)


def wait_for(page, expression, seconds=60):
    page.tab.wait_for_function(f"() => {expression}", timeout=1000 * seconds, polling=200)


def is_quiet_about_errors(*pages):
    for page in pages:
        page.forgive_lost_links()
    return [error for page in pages for error in page.errors] == []


def picked(tablet):
    return 12 - sum(tablet.picture()[f"tree.{kind}"] for kind in ("apples", "pears"))


@pytest.mark.realtime
def test_a_tablet_speaks_and_after_a_kill_and_a_restart_has_its_game_and_hears_with_no_touch():
    call = clearly(CALL)
    with Pulse() as pulse, HomeCommand(*GAME) as command, sync_playwright() as playwright:
        browser = launch(playwright, **pulse.for_chromium())
        tablet = open_page(browser, command.printed("screen")[0], permissions=["microphone"])
        # With the sound still off, so that no nudge comes between the taps.
        for number, _ in enumerate(("let's play", "Doctor Hedgehog", "roll", "keep it"), 1):
            tablet.wait_for_answers()
            tablet.tab.dispatch_event('[data-button="0"]', "click")
            tablet.settle(number + 1)
        before = picked(tablet)
        assert before > 0
        tablet.tab.tap("#start")
        tablet.wait_until('#microphone[data-state="listening"]')
        wait_until(lambda: pulse.speaker.audible, 90, "the host's voice")
        wait_for(tablet, "spied.loudestCopy > 0.05 && spied.wakeLocks > 0")

        command.kill()
        tablet.wait_until('#host[data-state="offline"]')
        expect(tablet.tab.locator("#microphone")).to_be_hidden()
        command.start()
        tablet.wait_until('#microphone[data-state="listening"]')
        tablet.wait_until("#board:not([hidden])")
        assert picked(tablet) == before
        pulse.say_until(call, command.has_heard_a_call, lambda: command.output)
        assert is_quiet_about_errors(tablet)


@contextmanager
def family(*flags):
    with HomeCommand("hedgehog", *GAME) as command, sync_playwright() as playwright:
        browser = launch(playwright, *flags)
        phone = open_page(browser, command.printed("grown-up")[0])
        phone.tab.get_by_role("button", name="Turn on ringing").tap()
        expect(phone.tab.locator("#ringing-on")).to_be_visible()
        yield command, browser, phone


@pytest.mark.realtime
def test_with_its_microphone_refused_a_tablet_still_speaks_and_calls_and_a_grown_up_answers(home):
    with family("--use-fake-device-for-media-stream", "--deny-permission-prompts") as (
        command,
        browser,
        phone,
    ):
        tablet = open_page(browser, command.printed("screen")[0])
        tablet.tab.tap("#start")
        tablet.wait_until('#microphone[data-state="refused"]')
        wait_for(tablet, "spied.loudest > 0.05")
        expect(phone.tab.locator(".state")).to_contain_text("taps only")
        tablet.tap(0)
        command.wait_for(lambda: "roll" in command.printed("[tablet-1] heard"))

        second = open_page(browser, command.printed("screen")[0])
        second.wait_until('#microphone[data-state="taken"]')
        second.context.close()

        tablet.tap("grown_up")
        tablet.tap("grown_up")
        expect(phone.tab.locator(".call h2")).to_contain_text("needs you now")
        wait_for(phone, "spied.tones > 0")
        tablet.wait_until('#plate[data-plate="sent"]')
        phone.tab.get_by_role("button", name="I'm coming").tap()
        tablet.wait_until('#plate[data-plate="coming"]')
        tablet.wait_until('#host[data-state="talking"]')
        expect(phone.tab.locator(".call")).to_have_count(0)

        tablet.tap(0)
        wait_for(tablet, "document.querySelector('#board:not([hidden])')")
        tablet.context.set_offline(True)
        wait_for(phone, "document.querySelector('.bed[data-state=dropped]')")
        tablet.context.set_offline(False)
        wait_for(tablet, "document.querySelector('#microphone[data-state=refused]')")
        expect(phone.tab.locator(".state")).to_contain_text("taps only")
        tablet.wait_for_answers()
        assert tablet.picture()["plate"] is None
        assert is_quiet_about_errors(tablet, phone)


def test_a_grown_up_sets_things_up_on_a_phone(home):
    (home / "config.toml").write_text("volume = 0.5  # the baby is next door\n")
    with family() as (_, browser, phone):
        tab = phone.tab
        for section in ("#more-beds", "#playing", "#parents"):
            tab.locator(f"{section} > summary").tap()
        form = tab.locator("#add-tablet")
        form.get_by_label("Which room").fill("<i>attic</i>")
        form.get_by_label("Children here").fill("Ben, Zoë,")
        form.get_by_role("button", name="Add a tablet").dblclick()
        card = tab.locator('[data-bed="tablet-2"]')
        expect(card.locator("h3")).to_have_text("<i>attic</i>")
        tab.get_by_label("Gentle mode").check()
        expect(card).to_contain_text("Gentle mode is on")
        expect(tab.locator(".bed")).to_have_count(2)
        tablet = open_page(browser, card.locator(".link").text_content())
        tablet.tap(0)
        expect(tablet.tab.locator("#answers .label")).to_have_text(["Ben", "Zoë"])
        tab.on("dialog", lambda dialog: dialog.accept())
        tab.locator("#own-link").tap()
        tab.wait_for_url(lambda url: url != phone.requests[0])
        expect(tab.locator("[name=gentle]")).to_be_checked()
        assert tab.evaluate(
            "document.documentElement.scrollWidth <= innerWidth && !document.querySelector('i')"
        )
        assert is_quiet_about_errors(tablet, phone)
    assert (home / "config.toml").read_text().startswith("volume = 0.5  # the baby is next door\n")


def test_a_note_is_shown_as_probably_nothing(home):
    (home / "alerts").mkdir()
    note = {"bed": "the attic", "speaker": "tablet-1", "time": time.time(), "need": "note"}
    (home / "alerts" / "1.json").write_text(json.dumps(note))
    with family() as (_, _, phone):
        expect(phone.tab.locator(".call.need h2")).to_contain_text("probably nothing")
        phone.tab.locator(".call .main").tap()
        expect(phone.tab.locator("#answered")).to_contain_text("was worth a look")
        assert is_quiet_about_errors(phone)
