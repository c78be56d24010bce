"""The real program and PortAudio, where the device matters.

A busy machine drops sound, so these check only that it gets through. What the host makes of it is checked on
scripted timelines.
"""

import re
import signal
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.pulse import Pulse, wait_until
from tests.support.simulated_child import Voicehost
from tests.support.speakers.child import CALL, clearly, times_called

pytestmark = pytest.mark.linux
GAME = ("hedgehog", "--players", "Mia", "--seed", 0, "--recognizer", "moonshine")
WITHOUT_PORTAUDIO = """
import ctypes.util, sys
from voicehost.cli import main
ctypes.util.find_library = lambda name: None
sys.exit(main())
"""
UNTIL_CANCELLED = """
import numpy as np
from tests.support.voices import SteadyHostVoice
from voicehost.channels.sound_card.card import SoundCard
from voicehost.speech.echo.canceller import BLOCK
from voicehost.speech.echo.guard import EchoGuard

speech = SteadyHostVoice().render("Only three apples are left on the tree, and the robin is still poorly.")
guard, sound = EchoGuard(), np.zeros((2, 0), np.float32)
with SoundCard(None, None) as card:
    while guard.delay is None or not guard.holding:
        if card.backlog() < 1.5:
            card.play(speech)
        if frames := card.listen(0.05):
            sound = np.concatenate([sound, [frames.heard, frames.played]], axis=1)
        while sound.shape[1] >= BLOCK:
            guard.clean(*sound[:, :BLOCK])
            sound = sound[:, BLOCK:]
"""
NO_MICROPHONE = "pcm.default { type asym playback.pcm { type pulse } }"


def in_real_time(test):
    return pytest.mark.slow(pytest.mark.realtime(test))


def be_heard(pulse, voicehost):
    def calls():
        return times_called(voicehost.said("heard"))

    earlier = calls()
    pulse.say_until(clearly(CALL), lambda: calls() > earlier, lambda: voicehost.output)


def refusal(pulse, *arguments, **options):
    """With an empty models folder, which must stay so: devices are checked before any download."""
    models = f"{pulse.environment['HOME']}/models"
    pulse.environment["VOICEHOST_MODELS"] = models
    voicehost = Voicehost(pulse, *arguments, **options)
    assert voicehost.exit_status() == 2
    assert not Path(models).exists()
    (sentence,) = voicehost.lines
    return sentence


def test_no_portaudio_is_one_sentence():
    with Pulse() as pulse:
        assert "libportaudio2" in refusal(pulse, command=(sys.executable, "-c", WITHOUT_PORTAUDIO))


def test_no_microphone_is_one_sentence():
    with Pulse(alsa_devices=NO_MICROPHONE) as pulse:
        assert "no microphone was found" in refusal(pulse)


@pytest.mark.parametrize(("flag", "device"), [("--input", "kazoo"), ("--output", "99")])
def test_an_unknown_device_is_one_sentence_that_lists_the_real_ones(flag, device):
    with Pulse() as pulse:
        sentence = refusal(pulse, flag, device)
    assert all(part in sentence for part in (flag, device, "(default)"))


@in_real_time
@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_microphone_at_its_own_rate_works(rate):
    with Pulse(rate) as pulse:
        voicehost = Voicehost(pulse, *GAME, "--input", "Default")
        wait_until(lambda: pulse.speaker.audible, 120, "the greeting")
        be_heard(pulse, voicehost)
        assert f" 2ch {rate}Hz" in pulse.control("list", "short", "sources")


@in_real_time
@pytest.mark.parametrize("late", [0, 1000])
def test_the_cards_copy_of_what_it_played_lets_the_echo_be_found_and_cancelled(late):
    with Pulse() as pulse:
        pulse.echo(late)
        pulse.environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        program = Voicehost(pulse, command=(sys.executable, "-c", UNTIL_CANCELLED))
        assert program.exit_status(200) == 0, program.output


