"""Messages to a grown-up, against real servers."""

import json
import re
import subprocess
import sys
import time
from contextlib import ExitStack, closing

import pytest

from tests.support.alert_servers import Mail, Ntfy
from tests.support.command import voicehost
from tests.support.conversations import say
from tests.support.speakers.processes import eventually
from tests.support.timeline import Timeline
from tests.support.tones import ToneRecogniser, WarbleVoice, loudness_detector, words
from voicehost.api import Host
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.alerts import delivery
from voicehost.runtime.conversation import Gap
from voicehost.runtime.exchanges import Exchanges
from voicehost.runtime.household import Household
from voicehost.runtime.speakers import Speaker
from voicehost.storage.config import Config
from voicehost.storage.outbox import OpenAlert, Outbox


@pytest.fixture(params=[Ntfy, Mail])
def server(request):
    with request.param() as running:
        yield running


@pytest.fixture
def ntfy():
    with Ntfy() as running:
        yield running


@pytest.fixture
def household(home, monkeypatch):
    monkeypatch.setattr(delivery, "RETRY_AFTER", (0.05,))
    with ExitStack() as stack:

        def make(*servers, **settings):
            config = Config(
                ("Mia",), notify=tuple(each.url for each in servers), beds={"here": "the attic"}, **settings
            )
            return stack.enter_context(closing(Household(config, {"game": "hedgehog"}, home / "saves")))

        yield make


def voiced(household):
    conversation = household.conversation()
    conversation.has_voice = True
    return conversation


def news(conversation):
    return eventually(lambda: conversation.send(Gap())).reply.said


def test_a_danger_says_where_and_when_but_not_what_was_said(household, server):
    conversation = voiced(household(server))
    assert "message" not in say(conversation, "I can't breathe").said
    assert "message" in news(conversation)
    ((title, body),) = server.messages
    assert "DANGER" in title and "the attic" in title and time.strftime("%Y-%m-%d") in body
    assert "breathe" not in body


def test_the_words_go_if_asked_for_and_stay_text(household, server):
    say(voiced(household(server, notify_words=True)), "there's blood <b>{bed}</b>", "yes")
    ((_, body),) = eventually(lambda: server.messages)
    assert "blood <b>{bed}</b>" in body


def test_a_need_goes_once_and_rings_less_loudly(household, ntfy, monkeypatch):
    monkeypatch.setattr(delivery, "REPEAT_EVERY", 0.05)
    conversation = voiced(household(ntfy))
    say(conversation, "I'm thirsty", "no", "I'm thirsty")
    assert ntfy.tries == 0
    say(conversation, "yes")
    news(conversation)
    say(conversation, "I can't breathe")
    eventually(lambda: len(ntfy.messages) == 1 + delivery.MOST_MESSAGES)
    assert "a drink" in ntfy.messages[0][1]
    assert [headers.get("X-Priority") for _, headers, _ in ntfy.requests] == [
        None,
        *["max"] * delivery.MOST_MESSAGES,
    ]
    assert "http" not in str([(headers.get("X-Icon"), content) for _, headers, content in ntfy.requests])


@pytest.mark.parametrize("trouble", ["refusing", "hanging", "away"])
def test_a_failure_is_told_to_both_and_tried_again(household, server, trouble, capsys):
    server.waited_for = 1
    conversation = voiced(household(server))
    server.stop() if trouble == "away" else setattr(server, "mood", trouble)
    assert say(conversation, "I can't breathe").asking == "grown_up"
    assert "loud" in news(conversation) and server.messages == []
    assert "was not reached" in (warning := capsys.readouterr().err) and "s3cret" not in warning
    assert "has gone" not in conversation.send(SILENCE).reply.said and conversation.reply.delivery == "failed"
    server.mood = "fine"
    server.start() if trouble == "away" else server.released.set()
    news(conversation)
    assert conversation.reply.delivery == "sent" and server.messages


def test_an_address_that_hangs_holds_up_neither_the_reply_nor_another(household, ntfy):
    with Ntfy() as stuck:
        stuck.mood = "hanging"
        conversation = voiced(household(stuck, ntfy))
        say(conversation, "I can't breathe")
        news(conversation)
        assert len(ntfy.messages) == 1 and eventually(lambda: stuck.tries) == 1 and not stuck.messages


@pytest.mark.parametrize(
    ("then", "stops"), [("the grown-up is here", True), ("carry on", False), ("go back", False)]
)
def test_a_danger_is_sent_again_until_a_grown_up_answers(household, ntfy, monkeypatch, then, stops, home):
    monkeypatch.setattr(delivery, "REPEAT_EVERY", 0.05)
    conversation, ntfy.mood = voiced(household(ntfy)), "slow"
    say(conversation, "I can't breathe", "I can't breathe", then)
    eventually(lambda: list(home.glob("alerts/*.json")))
    ntfy.released.set()
    eventually(lambda: not list(home.glob("alerts/*.json")))
    time.sleep(0.5)
    assert len(ntfy.messages) == (1 if stops else delivery.MOST_MESSAGES)


