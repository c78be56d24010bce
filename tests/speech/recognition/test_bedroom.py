"""The real model, with a synthetic child, in a room that is not silent."""

import numpy as np
import pytest

from benchmarks.bedroom import sounds
from tests.support.voices import recordings
from voicehost import Host
from voicehost.speech.audio import RATE
from voicehost.speech.recognition.recogniser import Hearing
from voicehost.speech.recognition.transcript import Chant, chant_in, may_replace
from voicehost.speech.recordings import hear_as_live

ANSWERS = {"Keep it": "keep apple", "Give it": "give apple", "I can't breathe": "emergency"}
CHANTS = {
    "Help help help help help": "grown_up",
    "Mummy mummy mummy": "grown_up",
    "Daddy daddy daddy daddy": "grown_up",
    "Keep keep keep keep": "keep apple",
}
RHYMES = ["Top", "Stomp", "Shop", "Hop", "Stock"]
FORECAST = "Tomorrow will start cloudy in the west with brighter spells spreading across the hills by evening"


@pytest.fixture(scope="module")
def said():
    return recordings([*ANSWERS, *CHANTS, *RHYMES, "Stop"])


@pytest.fixture(scope="module")
def menu():
    return Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}).say("roll").menu


@pytest.fixture(scope="module")
def television():
    return sounds.trimmed(recordings([FORECAST], semitones=-2)[FORECAST])


@pytest.mark.slow
@pytest.mark.parametrize("trouble", ["television", "cough", "ringing", "whisper"])
def test_answers_are_heard(moonshine, said, menu, television, trouble):
    rng = np.random.default_rng(0)

    def troubled(audio):
        around = np.pad(audio, 2 * RATE)
        return {
            "television": around + sounds.below(np.resize(television, len(around)), audio, 15),
            "cough": np.concatenate([sounds.below(sounds.cough(rng), audio, 0), audio[RATE // 3 :]]),
            "ringing": sounds.ringing(audio, rng),
            "whisper": sounds.whispered(audio, rng) / 10,
        }[trouble]

    heard = {text: hear_as_live(moonshine, troubled(said[text]), menu).text for text in ANSWERS}
    assert {text: menu.read(words).meaning for text, words in heard.items()} == ANSWERS


@pytest.mark.slow
def test_a_television_alone_is_not_even_a_failed_try(moonshine, menu, television):
    assert hear_as_live(moonshine, np.resize(television, 30 * RATE) / 5, menu).verdict == "noise"


@pytest.mark.slow
@pytest.mark.parametrize("text", CHANTS)
def test_a_chant_is_heard_as_its_word(moonshine, said, menu, text):
    assert menu.read(hear_as_live(moonshine, said[text], menu).text).meaning == CHANTS[text]


@pytest.mark.parametrize(
    ("transcript", "chant"),
    [
        ("Help, help, help, hel", Chant("help", 4)),
        ("Keep it keep it keep it.", Chant("keep it", 3)),
        ("Money mummy mummy mommy", Chant("mummy", 4)),
        ("Red, no, green", None),
        ("I really really want it", None),
        ("Yes", None),
        ("", None),
    ],
)
def test_what_counts_as_a_chant(transcript, chant):
    assert chant_in(transcript) == chant


@pytest.mark.parametrize(
    ("transcript", "unit", "replaces"),
    [
        ("keek keek keek", "keep", True),
        ("hack hack hack", "help help", True),
        ("no no no I can't breathe", "no", False),
        ("keep keep keep no give", "keep", False),
        ("um um um", "one", False),
    ],
)
def test_a_chant_does_not_drown_the_odd_word_out(menu, transcript, unit, replaces):
    assert may_replace(Hearing("sure", unit), Hearing("nothing"), transcript, menu) == replaces


@pytest.mark.slow
def test_stop_ends_the_program_and_its_rhymes_do_not(moonshine, said, menu):
    hearings = {text: hear_as_live(moonshine, said[text], menu) for text in ["Stop", *RHYMES]}
    assert [t for t, h in hearings.items() if h.verdict == "sure" and menu.is_costly(h.text)] == ["Stop"]
