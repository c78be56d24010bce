"""A quiet room costs next to nothing, and loses no word."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_host, choosing_menu
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from tests.support.voices import recordings
from voicehost.language.understanding.menu import Heard
from voicehost.runtime import turn_taking
from voicehost.speech.audio import RATE
from voicehost.speech.echo.guard import EchoGuard
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.vad import FRAME, VoiceDetector


def hiss(seconds, level=0.001):
    return (level * np.random.default_rng(0).standard_normal(round(seconds * RATE))).astype(np.float32)


class Counting:
    def __init__(self, detector):
        self.frames, self._detector = 0, detector

    def __call__(self, frame):
        self.frames += 1
        return self._detector(frame)


@pytest.mark.parametrize(("level", "rests"), [(0, True), (0.001, True), (0.05, False)])
def test_the_detector_rests_in_a_steady_room_unless_it_is_loud(level, rests):
    detector = Counting(lambda frame: 0.0)
    Listener(ToneRecogniser(), choosing_menu(), detector).feed(hiss(20, level))
    assert (detector.frames < 4 * RATE / FRAME) == rests


def test_a_faint_word_wakes_it_even_after_a_fan_has_stopped():
    word = recordings(["keep it"])["keep it"] / 50
    room = np.concatenate([hiss(5, 0.003), hiss(4, 0.0003), word + hiss(len(word) / RATE, 0.0003)])
    listener = Listener(ToneRecogniser(), choosing_menu(), VoiceDetector())
    listener.feed(room[: 9 * RATE])
    assert listener.is_in_a_lull
    assert 9.4 < listener.feed(room[9 * RATE :])[0].at / RATE < 9.8


class RestfulTimeline(Timeline):
    def __init__(self, *arguments, **more):
        self.rests = {}
        super().__init__(*arguments, **more)
        self.turn_taking._nap = 1e-9

    def rest(self, wanted):
        self.rests[round(self.now)] = wanted


def test_a_dozing_bed_rests_its_loudspeaker_and_its_echo_guard_and_still_hears_a_call(monkeypatch):
    cleaned, clean = [], EchoGuard.clean
    monkeypatch.setattr(EchoGuard, "clean", lambda *sound: cleaned.append(room.now) or clean(*sound))
    monkeypatch.setattr(turn_taking, "_RESTS_AFTER", 20e-9)
    host = choosing_host()
    room = RestfulTimeline(host, WarbleVoice(), ToneRecogniser(), detector=loudness_detector)
    room.conversation.send(Heard.words("good night"))
    room.say(60, words("i can't breathe"))
    room.run(63)
    assert (room.rests[58], room.rests[61]) == (True, False)
    assert not [at for at in cleaned if 50 < at < 60]
    assert len(room.alerts) == 1
