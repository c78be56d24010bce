"""Browsers that are old, too old, or cannot keep the screen on. Chromium plays each of them."""

import pytest
from playwright.sync_api import expect

from tests.support.baseline import run_baseline
from tests.support.screen import look

pytestmark = pytest.mark.slow

IPAD = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/15.6 Safari/605.1.15"
FIVE_FINGERS = "Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });"
ANDROID = "Mozilla/5.0 (Linux; Android 7.0; SM-T580) AppleWebKit/537.36 Chrome/119.0 Safari/537.36"


def test_with_only_what_ipados_15_has_a_child_plays_is_heard_and_rings(house, visit):
    aged = {"script": run_baseline("ageing.js").stdout + FIVE_FINGERS, "user_agent": IPAD}
    phone, tablet = visit(house.page.url, **aged).tab, visit(house.bed().page.url, **aged)
    assert tablet.tab.evaluate("[AbortSignal.timeout, [].at, navigator.wakeLock]") == [None] * 3
    phone.tap("#ringing-off button")
    expect(phone.locator("#may-sleep")).to_contain_text("Auto-Lock to Never")

    expect(tablet.tab.locator("#notice")).to_contain_text("Auto-Lock to Never")
    look(tablet.tab, "cannot-stay-awake")
    tablet.tab.tap("#start")
    expect(phone.locator(".state")).to_have_text("Listening")
    expect(phone.locator(".advice")).to_contain_text("Auto-Lock to Never")
    look(phone, "a-bed-may-sleep")
    tablet.tab.get_by_role("button", name="Done").tap()
    expect(tablet.tab.locator("#notice")).to_be_hidden()

    tablet.tap(0)
    tablet.wait_until('[data-button="1"]')
    tablet.tap(0)
    tablet.wait_until("#players .apple")
    tablet.tap("grown_up")
    tablet.tap("grown_up")
    tablet.wait_until('#plate[data-plate="sent"]')
    phone.get_by_role("button", name="I'm coming").tap()
    tablet.wait_until('#plate[data-plate="coming"]')

    tablet.tab.reload()
    tablet.wait_until("#start:not([hidden])")
    expect(tablet.tab.locator("#notice")).to_be_hidden()


def test_a_refused_wake_lock_is_told_of_until_it_is_granted(house, visit):
    phone = visit(house.page.url).tab
    tablet = visit(house.bed().page.url, may_stay_awake=False, user_agent=ANDROID)
    tablet.tab.tap("#start")
    for place in (tablet.tab.locator("#notice"), phone.locator(".advice")):
        expect(place).to_contain_text("Screen timeout")
    tablet.context.grant_permissions(["screen-wake-lock"])
    tablet.tab.tap("#host")
    for place in (tablet.tab.locator("#notice"), phone.locator(".advice"), phone.locator("#may-sleep")):
        expect(place).to_be_hidden()


@pytest.mark.parametrize(("script", "is_told"), [("delete window.Iterator;", True), ("", False)])
def test_a_home_screen_app_trusts_its_wake_lock_only_from_18_4(house, visit, script, is_told):
    tablet = visit(house.bed().page.url, script=f"navigator.standalone = true; {script}")
    tablet.wait_until("#start:not([hidden])")
    assert tablet.tab.is_visible("#notice") == is_told


def test_a_browser_that_is_too_old_says_so_and_so_does_the_grown_ups_page(house, visit):
    older = "CSS.supports = (property) => property !== 'aspect-ratio';"
    phone, tablet = visit(house.page.url).tab, visit(house.bed().page.url, script=older)
    expect(tablet.tab.locator("body")).to_contain_text("too old for voicehost. It cannot hear your child")
    expect(tablet.tab.locator("body > svg")).to_be_visible()
    assert not any(request.endswith("main.js") for request in tablet.requests)
    look(tablet.tab, "too-old")
    expect(phone.locator(".advice")).to_contain_text("too old")
    visit(house.bed().page.url)
    expect(phone.locator(".advice")).to_be_hidden()
    expect(visit(house.page.url, script=older).tab.locator("body")).to_contain_text("No call can ring here")


def test_so_does_one_that_cannot_parse_a_module(house, visit):
    tablet = visit(house.bed().page.url)
    tablet.wait_until("#start:not([hidden])")
    tablet.tab.route(
        "**/bell.js", lambda route: route.fulfill(body="class {", content_type="text/javascript")
    )
    tablet.tab.reload()
    expect(tablet.tab.locator("body")).to_contain_text("too old")
    assert len(tablet.errors) == 1
    tablet.errors.clear()


def test_a_browser_with_its_storage_blocked_plays_all_the_same(house, visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });"
    tablet = visit(house.bed().page.url, script=blocked, may_stay_awake=False)
    tablet.tab.tap("#start")
    tablet.tab.get_by_role("button", name="Done").tap()
    for button in ("more", "dim"):
        tablet.tap(button)
    tablet.wait_until('#microphone[data-state="listening"]')
    expect(tablet.tab.locator("#dim")).to_have_attribute("aria-pressed", "true")
    expect(tablet.tab.locator("#notice")).to_be_hidden()
