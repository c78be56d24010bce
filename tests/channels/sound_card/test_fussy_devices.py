"""Devices that refuse things or vanish. PulseAudio converts anything, so PortAudio is a stand-in here."""

from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from tests.support.tones import InstantWarble
from voicehost.channels.sound_card import card, devices
from voicehost.channels.sound_card.card import Loudspeaker, SoundCard
from voicehost.errors import VoicehostError
from voicehost.language.narration.parts import Line
from voicehost.runtime import playback
from voicehost.speech.audio import RATE, VOICE_RATE


class StereoOnlyPortAudio:
    class PortAudioError(Exception):
        pass

    def __init__(self, input_rate, output_rate):
        self.default = SimpleNamespace(device={"input": 0, "output": 1})
        self.plugged_in = [("USB Mic", 2, 0, input_rate), ("Speaker", 0, 2, output_rate)]
        self.busy = self.down = False
        self.streams = {}
        self.now = 0.0
        self._initialize()

    def _initialize(self):
        if self.down:
            raise self.PortAudioError("Unanticipated host error")
        self._started = True
        keys = ("index", "name", "max_input_channels", "max_output_channels", "default_samplerate")
        self._listed = [dict(zip(keys, (n, *row), strict=True)) for n, row in enumerate(self.plugged_in)]

    def _terminate(self):
        assert not self.streams
        if not self._started:
            raise self.PortAudioError("PortAudio not initialized")
        self._started = False

    def query_devices(self):
        return self._listed

    def InputStream(self, *, device, samplerate, channels, blocksize, callback, **_):
        name = self._listed[device]["name"]
        if self.busy or (channels, samplerate) != (2, self._listed[device]["default_samplerate"]):
            raise self.PortAudioError("Device unavailable")
        return SimpleNamespace(
            start=lambda: self.streams.update({name: (callback, blocksize, samplerate)}),
            abort=lambda: self.streams.pop(name),
            close=lambda: self.streams.pop(name, None),
        )

    OutputStream = InputStream

    def run(self, card, seconds):
        """The microphone hears 440 Hz, on its right channel alone. Returns what the card made of it."""
        frames = []
        for _ in range(round(seconds * 50)):
            for name, *_ in self.plugged_in:
                if name in self.streams:
                    callback, count, rate = self.streams[name]
                    buffer = np.zeros((count, 2), np.float32)
                    buffer[:, 1] = 0.4 * np.sin(2 * np.pi * 440 * (self.now + np.arange(count) / rate))
                    callback(buffer, count, None, None)
            self.now += 0.02
            frames.append(card.listen(0))
        return [each for each in frames if each]


@pytest.fixture(params=[(44_100, 48_000), (48_000, 44_100)])
def portaudio(request, monkeypatch):
    stand_in = StereoOnlyPortAudio(*request.param)
    for module in (devices, card):
        monkeypatch.setattr(module, "portaudio", lambda: stand_in)
    monkeypatch.setattr(card, "time", SimpleNamespace(monotonic=lambda: stand_in.now))
    return stand_in


def pitch(pieces):
    return np.abs(np.fft.rfft(np.concatenate(pieces)[-RATE:])).argmax()


def test_stereo_only_devices_at_different_rates_stay_in_tune_and_in_step(portaudio):
    card = SoundCard(None, None)
    card.play(np.sin(2 * np.pi * 700 * np.arange(5 * VOICE_RATE) / VOICE_RATE).astype(np.float32))
    frames = portaudio.run(card, 3)
    assert (pitch([f.heard for f in frames]), pitch([f.played for f in frames])) == (440, 700)
    assert sum(len(f.heard) for f in frames) / RATE == pytest.approx(3, abs=0.03)
    assert card.backlog() == pytest.approx(2, abs=0.01)


def test_a_busy_device_is_one_sentence(portaudio):
    portaudio.busy = True
    with pytest.raises(VoicehostError, match=r"'Speaker' would not open.*--output"):
        SoundCard(None, None)


@pytest.mark.parametrize("choice", [0, "usb"])
def test_a_microphone_is_found_again_under_a_new_number(portaudio, choice):
    card = SoundCard(choice, "speaker")
    microphone = portaudio.plugged_in.pop(0)
    assert portaudio.run(card, 20) == []
    assert "Speaker" in portaudio.streams
    portaudio.plugged_in.append(microphone)
    assert pitch([frames.heard for frames in portaudio.run(card, 6)]) == 440


