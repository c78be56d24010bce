"""`voicehost serve` with the real Home Assistant, each on its own computer of a private network."""

import base64
import json
import os
import subprocess
import sys
import time
from contextlib import closing

import numpy as np
import pytest

from tests.support.speakers.child import RehearsedChild
from tests.support.speakers.home_assistant import HomeAssistant, Remote, VoiceDevice
from tests.support.speakers.processes import eventually, home_network, voicehost
from tests.support.speakers.wyoming_client import pcm
from voicehost import Host
from voicehost.dialogue.events import Start
from voicehost.dialogue.memory import as_record
from voicehost.storage.family_record import FamilyRecord

pytestmark = pytest.mark.slow
SEED = 29
INVISIBLE = "\u200b\u200c\u200d\u2060"


class House:
    def __init__(self, folder, hub, computer):
        self.folder, self.hub, self.computer = folder, hub, computer
        self.called = folder / "called"
        (folder / "config.toml").write_text(f"help_command = {json.dumps(['touch', str(self.called)])}")
        self.start_server()
        self.home_assistant = HomeAssistant(hub)

    def start_server(self):
        flags = ["--uri", f"tcp://{self.computer.address}:10555", "--allow", self.hub.address]
        inside = (*self.computer.inside, "env", f"VOICEHOST_HOME={self.folder}")
        self.server = voicehost("serve", *flags, "--players", "Mia", "--seed", str(SEED), inside=inside)

    def device(self, device_id):
        return VoiceDevice(self.home_assistant, device_id)

    def close(self):
        self.home_assistant.close()
        self.server.kill()


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with home_network() as computers, closing(House(tmp_path_factory.mktemp("house"), *computers)) as house:
        house.version = house.home_assistant.call("start", folder=os.fspath(tmp_path_factory.mktemp("hass")))
        house.server.wait_for("serving on")
        house.entry = house.home_assistant.call("add_discovered")
        yield house


@pytest.fixture
def child():
    return RehearsedChild()


def twin(house):
    """A host that plays the same game in this process, to say what the speaker should."""
    memory = as_record(FamilyRecord(house.folder / "saves").read())
    host = Host(players=["Mia"], seed=SEED, meaning=True, memory=memory)
    return host, host.handle(Start("dozing"))


def rehearsed(house, child, *script):
    """Beforehand: a speaker that is slow to listen is taken to have stopped. None is the first choice."""
    host, reply = twin(house)
    turns = []
    for words in script:
        turns.append(child.rehearse(host, reply, words or reply.choices[0].phrase))
        reply = turns[-1][1]
    return host, turns


def spoken(turn):
    return turn.said.rstrip(INVISIBLE)


def test_it_discovers_the_service_and_gets_all_three_engines(house):
    assert house.version.startswith("2026.12.")
    assert house.entry == {
        "source": "zeroconf",
        "title": "voicehost",
        "host": house.computer.address,
        "port": 10555,
        "engines": ["conversation", "stt", "tts"],
    }


@pytest.mark.parametrize("game", ["Doctor Hedgehog", "Spunky Sparrows"])
def test_a_whole_game_needs_one_wake_word(house, game):
    device, (host, reply) = house.device(game), twin(house)
    opening = ["let's play", game]
    while reply.asking != "again":
        words = opening.pop(0) if opening else reply.choices[0].phrase
        turn, reply = device.type(words), host.say(words)
        assert (spoken(turn), turn.listens) == (reply.said, True)
    assert reply.facts["outcome"] in ("won", "lost")
    turn = device.type("no")
    assert (spoken(turn), turn.listens) == (host.say("no").said, False)


