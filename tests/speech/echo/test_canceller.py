import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from voicehost.speech.echo import canceller
from voicehost.speech.echo.canceller import BLOCK, EchoCanceller


def cancel_in_a_bed(seed, blocks=100):
    played = np.random.default_rng(seed).normal(0, 0.1, (blocks, BLOCK)).astype(np.float32)
    echo_canceller = EchoCanceller()
    return np.concatenate([echo_canceller.cancel(block / 2, block) for block in played])


def test_two_beds_can_be_in_the_webrtc_canceller_at_once(monkeypatch):
    both_beds = threading.Barrier(2, timeout=30)

    class Meeting(canceller.WebRtcCanceller):
        def process(self, heard, played):
            both_beds.wait()
            return super().process(heard, played)

    monkeypatch.setattr(canceller, "WebRtcCanceller", Meeting)
    with ThreadPoolExecutor(2) as beds:
        assert [len(sound) for sound in beds.map(cancel_in_a_bed, (1, 2), (1, 1))] == [BLOCK, BLOCK]


def test_beds_that_cancel_at_once_hear_what_each_would_alone():
    alone = [cancel_in_a_bed(seed) for seed in range(4)]
    with ThreadPoolExecutor(4) as beds:
        together = list(beds.map(cancel_in_a_bed, range(4)))
    assert np.any(alone)
    np.testing.assert_allclose(together, alone, atol=1e-5)
