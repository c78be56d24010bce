"""A speaker that listens before the reply has ended, stops it, or plays it from a cache. Tones are words."""

import numpy as np
import pytest
import soxr

from tests.support.room import ROOMS, Room
from tests.support.speakers.in_process import serving
from tests.support.tones import words
from voicehost.channels.wyoming import marks
from voicehost.language.narration.parts import Line
from voicehost.speech.audio import RATE, VOICE_RATE

RECAP = "We're playing Doctor Hedgehog"


def microphone(sound, overlap, answer=(), gap=0.0):
    """From `overlap` seconds before the end of the reply. An answer begins `gap` seconds after that end."""
    room, played = Room(ROOMS["bedroom"]), soxr.resample(sound[-3 * VOICE_RATE :], VOICE_RATE, RATE)
    end = len(played) + round(room.acoustics.delay * RATE)
    played = np.pad(played, (0, 3 * RATE))
    heard = np.concatenate([room.hear(played[at : at + 1600]) for at in range(0, len(played), 1600)])
    heard[end + round(gap * RATE) :][: len(answer)] += answer
    return heard[end - round(overlap * RATE) :]


@pytest.fixture
def asked(service):
    """At "keep it, or give it?", with a clock that the test moves."""
    service.clock = 0
    service.timeline.now = lambda: service.clock
    service.say("Doctor Hedgehog")
    service.sound = service.speak(service.say("roll").text)
    service.bed = service.conversations["bed"]
    return service


def test_our_own_ending_is_no_answer_and_a_quick_one_after_it_is(asked):
    for overlap in np.linspace(0, 1, 11):
        assert asked.hear(microphone(asked.sound, overlap)) == "[silence]", overlap
        for gap in (0, 0.2):
            assert asked.hear(microphone(asked.sound, overlap, words("give it"), gap)) == "give it", overlap


def test_a_call_made_over_our_ending_is_recovered(asked):
    assert asked.hear(microphone(asked.sound, 1, words("i can't breathe"), -0.9)).endswith("i can't breathe")


def test_an_answer_whose_dont_was_said_over_our_ending_is_not_taken_for_its_opposite(asked):
    played = soxr.resample(asked.sound, VOICE_RATE, RATE)[-RATE:]
    heard = np.pad(played / 4, (0, 2 * RATE)) + np.pad(
        words("don't keep it"), (12 * RATE // 16, 24 * RATE // 16)
    )
    assert asked.hear(heard) == "[unsure] keep it"


def test_a_call_with_a_long_breath_in_it_is_waited_for(asked):
    call = np.concatenate([words("i can't"), np.zeros(3 * RATE), words("breathe")])
    assert asked.hear(call) == "i can't breathe"


def test_an_answer_at_once_is_whole_when_there_was_no_overlap(asked):
    assert asked.hear(words("give it")) == "give it"


def test_a_reply_from_home_assistants_cache_is_known_though_we_are_not_asked_for_it(asked):
    sounds = {}
    while (text := asked.say("how do you play").text) not in sounds:
        sounds[text] = asked.speak(text)
        asked.speak(asked.say("whose turn is it").text)
    assert asked.hear(microphone(sounds[text], 0.5)) == "[silence]"


def test_each_of_several_beds_is_spared_its_own_reply(asked):
    others = [asked.speak(asked.say(said, said).text) for said in ("Spunky Sparrows", "tell me a story")]
    assert {asked.hear(microphone(sound, 0.4)) for sound in (asked.sound, *others)} == {"[silence]"}


def test_a_turn_that_home_assistant_ends_at_our_own_voice_is_not_a_silence(asked):
    asked.sound = asked.speak(asked.say("[unsure] I can't breathe").text)
    answer = asked.say(asked.hear(microphone(asked.sound, 0.5)[: 2 * RATE]))
    assert (answer.text, answer.continue_conversation, asked.calls) == (marks.NOTHING_TO_SAY, True, [])
    asked.say(asked.hear(np.zeros(RATE)))
    assert asked.calls == ["help"]


@pytest.mark.parametrize(
    ("said", "asking"), [(np.zeros(RATE), "paused"), (words("chatter"), "paused"), (words("keep it"), "roll")]
)
def test_a_reply_that_the_stop_word_cuts_pauses_the_game_unless_the_child_plays_on(asked, said, asking):
    asked.speak(asked.say("how do you play").text)
    asked.clock += 2
    assert asked.say(asked.hear(said)).continue_conversation
    assert asked.bed.reply.asking == asking


def test_a_story_that_is_cut_does_not_go_on_by_itself(asked):
    page = asked.say("tell me a story").text
    asked.speak(page)
    asked.clock += 2
    asked.say(asked.hear(np.zeros(RATE)))
    assert asked.bed.reply.asking == "paused"
    asked.say("carry on")
    assert asked.bed.reply.asking == "story_page"


def test_a_reply_that_was_played_to_its_end_is_followed_by_a_nudge(asked):
    asked.clock += len(asked.speak(asked.say("how do you play").text)) / VOICE_RATE - 1
    asked.say(asked.hear(np.zeros(RATE)))
    assert asked.bed.reply.lines[0].id == "nudge"


def test_a_yes_to_a_speaker_that_had_stopped_listening_answers_no_unheard_question(asked):
    asked.speak(asked.say("[unsure] keep it").text)
    asked.clock += 20
    assert RECAP in asked.say(asked.hear(words("yes"))).text
    assert asked.bed.reply.facts["Mia.apples"] == 0


def test_lead_in_surrounds_a_reply_with_faint_hiss(tmp_path):
    with serving(tmp_path / "plain") as plain, serving(tmp_path / "padded", lead_in=0.5) as padded:
        words_alone, sound = plain.speak("Dinner is ready"), padded.speak("Dinner is ready")
    margin = VOICE_RATE // 2
    assert np.allclose(sound[margin:-margin], words_alone, atol=0.001)
    assert all(0 < part.std() < 0.001 for part in (sound[:margin], sound[-margin:]))


def test_a_text_is_cached_only_for_as_long_as_we_know_its_sound():
    hello, replies = [Line("hello", "Hello!")], marks.RecentReplies()
    text = replies.text_for(hello)
    assert text == replies.text_for(hello) != marks.RecentReplies().text_for(hello)
    assert "".join(filter(str.isprintable, text)) == "Hello!"
    for count in range(marks.TEXTS_FOR_EACH_MARK):
        replies.text_for([Line("count", str(count))])
    assert replies.text_for(hello) != text
