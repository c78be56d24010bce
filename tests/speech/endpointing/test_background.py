"""A child in front of other talk, with tones for words so that the levels are exact."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_menu
from tests.support.tones import ToneRecogniser, words
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import Listener, TurnEnded
from voicehost.speech.recordings import first_turn

FAINT = 10 ** (-15 / 20)


class LoudestTones(ToneRecogniser):
    """As the real one does, it passes over a little softer talk around the words."""

    def hear(self, audio, menu):
        frames = audio[: len(audio) // 512 * 512].reshape(-1, 512)
        loud = frames.std(axis=1) > frames.std(axis=1).max() / 2
        return super().hear(frames[loud].flatten() if (~loud).sum() < 25 else audio, menu)


def listener():
    return Listener(LoudestTones(), choosing_menu(), lambda frame: float(frame.std() > 0.004))


def television(seconds, text="chatter"):
    return np.resize(words(text), round(seconds * RATE)) * FAINT


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


def over(background, *said):
    """`said` are pairs of a time and a text."""
    for time, text in said:
        background[round(time * RATE) :][: len(words(text))] += words(text)
    return background


def heard(*pieces):
    events = listener().feed(np.concatenate(pieces))
    turns = [event for event in events if isinstance(event, TurnEnded)]
    return [(turn.hearing.verdict, turn.hearing.text) for turn in turns if turn.hearing.verdict != "noise"]


@pytest.mark.parametrize("time", [0, 0.3, 1, 3, 7, 9.4, 9.8, 10.2, 15, 19.8, 40])
def test_an_answer_is_found_whenever_it_comes(time):
    turn = first_turn(listener(), over(television(time + 5), (time, "give it")))
    assert (turn.hearing.verdict, turn.hearing.text) == ("sure", "give it")
    assert turn.at / RATE < time + 2.6


def test_once_the_television_is_known_an_answer_is_not_kept_waiting():
    events = listener().feed(over(television(12), (2, "red"), (8, "give it")))
    turn = [event for event in events if isinstance(event, TurnEnded)][-1]
    assert turn.hearing.text == "give it"
    assert turn.at / RATE < 9


def test_a_television_that_is_turned_on_later_is_found_too():
    assert heard(quiet(5), over(television(8), (3, "keep it"))) == [("sure", "keep it")]


@pytest.mark.parametrize("text", ["chatter", "keep it", "stop"])
def test_the_television_alone_says_nothing(text):
    assert heard(television(120, text)) == []


def test_a_known_television_calls_for_nobody():
    assert heard(television(25), television(2, "i can't breathe"), television(5)) == []


def test_a_television_with_pauses_is_soon_passed_over():
    programme = [television(3), quiet(1.5), television(3), quiet(4)] * 20
    assert len(heard(*programme)) < 8


def test_a_call_for_help_is_heard_over_it():
    assert heard(over(television(35), (30, "i can't breathe"))) == [("sure", "i can't breathe")]


def test_a_whisper_is_heard_soon_after_it_is_turned_off():
    assert heard(television(30), quiet(3), words("keep it") * FAINT, quiet(2)) == [("sure", "keep it")]


@pytest.mark.parametrize("seconds", [8, 9.75, 12, 17])
def test_a_ramble_may_end_in_a_call(seconds):
    said = heard(quiet(1), words("chatter " * round(4 * seconds)), words("i can't breathe"), quiet(3))
    assert "breathe" in said[-1][1]


def test_a_player_may_ramble_for_longer():
    said = heard(quiet(1), words("keep it"), quiet(2), words("chatter " * 220 + "i can't breathe"), quiet(3))
    assert "breathe" in said[-1][1]


def test_a_cough_does_not_make_background_of_a_soft_call():
    soft = words("i can't breathe chatter chatter chatter") * FAINT
    said = heard(quiet(1), soft, words("sneeze"), television(1.5), quiet(3))
    assert "breathe" in said[-1][1]


def test_a_shouted_word_does_not_make_background_of_the_rest_of_its_sentence():
    said = heard(quiet(1), words("red"), words("um um um um um um no give it") * FAINT, quiet(3))
    assert "give it" in said[-1][1]


@pytest.mark.parametrize("lead", [0, 1])
def test_a_shout_in_the_middle_of_a_call_does_not_take_its_place(lead):
    soft = words("i can't breathe chatter") * FAINT
    said = heard(quiet(lead), soft, words("stop"), soft, soft, quiet(3))
    assert "breathe" in said[-1][1]


def test_a_players_shout_does_not_make_background_of_their_own_voice():
    answer, call = (words(text) * FAINT for text in ("keep it", "i can't breathe"))
    said = heard(quiet(1), answer, quiet(2), television(1), words("red"), television(4), call, quiet(3))
    assert "breathe" in said[-1][1]


def test_calling_louder_and_louder_gets_through():
    calls = [words("i can't breathe") * FAINT * 10 ** (decibels / 20) for decibels in (0, 3, 6, 9, 12)]
    assert "breathe" in heard(television(25), *calls, quiet(3))[-1][1]


def test_a_call_after_a_pause_gets_through_at_the_level_of_the_talk():
    said = heard(television(25), quiet(1.5), words("i can't breathe") * FAINT, quiet(3))
    assert said == [("sure", "i can't breathe")]


def test_a_call_just_before_a_cut_is_heard_once():
    talk = words("chatter " * 35 + "i can't breathe " + "chatter " * 12)
    assert sum("breathe" in text for _, text in heard(quiet(1), talk, quiet(3))) == 1


@pytest.mark.slow
def test_a_line_that_was_taken_for_an_answer_does_not_make_a_player_of_the_television_for_ever():
    said = heard(words("keep it") * FAINT, quiet(2), *[television(4), quiet(1.5)] * 60)
    assert len(said) < 35
