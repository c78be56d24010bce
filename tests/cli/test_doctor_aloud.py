"""What `voicehost doctor` makes of a room, on a clock that is a counter."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from tests.support.room import Acoustics
from tests.support.speakers.child import RehearsedChild
from tests.support.timeline import Timeline
from tests.support.voices import SteadyHostVoice
from voicehost import Host
from voicehost.cli import doctor, main
from voicehost.runtime import playback


class Devices(Timeline):
    def close(self):
        pass


@pytest.mark.slow
def test_the_doctor_speaks_measures_the_echo_and_hears_the_answer(monkeypatch, capsys):
    child, acoustics = RehearsedChild(), Acoustics(delay=0.2)
    take = child.say("roll the dice", Host("hedgehog", players=["Mia"]).start().menu)
    room = Devices(Host(), SteadyHostVoice(), child.recogniser, acoustics)
    answered = []

    def answer_in_a_lull():
        if room.sounding(0, room.now) and not room.sounding(max(room.now - 1.2, 0), room.now):
            answered.append(room.say(room.now, take))
        else:
            room.at(room.now + 0.1, answer_in_a_lull)

    room.at(1, answer_in_a_lull)
    for name in ("portaudio", "_list_devices"):
        monkeypatch.setattr(doctor, name, lambda *_: True)
    monkeypatch.setattr(doctor, "SoundCard", lambda *_: nullcontext(room))
    monkeypatch.setattr(doctor, "Synthesiser", lambda voice: room)
    monkeypatch.setattr(playback, "time", SimpleNamespace(sleep=room.pass_time))
    assert main(["doctor"]) == 0
    report = capsys.readouterr().out
    for expected in ("Level: [###", "Echo: 200 ms late", "Heard: roll the dice\n", "All is well"):
        assert expected in report
    assert room.sounding(answered[0], room.now) > 1, "it says what it heard"