def test_a_game_outlasts_a_new_conversation_and_a_killed_server(house):
    device, (host, reply) = house.device("nap"), twin(house)
    while reply.asking != "keep_or_give":
        words = "Doctor Hedgehog" if reply.asking == "dozing" else "roll"
        device.type(words)
        reply = host.say(words)
    assert not device.type("goodnight").listens

    device.conversation_id = None
    turn = device.type("hello")
    assert "Doctor Hedgehog" in turn.said and "keep" in turn.said.lower() and turn.listens

    house.server.kill()
    house.start_server()
    house.server.wait_for("serving on")
    device.conversation_id = None
    assert "Shall we carry on?" in device.type("let's play").said
    turn = device.type("yes")
    assert "Doctor Hedgehog" in turn.said and "keep" in turn.said.lower() and turn.listens
    assert not device.type("stop").listens


@pytest.mark.realtime
def test_speech_goes_through_the_assist_pipeline_and_comes_back_as_sound(house, child):
    host, turns = rehearsed(house, child, "let's play", "Doctor Hedgehog", None, None, None, "my tummy hurts")
    nudge, device = host.silence(), house.device("bedroom")
    goodbye = child.say("goodbye", nudge.menu)
    for take, reply in turns:
        turn = device.say(take)
        assert (spoken(turn), turn.listens) == (reply.said, True), turn.heard
        assert 0.2 < turn.seconds / len(reply.said.split()) < 1.0
    time.sleep(turn.seconds - 1)  # A silence that began sooner would follow the stop word.
    turn = device.say(np.zeros(1))
    assert (turn.heard, spoken(turn), turn.listens) == ("[silence]", nudge.said, True)
    assert not device.say(goodbye).listens
    assert "tummy" not in house.server.output


def test_home_assistants_cache_does_not_undo_quieter(house, child):
    """It keeps sound by its text, so the same words must be asked for again."""
    device, (host, _) = house.device("cache"), twin(house)
    question = "how do you play"
    take = child.say(question, host.say("let's play").menu)
    device.type("let's play")
    before, wording = device.say(take), host.say(question).said
    for _ in range(3):
        device.type("quieter")
        host.say("quieter")
    while host.say(question).said != wording:
        device.type(question)
    after = device.say(take)
    assert spoken(after) == spoken(before)
    assert after.sound.std() < 0.5 * before.sound.std()
    device.type("stop")


def test_a_call_for_help_between_games_runs_the_familys_command(house, child):
    turn = house.device("landing").say(child.say("I need my mummy", twin(house)[1].menu))
    assert "grown-up" in turn.said and turn.listens
    eventually(house.called.exists)


@pytest.mark.realtime
@pytest.mark.parametrize(
    ("kind", "key"),
    [("VoicePE", base64.b64encode(b"k" * 32).decode()), ("LinuxAssistant", None)],
    ids=["VoicePE", "LinuxAssistant"],
)
def test_it_adopts_a_scripted_esphome_device_and_plays_through_it(house, child, kind, key):
    """This shows the scripts to be faithful. The second listens 0.6 s early, to its own loudspeaker."""
    _, turns = rehearsed(house, child, "let's play", "goodnight")
    with closing(Remote(house.hub, sys.executable, "-m", "tests.support.speakers.esphome_main")) as device:
        port = device.call("start", kind=kind, key=key)
        entry = house.home_assistant.call("adopt", host="127.0.0.1", port=port, key=key)
        assert entry == {"asked_for_key": bool(key), "state": "idle"}
        device.call("wake_word")
        for (take, reply), listens in zip(turns, (True, False), strict=True):
            turn = device.call("say", audio=base64.b64encode(pcm(take)).decode())
            assert (turn["said"].rstrip(INVISIBLE), turn["listens"]) == (reply.said, listens)
            assert 0.2 < turn["seconds"] / len(reply.said.split()) < 1.0
            assert kind != "VoicePE" or turn["format"] == ["flac", 48_000, 1]
        house.home_assistant.call("drop_device")


def test_a_computer_that_is_not_allowed_gets_no_answer(house):
    ask = (
        f"import socket; peer = socket.create_connection(({house.computer.address!r}, 10555), 10); "
        "print(peer.recv(1))"
    )
    command = [*house.computer.inside, sys.executable, "-c", ask]
    assert subprocess.run(command, capture_output=True, text=True).stdout.strip() == "b''"
    house.server.wait_for(f"refused {house.computer.address}")
