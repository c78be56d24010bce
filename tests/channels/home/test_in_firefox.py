"""The real command in Firefox, through a sound server. The child is synthetic."""

import pytest

from tests.support.firefox import firefox
from tests.support.home import HomeCommand
from tests.support.pulse import Pulse, wait_until
from tests.support.speakers.child import CALL, clearly


@pytest.mark.slow
@pytest.mark.realtime
def test_it_speaks_takes_taps_and_hears_a_child_in_a_room_that_echoes():
    call = clearly(CALL)
    with (
        Pulse() as pulse,
        HomeCommand("hedgehog", "--players", "Mia", "--seed", "1") as command,
        firefox(pulse) as browser,
    ):

        def start_tablet():
            browser.open(command.printed("screen")[0], (810, 1080))
            browser.click("#start")
            browser.find('#microphone[data-state="listening"]')

        start_tablet()
        wait_until(lambda: len(pulse.speaker.audible) > 100, 90, "the greeting")
        browser.find('#host[data-state="listening"]')
        browser.click('[data-button="0"][aria-disabled="false"]')
        browser.find('[data-button="1"][aria-disabled="false"]')
        browser.find('#host[data-state="listening"]')
        browser.click('[data-heap="hand"]')
        browser.find("#players .apple, #players .pear")
        command.wait_for(lambda: command.printed("[tablet-1] heard") == ["roll", "keep it"])

        browser.open(command.printed("grown-up")[0], (390, 720))
        browser.click("#ringing-off button")
        browser.find("#ringing-on")
        assert "Mia's turn" in browser.evaluate("document.querySelector('.standing').textContent")

        pulse.echo(100)
        start_tablet()
        pulse.say_until(call, command.has_heard_a_call, lambda: command.output)
        assert [error for error in browser.errors if "was interrupted" not in error] == []
