"""When a turn ends, with tones for words so that the times are exact."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_menu
from tests.support.tones import ToneRecogniser, loudness_detector, words
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import (
    DOUBTFUL_PAUSE,
    FIRST_PAUSE,
    LONGEST_PAUSE,
    LONGEST_TURN,
    Listener,
    SpeechStarted,
    TurnEnded,
)
from voicehost.speech.recognition.recogniser import Hearing

MENU = choosing_menu()


def sound(*pieces):
    """Text is spoken, and a number is so many seconds of quiet."""
    parts = [words(p) if isinstance(p, str) else np.zeros(round(p * RATE), np.float32) for p in pieces]
    return np.concatenate(parts)


def listener(recogniser=None):
    return Listener(recogniser or ToneRecogniser(), MENU, loudness_detector)


def turns(events):
    return [event for event in events if isinstance(event, TurnEnded)]


@pytest.mark.parametrize(
    ("said", "verdict", "wait"),
    [
        ("keep it", "sure", FIRST_PAUSE),
        ("mumble keep it", "unsure", DOUBTFUL_PAUSE),
        ("chatter", "nothing", DOUBTFUL_PAUSE),
        ("um", "nothing", LONGEST_PAUSE),
    ],
)
def test_the_surer_the_answer_the_shorter_the_wait(said, verdict, wait):
    (turn,) = turns(listener().feed(sound(0.5, said, 4)))
    assert turn.hearing.verdict == verdict
    assert (turn.at - turn.end) / RATE == pytest.approx(wait, abs=0.04)


def test_one_pause_is_recognised_once():
    recogniser, calls = ToneRecogniser(), []
    recogniser.meanwhile = lambda: calls.append(1)
    listener(recogniser).feed(sound(0.5, "um", 3))
    assert len(calls) == 1


@pytest.mark.parametrize("size", [1, 160, 511, 4096])
def test_the_size_of_the_blocks_makes_no_difference(size):
    audio, ears = sound(0.3, "give it", 0.5), listener()
    events = [event for start in range(0, len(audio), size) for event in ears.feed(audio[start:][:size])]
    assert turns(events)
    assert events == listener().feed(audio)


def test_a_turn_that_goes_on_is_heard_from_its_start():
    _, first, again, whole = listener().feed(sound(0.5, "keep", 0.4, "no give", 1))
    assert (first.hearing.text, whole.hearing.text) == ("keep", "keep no give")
    assert again.resumed
    assert whole.start == first.start


def test_a_turn_cannot_go_on_after_the_question_has_changed():
    ears = listener()
    ears.feed(sound(0.5, "keep", 0.4))
    ears.listen_for(MENU)
    started, turn = ears.feed(sound("give", 1))
    assert not started.resumed
    assert turn.hearing.text == "give"


def test_a_sneeze_is_not_joined_to_the_answer_after_it():
    events = listener().feed(sound(0.5, "sneeze", 0.8, "yes", 1))
    assert [turn.hearing for turn in turns(events)] == [Hearing("noise"), Hearing("sure", "yes")]
    assert not any(event.resumed for event in events if isinstance(event, SpeechStarted))


def test_endless_talk_is_cut_into_bounded_pieces_and_is_no_failed_try():
    recogniser = ToneRecogniser()
    cut = turns(listener(recogniser).feed(sound("chatter " * 140)))
    assert [(turn.cut, turn.hearing.verdict) for turn in cut] == [(True, "noise")] * 2
    assert recogniser.longest < LONGEST_TURN + 2


def test_a_broken_microphones_numbers_do_no_harm():
    junk = np.array([np.nan, np.inf, -np.inf, 1e30] * 128, np.float32)
    *_, turn = turns(listener().feed(np.concatenate([junk, sound(4, "yes", 1)])))
    assert turn.hearing == Hearing("sure", "yes")
