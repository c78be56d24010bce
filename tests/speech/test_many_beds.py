"""Beds share the models, and none waits for another's game code."""

import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from tests.support.fixed_words import choosing_menu
from tests.support.tones import ToneRecogniser, loudness_detector, words
from tests.support.voices import recordings
from voicehost.speech.audio import RATE
from voicehost.speech.echo.guarded_listener import GuardedListener
from voicehost.speech.recognition.loading import load_recogniser


def answers(recogniser, menu, sound, detector=None):
    ears = GuardedListener(recogniser, menu, detector)
    return [answer.hearing.text for answer in ears.hear(sound, 0 * sound, host_speaking=False)]


def test_one_beds_recognition_holds_up_no_other_bed():
    both_recognising, recogniser, menu = threading.Barrier(2), ToneRecogniser(), choosing_menu()
    recogniser.meanwhile = lambda: both_recognising.wait(20)

    def bed(said):
        return answers(recogniser, menu, np.pad(words(said), RATE // 2), loudness_detector)

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(bed, ["keep it", "give it"])) == [["keep it"], ["give it"]]


@pytest.fixture(scope="module")
def one_worker():
    return load_recogniser("moonshine", workers=1)


@pytest.fixture(scope="module")
def takes():
    return recordings(["keep it", "I need my mummy"])


@pytest.mark.parametrize("said", ["keep it", "I need my mummy"])
def test_a_bed_whose_menu_blocks_stalls_no_other(one_worker, takes, said):
    """One bed stops at each place that calls game code, until the other has heard an answer."""
    menu, waits = choosing_menu(), {}

    def blocking(function):
        def call(text):
            caller = sys._getframe(1)
            if (place := (caller.f_code.co_filename, caller.f_lineno)) not in waits:
                waits[place] = other_bed.submit(answers, one_worker, menu, takes["keep it"]).result(20)
            return function(text)

        return call

    stuck = replace(
        menu,
        read=blocking(menu.read),
        read_listed=blocking(menu.listed.read),
        is_costly=blocking(menu.is_costly),
    )
    with ThreadPoolExecutor(1) as other_bed:
        (text,) = answers(one_worker, stuck, takes[said])
    assert menu.read(text).meaning == menu.read(said).meaning
    assert len(waits) > 1 and all(heard == ["keep it"] for heard in waits.values())
