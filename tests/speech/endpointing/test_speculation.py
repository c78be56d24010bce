"""A short answer that is whole and sure needs only a short pause."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_host, choosing_menu
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from tests.support.voices import recordings
from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import FIRST_PAUSE, SHORT_PAUSE, Listener
from voicehost.speech.endpointing.utterance import is_complete
from voicehost.speech.recognition.recogniser import Hearing
from voicehost.speech.recordings import first_turn

MENU = choosing_menu()


class SpeculativeTones(ToneRecogniser):
    def __init__(self):
        super().__init__()
        self.warmed_up = []

    def speculate(self, audio, menu):
        hearing = self.hear(audio, menu)
        return hearing if hearing.verdict == "sure" and hearing.text in menu.phrases else None

    def warm_up(self, phrase):
        self.warmed_up.append(phrase)


def pause_taken(turn):
    return (turn.at - turn.end) / RATE


@pytest.mark.parametrize(("said", "pause"), [("keep it", SHORT_PAUSE), ("um keep it", FIRST_PAUSE)])
def test_only_a_listed_answer_gets_the_short_pause(said, pause):
    turn = first_turn(Listener(SpeculativeTones(), MENU, loudness_detector), words(said))
    assert (turn.hearing.text, pause_taken(turn)) == (said, pytest.approx(pause))


@pytest.mark.parametrize(
    "gap", [0.07, 0.6, *(pytest.param(gap, marks=pytest.mark.slow) for gap in (0.1, 0.2, 0.4))]
)
def test_a_change_of_mind_counts_after_as_long_a_gap_as_it_did_without_it(gap):
    for recogniser in (ToneRecogniser(), SpeculativeTones()):
        room = Timeline(choosing_host(), WarbleVoice(), recogniser, detector=loudness_detector)
        room.say(room.say(6, words("keep it")) + gap, words("no give it"))
        assert [MENU.read(heard.text).meaning for heard in room.run(10).heard] == ["give apple"]


def test_an_answer_that_begins_another_is_not_complete():
    menu = Menu({"no": "no", "no bridges": "choose 0", "yes": "yes", "yes please": "yes"}, MENU.read)
    assert [is_complete(Hearing("sure", text), menu) for text in ("no", "yes", "maybe")] == [
        False,
        True,
        False,
    ]


def test_the_likeliest_answers_are_warmed_up_while_the_host_talks():
    recogniser = SpeculativeTones()
    Timeline(choosing_host(), WarbleVoice(), recogniser, detector=loudness_detector).run(3)
    assert recogniser.warmed_up[:3] == list(MENU.phrases)[:3]


def test_moonshine_speculates_on_an_answer_but_never_on_a_call_or_an_ending(moonshine):
    takes = recordings(["give it to the hedgehog", "I need my mummy", "goodbye", "what a lovely day"])
    speculated = {text: moonshine.speculate(take, MENU) for text, take in takes.items()}
    assert MENU.read(speculated.pop("give it to the hedgehog").text).meaning == "give apple"
    assert set(speculated.values()) == {None}
    assert moonshine.speculate(np.zeros(RATE, np.float32), MENU) is None
