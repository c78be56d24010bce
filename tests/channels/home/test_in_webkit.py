"""The real command in WebKit, through a sound server. The child is synthetic."""

import pytest

from tests.support.home import HomeCommand
from tests.support.pulse import Pulse, wait_until
from tests.support.speakers.child import CALL, clearly
from tests.support.visitor import Visitor
from tests.support.webkit import webkit


@pytest.mark.slow
@pytest.mark.realtime
def test_it_takes_taps_and_the_bell_and_speaks_and_hears():
    call = clearly(CALL)
    with (
        Pulse() as pulse,
        HomeCommand("hedgehog", "--players", "Mia", "--seed", "1") as command,
        webkit(pulse) as browser,
    ):
        browser.open(command.printed("screen")[0])
        browser.click("#start")
        browser.find('#microphone[data-state="listening"]')
        wait_until(lambda: len(pulse.speaker.audible) > 100, 90, "the greeting")
        browser.click('[data-button="0"][aria-disabled="false"]')
        browser.find('[data-button="1"][aria-disabled="false"]')
        browser.click("[data-held]")
        browser.find("#players .apple, #players .pear")
        command.wait_for(lambda: command.printed("[tablet-1] heard") == ["roll", "keep it"])

        with Visitor(command.printed("grown-up")[0]) as grown_up:
            for _ in range(2):
                browser.click("#bell")
            rings = grown_up.next("state", lambda state: state["calls"] and state["rings"])["rings"]
            grown_up.say("rang", ring=rings)
            grown_up.say("coming", bed="tablet-1")
            browser.find('#plate[data-plate="coming"]')

        assert not command.has_heard_a_call()
        pulse.say_until(call, command.has_heard_a_call, lambda: command.output)
        assert browser.evaluate("errors") == []
