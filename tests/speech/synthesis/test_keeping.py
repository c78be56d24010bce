"""The store of takes, and what the synthesiser does when nobody is waiting."""

import os
import queue
import threading
from contextlib import ExitStack, closing
from itertools import islice

import pytest

from voicehost.language.narration.parts import Line
from voicehost.runtime.likely_sentences import likely_sentences
from voicehost.speech.synthesis.synthesiser import Synthesiser
from voicehost.storage.config import Config
from voicehost.storage.takes import Take, TakeStore

ROUGH, GOOD = Take(b"\1\1", False), Take(b"\2\2\2\2", True)
LONG = "This sentence has too many words to be short."


class TwoTakes:
    """Tells each thing that it does."""

    checks = True

    def __init__(self):
        self.done, self.may_go_on = queue.Queue(), threading.Event()
        self.may_go_on.set()

    def key(self, sentence, speed):
        return sentence

    def takes(self, sentence, speed, earlier=None):
        if not earlier:
            self.done.put(f"begin {sentence}")
            self.may_go_on.wait(10)
            yield None
            self.done.put(f"rough {sentence}")
            yield ROUGH
        self.done.put(f"good {sentence}")
        yield GOOD

    def let_go(self):
        self.done.put("let go")

    def did(self, count):
        return [self.done.get(timeout=10) for _ in range(count)]

    def rests(self):
        with pytest.raises(queue.Empty):
            self.done.get(timeout=0.15)
        return True


@pytest.fixture
def store(tmp_path):
    return TakeStore(tmp_path / "takes")


@pytest.fixture
def voice():
    return TwoTakes()


@pytest.fixture
def start(voice, store):
    with ExitStack() as stack:
        yield lambda **times: stack.enter_context(closing(Synthesiser(voice, store=store, **times)))


@pytest.mark.parametrize(
    "damage",
    [lambda b: b"", lambda b: b[:-1], lambda b: b[:-1] + b"x", lambda b: b.replace(b"take 1", b"take 2")],
)
def test_a_damaged_take_is_made_again(store, start, damage):
    store.put("Hello.", GOOD)
    (file,) = store.sizes()
    file.write_bytes(damage(file.read_bytes()))
    assert store.get("Hello.") is None
    assert start().fill([("Hello.", 1)], hurried=True).result(10)
    assert store.get("Hello.") == GOOD


def test_one_take_is_never_played_for_another(store):
    store.put("Yes.", GOOD)
    store._path("Yes.").rename(store._path("No."))
    assert store.get("No.") is None


def test_the_store_drops_what_was_used_longest_ago(tmp_path):
    store = TakeStore(tmp_path, most_bytes=10_000)
    for number in range(30):
        store.put(str(number), Take(bytes(900), True))
        os.utime(store._path(str(number)), (number, number))
        assert store.get("0") and sum(store.sizes().values()) <= 10_000
    assert store.get("29") and store.get("23") and not store.get("1")


def test_play_goes_on_where_nothing_can_be_stored_but_filling_stops(store, start, voice):
    store.folder.write_text("in the way")
    synthesiser = start()
    assert len(synthesiser.order(LONG, 1).result(10))
    assert not synthesiser.fill([(f"Line {n}.", 1) for n in range(50)], hurried=True).result(10)
    assert voice.done.qsize() < 10


def test_a_short_sentence_is_bettered_once_nobody_is_being_heard(store, start, voice):
    synthesiser = start()
    synthesiser.give_way("bed", True)
    assert len(synthesiser.order("Yum!", 1).result(10)) == 1
    assert voice.did(2) == ["begin Yum!", "rough Yum!"] and voice.rests()
    synthesiser.give_way("bed", False)
    assert voice.did(1) == ["good Yum!"]
    synthesiser.close()
    assert store.get("Yum!") == GOOD


def test_a_rough_take_from_another_day_is_played_at_once_and_bettered(store, start, voice):
    store.put("Yum!", ROUGH)
    assert len(start().order("Yum!", 1).result(0)) == 1
    assert voice.did(1) == ["good Yum!"]


def test_a_reply_interrupts_a_guess_which_then_goes_on(start, voice):
    synthesiser = start()
    voice.may_go_on.clear()
    synthesiser.prepare([Line("", LONG)])
    assert voice.did(1) == [f"begin {LONG}"]
    synthesiser.order("Now!", 1)
    voice.may_go_on.set()
    assert voice.did(4) == ["begin Now!", "rough Now!", f"rough {LONG}", "good Now!"]


def test_nothing_is_filled_or_checked_at_length_while_anybody_plays(start, voice):
    synthesiser = start(idle_after=3600)
    synthesiser.fill([("Later.", 1)])
    synthesiser.order(LONG, 1).result(10)
    assert voice.did(2) == [f"begin {LONG}", f"rough {LONG}"] and voice.rests()


def test_filling_ends_and_the_voice_is_let_go(store, start, voice):
    store.put("Old.", GOOD)
    store.put(LONG, ROUGH)
    synthesiser = start(idle_after=0, let_go_after=0.05)
    assert synthesiser.fill([("Old.", 1), (LONG, 1), ("New.", 1)]).result(10)
    done = []
    while done[-2:] != ["good New.", "let go"]:
        done += voice.did(1)
    assert [each for each in done if each != "let go"] == [
        f"good {LONG}",
        "begin New.",
        "rough New.",
        "good New.",
    ]
    assert voice.rests()


def test_a_fault_in_filling_is_reported_and_play_goes_on(start, capsys):
    synthesiser = start(idle_after=0)
    assert not synthesiser.fill((str(1 / n), 1) for n in [0]).result(10)
    assert "stopped preparing" in capsys.readouterr().err
    assert len(synthesiser.order("Hello.", 1).result(10))


def test_likely_sentences_have_the_familys_names_pace_and_words(tmp_path):
    (tmp_path / "ours.yaml").write_text("lines:\n  joke: Our own joke.\n")
    config = Config(players=("Niamh", "Bo"), speed=0.9, prompts=str(tmp_path))
    likely = list(islice(likely_sentences(config), 2000))
    assert any("Niamh" in text and speed == 0.9 for text, speed in likely)
    assert ("Our own joke.", 0.9) in likely and ("The surgery is open!", 0.9) in likely
    assert ("Lucky, lucky spell, soft and slow,", 0.765) in likely
    assert len(set(likely)) == len(likely)
