"""Taking the echo out after the event, from the first seconds of a reply."""

import numpy as np
import pytest

from tests.support.room import ROOMS, Room
from tests.support.voices import recordings
from voicehost.speech.audio import RATE
from voicehost.speech.echo.hindsight import without_echo

HOST, CHILD = "Once upon a time a hedgehog lived under a pear tree, at the edge of a wood", "I can't breathe"


@pytest.fixture(scope="module")
def voices():
    return recordings([HOST], semitones=0)[HOST][: 4 * RATE], recordings([CHILD], "en_US-john-medium", 8)[
        CHILD
    ] / 2


def echo_in(name, played):
    room, delay = Room(ROOMS[name]), round(ROOMS[name].delay * RATE)
    blocks = np.pad(played, (0, RATE)).reshape(-1, RATE // 10)
    return np.concatenate([room.hear(block) for block in blocks])[delay:][: len(played)]


@pytest.mark.parametrize("name", list(ROOMS)[1:])
def test_a_child_under_the_echo_comes_out_above_it(voices, name):
    played, child = voices[0], np.pad(voices[1], (RATE, 3 * RATE))[: 4 * RATE]
    error = without_echo(echo_in(name, played) + child, played) - child
    assert 20 * np.log10(child.std() / error[: -RATE // 4].std()) > 6


@pytest.mark.parametrize("name", list(ROOMS)[1:])
def test_of_the_echo_alone_next_to_nothing_is_left(voices, name):
    echo = echo_in(name, voices[0])
    assert without_echo(echo, voices[0])[: -RATE // 2].std() < echo.std() / 20


def test_silence_on_either_side_does_no_harm(voices):
    silence = np.zeros_like(voices[0])
    assert np.array_equal(without_echo(voices[0], silence), voices[0])
    assert not without_echo(silence, voices[0]).any()