def test_news_of_a_need_is_never_taken_for_news_of_a_danger(household, ntfy):
    ntfy.waited_for = 1
    conversation = voiced(household(ntfy))
    say(conversation, "I'm thirsty", "yes")
    eventually(lambda: conversation.waiting_news)
    ntfy.mood = "hanging"
    say(conversation, "I can't breathe")
    news(conversation)
    assert conversation.reply.delivery == "failed"


def play(typed):
    command = [sys.executable, "-m", "voicehost", "--text"]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=True)


def test_a_failed_alert_is_shown_again_at_exit_and_sent_at_the_next_start(home, server):
    (home / "config.toml").write_text(f"notify = [{json.dumps(server.url)}]")
    server.mood = "refusing"
    warnings = play("I can't breathe\nstop\n").stderr.splitlines()
    assert "tried again" in warnings[0] and "at the next start" in warnings[-1]
    server.mood = "fine"
    assert play("").stderr == ""
    assert len(server.messages) == 1


def test_an_alert_outlives_a_kill(home, ntfy):
    (home / "config.toml").write_text(f"notify = [{json.dumps(ntfy.url)}]")
    ntfy.mood = "hanging"
    with subprocess.Popen([sys.executable, "-m", "voicehost", "--text"], stdin=subprocess.PIPE) as process:
        process.stdin.write(b"I can't breathe\n")
        process.stdin.flush()
        (path,) = eventually(lambda: ntfy.tries and list(home.glob("alerts/*.json")), 60)
        process.kill()
    assert json.loads(path.read_text())["version"] == 1 and "breathe" not in path.read_text()
    ntfy.mood = "fine"
    play("")
    assert len(ntfy.messages) == 1


@pytest.mark.parametrize(("hours", "is_kept"), [(1, True), (13, False)])
def test_an_old_call_that_nobody_answered_is_left_for_the_page_or_reported(
    household, home, ntfy, capsys, hours, is_kept
):
    with closing(Outbox(home / "alerts")) as outbox:
        outbox.keep("old", OpenAlert("the attic", time.time() - hours * 3600, sent=1))
    assert not household(ntfy).alerts.deliveries
    with closing(Outbox(home / "alerts")) as outbox:
        assert len(list(outbox.left_over())) == is_kept
    assert ("never marked as answered" in capsys.readouterr().err) != is_kept


def test_with_nothing_configured_nothing_is_kept_or_claimed(home):
    said = play("I'm thirsty\nyes\nI can't breathe\n...\n...\n").stdout
    assert "can't send messages" in said and not re.search("sent|has gone|coming|we (tell|ask)", said)
    assert not (home / "alerts").exists()


def test_the_doctor_sends_a_trial(home, server):
    assert voicehost("doctor", "--alert")[0] == 2
    (home / "config.toml").write_text(f"notify = [{json.dumps(server.url)}]")
    assert voicehost("doctor", "--alert")[0] == 0 and "trial" in server.messages[0][0]
    server.mood = "refusing"
    status, out, _ = voicehost("doctor", "--alert")
    assert status == 2 and "FAULT" in out


@pytest.mark.parametrize("address", ["mum@home.test", "pigeon://s3cret", ""])
def test_an_address_that_could_never_work_is_refused_at_the_start(home, address):
    (home / "config.toml").write_text(f"notify = [{json.dumps(address)}]")
    status, _, error = voicehost("--text")
    assert status == 2 and "notify address 1" in error and "s3cret" not in error


def test_a_speaker_that_sends_requests_gets_the_news_with_its_next_reply(household, ntfy):
    exchanges, attic = Exchanges(household(ntfy)), Speaker("speaker", "assist_satellite.attic")
    said = list(exchanges.respond(attic, Heard.words("I can't breathe"), "a").parts)
    eventually(lambda: ntfy.messages)
    eventually(
        lambda: said.extend(exchanges.respond(attic, SILENCE, "a").parts) or "news" in [p.id for p in said]
    )
    assert "assist_satellite.attic" in ntfy.messages[0][0]


def test_spoken_play_listens_on_after_the_goodbye_and_speaks_the_news():
    room = Timeline(Host(), WarbleVoice(), ToneRecogniser(), detector=loudness_detector)
    room.conversation.after_goodbye, said = "listening", []
    room.on_reply = lambda turn: said.extend(line.id for line in room.conversation.reply.lines)
    room.say(8, words("stop"))
    room.say(30, words("i can't breathe"))
    room.at(32, lambda: room.conversation.post_news("sent"))
    room.run(42)
    assert said == ["goodbye", "news", "call_if_needed", "instruction", "emergency", "news", "offer_comfort"]
    assert len(room.alerts) == 1
