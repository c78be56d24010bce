"""`voicehost speaker` with wyoming-satellite from PyPI, real models, and a room that echoes."""

from contextlib import closing

import pytest

from tests.support.pulse import repeat_until
from tests.support.speakers.bedroom import Bedroom
from tests.support.speakers.child import CALL, clearly, times_called
from tests.support.speakers.processes import eventually, voicehost


@pytest.mark.slow
@pytest.mark.realtime
def test_it_hears_and_speaks_before_and_after_the_satellite_is_killed():
    call = clearly(CALL)
    with closing(Bedroom()) as room, voicehost("speaker", room.uri, "--captions") as speaker:

        def calls():
            return times_called(line.removeprefix("heard: ") for line in list(speaker.lines))

        def be_heard_and_answered():
            heard, played, ended = calls(), room.seconds_played, room.replies_ended
            repeat_until(lambda: room.say(call), lambda: calls() > heard, lambda: speaker.output)
            eventually(
                lambda: room.seconds_played > played + 2 and room.replies_ended > ended,
                90,
                lambda: f"a reply to be played:\n{speaker.output}",
            )

        speaker.wait_for("is out of reach")
        room.start_satellite()
        speaker.wait_for("is listening")
        be_heard_and_answered()
        room.kill_satellite()
        room.start_satellite()
        speaker.wait_for("(?s)is listening.*is out of reach.*is listening")
        be_heard_and_answered()
        assert speaker.stop() == 0
        assert "Traceback" not in speaker.output
