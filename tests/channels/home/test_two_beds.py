"""The real command, voice and recogniser, with scripted tablets whose clocks are counters."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.home import HomeCommand
from tests.support.scripted_tablet import ScriptedTablet
from tests.support.speakers.child import RehearsedChild
from tests.support.speakers.processes import ROOT
from tests.support.visitor import Visitor
from voicehost import Host

SEED, KILLED_AFTER = 2, 8


def rehearsed_game(child, name):
    """Each answer's sound, and the reply that it gets when it is typed."""
    host = Host(players=["Mia"], options={"length": "quick"}, seed=SEED, meaning=True)
    turns = [child.rehearse(host, host.start(), name)]
    while (reply := turns[-1][1]).asking != "again":
        turns.append(child.rehearse(host, reply, reply.choices[0].phrase))
    return turns


def is_shown(message, reply):
    return (message["asking"], message["view"]) == (reply.asking, json.loads(json.dumps(reply.view)))


def play(tablet, turns):
    for take, reply in turns:
        message = tablet.answer(take)
        assert is_shown(message, reply), (message["heard"], message["lines"], reply.said)


def begin(link, turns):
    tablet = ScriptedTablet(Visitor(link))
    tablet.hear_out(tablet.visitor.next("reply", lambda reply: reply["asking"] == "game")["number"])
    play(tablet, turns[:KILLED_AFTER])


def carry_on(link, turns):
    with Visitor(link) as visitor:
        visitor.say("back")
        recap = visitor.next("reply", lambda reply: reply["asking"] != "dozing")
        assert is_shown(recap, turns[KILLED_AFTER - 1][1])
        tablet = ScriptedTablet(visitor, cause="link")
        tablet.until(lambda: visitor.voice == "talking")
        tablet.hear_out(recap["number"])
        play(tablet, turns[KILLED_AFTER:])


@pytest.mark.slow
@pytest.mark.lengthy
@pytest.mark.timeout(900)
def test_two_beds_play_whole_games_by_voice_across_a_kill_and_a_restart(home):
    (home / "config.toml").write_text('beds = { tablet-1 = "one", tablet-2 = "two" }')
    child = RehearsedChild()
    games = [rehearsed_game(child, name) for name in ("Doctor Hedgehog", "Spunky Sparrows")]
    assert all(len(turns) > KILLED_AFTER for turns in games)
    flags = ("--players", "Mia", "--length", "quick", "--seed", SEED)
    with (
        HomeCommand(*flags, module="tests.support.scripted_tablet", cwd=ROOT) as command,
        ThreadPoolExecutor() as beds,
    ):
        links = [line.split()[0] for line in command.printed("screen")]
        list(beds.map(begin, links, games))
        command.kill()
        command.start()
        assert [line.split()[0] for line in command.printed("screen")] == links * 2
        list(beds.map(carry_on, links, games))
    kept = {path.suffix for path in home.rglob("*") if path.is_file() and "takes" not in str(path)}
    assert kept <= {".json", ".lock", ".pem", ".toml", ".partial"}
