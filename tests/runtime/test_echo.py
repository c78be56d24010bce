"""The host's own voice in a simulated room, with the real voice, canceller, detector and recogniser."""

from dataclasses import replace

import numpy as np
import onnxruntime
import pytest

from tests.support.fixed_words import choosing_host, choosing_menu, silence_after
from tests.support.piper_voices import ChildVoice
from tests.support.room import ROOMS, Acoustics
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost import Host
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.speech.audio import RATE
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live

pytestmark = pytest.mark.slow

STORY = "Ooh, a juicy pear, Ben! Only three apples are left on the tree. " * 2
TRAP = "Yes! Stop. Give it to Doctor Hedgehog? Or keep it?"
MENU = choosing_menu()


@pytest.fixture(scope="module")
def recogniser():
    return load_recogniser("moonshine")


@pytest.fixture(scope="module")
def voice():
    return SteadyHostVoice()


@pytest.fixture(scope="module")
def child(recogniser):
    """Piper now and then garbles a phrase, so take a saying of it that is clear in a quiet room."""
    onnxruntime.set_seed(0)
    speaker = ChildVoice()

    def say(text, menu=MENU):
        for _ in range(20):
            audio = speaker.say(f"{text}.", speed=0.8)
            hearing = hear_as_live(recogniser, np.pad(audio, RATE // 2), menu)
            if (
                hearing.verdict == "sure"
                and menu.read(hearing.text) == menu.read(text)
                and len(audio) < 1.6 * RATE
            ):
                return audio
        raise AssertionError(f"{text!r} is never heard")

    # All at once, so that they are the same whichever test comes first.
    takes = {text: say(text) for text in ("stop", "give it to the hedgehog")}
    takes["yes"] = say("yes", choosing_host("", TRAP).unsure("keep it").menu)
    takes["roll the dice"] = say("roll the dice", Host("hedgehog", players=["Mia"]).start().menu)
    return takes.get


@pytest.fixture
def timeline(voice, recogniser):
    def make(acoustics, script):
        *news, question = script
        return Timeline(choosing_host("".join(news), question), voice, recogniser, acoustics)

    return make


def meanings(room):
    return [(heard.kind, MENU.read(heard.text).meaning) for heard in room.heard]


def question_ends(timeline, *script):
    return timeline(ROOMS["headphones"], script).run(30).listenings[0][0]


@pytest.mark.parametrize(
    "acoustics",
    [*ROOMS.values(), *(replace(ROOMS["wire"], delay=delay) for delay in (0.25, 0.6, 1.0))],
    ids=[*ROOMS, "wire 0.25", "wire 0.6", "wire 1.0"],
)
@silence_after(1.5)
def test_the_host_never_answers_itself(timeline, acoustics):
    room = timeline(acoustics, [TRAP]).run(25)
    assert len(room.heard) >= 3
    assert set(room.heard) == {SILENCE}


@pytest.mark.parametrize("name", ["loud", "bare walls"])
@silence_after(1)
def test_nor_takes_its_own_calls_or_what_is_left_of_its_echo_for_a_childs(timeline, name):
    calls = "Help me! I can't breathe in this nest. I want my mummy, cried the chick. Mummy! Ouch!"
    assert set(timeline(ROOMS[name], [calls]).run(45).heard) == {SILENCE}


@pytest.mark.parametrize("delay", [0, 0.5, 1.0])
def test_nor_when_its_very_first_words_are_an_answer(timeline, delay):
    assert timeline(Acoustics(gain=1, delay=delay), ["Keep it?"]).run(5).heard == []


@pytest.mark.parametrize("delay", [0, 1.0])
def test_nor_in_a_real_game_where_the_child_is_heard_just_after_the_greeting(voice, recogniser, child, delay):
    host = Host("hedgehog", players=["Mia"], seed=0, meaning=True)
    room = Timeline(host, voice, recogniser, replace(ROOMS["wire"], delay=delay))

    def go_on(turn):
        if turn == 1:
            room.say(room.now + delay + 0.2, child("roll the dice"))
        else:
            room.at(room.now + delay + 2.5, room.turn_taking.stop)

    room.on_listening = go_on
    assert room.run(60).heard == [Heard.words("roll the dice")]


@pytest.mark.parametrize(
    ("before", "after"),
    [("headphones", "loud"), ("bedroom", "a second late"), ("a second late", "loud"), ("loud", "headphones")],
)
@silence_after(1.5)
def test_nor_when_the_room_changes(timeline, before, after):
    room = timeline(ROOMS[before], [TRAP])
    room.at(13, lambda: room.room.rearrange(ROOMS[after]))
    assert set(room.run(32).heard) == {SILENCE}


@pytest.mark.parametrize("name", ["headphones", "wire", "bedroom", "a second late"])
def test_one_stop_over_the_host_stops_it(timeline, child, name):
    room = timeline(ROOMS[name], [STORY, STORY, STORY])
    # Not on its loudest words, where the canceller can take the child out too. benchmarks.echo counts those.
    start = 12.7
    end = room.say(start, child("stop"))
    assert meanings(room.run(30)) == [("words", "stop")]
    assert room.sounding(start, end) > 0.2, "the host was speaking"
    assert room.conversation.reply.asking is None
    assert room.sounding(end, 30) < 2, "it says no more than its goodbye"


@pytest.mark.parametrize("name", ["headphones", "bedroom", "a second late"])
@pytest.mark.parametrize("start", [-0.5, 0.0])
def test_an_answer_at_the_end_of_the_question_is_heard(timeline, child, name, start):
    room = timeline(ROOMS[name], [STORY, STORY, TRAP])
    end = room.say(question_ends(timeline, STORY, STORY, TRAP) + start, child("give it to the hedgehog"))
    assert meanings(room.run(end + 2)) == [("words", "give apple")]


def test_it_takes_turns_where_the_echo_cannot_be_cancelled(timeline, child):
    room = timeline(Acoustics(gain=1, overdrive=40, drift=2000), [STORY, TRAP])
    room.say(5, child("stop"))
    end = room.say(question_ends(timeline, STORY, TRAP) + 0.3, child("give it to the hedgehog"))
    assert meanings(room.run(end + 2)) == [("words", "give apple")]


def test_a_quarter_second_yes_is_heard(voice, recogniser, child):
    host = choosing_host("", TRAP)
    menu = host.unsure("keep it").menu
    yes = child("yes")
    loud = np.flatnonzero(np.abs(yes) > 0.02)
    yes = yes[loud[0] : loud[-1]]
    # Shortened by leaving out slices, which keeps its pitch.
    slices = np.linspace(0, len(yes) - 400, 19).astype(int)
    short = sum(
        np.pad(yes[at : at + 400] * np.hanning(400), (200 * n, 3600 - 200 * n)) for n, at in enumerate(slices)
    )
    assert len(short) == RATE // 4
    room = Timeline(host, voice, recogniser, ROOMS["bedroom"])
    room.say(7, short.astype(np.float32))
    assert [menu.read(heard.text).meaning for heard in room.run(9).heard] == ["yes"]
