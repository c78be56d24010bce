"""Who speaks when, on timelines where every word lasts a quarter of a second."""

import numpy as np
import pytest

from tests.support.fixed_words import choosing_host, silence_after
from tests.support.room import ROOMS, Acoustics
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard
from voicehost.speech.audio import RATE
from voicehost.speech.echo.canceller import EchoCanceller
from voicehost.speech.endpointing.listener import LONGEST_TURN

ASKED = 4.28
"""When the opening question ends."""
KEEP = Heard.words("keep it")


def timeline(host=None, recogniser=None, acoustics=ROOMS["headphones"], **more):
    recogniser = recogniser or ToneRecogniser()
    return Timeline(host or choosing_host(), WarbleVoice(), recogniser, acoustics, loudness_detector, **more)


def test_a_sure_answer_is_taken_in_the_first_short_pause_and_the_reply_starts_at_once():
    room = timeline()
    end = room.say(5, words("keep it"))
    room.run(8)
    assert room.heard == [KEEP]
    assert room.sounding(ASKED + 0.1, end) == 0
    assert room.sounding(end, end + 0.25) > 0


def test_watchers_learn_when_each_part_begins_and_when_the_host_listens():
    room = timeline().run(6)
    assert [(turn, part) for _, turn, part in room.parts] == [(1, 0), (1, 1)]
    assert [time for time, *_ in room.parts] == pytest.approx([0, 2.28], abs=0.05)
    assert room.listenings == [(pytest.approx(ASKED, abs=0.05), 1)]
    assert [line.id for line in room.prepared][:1] == ["hedgehog.picked"]


@pytest.mark.parametrize("microphone_works", [True, False])
def test_play_ends_soon_after_the_last_words_have_been_spoken(microphone_works):
    room = timeline()
    end = room.say(5, words("stop"))
    room.at(end + 0.5, lambda: setattr(room, "microphone_works", microphone_works))
    room.run(60)
    assert room.sounding(end, 60) == pytest.approx(0.75, abs=0.05)
    assert room.now < end + 1.7


@pytest.mark.parametrize(
    ("said", "heard"),
    [("yes", Heard.words("yes")), ("mumble keep", Heard.unsure("keep")), ("chatter", UNHEARD)],
)
def test_each_verdict_reaches_the_host(said, heard):
    room = timeline()
    room.say(5, words(said))
    assert room.run(9).heard == [heard]


@silence_after(5)
def test_silence_is_counted_from_the_end_of_each_question():
    room = timeline().run(20)
    assert room.heard == [SILENCE, SILENCE]
    assert [time for time, _ in room.inputs] == pytest.approx([ASKED + 5, 2 * (ASKED + 5)], abs=0.2)


def test_a_minute_of_digital_silence_and_a_sneeze_are_nothing_to_a_dozing_host():
    room = timeline(acoustics=Acoustics(gain=0, hiss=0), always_on=True)
    room.say(30, words("sneeze"))
    assert room.run(70).heard == []


@silence_after(2)
def test_silence_waits_for_a_child_who_has_just_begun():
    room = timeline()
    room.say(ASKED + 1.8, words("um keep it"))
    assert room.run(9).heard == [Heard.words("um keep it")]


def test_the_host_waits_through_a_hesitation():
    room = timeline()
    room.say(room.say(5, words("um")) + 1.5, words("give it"))
    assert room.run(10).heard == [Heard.words("um give it")]


@pytest.mark.parametrize("pause", [0.1, 0.2, 0.3, 0.45, 0.6])
def test_a_child_who_goes_on_gives_one_answer(pause):
    room = timeline()
    start = room.say(5, words("keep")) + pause
    end = room.say(start, words("no give"))
    room.run(12)
    assert room.heard == [Heard.words("keep no give")]
    assert room.sounding(start + 0.1, end) == 0
    assert room.sounding(end, 12) == pytest.approx(4, abs=0.1)


def test_a_child_who_never_let_the_host_finish_and_goes_on_gives_one_answer():
    room = timeline()
    room.say(room.say(2.5, words("keep")) + 0.3, words("no give"))
    assert room.run(9).heard == [Heard.words("keep no give")]


