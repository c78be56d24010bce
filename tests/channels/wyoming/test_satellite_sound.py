import itertools
import time
from types import SimpleNamespace

import numpy as np
import pytest

from voicehost.channels.wyoming import satellite_sound
from voicehost.channels.wyoming.pcm import CHUNK
from voicehost.channels.wyoming.satellite_sound import SENT_AHEAD, SatelliteSound
from voicehost.speech.audio import RATE, VOICE_RATE


@pytest.fixture
def sent():
    return []


@pytest.fixture
def sound(sent):
    sound = SatelliteSound(sent.append)
    sound.play(np.full(2 * VOICE_RATE, 0.5, np.float32))
    sound.finish()
    return sound


def seconds_in(events):
    return sum(len(event.payload or b"") for event in events) / 2 / VOICE_RATE


def pass_time(sound, seconds):
    for _ in range(round(seconds * 10)):
        sound.hear(np.zeros(RATE // 10, np.float32))
    return sound.listen(0)


def test_a_reply_is_sent_only_just_ahead_of_the_microphone(sound, sent):
    pass_time(sound, 1)
    assert 0 <= seconds_in(sent) - 1 - SENT_AHEAD <= CHUNK / VOICE_RATE
    assert sound.backlog() == pytest.approx(1)
    pass_time(sound, 1)
    assert (sent[0].type, sent[-1].type, seconds_in(sent), sound.backlog()) == (
        "audio-start",
        "audio-stop",
        2,
        0,
    )


def test_what_was_sent_before_a_hush_is_still_known_to_the_echo_guard(sound, sent):
    sound.hush()
    assert sent[-1].type == "audio-stop" and seconds_in(sent) < 0.5
    played = pass_time(sound, 1).played
    assert (played > 0.1).sum() / RATE == pytest.approx(seconds_in(sent), abs=0.001)


def test_a_reply_runs_out_even_when_the_microphone_has_stopped(sound, sent, monkeypatch):
    clock = SimpleNamespace(monotonic=itertools.count(time.monotonic(), 0.02).__next__)
    monkeypatch.setattr(satellite_sound, "time", clock)
    for _ in range(120):
        assert sound.listen(0) is None
    assert (sound.backlog(), sent[-1].type) == (0, "audio-stop")


def test_the_report_for_a_hushed_reply_does_not_end_the_next(sent):
    sound, second = SatelliteSound(sent.append), np.zeros(VOICE_RATE, np.float32)
    sound.reports_played = True
    sound.play(second)
    sound.hush()
    sound.play(second)
    sound.finish()
    pass_time(sound, 2)
    sound.played()
    assert sound.backlog() > 0
    sound.played()
    assert sound.backlog() == 0
