"""Speech to text and text to speech, with tones for words."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import soxr
from wyoming.audio import AudioChunk, AudioStart
from wyoming.info import Describe, Info
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStop

from tests.support.speakers.wyoming_client import pcm, sound_from
from tests.support.tones import WORD, words
from voicehost.api import Host
from voicehost.language.understanding.menu import any_of
from voicehost.speech.audio import RATE, VOICE_RATE


def quiet(seconds):
    return np.zeros(round(seconds * RATE), np.float32)


@pytest.fixture
def playing(service):
    service.say("Doctor Hedgehog")
    service.question = service.say("roll").text
    return service


def test_it_describes_three_services(service):
    info = Info.from_event(service.ask(Describe()))
    assert [len(programs) for programs in (info.asr, info.handle, info.tts)] == [1, 1, 1]
    assert not info.handle[0].supports_home_control


@pytest.mark.parametrize(
    ("said", "text"),
    [
        ("keep it", "keep it"),
        ("mumble keep", "[unsure] keep"),
        ("chatter", "[unheard]"),
        ("sneeze", "[silence]"),
    ],
)
def test_every_hearing_has_a_text(playing, said, text):
    assert playing.hear(words(said)) == text


def test_only_what_a_live_game_or_the_lobby_expects_is_heard(service):
    assert service.hear(words("i can't breathe")) == "i can't breathe"
    assert service.hear(words("keep it")) == "[unheard]"
    service.say("Doctor Hedgehog")
    service.say("roll")
    service.say("Spunky Sparrows", "other")
    assert [service.hear(words(said)) for said in ("keep it", "red")] == ["keep it", "red"]


def test_an_answer_at_one_bed_outranks_a_refusal_at_another():
    rolling, choosing = (Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}) for _ in range(2))
    menus = [rolling.start().menu, choosing.say("roll").menu]
    assert any_of(menus).read("keep it") == menus[1].read("keep it") != menus[0].read("keep it")
    assert any_of(menus).phrases.keys() == menus[0].phrases.keys() | menus[1].phrases.keys()


@pytest.mark.parametrize(
    ("sound", "text"),
    [
        ([words("keep it"), quiet(1)], "keep it"),
        ([words("keep"), quiet(0.35), words("no give it"), quiet(1)], "keep no give it"),
        ([words("sneeze"), quiet(3), words("give it"), quiet(1)], "give it"),
        ([quiet(13)], "[silence]"),
        ([quiet(11.9), words("keep it"), quiet(1)], "keep it"),
    ],
    ids=["answer", "second thoughts", "sneeze first", "nobody", "just in time"],
)
def test_it_finds_the_end_of_the_turn_without_being_told(playing, sound, text):
    event = playing.ask(AudioStart(RATE, 2, 1), AudioChunk(RATE, 2, 1, pcm(np.concatenate(sound))))
    assert event.data["text"] == text


@pytest.mark.parametrize(
    ("rate", "width", "channels"), [(44_100, 2, 2), (48_000, 4, 1), (12_345, 3, 3), (RATE, 1, 1)]
)
def test_other_sound_formats_are_converted(playing, rate, width, channels):
    samples = (soxr.resample(words("give it"), RATE, rate) * 2**31).astype("<i4").repeat(channels)
    sound = samples.view(np.uint8).reshape(-1, 4)[:, 4 - width :].tobytes()
    assert playing.hear(sound, rate, width, channels) == "give it"


def test_others_are_answered_while_the_recogniser_is_busy(playing):
    begun, may_end = threading.Event(), threading.Event()
    playing.recogniser.meanwhile = lambda: (begun.set(), may_end.wait(60))
    with ThreadPoolExecutor() as pool:
        hearing = pool.submit(playing.hear, words("keep it"))
        try:
            assert begun.wait(20)
            assert len(playing.speak(playing.say("let's play", "other").text))
            assert not hearing.done()
        finally:
            may_end.set()
        assert hearing.result() == "keep it"


def test_a_reply_gets_its_sounds_back_and_other_text_is_just_read(playing):
    with_rattle, plain = playing.speak(playing.question), playing.speak(playing.question + " …")
    length = min(len(with_rattle), len(plain))
    assert np.abs(with_rattle[:length] - plain[:length]).max() > 0.02
    assert len(playing.speak("Dinner is ready")) / VOICE_RATE == pytest.approx(3 * WORD, abs=0.01)


def test_the_verse_keeps_its_slow_pace(playing):
    verse = playing.say("say the rhyme").text
    assert len(playing.speak(verse)) > 1.1 * len(playing.speak("… " + verse))


def test_the_same_words_said_more_quietly_are_another_text(playing):
    before = playing.say("how do you play").text
    playing.say("quieter")
    after = next(text for text in (playing.say("how do you play").text for _ in range(40)) if before in text)
    assert after != before
    assert playing.speak(after).std() == pytest.approx(0.7 * playing.speak(before).std(), rel=0.01)


def test_streamed_text_is_spoken_once(playing):
    text = playing.question
    with playing.connect() as peer:
        peer.send(SynthesizeStart(), SynthesizeChunk(text[:9]), SynthesizeChunk(text[9:]))
        peer.send(Synthesize(text), SynthesizeStop(), Describe())
        assert np.allclose(sound_from(peer), playing.speak(text), atol=0.001)
        assert [peer.receive().type for _ in range(2)] == ["synthesize-stopped", "info"]
