"""A sentence with pauses in it is one sentence, on every route. Words are tones, so the times are exact."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_host, choosing_menu
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from voicehost.dialogue.events import Settings
from voicehost.language.understanding.menu import Heard
from voicehost.speech.audio import RATE
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.single_turn import SingleTurn
from voicehost.speech.recordings import first_turn

MENU = choosing_menu()


def sound(*pieces):
    """Text is spoken, and a number is so many seconds of quiet."""
    return np.concatenate(
        [words(p) if isinstance(p, str) else np.zeros(round(p * RATE), "f") for p in pieces]
    )


def listener(recogniser=None):
    return Listener(recogniser or ToneRecogniser(), MENU, loudness_detector)


def bedroom(audio):
    room = Timeline(choosing_host(), WarbleVoice(), ToneRecogniser(), detector=loudness_detector)
    return room.run(room.say(5, audio) + 4)


def live(audio):
    return bedroom(audio).heard


def through_serve(audio):
    wait = SingleTurn(listener(), 8)
    assert wait.feed(np.concatenate([audio, sound(4)]))
    return [wait.heard]


def from_a_file(audio):
    return [first_turn(listener(), audio).hearing.heard]


@pytest.mark.parametrize("route", [live, through_serve, from_a_file])
@pytest.mark.parametrize("gap", [0.8, 3])
@pytest.mark.parametrize(
    "said", ["i can't | breathe", "i | need | my mummy", "don't | keep it", "um | give it"]
)
def test_an_unfinished_sentence_is_heard_to_its_end(said, gap, route):
    pieces = [piece for part in said.split(" | ") for piece in (gap, part)][1:]
    assert route(sound(*pieces)) == [Heard.words(said.replace(" |", ""))]


@pytest.mark.parametrize("route", [live, from_a_file])
@pytest.mark.parametrize("gap", [1.2, 2.8])
@pytest.mark.parametrize(("before", "after"), [("give", "me a drink"), ("keep", "no give it")])
def test_what_seemed_a_whole_answer_is_taken_back_for_the_rest_of_its_sentence(before, after, gap, route):
    assert route(sound(before, gap, after)) == [Heard.words(f"{before} {after}")]


def test_the_move_that_was_made_of_half_a_sentence_is_undone():
    room = bedroom(sound("give", 2, "me a drink"))
    assert room.conversation.reply.facts == choosing_host().reply.facts


def test_the_end_of_an_answer_is_no_second_move_and_does_not_restart_the_reply():
    room = bedroom(sound("give", 2.9, "it"))
    assert (room.heard, room.conversation.turn.number) == ([Heard.words("give")], 2)
    assert room.sounding(5, 20) == pytest.approx(4, abs=0.1)


@pytest.mark.parametrize(("then", "heard"), [("give it", ["keep it", "give it"]), ("look", ["keep it"])])
def test_another_sentence_leaves_the_move_alone(then, heard):
    assert [each.text for each in live(sound("keep it", 2, then))] == heard


def test_so_does_a_far_softer_voice():
    assert live(np.concatenate([2 * sound("give", 2), sound("me a drink") / 4]))[0] == Heard.words("give")


@pytest.mark.parametrize("route", [live, through_serve, from_a_file])
def test_a_sentence_that_is_never_finished_is_asked_about(route):
    assert route(sound("keep it um")) == [Heard.unsure("keep it um")]


@pytest.mark.parametrize("route", [live, from_a_file])
def test_a_call_after_an_answer_is_heard(route):
    assert route(sound("keep it", 2, "i can't breathe"))[-1] == Heard.words("i can't breathe")


def test_a_whole_answer_keeps_nobody_waiting_through_serve():
    assert SingleTurn(listener(), 8).feed(sound("keep it", 0.6))


def test_coughs_in_the_pause_do_not_make_it_longer():
    room = Timeline(choosing_host(), WarbleVoice(), ToneRecogniser(), detector=loudness_detector)
    end = room.say(5, sound("mummy um"))
    room.say(end, np.tile(sound(2, "sneeze"), 8))
    assert room.run(end + 4).conversation.reply.help == "checking"


def test_a_turn_that_never_finishes_does_end():
    turn = first_turn(listener(), np.tile(sound("um", 3), 20))
    assert turn.at < 25 * RATE


def test_a_call_is_not_swallowed_by_unfinished_words_that_it_does_not_fit():
    assert live(sound("keep it um", 3, "mummy")) == [Heard.words("mummy")]


def test_the_rest_of_a_sentence_is_no_second_move_after_a_tap_or_a_change_of_settings():
    for event in (Heard.words("say that again"), Settings({"speed": 1.0})):
        room = Timeline(choosing_host(), WarbleVoice(), ToneRecogniser(), detector=loudness_detector)
        room.say(5, sound("keep", 2.9, "no give it"))
        room.at(6, lambda room=room, event=event: room.conversation.send(event))
        assert room.run(12).conversation.reply.facts == choosing_host().say("keep").facts


def test_the_recogniser_is_spared_the_pauses():
    recogniser = ToneRecogniser()
    first_turn(listener(recogniser), sound("i", 3, "can't", 3, "breathe"))
    assert recogniser.longest < 2.5
