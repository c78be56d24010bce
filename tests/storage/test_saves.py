import errno
import json
import os
import resource
import shutil
from functools import partial
from pathlib import Path

import psutil
import pytest

from voicehost import Host
from voicehost.dialogue.events import Amended
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.conversation import Conversation
from voicehost.storage import saves
from voicehost.storage.saves import SaveStore

FIXTURES = Path(__file__).parents[1] / "dialogue" / "saves_v1"


class Typed(Conversation):
    def say(self, words):
        return self.send(Heard.words(words)).reply


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "saves"


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def start(folder, warnings):
    def start(*game, **settings):
        return Typed(partial(Host, *game, **settings), SaveStore(folder, warnings.append))

    return start


@pytest.fixture
def begin(start):
    """A game left in the middle of Mia's choice."""

    def begin(close=True):
        host = start("hedgehog", players=["Mia", "Ben"], first="Mia", chance={"dice": ["both"]})
        host.say("roll")
        reply = host.say("um, keep it, because I like turnips")
        if close:
            host.close()
        return host, reply

    return begin


def test_the_next_start_recaps_and_asks_the_open_question(start, begin):
    _, left = begin()
    host = start()
    assert host.reply.asking == "resume"
    reply = host.say("yes")
    assert (reply.asking, reply.facts) == ("keep_or_give", left.facts)
    assert [line.id for line in reply.lines] == ["recap", "hedgehog.score", "hedgehog.ask.keep_or_give"]
    assert "pear" in reply.lines[-1].text


def test_the_dice_go_on_as_they_would_have(start, begin):
    first, _ = begin()
    first = first.host
    second = start(seed=99)
    second.say("yes")
    for _ in range(25):
        assert first.say("you choose").facts == second.say("you choose").facts


def test_a_save_is_readable_and_holds_no_speech(folder, begin):
    begin()
    (text,) = (path.read_text() for path in folder.glob("*.json"))
    assert json.loads(text)["version"] == 1
    assert text.count("\n") > 20
    assert "turnips" not in text


@pytest.mark.parametrize(
    ("name", "asking", "facts"),
    [
        ("hedgehog", "keep_or_give", {"Zoë.apples": 1, "tree.pears": 14, "robin.apples": 1, "turn": "Zoë"}),
        ("sparrows", "chick", {"bird": "green", "closed": 2, "Mia.worms": 4, "Teddy.worms": 4}),
    ],
)
def test_version_1_saves_open(start, folder, name, asking, facts):
    folder.mkdir()
    shutil.copy(FIXTURES / f"{name}.json", folder)
    reply = start().say("yes")
    assert reply.asking == asking
    assert facts.items() <= reply.facts.items()


def test_a_save_that_an_editor_has_touched_still_opens(start, folder, begin):
    begin()
    (path,) = folder.glob("*.json")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert start().reply.asking == "resume"


def test_a_declined_game_is_kept_and_opened_only_on_request(start, begin):
    _, left = begin()
    host = start()
    assert "game_kept" in [line.id for line in host.say("no").lines]
    host.close()
    host = start()
    assert host.reply.asking == "game"
    assert host.say("the old game").facts == left.facts


def test_starting_another_game_by_flag_keeps_the_saved_one_and_says_so(start, begin):
    _, left = begin()
    host = start("sparrows", players=["Mia"])
    assert "game_kept" in [line.id for line in host.reply.lines]
    host.say("red")
    host.close()
    assert start("hedgehog").say("yes").facts == left.facts


def test_two_games_can_be_swapped_back_and_forth(begin):
    host, hedgehog = begin(close=False)
    for words in ("sparrows", "yes"):
        host.say(words)
    sparrows = host.say("red")
    for expected in (hedgehog, sparrows, hedgehog):
        assert host.say("the old game").asking == "confirm"
        assert host.say("yes").facts == expected.facts


def test_a_finished_game_leaves_nothing_behind(start, folder):
    host = start("hedgehog", players=["Mia"], chance={"dice": ["robin"] * 3})
    host.say("roll")
    assert list(folder.glob("*.json"))
    host.say("roll")
    assert host.say("roll").facts["outcome"] == "lost"
    assert list(folder.iterdir()) == []


