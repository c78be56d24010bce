import inspect
from collections.abc import Mapping

import pytest

import voicehost
from voicehost import Host, Reply, VoicehostError, games
from voicehost.games import LOST, THEN, WON, Event, Flow, Game, Move, Note, Step


def test_the_exported_names():
    exported = {
        voicehost: {"Host", "Reply", "VoicehostError"},
        games: {
            "LENGTH",
            "LOST",
            "QUICK",
            "THEN",
            "WON",
            "Event",
            "Flow",
            "Game",
            "Move",
            "Note",
            "Slots",
            "Step",
        },
    }
    for module, names in exported.items():
        assert names <= set(module.__all__)
        assert all(hasattr(module, name) for name in names)
    assert (WON, LOST, THEN) == ("won", "lost", "then")
    assert (games.LENGTH, games.QUICK) == ("length", "quick")


def test_the_arguments_of_a_host():
    defaults = {
        "game": None,
        "players": (),
        "first": None,
        "options": None,
        "gentle": False,
        "own_box": False,
        "seed": 0,
        "chance": None,
        "prompts": None,
        "meaning": True,
        "memory": None,
        "speed": 1.0,
        "volume": 1.0,
    }
    parameters = inspect.signature(Host).parameters
    assert {name: parameters[name].default for name in defaults} == defaults
    assert Host(**defaults).start().asking == "game"


def test_a_reply():
    host = Host("hedgehog", players=["Mia", "Ben"], first="Ben", chance={"dice": ["apple"]})
    assert host.say("roll the dice").asking == "keep_or_give"
    reply = host.say(words="um, keep the apple")
    assert isinstance(reply, Reply)
    assert isinstance(reply.said, str) and reply.said
    assert isinstance(reply.slots, Mapping) and isinstance(reply.facts, Mapping)
    assert (reply.asking, reply.intent, reply.slots["fruit"]) == ("roll", "keep", "apple")
    assert (reply.facts["Ben.apples"], reply.facts["turn"]) == (1, "Mia")


def test_the_other_inputs():
    host = Host()
    for reply in (host.start(), host.unheard(), host.silence()):
        assert (reply.asking, reply.intent, reply.slots, reply.facts) == ("game", None, {}, {})
        assert reply.said
    assert Host().unsure(guess="Doctor Hedgehog").asking == "confirm"


def test_a_host_keeps_the_familys_record_only_if_it_is_given_one():
    assert Host().memory is None
    host = Host("hedgehog", players=["Mia"], memory={})
    host.say("I want to be the fox")
    host.say("tell me a joke")
    record = host.memory
    assert (record["version"], record["children"]["Mia"]["animal"]) == (1, "fox")
    assert record["children"]["Mia"]["taught"] and len(record["heard"]["joke"]) == 1
    assert "fox" in Host(players=["Mia"], memory=record).start().said


def test_a_host_reads_for_meaning_only_if_it_is_told_to():
    hosts = (Host("hedgehog", players=["Mia"], meaning=meaning) for meaning in (False, True))
    assert [host.say("my mouth is so dry I need something to sip").intent for host in hosts] == [None, "need"]


def test_the_same_inputs_give_the_same_words_and_save_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEHOST_HOME", str(tmp_path))
    one, other = (Host("hedgehog", players=["Mia"], seed=5).say("roll").said for _ in range(2))
    assert one == other
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "settings",
    [{"game": "chess"}, {"first": "Ben"}, {"options": {"bridges": 7}}, {"chance": {"dice": ["pond"]}}],
    ids=str,
)
def test_settings_that_do_not_fit_raise(settings):
    with pytest.raises(VoicehostError):
        Host(**{"game": "hedgehog", "players": ["Mia"], **settings}).say("roll")


def test_the_shapes_of_the_game_kit():
    step = Step("go", "here", "there", "may", "move")
    assert step == Step(trigger="go", source="here", dest="there", when="may", do="move")
    assert (step.trigger, step.source, step.dest) == ("go", "here", "there")
    assert Step("go", "here", WON) == Step("go", "here", WON, when=None, do=None)
    for flow in (Flow("here", [step]), Flow(initial="here", steps=[step])):
        assert (flow.initial, list(flow.steps)) == ("here", [step])

    move = Move("go", {"far": 1})
    assert move == Move(intent="go", slots={"far": 1})
    assert (move.intent, move.slots, Move("go").slots) == ("go", {"far": 1}, {})

    event = Event("went", {"far": 1})
    assert event == Event(name="went", details={"far": 1})
    assert (event.name, event.details, Event("went").details) == ("went", {"far": 1}, {})

    assert Note("bell", 440, 0.2, 0.1, 0.5) == Note(
        shape="bell", pitch=440, seconds=0.2, start=0.1, level=0.5
    )


def test_a_game_need_write_only_two_methods():
    assert Game.__abstractmethods__ <= {"set_up", "facts"}