def test_nothing_is_committed_for_a_child_who_went_on_during_recognition():
    recogniser = ToneRecogniser()
    room = timeline(recogniser=recogniser)
    recogniser.meanwhile = lambda: room.pass_time(0.4)
    room.say(room.say(5, words("keep")) + 0.4, words("no give"))
    assert room.run(9).heard == [Heard.words("keep no give")]
    assert room.conversation.turn.number == 2


@pytest.mark.parametrize("more", ["sneeze", "keep it"])
def test_going_on_with_nothing_new_only_starts_the_reply_again(more):
    room = timeline()
    end = room.say(room.say(5, words("keep it")) + 0.4, words(more))
    room.run(12)
    assert (room.heard, room.conversation.turn.number) == ([KEEP], 2)
    assert room.sounding(end, 12) == pytest.approx(4, abs=0.1)


def test_an_answer_said_twice_is_one_move_but_may_be_the_next_answer_too():
    room = timeline()
    for time in (5, 6.5, 11):
        room.say(time, words("keep it"))
    assert [round(time) for time, _ in room.run(13).inputs] == [6, 12]


@pytest.mark.parametrize("start", [ASKED - 0.7, ASKED - 0.3, ASKED, ASKED + 0.04])
def test_an_answer_at_the_end_of_the_question_is_heard_whole(start):
    room = timeline()
    room.say(start, words("no give it"))
    assert room.run(7).heard == [Heard.words("no give it")]


def test_a_sure_answer_interrupts_the_host():
    room = timeline()
    end = room.say(1, words("stop"))
    room.run(60)
    assert room.heard == [Heard.words("stop")]
    assert room.now < end + 1.7


@pytest.mark.parametrize("said", ["chatter", "mumble keep", "sneeze"])
def test_other_sounds_do_not_interrupt_it(said):
    room = timeline()
    room.say(1, words(said))
    assert room.run(8).heard == []
    assert room.sounding(0, 8) == pytest.approx(4, abs=0.1)


def test_a_doubtful_call_for_help_interrupts_it():
    room = timeline()
    room.say(0.6, words("mumble i can't breathe"))
    assert room.run(3).heard == [Heard.unsure("i can't breathe")]


@pytest.mark.parametrize("delay", [0, 0.3, 1.0])
@silence_after(1.5)
def test_the_host_never_answers_its_own_echo_but_hears_the_child_just_after_it(delay):
    room = timeline(acoustics=Acoustics(gain=1, delay=delay))
    room.on_listening = lambda turn: turn == 3 and room.say(room.now + delay + 0.1, words("give it"))
    assert room.run(3 * (ASKED + delay + 1.5)).heard == [SILENCE, SILENCE, Heard.words("give it")]


@silence_after(1)
def test_an_echo_that_slips_as_the_reply_begins_does_not_change_the_answer():
    room = timeline(acoustics=ROOMS["bedroom"])
    end = room.say(10.2, words("give it"))
    room.at(end, lambda: room.room.slip(0.04))
    assert room.run(14).heard == [SILENCE, Heard.words("give it")]


@pytest.mark.parametrize("answered", [False, True])
def test_endless_talk_counts_as_silence_even_if_it_is_as_loud_as_the_child(answered):
    recogniser = ToneRecogniser()
    room = timeline(recogniser=recogniser)
    if answered:
        room.say(5, words("keep it"))
    room.say(11, np.tile(words("chatter"), 240))
    room.run(66)
    assert room.heard[answered:] == [SILENCE] * 3
    assert room.conversation.reply.asking == "dozing"
    assert recogniser.longest < LONGEST_TURN + 2


def test_a_tap_cuts_the_speech_short_and_starts_the_new_reply():
    room = timeline()
    room.at(1, lambda: room.conversation.send(KEEP, room.opening))
    room.run(6)
    assert room.sounding(0, 6) == pytest.approx(1 + 4, abs=0.06)
    assert [turn for _, turn in room.listenings] == [1, 2]