def test_an_amended_answer_is_the_one_that_is_saved(start):
    host = start("sparrows", players=["Mia"])
    host.say("red")
    host.send(Amended(Heard.words("red no green")), host.turn)
    host.close()
    assert start().say("yes").facts["bird"] == "green"


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda save: save[: len(save) // 2], "damaged"),
        (lambda save: b"", "damaged"),
        (lambda save: b"[]", "damaged"),
        (lambda save: b"\xff" + save, "UTF-8"),
        (lambda save: save.replace(b'"apple": 15', b'"apple": 14'), "does not add up"),
        (lambda save: save.replace(b'"turn": 0', b'"turn": 7'), "do not add up"),
        (lambda save: save.replace(b'"keep_or_give"', b'"rolled"'), "does not add up"),
        (lambda save: save.replace(b'"hedgehog"', b'"chess"'), "chess"),
        (lambda save: save.replace(b'"version": 1', b'"version": 2'), "newer"),
    ],
)
def test_a_save_that_cannot_be_opened_is_set_aside_whole(start, begin, folder, warnings, spoil, reason):
    begin()
    (path,) = folder.glob("*.json")
    spoiled = spoil(path.read_bytes())
    path.write_bytes(spoiled)
    assert start().reply.asking == "game"
    (kept,) = folder.glob("*.unopened")
    assert kept.read_bytes() == spoiled
    (warning,) = warnings
    assert reason in warning
    assert str(kept) in warning


def test_a_full_disk_warns_once_keeps_the_last_save_and_recovers(begin, start, folder, warnings, monkeypatch):
    host, _ = begin(close=False)
    (path,) = folder.glob("*.json")
    last_good = path.read_bytes()

    def no_space(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        host.say("keep it")
        assert host.say("roll").asking == "keep_or_give"
    assert len(warnings) == 1
    assert "No space" in warnings[0]
    assert path.read_bytes() == last_good
    reply = host.say("stop")
    assert start().say("yes").facts == reply.facts


def test_two_copies_never_share_a_game(begin, start, folder):
    one, _ = begin(close=False)
    other = start("hedgehog", players=["Mia", "Ben"], first="Ben", seed=5)
    assert other.reply.asking == "roll"
    facts = [[host.say("you choose").facts for host in (one, other)] for _ in range(4)][-1]
    one.close()
    other.close()
    reopened = [start(), start()]
    assert sorted((host.say("yes").facts for host in reopened), key=str) == sorted(facts, key=str)


def test_a_game_that_goes_on_after_a_withdrawn_stop_is_still_held(begin, start):
    host, _ = begin(close=False)
    host.say("stop")
    host.send(Amended(Heard.words("don't stop")), host.turn)
    assert start().reply.asking == "game"


def copies(folder, count, change=bytes):
    (path,) = folder.glob("*.json")
    for number in range(count):
        (folder / f"copy-{number}.json").write_bytes(change(path.read_bytes()))


def test_many_saves_need_few_file_descriptors(start, begin, folder, warnings):
    begin()
    copies(folder, 100)
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (psutil.Process().num_fds() + 20, limits[1]))
    try:
        assert start("sparrows").reply.asking == "players"
    finally:
        resource.setrlimit(resource.RLIMIT_NOFILE, limits)
    assert (warnings, len(list(folder.glob("*.json")))) == ([], 101)


@pytest.mark.parametrize("number", [errno.EMFILE, errno.EACCES, errno.EIO])
def test_a_save_that_cannot_be_read_just_now_is_left_as_it_is(start, begin, warnings, monkeypatch, number):
    begin()

    def refuse(path, *arguments):
        raise OSError(number, os.strerror(number))

    host = start()
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", refuse)
        assert host.reply.asking == "game"
    assert "left as it is" in warnings[0]
    assert start().reply.asking == "resume"


def test_games_that_were_put_aside_are_not_opened_at_the_start(start, begin, folder, monkeypatch):
    begin()
    copies(folder, 20, lambda save: save.replace(b'"put_aside": false', b'"put_aside": true'))
    opened = []
    monkeypatch.setattr(saves, "read_text", lambda path: opened.append(path) or path.read_text())
    assert start().reply.asking == "resume"
    assert len(opened) == 1
