"""A call is heard, late if need be, while the host's own voice cannot be cancelled."""

import numpy as np
import pytest

from tests.support.fixed_words import NEWS, choosing_host
from tests.support.room import ROOMS, Acoustics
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


def test_a_cry_that_is_recovered_by_the_sound_after_it_is_not_heard_twice(canceller):
    room = bedroom()
    room.say(room.say(6.3, voiced_words("mummy")) + 0.4, voiced_words("chatter"))
    assert room.run(12).alerts == []


def test_the_rest_of_a_sentence_is_heard_over_the_reply_to_its_start(canceller):
    room = Timeline(choosing_host(), WarbleVoice(), WordRecogniser(), Acoustics(gain=0.3), loudness_detector)
    room.say(room.say(6, voiced_words("give")) + 2, voiced_words("me a drink"))
    assert [heard.text for heard in room.run(14).heard] == ["give me a drink"]


def test_the_end_of_a_remark_is_not_heard_again_as_a_call(canceller):
    room = Timeline(choosing_host(), WarbleVoice(), WordRecogniser(), ROOMS["bedroom"], loudness_detector)
    room.say(6, voiced_words("i love my mummy" + " chatter" * 12))
    assert room.run(18).conversation.reply.help == "idle"


@pytest.mark.parametrize("canceller", ["failed"], indirect=True)
def test_a_call_is_heard_while_a_speaker_has_yet_to_report_the_end_of_a_reply(canceller):
    room = Timeline(choosing_host(), WarbleVoice(), WordRecogniser(), ROOMS["bedroom"], loudness_detector)
    backlog = room.backlog
    room.backlog = lambda: backlog() + (0.001 if room.now < 8 else 0)
    room.say(6.5, voiced_words(CALL))
    assert len(room.run(12).alerts) == 1


def test_so_is_one_made_as_a_lost_microphone_comes_back_over_the_hosts_voice():
    room = bedroom()
    for time, works in ((2, False), (6, True)):
        room.at(time, lambda works=works: setattr(room, "microphone_works", works))
    room.say(6.1, voiced_words(CALL))
    assert len(room.run(12).alerts) == 1