def plug_in(portaudio, *microphones):
    portaudio.plugged_in = [*((name, 2, 0, 48_000) for name in microphones), ("Speaker", 0, 2, 48_000)]


RENUMBERED = [
    ("USB PnP Sound Device: Audio (hw:1,0)", "USB PnP Sound Device: Audio (hw:12,0)"),
    ("Microphone (USB Mic)", "Microphone (2- USB Mic)"),
    ("Microphone (USB PnP Sound Devic", "Microphone (3- USB PnP Sound De"),
    ("Microphone (2- USB PnP Sound De", "Microphone (USB PnP Sound Devic"),
]


@pytest.mark.parametrize(("before", "after"), RENUMBERED)
def test_a_microphone_is_found_again_under_a_new_card_number(portaudio, before, after):
    plug_in(portaudio, before)
    devices.rescan()
    card = SoundCard(0, None)
    plug_in(
        portaudio, "Webcam: Audio (hw:1,0)", "USB PnP Sound Device: Audio (hw:1,1)", "Microphone (Webcam)"
    )
    assert portaudio.run(card, 8) == []
    plug_in(portaudio, "Webcam: Audio (hw:1,0)", after)
    assert portaudio.run(card, 5)
    assert card.microphone.name == after
    # A name in the config file outlasts the change too.
    assert devices.find_device("input", before).name == after


def test_a_card_number_alone_means_that_card(portaudio):
    plug_in(portaudio, "Webcam: Audio (hw:1,0)")
    devices.rescan()
    with pytest.raises(VoicehostError, match="there is no microphone called"):
        devices.find_device("input", "(hw:2,0)")


def test_the_same_make_of_microphone_in_another_room_is_not_taken_instead(portaudio):
    ours, theirs, ours_again = (f"USB Mic: Audio (hw:{number},0)" for number in (1, 2, 3))
    plug_in(portaudio, theirs, ours)
    devices.rescan()
    card = SoundCard(ours, None)
    plug_in(portaudio, theirs)
    assert portaudio.run(card, 8) == []
    plug_in(portaudio, theirs, ours_again)
    assert portaudio.run(card, 5)
    assert card.microphone.name == ours_again


def test_a_sound_system_that_would_not_start_is_tried_again(portaudio):
    card, plugged_in = SoundCard(None, None), portaudio.plugged_in
    portaudio.plugged_in, portaudio.down = [], True
    assert portaudio.run(card, 8) == []
    portaudio.plugged_in, portaudio.down = plugged_in, False
    assert portaudio.run(card, 5)


def test_speech_for_a_loudspeaker_that_has_gone_does_not_wait_for_ever(portaudio):
    card = SoundCard(None, None)
    card.play(np.zeros(VOICE_RATE, np.float32))
    loudspeaker = portaudio.plugged_in.pop()
    portaudio.run(card, 10)
    assert card.backlog() == 0
    portaudio.plugged_in.append(loudspeaker)
    assert portaudio.run(card, 6)
    assert set(portaudio.streams) == {"USB Mic", "Speaker"}


def test_a_loudspeaker_is_not_closed_until_its_last_word_has_rung_out(portaudio, monkeypatch):
    sounding = []

    def sleep(seconds):
        callback, count, _ = portaudio.streams["Speaker"]
        for _ in range(round(seconds * 50)):
            callback(buffer := np.zeros((count, 2), np.float32), count, None, None)
            sounding.append(buffer.std() > 0.005)
            portaudio.now += 0.02

    monkeypatch.setattr(card.time, "sleep", sleep, raising=False)
    monkeypatch.setattr(playback, "time", card.time)
    with Loudspeaker(None) as loudspeaker:
        playback.play_through(
            [Line("verse", "eight words that last for two seconds together")], loudspeaker, InstantWarble()
        )
    assert sum(sounding) / 50 == pytest.approx(2, abs=0.03)
    assert not any(sounding[-25:])


def test_a_resting_card_goes_on_hearing_and_plays_the_next_thing_whole(portaudio):
    with closing(SoundCard(None, None)) as sound:
        sound.rest(True)
        frames = portaudio.run(sound, 10)
        assert list(portaudio.streams) == ["USB Mic"]
        assert sum(len(each.heard) for each in frames) == pytest.approx(10 * RATE, rel=0.01)
        sound.play(np.full(VOICE_RATE, 0.5, np.float32))
        played = np.concatenate([each.played for each in portaudio.run(sound, 2)])
        assert (played > 0.25).sum() == pytest.approx(RATE, rel=0.03)
