"""The real voice, the real recogniser, and takes on a real disk."""

import json
import shutil
import subprocess
import sys

import numpy as np
import pytest

from tests.support.command import voicehost
from voicehost.errors import VoicehostError
from voicehost.folders import takes_folder
from voicehost.runtime.speech_engines import host_voice, load_engines, open_synthesiser
from voicehost.speech.audio import VOICE_RATE
from voicehost.speech.synthesis import network
from voicehost.speech.synthesis.host_voice import CLEAR, as_audio, as_take, clarity, levelled
from voicehost.speech.synthesis.network import VoiceFiles, installed_voices
from voicehost.storage.config import Config
from voicehost.storage.models.store import DEFAULT_VOICE, voice_file
from voicehost.storage.takes import TakeStore

SENTENCE = "Only three apples are left on the tree."


@pytest.fixture(scope="module")
def voice():
    return host_voice(Config())


@pytest.fixture
def own_voice(tmp_path, monkeypatch):
    """In a models folder of its own, so that its stages may be damaged."""
    for suffix in (".onnx", ".onnx.json"):
        shutil.copy(voice_file().with_suffix(suffix), tmp_path / f"granny{suffix}")
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    return Config(voice="granny")


def said(voice, sentence, speed=1.0, earlier=None):
    return as_audio([take for take in voice.takes(sentence, speed, earlier) if take][-1])


def test_only_the_sentence_is_heard_and_none_of_those_around_it(voice, moonshine):
    audio = said(voice, SENTENCE)
    assert clarity(moonshine, audio, [SENTENCE]) > CLEAR > clarity(moonshine, audio, ["Only three pears."])
    assert np.abs(audio[: VOICE_RATE // 20]).max() > 0.001


def test_a_bad_take_is_replaced(voice, moonshine):
    bad = as_take(said(voice, "Damp."), is_final=False)
    better = said(host_voice(Config(), moonshine), "Hello!", earlier=bad)
    assert clarity(moonshine, better, ["Hello!"]) > CLEAR > clarity(moonshine, as_audio(bad), ["Hello!"])


def test_of_two_wrong_takes_a_rude_one_is_the_worse(voice, moonshine):
    rude, wrong = (
        clarity(moonshine, said(voice, text), ["You're a dream."]) for text in ("You're stupid.", "Six.")
    )
    assert rude < wrong - 50


def test_sounding_it_in_steps_leaves_no_seams(voice, monkeypatch):
    in_steps = said(voice, SENTENCE)
    monkeypatch.setattr(network, "_VOCODER_STEPS", (10_000, 0))
    assert np.abs(said(voice, SENTENCE) - in_steps).max() < 0.001


def test_read_slowly_a_comma_is_a_pause(voice):
    def quiet(speed):
        audio = said(voice, "Red, blue, green.", speed)
        return np.sum(audio[: len(audio) // 220 * 220].reshape(-1, 220).std(axis=1) < 0.01) / 100

    assert quiet(0.85) > quiet(1.0) + 0.15


def test_a_peak_does_not_turn_its_sentence_down():
    tone = np.sin(np.arange(VOICE_RATE, dtype=np.float32) / 10)
    spiked = tone / 10
    spiked[VOICE_RATE // 2] = 0.9
    assert levelled(spiked).std() == pytest.approx(levelled(tone).std(), rel=0.05)
    assert np.abs(levelled(spiked)).max() * 1.6 < 0.9


def test_what_cannot_be_said_is_silence(voice):
    assert len(said(voice, "李" * 90)) == 0


def test_a_sentence_on_disk_is_spoken_without_piper():
    with open_synthesiser(Config()) as synthesiser:
        audio = synthesiser.order("Hello.", 1.0).result(60)
    program = """if True:
        import json, sys
        from voicehost.runtime.speech_engines import open_synthesiser
        from voicehost.storage.config import Config
        with open_synthesiser(Config()) as synthesiser:
            audio = synthesiser.order("Hello.", 1.0).result(0)
        print(json.dumps([len(audio), "piper" in sys.modules]))
    """
    assert json.loads(subprocess.check_output([sys.executable, "-c", program])) == [len(audio), False]


def test_the_voice_and_spellings_change_while_it_runs(moonshine, monkeypatch):
    monkeypatch.setattr("voicehost.runtime.speech_engines.load_recogniser", lambda name, **_: moonshine)
    with load_engines(Config()) as engines:

        def hear():
            return engines.synthesiser.order("And now it is the turn of Jo.", 1.0).result(60)

        first = hear()
        with pytest.raises(VoicehostError, match="no voice called"):
            engines.change_voice(Config(voice="nobody"))
        assert np.array_equal(hear(), first)
        engines.change_voice(Config(pronounce={"jo": "Josephine Alexandra"}))
        assert len(hear()) > len(first) + VOICE_RATE / 2
        engines.change_voice(Config(voice="en_US-john-medium"))
        assert not np.array_equal(hear(), first)


@pytest.mark.slow
def test_damaged_stages_are_cut_again(own_voice, tmp_path):
    sound = said(host_voice(own_voice), "Hello.")
    weights = VoiceFiles(tmp_path / "granny.onnx").stages() / "vocoder.npy"
    weights.write_bytes(bytes(weights.stat().st_size))
    assert np.array_equal(said(host_voice(own_voice), "Hello."), sound)
    assert installed_voices() == ["granny"]


@pytest.mark.slow
def test_a_voice_that_cannot_be_cut_into_stages_speaks_whole(own_voice, monkeypatch):
    monkeypatch.setattr("sys.executable", "false")
    assert len(said(host_voice(own_voice), SENTENCE)) > 1.5 * VOICE_RATE


def test_a_cache_that_cannot_be_written_is_named(own_voice, tmp_path):
    (tmp_path / ".cache").write_text("in the way")
    with pytest.raises(VoicehostError, match=r"cannot write to .*\.cache"):
        host_voice(own_voice)


@pytest.mark.parametrize("damaged", ["granny.onnx", "granny.onnx.json"])
def test_a_damaged_voice_is_found_before_play(own_voice, tmp_path, damaged):
    (tmp_path / damaged).write_text("{}")
    with pytest.raises(VoicehostError, match="damaged"):
        host_voice(own_voice)


def test_the_command_lists_voices_and_prepares_sentences_which_forget_erases(moonshine, monkeypatch):
    assert DEFAULT_VOICE in voicehost("voice")[1].split()
    monkeypatch.setattr("voicehost.cli.voice.load_recogniser", lambda name, **_: moonshine)
    monkeypatch.setattr(
        "voicehost.cli.voice.likely_sentences", lambda config: [("Hello.", 1.0), ("Yes.", 1.0)]
    )
    assert "2 sentences are ready" in voicehost("voice", "--prepare")[1]
    store = TakeStore(takes_folder())
    assert "host's own voice" in voicehost("forget", "--show")[1] and len(store.sizes()) == 2
    assert "erased" in voicehost("forget")[1] and not store.sizes()
