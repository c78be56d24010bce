"""Long crying asks for a grown-up. The recogniser's part is scripted, since no real cry is committed."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_host
from tests.support.timeline import Timeline
from tests.support.tones import WarbleVoice, loudness_detector
from voicehost import Host
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.language.understanding.menu import CRYING
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.recognition.recogniser import Hearing
from voicehost.speech.recordings import first_turn


class Judge:
    name = "judge"

    def __init__(self, is_crying):
        self.is_crying = is_crying

    def hear(self, audio, menu):
        return Hearing("noise")

    def crying(self, audio):
        return float(self.is_crying)


def wails(count, pitch=420, breath=0.5):
    time = np.arange(RATE) / RATE
    phase = 2 * np.pi * np.cumsum(pitch * (1 + 0.2 * np.sin(np.pi * time))) / RATE
    wail = sum(np.sin(n * phase) / n for n in range(1, 6)) / 20
    return np.tile(np.pad(wail, (0, round(breath * RATE))), count).astype(np.float32)


def heard(audio, menu, is_crying=True, detector=None):
    turn = first_turn(Listener(Judge(is_crying), menu, detector), audio)
    return turn and turn.hearing.heard


@pytest.mark.parametrize("lead_up", ["roll", "wait", "goodnight"])
def test_long_crying_gets_the_offer_and_then_the_alert(lead_up):
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]})
    reply = host.hear(heard(wails(7), host.say(lead_up).menu))
    assert reply.help == "checking"
    assert host.hear(heard(wails(7), reply.menu)).asking == "grown_up"


@pytest.mark.parametrize(
    ("audio", "is_crying"),
    [(wails(3), True), (wails(4, breath=6), True), (wails(10), False)],
    ids=["a short cry", "now and then", "a violin"],
)
def test_anything_less_is_let_pass(audio, is_crying):
    assert heard(audio, Host("hedgehog").start().menu, is_crying) is None


def test_crying_is_no_phrase_of_a_plain_menu():
    assert heard(wails(7), plain_menu(["yes", "no"])) is None


def test_crying_that_the_detector_takes_for_endless_talk_is_heard_too():
    menu = Host("hedgehog").start().menu
    assert menu.read(
        heard(wails(12, breath=0.3), menu, detector=lambda frame: float(frame.any())).text
    ).urgency


def test_the_question_is_asked_whole_of_a_child_who_goes_on_crying():
    room = Timeline(choosing_host(), WarbleVoice(), Judge(True), detector=loudness_detector)
    room.say(5, wails(7, breath=1))
    (asked_at, heard), *_ = room.run(18).inputs
    assert heard.text == CRYING
    assert room.sounding(asked_at, asked_at + 1.5) > 1.2
