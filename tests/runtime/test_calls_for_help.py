"""A call for help gets through, and stands, whatever else happens at that moment."""

import numpy as np
import pytest

from tests.support.conversations import noting
from tests.support.fixed_words import choosing_host
from tests.support.room import ROOMS
from tests.support.speakers.in_process import AppleHousehold
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from voicehost import Host
from voicehost.dialogue.events import Amended
from voicehost.language.understanding.menu import UNHEARD, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.speakers import Speaker
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.single_turn import SingleTurn
from voicehost.speech.recognition.recogniser import Hearing

CALL = "i can't breathe"
LONG_GOODBYE = "Goodbye for now, and I shall keep our game safe until you want it."


def bedroom(recogniser=None, room="headphones", **lines):
    return Timeline(
        choosing_host(**lines), WarbleVoice(), recogniser or ToneRecogniser(), ROOMS[room], loudness_detector
    )


def tap(room, phrase):
    room.conversation.send(Heard.words(phrase), room.opening)


@pytest.mark.parametrize("room_name", ["headphones", "rattling speaker"])
@pytest.mark.parametrize("phrase", ["keep it", "say it again", "good night", "stop"])
@pytest.mark.parametrize("after", [0.1, 0.5, 0.8])
def test_a_tap_in_the_middle_of_a_call_does_not_erase_it(phrase, after, room_name):
    room = bedroom(room=room_name)
    room.say(6, words(CALL))
    room.at(6 + after, lambda: tap(room, phrase))
    room.run(12)
    assert (len(room.alerts), room.conversation.reply.asking) == (1, "grown_up")


@pytest.mark.parametrize("phrase", ["keep it", "stop"])
def test_nor_does_one_that_lands_while_it_is_being_recognised(phrase):
    recogniser = ToneRecogniser()
    room = bedroom(recogniser)
    recogniser.meanwhile = lambda: tap(room, phrase)
    room.say(5, words(CALL))
    room.run(12)
    assert (len(room.alerts), room.conversation.reply.asking) == (1, "grown_up")


def test_a_spoken_yes_outranks_a_tapped_no():
    alerts = []
    conversation = Conversation(Host, alert=noting(alerts))
    conversation.send(Heard.words("Mummy!"))
    asked = conversation.turn
    conversation.send(Heard.words("no"), asked)
    assert conversation.send(Heard.words("yes"), asked).reply.asking == "grown_up"
    assert len(alerts) == 1


def test_a_cry_outranks_the_stop_that_overtook_it():
    conversation = Conversation(Host)
    asked = conversation.turn
    conversation.send(Heard.words("stop"))
    assert conversation.send(Heard.words("ouch"), asked).reply.asking == "confirm"


def test_a_call_in_talk_that_never_pauses_is_not_pushed_out_by_the_rest():
    recogniser = ToneRecogniser()
    room = bedroom(recogniser)
    recogniser.meanwhile = lambda: room.pass_time(0.4)
    room.say(5, words(CALL + " chatter" * 50))
    assert len(room.run(22).alerts) == 1


class LosesTheThread(ToneRecogniser):
    """As a real recogniser may, it makes something else of the longer sound."""

    def hear(self, audio, menu):
        hearing = super().hear(audio, menu)
        return Hearing("sure", "keep it") if "keep" in hearing.text else hearing


@pytest.mark.parametrize("recognising_takes", [0, 0.4])
def test_a_child_who_goes_on_speaking_does_not_take_the_call_back(recognising_takes):
    recogniser = LosesTheThread()
    room = bedroom(recogniser)
    recogniser.meanwhile = lambda: room.pass_time(recognising_takes)
    room.say(room.say(5, words(CALL)) + 0.35, words("keep it"))
    room.run(12)
    assert (len(room.alerts), room.conversation.reply.asking) == (1, "grown_up")
    assert room.sounding(7, 12) > 3