def test_a_tap_and_a_spoken_answer_to_one_question_make_one_move():
    recogniser = ToneRecogniser()
    room = timeline(recogniser=recogniser)
    recogniser.meanwhile = lambda: room.conversation.send(KEEP, room.opening)
    room.say(5, words("give it"))
    assert room.run(12).heard == [KEEP]


@silence_after(1)
def test_slow_synthesis_never_opens_the_microphone_early():
    room = timeline()
    room.render_time = 3
    room.say(1, words("keep"))
    room.say(5.2, words("chatter"))
    room.run(9.2)
    assert room.listenings == [(pytest.approx(8, abs=0.1), 1)]
    assert room.inputs == [(pytest.approx(9, abs=0.1), SILENCE)]


def test_words_do_not_wait_for_an_opening_sound():
    with_rattle, without = timeline(choosing_host(sound="rattle")).run(6), timeline().run(6)
    assert with_rattle.listenings == without.listenings
    assert np.abs(with_rattle.played - without.played)[: RATE // 2].max() > 0.05


def test_a_lead_in_keeps_every_word_from_a_loudspeaker_that_swallows_half_seconds():
    room = timeline(choosing_host("", "Keep it safe."), lead_in=0.5)
    room.say(3, words("stop"))
    room.run(60)
    awake = np.flatnonzero(room.played[: 3 * RATE])
    assert room.sounding(awake[0] / RATE + 0.5, awake[-1] / RATE - 0.48) == pytest.approx(0.75, abs=0.03)
    assert room.listenings[0][0] == pytest.approx(1.25, abs=0.05)
    assert room.sounding(room.now - 0.48, room.now) == 0


def lose_microphone(room, start, end):
    room.at(start, lambda: setattr(room, "microphone_works", False))
    room.at(end, lambda: setattr(room, "microphone_works", True))


@pytest.mark.parametrize("start", [1, 5])
@silence_after(8)
def test_a_lost_microphone_is_announced_once_and_the_question_waits_for_it(start):
    room = timeline()
    lose_microphone(room, start, 60)
    room.say(65, words("keep it"))
    room.run(67)
    assert [lines for _, lines in room.announcements] == [
        ["microphone.lost"],
        ["microphone.back", "hedgehog.ask.keep_or_give"],
    ]
    assert ASKED <= room.announcements[0][0] < 8
    assert room.sounding(ASKED + 0.1, 60) == pytest.approx(1.25, abs=0.05)
    assert room.heard == [KEEP]


@pytest.mark.parametrize("after", [0.3, 0.8, 1.3])
def test_a_call_is_heard_as_soon_as_the_microphone_is_back(after):
    room = timeline()
    lose_microphone(room, 5, 20)
    room.say(20 + after, words("i can't breathe"))
    assert len(room.run(25).alerts) == 1


@pytest.mark.parametrize("back", [7.6, 8.2, 8.6, 9.0, 9.4, 10.2])
def test_a_microphone_that_comes_back_does_not_hear_the_late_echo_of_the_hosts_complaint(back):
    room = timeline(acoustics=ROOMS["a second late"])
    lose_microphone(room, 5, back)
    assert len(room.run(16).announcements) == 2
    assert room.heard == []


def test_a_short_gap_in_the_microphone_passes_unremarked():
    room = timeline()
    lose_microphone(room, 5, 6)
    assert room.run(10).announcements == []


def test_a_sleeping_child_is_not_woken_for_a_lost_microphone():
    room = timeline(always_on=True)
    lose_microphone(room, 5, 20)
    assert room.run(30).sounding(5, 30) == 0


@pytest.mark.parametrize("delay", [0.04, 0.06, 0.08, 0.1])
def test_an_answer_whose_start_was_missed_is_heard_whole(delay, monkeypatch):
    monkeypatch.setattr(EchoCanceller, "cancel", lambda self, heard, played: heard)
    room = timeline(acoustics=Acoustics(gain=1, delay=delay, reverb=0))
    room.say(ASKED - 0.9, words("keep um um no give it"))
    assert room.run(8).heard == [Heard.words("keep um no give it")]
