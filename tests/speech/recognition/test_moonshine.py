"""The real model and voice detector, at a real question, with a synthetic child."""

import numpy as np
import onnxruntime
import pytest

from tests.support.voices import recordings
from voicehost import Host
from voicehost.devtools.hearing_cases import plain_menu
from voicehost.speech.audio import RATE
from voicehost.speech.recognition.moonshine.model import START
from voicehost.speech.recognition.transcript import best_allowed, near_misses
from voicehost.speech.recordings import hear_as_live
from voicehost.storage.models.store import model_folder

ANSWERS = {
    "Keep the apple": "keep apple",
    "Give it to the hedgehog": "give apple",
    "I don't want it": "give apple",
    "Um, I want to keep it please": "keep apple",
    "Whose turn is it": "whose_turn",
    "I can't breathe": "emergency",
    "I need my mummy": "emergency",
}
CHATTER = ["My pyjamas are blue", "My brother keeps chickens", "It's raining again", "Dinosaur"]


@pytest.fixture(scope="module")
def said():
    return recordings([*ANSWERS, *CHATTER, "I want to"])


@pytest.fixture(scope="module")
def menu():
    return Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}).say("roll").menu


@pytest.mark.parametrize("decibels", [0, pytest.param(-25, marks=pytest.mark.slow)])
def test_answers_are_heard_loud_or_faint(moonshine, said, menu, decibels):
    hearings = {text: hear_as_live(moonshine, said[text] * 10 ** (decibels / 20), menu) for text in ANSWERS}
    assert {text: menu.read(hearing.text).meaning for text, hearing in hearings.items()} == ANSWERS
    assert sum(hearing.verdict == "sure" for hearing in hearings.values()) >= len(ANSWERS) - 1


@pytest.mark.parametrize("text", CHATTER)
def test_chatter_is_no_move(moonshine, said, menu, text):
    assert hear_as_live(moonshine, said[text], menu).verdict in ("nothing", "unsure")


def test_half_a_sentence_is_waited_for(moonshine, said, menu):
    assert moonshine.hear(said["I want to"], menu).unfinished
    assert not moonshine.hear(said["Keep the apple"], menu).unfinished


def test_sounds_without_words_are_no_failed_try(moonshine, menu):
    time = np.arange(2 * RATE) / RATE
    burst = np.random.default_rng(0).normal(0, 0.3, len(time)) * np.exp(-8 * time)
    for audio in (0 * time, burst, 0.2 * np.sin(2 * np.pi * 440 * time)):
        assert hear_as_live(moonshine, np.pad(audio, RATE // 2).astype(np.float32), menu).verdict == "noise"


def test_phrases_that_sound_alike_are_no_rivals_if_they_mean_the_same(moonshine, said):
    rivals = plain_menu(["keep the apple", "keep the apples", "keep that apple"])
    alike = type(rivals)(dict.fromkeys(rivals.phrases, "keep"), rivals.read)
    assert moonshine.hear(said["Keep the apple"], alike).verdict == "sure"


@pytest.mark.parametrize("phrases", [[], [""], ["?!"], ["ёж", "Zoë", "{x}", "42"]])
def test_an_odd_menu_hears_no_move(moonshine, said, phrases):
    assert moonshine.hear(said["Keep the apple"], plain_menu(phrases)).verdict != "sure"


def test_one_misheard_word_is_mended(menu):
    assert "emergency" in near_misses("Please get my money", menu).values()


@pytest.mark.parametrize(
    ("transcript", "verdict"),
    [("Keep it.", "sure"), ("Keep it, keep it!", "sure"), ("Don't keep it", "unsure"),
     ("My grandmother will keep it in the garden", "nothing")],
)  # fmt: skip
def test_a_phrase_inside_other_words_is_not_trusted(transcript, verdict):
    assert best_allowed("keep it", transcript) == verdict


@pytest.mark.slow
def test_our_build_of_the_decoder_agrees_with_the_published_one(moonshine, said):
    model = moonshine._model
    published = onnxruntime.InferenceSession(
        model_folder("moonshine") / "decoder_model_merged_quantized.onnx"
    )
    encoded, tokens = model.encode(said["Give it to the hedgehog"]), [START]
    inputs = {item.name: np.zeros((1, 8, 0, 52), np.float32) for item in published.get_inputs()}
    inputs |= {"encoder_hidden_states": encoded, "use_cache_branch": np.array([False])}
    decoding = model.begin(encoded)
    for _ in range(6):
        tokens.append(int(decoding.log_probs[0].argmax()))
        decoding = model.advance(decoding, [0], tokens[-1:])
        logits = published.run(["logits"], inputs | {"input_ids": np.array([tokens])})[0][0, -1]
        theirs = np.exp(logits - np.logaddexp.reduce(logits))
        # Both round to 8 bits, though not over the same rows.
        assert np.abs(theirs - np.exp(decoding.log_probs[0])).max() < 0.15
    assert len(set(tokens)) > 5
