"""Each way in which a call was once lost. `test_any_call.py` mixes them."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.support.alert_servers import Ntfy
from tests.support.conversations import TurnableClock, noting, say
from tests.support.speakers.processes import eventually
from voicehost import Host
from voicehost.dialogue.events import Back, Interrupted, Lost, News
from voicehost.language.understanding.menu import Heard
from voicehost.runtime import household as beds
from voicehost.runtime.alerts.dispatcher import MOST_TAKEN_UP
from voicehost.runtime.clock import Clock
from voicehost.runtime.conversation import Conversation, Gap, Watcher
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.speakers import Speaker
from voicehost.storage.config import Config
from voicehost.storage.outbox import OpenAlert, Outbox

ATTIC, HOUR = Speaker("speaker", "attic"), 3600


class Plain(beds.Household):
    has_meaning = False


@pytest.fixture
def ntfy():
    with Ntfy() as running:
        yield running


@pytest.fixture
def clock():
    return TurnableClock()


@pytest.fixture
def start(home, ntfy, clock):
    with ExitStack() as stack:
        config = Config(("Mia",), notify=(ntfy.url,))
        yield lambda: stack.enter_context(closing(Plain(config, {}, home / "saves", clock=clock)))


def stored(home):
    return [json.loads(path.read_text()) for path in home.glob("alerts/*.json")]


def typed_play(**streams):
    command = [sys.executable, "-m", "voicehost", "--text"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, **streams)


def type_until(process, words, answer):
    print(words, file=process.stdin, flush=True)
    assert any(answer in line for line in process.stdout)


@pytest.mark.linux
@pytest.mark.parametrize("ending", ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT", "end of input"])
def test_an_open_question_outlives_the_program(home, ntfy, ending):
    (home / "config.toml").write_text(f"notify = [{json.dumps(ntfy.url)}]")
    with typed_play() as process:
        type_until(process, "Mummy!", "need your grown-up?")
        process.stdin.close() if ending == "end of input" else process.send_signal(getattr(signal, ending))
        last_words = process.stdout.read()
    if ending == "SIGKILL":
        with typed_play() as process:
            last_words = process.communicate("")[0]
    assert "message" in last_words
    ((title, _),) = ntfy.messages
    assert "DANGER" in title


@pytest.mark.parametrize("ending", ["removed", "lost", "crowded out", "never heard again"])
def test_an_open_question_outlives_its_bed(start, ntfy, clock, monkeypatch, ending):
    monkeypatch.setattr(beds, "BEDS_IN_MEMORY", 1)
    household = start()
    say(conversation := household.conversation(ATTIC), "Mummy!")
    clock.advance(29)
    assert ntfy.messages == []
    {
        "removed": lambda: household.remove(ATTIC),
        "lost": lambda: conversation.send(Lost()),
        "crowded out": lambda: household.conversation(Speaker("speaker", "den"), is_calling=True),
        "never heard again": lambda: clock.advance(1),
    }[ending]()
    assert len(ntfy.messages) == 1


def test_a_child_who_finds_the_house_full_is_asked_and_then_alerts(start, ntfy, monkeypatch):
    monkeypatch.setattr(beds, "BEDS_IN_MEMORY", 1)
    exchanges = Exchanges(start())
    exchanges.respond(Speaker("speaker", "den"), Heard.words("Doctor Hedgehog"), None)
    assert exchanges.respond(ATTIC, Heard.words("Mummy!"), None).reply.help == "checking"
    with pytest.raises(beds.NoRoom):
        exchanges.respond(Speaker("speaker", "hall"), Heard.words("let's play"), None)
    assert "message" in exchanges.respond(ATTIC, Heard.words("yes"), None).reply.said
    assert len(ntfy.messages) == 1


@pytest.mark.parametrize(
    "event", [*map(Back, ["link", "touch", "wake", "game"]), Interrupted(), News("bedtime")]
)
def test_no_reminder_sweeps_an_open_question_away(start, ntfy, clock, event):
    say(conversation := start().conversation(ATTIC), "hedgehog", "Mummy!")
    clock.advance(5)
    conversation.send(event)
    assert conversation.reply.help == "checking"
    clock.advance(30)
    assert len(ntfy.messages) == 1


def test_a_no_leaves_nothing_behind(start, ntfy, clock, home):
    say(start().conversation(ATTIC), "Mummy!", "no")
    clock.advance(HOUR)
    assert (ntfy.messages, stored(home)) == ([], [])


def test_the_host_speaks_of_a_call_only_once_it_is_on_disk(start, ntfy, home, clock):
    class Peeking(Watcher):
        def replied(self, turn):
            seen.append((turn.reply.lines[-1].id, [each["due"] for each in stored(home)]))

    seen, ntfy.mood, conversation = [], "refusing", start().conversation()
    conversation.has_voice = True
    assert conversation.reply.asking
    conversation.watch(Peeking())
    say(conversation, "Mummy!", "yes")
    assert seen == [("shall.emergency", [clock.date() + 30]), ("emergency", [None])]


@pytest.mark.parametrize("words", ["I can't breathe", "I need my mummy", "there's blood"])
def test_a_new_danger_just_after_im_coming_is_sent(start, ntfy, clock, words):
    household = start()
    say(conversation := household.conversation(ATTIC), "I need my mummy")
    household.say_coming("attic")
    clock.advance(5)
    assert "coming" in say(conversation, "Mummy!").said and len(ntfy.messages) == 1
    assert "coming" not in say(conversation, words).said
    assert (len(ntfy.messages), conversation.reply.delivery) == (2, "sent")


def test_news_of_another_message_does_not_make_im_coming_fresh(start, ntfy, clock):
    say(conversation := (household := start()).conversation(ATTIC), "I need my mummy")
    household.say_coming("attic")
    clock.advance(300)
    say(conversation, "I've got a rash", "Mummy!")
    assert len(ntfy.messages) == 3


@pytest.mark.parametrize(("waited", "is_told"), [(90, True), (8 * HOUR, False)])
def test_im_coming_that_waited_for_a_speaker_swallows_no_call(start, ntfy, clock, waited, is_told):
    say(conversation := (household := start()).conversation(ATTIC), "I need my mummy")
    conversation.has_voice = True
    household.say_coming("attic")
    clock.advance(waited)
    assert bool(conversation.send(Gap())) == is_told
    say(conversation, "Mummy!")
    assert len(ntfy.messages) == 2


def test_a_child_whose_grown_up_has_come_is_not_told_to_call_out(start, ntfy, clock):
    ntfy.mood, conversation = "refusing", start().conversation(ATTIC)
    conversation.has_voice = True
    say(conversation, "I need my mummy", "the grown-up is here")
    assert conversation.send(Gap()) is None


def test_at_a_restart_an_old_call_that_never_went_does_not_replace_a_fresh_one(start, ntfy, clock, home):
    outbox = Outbox(home / "alerts")
    outbox.keep("old", OpenAlert("attic", clock.date() - 3 * HOUR, speaker="attic", closed=True))
    outbox.keep("fresh", OpenAlert("attic", clock.date() - 20, speaker="attic", sent=1))
    outbox.close()
    assert start().conversation(ATTIC).reply.help == "alerted"
    clock.advance(HOUR)
    assert len(ntfy.messages) == 1 + 4


def test_prompts_that_are_spoilt_while_it_runs_lose_no_call(home, ntfy, clock, tmp_path):
    (tmp_path / "own.yaml").write_text("lines: {hello: Good morning!}")
    config = Config(notify=(ntfy.url,), prompts=str(tmp_path))
    with closing(Plain(config, {}, home / "saves", clock=clock)) as household:
        (tmp_path / "own.yaml").write_text("lines: [")
        say(household.conversation(ATTIC), "I can't breathe")
    assert len(ntfy.messages) == 1


def test_captions_that_cannot_be_written_silence_no_bed(start, ntfy):
    class Unwritable(Watcher):
        def replied(self, turn):
            raise BrokenPipeError

    class Page(Watcher):
        def replied(self, turn):
            shown.append(turn.reply.help)

    shown, conversation = [], start().conversation(ATTIC)
    conversation.watch(Unwritable())
    conversation.watch(Page())
    say(conversation, "I can't breathe")
    assert (shown[-1], len(ntfy.messages)) == ("alerted", 1)


@pytest.mark.parametrize("restarts", [False, True])
def test_a_clock_that_is_put_back_joins_no_calls(start, ntfy, clock, restarts):
    say((household := start()).conversation(ATTIC), "I need my mummy")
    clock.date_at_zero -= HOUR
    clock.advance(61)
    if restarts:
        household.close()
        household = start()
    say(household.conversation(ATTIC), "I can't breathe")
    assert len(ntfy.messages) == 2


@pytest.mark.linux
@pytest.mark.parametrize("trouble", ["full", "closed"])
def test_a_failed_try_is_made_again_though_nobody_can_be_warned(home, ntfy, trouble):
    (home / "config.toml").write_text(f"notify = [{json.dumps(ntfy.url)}]")
    ntfy.mood, (reader, closed) = "refusing", os.pipe()
    os.close(reader)
    with (
        Path("/dev/full").open("w") as full,
        typed_play(stderr=full if trouble == "full" else closed) as process,
    ):
        os.close(closed)
        type_until(process, "I can't breathe", "message")
        ntfy.mood = "fine"
        eventually(lambda: ntfy.messages)
        process.communicate("")
    assert process.returncode == 0


def leave(home, alerts):
    (home / "alerts").mkdir()
    for number, alert in enumerate(alerts):
        with closing(Outbox(home / "alerts")) as outbox:
            outbox.keep(str(number), alert)


def test_a_thousand_calls_from_last_month_are_reported_and_not_sent(
    start, ntfy, clock, home, capsys, monkeypatch
):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    leave(home, (OpenAlert("the attic", clock.date() - 720 * HOUR - n, speaker="attic") for n in range(1000)))
    assert start().conversation(ATTIC).reply.asking == "dozing"
    assert (ntfy.tries, stored(home)) == (0, [])
    (warning,) = capsys.readouterr().err.splitlines()
    assert "the attic" in warning and "999 more" in warning and "never went" in warning


@pytest.mark.parametrize(("beds_calling", "messages"), [(1, 1), (200, MOST_TAKEN_UP)])
def test_many_calls_from_today_go_once_each_bed_and_say_that_they_are_late(
    start, ntfy, clock, home, monkeypatch, beds_calling, messages
):
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    leave(
        home, (OpenAlert("a bed", clock.date() - HOUR - n, speaker=str(n % beds_calling)) for n in range(200))
    )
    start()
    clock.advance(HOUR)
    assert len(ntfy.messages) == messages and all("late" in body for _, body in ntfy.messages)
    assert len(stored(home)) == beds_calling - messages


def test_a_call_goes_ahead_of_whatever_is_waiting():
    class Stalling(Watcher):
        def replied(self, turn):
            taken.append(turn.heard and turn.heard.text)
            may_go_on.wait(60)

    alerts, taken, may_go_on = [], [], threading.Event()
    conversation = Conversation(Host, alert=noting(alerts), clock=Clock())
    assert conversation.reply.asking
    conversation.watch(Stalling())
    conversation.post(Heard.words("hello"))
    eventually(lambda: taken)
    waiting = [conversation.post(Heard.words(words)) for words in ("a joke", "louder", "I can't breathe")]
    may_go_on.set()
    assert all(each.result(60) for each in waiting)
    assert (taken, len(alerts)) == (["hello", "I can't breathe", "a joke", "louder"], 1)


def test_a_reconnection_long_after_a_call_still_waits_for_the_grown_up(start, clock):
    say(conversation := start().conversation(ATTIC), "I need my mummy")
    clock.advance(1000)
    reply = conversation.send(Back("link")).reply
    assert (reply.asking, [line.id for line in reply.lines]) == ("grown_up", ["nudge.grown_up"])