def test_nor_on_a_route_that_waits_for_the_whole_turn():
    wait = SingleTurn(Listener(LosesTheThread(), choosing_host().say("again").menu, loudness_detector), 5)
    pause = np.zeros(RATE // 3, np.float32)
    assert wait.feed(np.concatenate([words(CALL), pause, words("keep it"), *[pause] * 4]))
    assert wait.heard == Heard.words(CALL)


@pytest.mark.parametrize(
    ("call", "whole", "asking", "alerts"),
    [
        ("I can't breathe", "keep it", "grown_up", 1),
        ("I can't breathe", "I can't breathe mummy", "grown_up", 1),
        ("Mummy", "Mummy keep it", "confirm", 0),
        ("Mummy", "Mummy I can't breathe", "grown_up", 1),
    ],
)
def test_an_amended_sentence_can_only_make_a_call_stronger(call, whole, asking, alerts):
    raised = []
    conversation = Conversation(choosing_host, alert=noting(raised))
    conversation.send(Heard.words(call))
    conversation.send(Amended(Heard.words(whole)), conversation.turn)
    assert (conversation.reply.asking, len(raised)) == (asking, alerts)


def test_looking_ahead_alerts_nobody():
    alerts = []
    conversation = Conversation(Host, alert=noting(alerts))
    conversation.send(Heard.words("Mummy!"))
    assert "emergency" in [line.id for line in conversation.reply.outlook.likely_lines()]
    assert alerts == []


def test_a_yes_to_a_need_may_go_on_to_a_danger():
    alerts = []
    conversation = Conversation(Host, alert=noting(alerts))
    for text in ("I'm thirsty", "yes"):
        conversation.send(Heard.words(text))
    conversation.send(Amended(Heard.words("yes I can't breathe")), conversation.turn)
    assert [alert.need for alert in alerts] == ["drink", None]


def test_a_new_wake_word_does_not_sweep_an_offer_away(tmp_path):
    exchanges, bed = Exchanges(AppleHousehold(tmp_path)), Speaker("speaker", "attic")
    exchanges.respond(bed, Heard.words("Mummy!"), "first")
    assert exchanges.respond(bed, UNHEARD, "second").reply.asking == "grown_up"


@pytest.mark.parametrize("listens_on", [False, True])
@pytest.mark.parametrize("tapped", [False, True])
@pytest.mark.parametrize("into_it", [0.7, 2, 3.2, 3.8])
def test_a_call_during_the_goodbye_is_heard_whole(into_it, tapped, listens_on):
    room = bedroom(goodbye=LONG_GOODBYE)
    room.conversation.after_goodbye = "listening" if listens_on else None
    if tapped:
        room.at(6, lambda: tap(room, "stop"))
    else:
        room.say(5.7, words("stop"))
    room.say(6 + into_it, words(CALL))
    room.run(14)
    assert [alert.words for alert in room.alerts] == [CALL]
    assert room.conversation.reply.asking == "grown_up"


@pytest.mark.parametrize(("said", "ends_by"), [("keep it", 10.5), ("chatter " * 80, 12.5)])
def test_other_talk_neither_undoes_a_goodbye_nor_keeps_play_from_ending(said, ends_by):
    room = bedroom(goodbye=LONG_GOODBYE)
    room.say(5.7, words("stop"))
    room.say(8, words(said))
    room.run(40)
    assert room.heard == [Heard.words("stop")]
    assert room.sounding(6, 40) == pytest.approx(3.5, abs=0.1) and room.now < ends_by


def test_a_call_that_arrives_in_one_piece_as_the_host_starts_afresh_is_heard():
    room = bedroom()
    room.conversation.after_goodbye = "listening"

    def stall_once_dozing(turn):
        if room.heard[-1] is None:
            room.say(room.now, words(CALL))
            room.pass_time(2)

    room.on_reply = stall_once_dozing
    room.say(5, words("stop"))
    assert [alert.words for alert in room.run(14).alerts] == [CALL]
