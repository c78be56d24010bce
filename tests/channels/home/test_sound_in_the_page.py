"""The page's own resampling and packing, run by Chromium and read by the host."""

import numpy as np
import pytest

from tests.support.screen import page_modules
from tests.support.scripted_tablet import pack
from voicehost.channels.screen.packed_sound import PIECE, unpack
from voicehost.speech.audio import RATE, VOICE_RATE

pytestmark = pytest.mark.slow

PACK = """async (pieces) => {
  const { pack, join } = await import("./packing.js");
  return [...join(pieces.map((piece) => pack(Float32Array.from(piece))))];
}"""
RESAMPLE = """async ([from, to, pieces]) => {
  const resampler = new (await import("./resampler.js")).Resampler(from, to);
  return pieces.map((piece) => [...resampler.convert(Float32Array.from(piece))]);
}"""


@pytest.fixture(scope="module")
def tab():
    with page_modules() as tab:
        yield tab


@pytest.mark.parametrize("peak", [0, 1, 30, 3000, 32767])
def test_every_sample_arrives_as_it_was_however_faint_or_loud(tab, peak):
    samples = np.random.default_rng(0).integers(-peak, peak + 1, (2, PIECE))
    body = bytes(tab.evaluate(PACK, (samples / 32767).tolist()))
    assert np.array_equal(list(unpack(body)), samples)
    assert body == pack(*samples / 32767)
    assert peak > 30 or len(body) < samples.size


def test_a_shout_is_clipped_and_does_not_wrap_round(tab):
    (samples,) = unpack(bytes(tab.evaluate(PACK, [[1.5, -1.5] * (PIECE // 2)])))
    assert list(samples[:2]) == [32767, -32767]


def tone(hertz, rate):
    return np.sin(2 * np.pi * hertz * np.arange(rate // 5) / rate)


def fit(sound, hertz, rate):
    """The height of that tone in the sound, and of all else. The filter takes a moment to fill."""
    sound = sound[rate // 50 :]
    turns = 2 * np.pi * hertz * np.arange(len(sound)) / rate
    waves = np.stack([np.sin(turns), np.cos(turns)], axis=1)
    weights = np.linalg.lstsq(waves, sound, rcond=None)[0]
    return np.hypot(*weights), np.abs(sound - waves @ weights).max()


@pytest.mark.parametrize("rate", [44_100, 48_000, 96_000])
def test_speech_is_kept_and_nothing_higher_folds_into_it(tab, rate):
    def heard(hertz):
        pieces = tab.evaluate(RESAMPLE, [rate // 50, PIECE, tone(hertz, rate).reshape(10, -1).tolist()])
        assert {len(piece) for piece in pieces} == {PIECE}
        return np.concatenate(pieces)

    for hertz in (200, 3000, 6000):
        assert fit(heard(hertz), hertz, RATE) == pytest.approx((1, 0), abs=0.001)
    for hertz in (8100, 12_000, 20_000):
        assert np.abs(heard(hertz)[PIECE:]).max() < 0.001


@pytest.mark.parametrize("rate", [16_000, 44_100, 48_000])
def test_the_voice_has_no_seams_however_it_is_cut(tab, rate):
    pieces = [each.tolist() for each in np.split(tone(3000, VOICE_RATE), [1, 1, 1000, 1003, 2999])]
    played = np.concatenate(tab.evaluate(RESAMPLE, [VOICE_RATE // 50, rate // 50, pieces]))
    assert len(played) == rate // 5
    assert fit(played, 3000, rate) == pytest.approx((1, 0), abs=0.001)