@in_real_time
def test_the_game_outlives_a_microphone_that_dies_and_returns():
    with Pulse() as pulse:
        voicehost = Voicehost(pulse, *GAME)
        voicehost.wait_for("host")
        wait_until(lambda: pulse.speaker.audible, 120, "the greeting")
        pulse.control("suspend-sink", "room", "1")
        wait_until(lambda: "microphone" in voicehost.said("host")[-1], 90, lambda: voicehost.output)
        pulse.speaker.wait_for_lull(0, 6)  # Long enough for the devices to be opened afresh, in vain.
        pulse.control("suspend-sink", "room", "0")
        be_heard(pulse, voicehost)


@in_real_time
def test_spoken_play_opens_no_network_socket_and_says_goodbye(tmp_path):
    """strace sees the native libraries too."""
    trace = tmp_path / "trace"
    command = (
        "strace",
        "-f",
        "--seccomp-bpf",
        "-e",
        "trace=socket",
        "-o",
        trace,
        sys.executable,
        "-m",
        "voicehost",
    )
    with Pulse() as pulse:
        voicehost = Voicehost(pulse, "--recognizer", "moonshine", command=command)
        voicehost.wait_for("host", 2)  # The nudge. onnxruntime's telemetry, for one, waits some seconds.
        pulse.say_until(
            clearly("goodbye"), lambda: voicehost.process.poll() is not None, lambda: voicehost.output
        )
        assert voicehost.exit_status() == 0, voicehost.output
    assert set(re.findall(r"socket\((\w+)", trace.read_text())) == {"AF_UNIX"}


@in_real_time
def test_ctrl_c_in_the_middle_of_a_sentence_ends_quietly():
    with Pulse() as pulse:
        voicehost = Voicehost(pulse, *GAME)
        wait_until(lambda: pulse.speaker.audible, 90, "the greeting")
        voicehost.process.send_signal(signal.SIGINT)
        assert voicehost.exit_status() == 130
        assert "Traceback" not in voicehost.output


@in_real_time
def test_the_verse_is_spoken_to_its_end_with_no_microphone():
    with Pulse(alsa_devices=NO_MICROPHONE) as pulse:
        voicehost = Voicehost(pulse, "verse")
        assert voicehost.exit_status(120) == 0
        audio = pulse.speaker.audio
    assert len(pulse.speaker.audible) / 100 > 0.2 * len(voicehost.output.split())
    assert 0.1 < np.abs(audio).max() < 0.6


@in_real_time
def test_the_doctor_speaks_listens_and_reports():
    with Pulse() as pulse:
        doctor = Voicehost(pulse, "doctor", "--recognizer", "moonshine")
        wait_until(lambda: pulse.speaker.audible, 120, "its question")
        pulse.say_until(clearly(CALL), lambda: "Echo: " in doctor.output, lambda: doctor.output)
        assert doctor.exit_status() == (2 if "FAULT" in doctor.output else 0), doctor.output
    for expected in ("microphone 0: default", "moonshine: installed", "Level: [###"):
        assert expected in doctor.output


@in_real_time
def test_the_doctor_names_the_fix_for_missing_models_and_a_muted_microphone(tmp_path):
    with Pulse() as pulse:
        pulse.environment["VOICEHOST_MODELS"] = str(tmp_path)
        doctor = Voicehost(pulse, "doctor")
        assert doctor.exit_status() == 2
    for fix in ("models get moonshine", "models get en_US-ljspeech-medium", "unmute it"):
        assert fix in doctor.output
    assert not any(tmp_path.iterdir())


def test_the_doctor_goes_on_to_the_models_without_portaudio(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    doctor = subprocess.run(
        [sys.executable, "-c", WITHOUT_PORTAUDIO, "doctor"], capture_output=True, text=True
    )
    assert (doctor.returncode, doctor.stderr) == (2, "")
    assert "libportaudio2" in doctor.stdout
    assert "moonshine: missing" in doctor.stdout
