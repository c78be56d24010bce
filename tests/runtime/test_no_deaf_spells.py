"""A call is heard, late if need be, while the host's own voice cannot be cancelled."""

import numpy as np
import pytest

from tests.support.fixed_words import NEWS, choosing_host
from tests.support.room import ROOMS
from tests.support.timeline import Timeline
from tests.support.tones import WarbleVoice, WordRecogniser, loudness_detector, voiced_words
from voicehost.speech.echo.canceller import EchoCanceller

CALL = "i can't breathe"


@pytest.fixture(params=["learning", "failed", "muting"])
def canceller(request, monkeypatch):
    cancel = EchoCanceller.cancel

    def failed(self, heard, played):
        self.residual = heard
        return heard

    def muting(self, heard, played):
        return np.zeros_like(cancel(self, heard, played))

    monkeypatch.setattr(
        EchoCanceller, "cancel", {"failed": failed, "muting": muting}.get(request.param, cancel)
    )


def bedroom(room="bedroom", **lines):
    host = choosing_host(f"{NEWS} " * 5, **lines)
    return Timeline(host, WarbleVoice(), WordRecogniser(), ROOMS[room], loudness_detector)


@pytest.mark.parametrize("start", [0.1, 6.3])
def test_a_call_in_a_long_reply_alerts_once(canceller, start):
    room = bedroom()
    end = room.say(start, voiced_words(CALL))
    room.run(end + 8)
    assert [(time < end + 5, heard.text) for time, heard in room.inputs] == [(True, CALL)]
    assert len(room.alerts) == 1


def test_a_cry_is_not_heard_twice_and_so_taken_for_a_yes(canceller):
    room = bedroom()
    room.say(6.3, voiced_words("mummy"))
    assert [heard.text for heard in room.run(12.5).heard] == ["mummy"]


@pytest.mark.parametrize("canceller", ["failed"], indirect=True)
def test_no_move_is_made_late(canceller):
    room = bedroom()
    room.say(3, voiced_words("give it"))
    assert room.run(10).heard == []


@pytest.mark.parametrize("canceller", ["failed"], indirect=True)
def test_play_does_not_end_until_what_was_said_over_the_goodbye_has_been_heard(canceller):
    room = Timeline(
        choosing_host(goodbye=NEWS), WarbleVoice(), WordRecogniser(), ROOMS["bedroom"], loudness_detector
    )
    room.say(room.say(5, voiced_words("stop")) + 1.2, voiced_words(CALL))
    assert (len(room.run(14).alerts), room.conversation.reply.asking) == (1, "grown_up")


@pytest.mark.parametrize("canceller", ["failed"], indirect=True)
def test_nor_is_it_lost_with_the_connection(canceller):
    room = bedroom()
    assert len(room.run(room.say(3, voiced_words(CALL)) + 0.1).alerts) == 1
