"""The guard alone, a block at a time, with the model-free warble for the host's voice."""

import numpy as np
import pytest
import soxr

from tests.support.room import ROOMS, Room
from tests.support.tones import WarbleVoice, words
from voicehost.speech.audio import RATE, VOICE_RATE
from voicehost.speech.echo.canceller import BLOCK
from voicehost.speech.echo.guard import EchoGuard


def sentence(number, pause):
    audio = soxr.resample(WarbleVoice().render(f"this is sentence number {number} here"), VOICE_RATE, RATE)
    return np.pad(audio, (0, round(pause * RATE)))


def follow(guard, room, played):
    for start in range(0, len(played) - BLOCK + 1, BLOCK):
        block = played[start : start + BLOCK]
        yield guard.clean(room.hear(block), block)


def delay_found(heard, played):
    guard = EchoGuard()
    for start in range(0, len(played) - BLOCK + 1, BLOCK):
        guard.clean(heard[start : start + BLOCK], played[start : start + BLOCK])
    return guard.delay


def settled(room):
    guard = EchoGuard()
    list(follow(guard, room, np.concatenate([sentence(number, 0.2) for number in range(8)])))
    assert guard.holding
    return guard


def test_the_ringing_of_a_bare_room_between_sentences_is_no_voice():
    room = Room(ROOMS["bare walls"])
    guard = settled(room)
    for number in range(10, 15):
        blocks = follow(guard, room, sentence(number, 0.4))
        in_the_pause = [guard.is_residue(cleaned) for cleaned in blocks if guard.quiet_for > 0]
        assert in_the_pause
        assert all(in_the_pause)


def test_a_sentence_begun_again_is_not_taken_for_a_later_echo():
    room = Room(ROOMS["bluetooth"])
    guard = settled(room)
    delay = guard.delay
    for number in range(10, 15):
        whole = sentence(number, 0.2)
        hushed = np.pad(whole[: RATE // 5], (0, round(0.7 * RATE)))
        for _ in follow(guard, room, np.concatenate([hushed, whole])):
            assert abs(guard.delay - delay) < RATE // 100


@pytest.mark.parametrize("after", [0.2, 0.4, 0.6, 0.8, 1.0])
@pytest.mark.parametrize("number", range(3))
def test_a_beep_after_a_reply_is_no_echo_on_a_device_that_silences_all_else(number, after):
    played, beeps = sentence(number, 2), np.round(words("keep it") * 2**15) / 2**15
    heard = np.zeros_like(played)
    heard[round((after - 2) * RATE) :][: len(beeps)] = beeps
    assert delay_found(heard, played) is None


@pytest.mark.parametrize("number", range(3))
def test_a_call_over_a_reply_is_no_echo_on_a_device_that_cancels_its_own(number):
    played, call = sentence(number, 0), np.round(3 * words("i can't breathe") * 2**15) / 2**15
    for begins in range(0, len(played) - len(call), 320):
        heard = np.pad(call, (begins, len(played)))
        assert delay_found(heard, played) is None, begins
