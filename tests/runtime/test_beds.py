import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from msgspec.structs import replace

from tests.support.conversations import say
from tests.support.speakers.in_process import AppleHousehold
from voicehost.games.registry import find_game
from voicehost.language.understanding.menu import Heard
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.speakers import Speaker


def test_a_slow_disk_under_one_speaker_stalls_no_other(tmp_path, monkeypatch):
    household, stalled, may_go_on, sync = (
        AppleHousehold(tmp_path),
        threading.Event(),
        threading.Event(),
        os.fsync,
    )

    def stall_once(descriptor):
        if not stalled.is_set():
            stalled.set()
            may_go_on.wait(60)
        sync(descriptor)

    def respond(name, *sentences):
        for words in sentences:
            exchanges.respond(Speaker("speaker", name), Heard.words(words), None)

    monkeypatch.setattr(os, "fsync", stall_once)
    exchanges = Exchanges(household)
    with closing(household), ThreadPoolExecutor() as pool:
        slow = pool.submit(respond, "slow", "Doctor Hedgehog", "roll")
        try:
            assert stalled.wait(20)
            pool.submit(respond, "other", "Doctor Hedgehog", "roll", "I can't breathe").result(20)
            assert household.calls == ["help"] and not slow.done()
        finally:
            may_go_on.set()


def test_a_game_that_hangs_at_one_bed_holds_up_no_other(tmp_path, monkeypatch):
    household, stalled, may_go_on = AppleHousehold(tmp_path), threading.Event(), threading.Event()
    rules, question = find_game("hedgehog"), find_game("hedgehog").question

    def stall(game):
        stalled.set()
        may_go_on.wait(60)
        return question(game)

    monkeypatch.setattr(rules, "question", stall)
    with closing(household), ThreadPoolExecutor() as pool:
        household.conversation(Speaker("speaker", "slow")).post(Heard.words("Doctor Hedgehog"))
        try:
            assert stalled.wait(20)
            pool.submit(household.configure, replace(household.config, gentle=True)).result(20)
            other = pool.submit(household.conversation, Speaker("speaker", "other")).result(20)
            assert pool.submit(lambda: say(other, "sparrows").choices).result(20)
            pool.submit(say, other, "I can't breathe").result(20)
            assert household.calls == ["help"]
        finally:
            may_go_on.set()
