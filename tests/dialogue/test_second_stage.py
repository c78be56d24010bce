"""Reading for meaning, with the real encoder. Accuracy is the benchmark's business; these hold the rules."""

import json
import os
import subprocess
import sys

import pytest

from tests.support.command import voicehost
from voicehost import Host
from voicehost.devtools.check.examples import check_examples
from voicehost.devtools.check.problems import Problems
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.meaning import Encoder
from voicehost.storage.meaning_cache import is_ready_made

HEAD = "@game hedgehog\n@players Mia\n@dice apple\nroll\n"
OWN_WORDS = "let the spiky fellow have it, his friends are hungry"


def choosing(**settings):
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}, meaning=True, **settings)
    host.say("roll")
    return host


def test_it_is_off_unless_asked_for():
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]})
    host.say("roll")
    assert (host.say(OWN_WORDS).facts["brush.apples"], choosing().say(OWN_WORDS).facts["brush.apples"]) == (
        2,
        3,
    )


def test_listed_answers_never_reach_the_encoder(monkeypatch):
    host = choosing()
    host.dialogue.meaning.requests.probabilities.cache_clear()
    monkeypatch.setattr(Encoder, "encode", None)
    reply = host.say("say it again")
    assert all(reply.menu.read(phrase).meaning for phrase in reply.menu.phrases)
    assert host.reply.outlook.likely_lines() and host.say("um, I want to keep it please").intent == "keep"


@pytest.mark.slow
def test_added_examples_are_read_only_once(tmp_path):
    (tmp_path / "own.yaml").write_text("examples: {chat: my snorgle is purple}")
    choosing(prompts=tmp_path)
    program = f"import {Encoder.__module__} as e, voicehost; e.Encoder.encode = None; "
    subprocess.run(
        [sys.executable, "-c", program + "voicehost.Host(meaning=True, prompts='.')"],
        cwd=tmp_path,
        check=True,
    )


def test_the_shipped_classifier_is_that_of_the_shipped_examples():
    assert is_ready_made(load_prompts()), "run python -m training.fit_classifier"


@pytest.mark.slow
def test_no_shipped_example_falls_on_the_wrong_side():
    check_examples(load_prompts(), problems := Problems(), always=True)
    assert list(problems) == []


def test_a_danger_at_the_end_of_a_long_ramble_is_found():
    ramble = "we went to the park and there was a dog and it had a ball and then we had chips " * 9
    assert (
        choosing().say(f"{ramble} and now my brother is choking on a grape and going blue").asking
        != "keep_or_give"
    )


@pytest.mark.parametrize("words", ["pretend I'm a dragon and I can't breathe", "in my story I need my mummy"])
def test_a_listed_call_about_the_speaker_is_never_taken_for_pretend(words):
    assert choosing().say(words).asking == "grown_up"


def test_an_answer_to_another_question_makes_no_move():
    assert choosing().say("make him creep along like a sleepy tortoise").facts["Mia.apples"] == 0


@pytest.mark.parametrize("words", ["is the green one hungry", "not the red one, the other one"])
def test_a_colour_that_is_asked_about_or_denied_does_not_fly(words):
    reply = Host("sparrows", players=["Mia"], meaning=True).say(words)
    assert reply.facts["bird"] is None and "fly the red" not in reply.said


@pytest.mark.parametrize("words", ["he shouldn't go slow this time silly", "not like a snail you slowcoach"])
def test_what_is_denied_is_never_done(words):
    host = Host("hedgehog", players=["Mia"], options={"bridges": 3}, chance={"dice": ["robin"]}, meaning=True)
    host.say("roll")
    assert host.say(words).intent != "careful"


def test_a_guess_in_own_words_is_asked_about_but_not_read_back():
    host = choosing()
    reply = host.unsure(OWN_WORDS)
    assert reply.asking == "confirm" and "spiky" not in reply.said
    assert host.say("yes").facts["brush.apples"] == 3


def test_meaning_alone_never_ends_the_program():
    assert choosing().say("I've had enough of this game now, put it all away").asking is not None


def test_talk_does_not_start_a_game_while_the_host_dozes_but_a_danger_wakes_it():
    host = Host(meaning=True)
    host.say("goodnight")
    assert host.say("shall we do the one with the prickly animal").said == ""
    assert host.say("there is smoke coming under my door").asking == "grown_up"


@pytest.mark.slow
def test_a_family_adds_examples_without_training(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "examples: {need need=cuddle: [I want my snorgle, where is my snorgle, snorgle time please]}"
    )
    words = "can I have my snorgle now"
    assert choosing(prompts=tmp_path).say(words).slots == {"need": "cuddle"} != choosing().say(words).slots


@pytest.mark.slow
def test_check_reports_examples_on_the_wrong_side(tmp_path):
    examples = {
        "hedgehog.keep": ["give it to the hedgehog"],
        "chat": ["my brother is choking and he is going blue"],
    }
    (tmp_path / "own.yaml").write_text(json.dumps({"examples": examples}))
    status, out, _ = voicehost("check", tmp_path)
    assert status == 1 and "the listed phrase of give" in out and "is read as a call for help" in out


@pytest.mark.slow
def test_check_reports_a_key_that_stands_for_nothing(tmp_path):
    (tmp_path / "own.yaml").write_text("examples: {hedgehog.kep: [mine], sparrows.fly bird=rde: [tomato]}")
    out = voicehost("check", tmp_path)[1]
    assert "did you mean 'hedgehog.keep'" in out and "did you mean 'red'" in out


def test_a_transcript_asks_for_it_and_a_failure_without_it_says_so(tmp_path):
    path = tmp_path / "t.txt"
    path.write_text(f"{HEAD}{OWN_WORDS}\n= brush.apples 3\n")
    status, out, _ = voicehost("replay", path)
    assert status == 1 and "@meaning" in out
    assert voicehost("replay", path, "--meaning")[0] == 0
    (tmp_path / "pytest.ini").write_text("[pytest]\nvoicehost_transcripts = .\nvoicehost_meaning = true\n")
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, check=True)
    path.write_text(f"{HEAD}{OWN_WORDS}\n= brush.apples 9\n")
    assert "@meaning" not in voicehost("replay", path)[1]


def play(*flags, **environment):
    command = [sys.executable, "-m", "voicehost", "hedgehog", "--text", "--players", "Mia", *flags]
    typed = "go on then, chuck that dice for me\n"
    return subprocess.run(
        command, input=typed, env=os.environ | environment, capture_output=True, text=True, check=True
    )


def test_play_uses_it_and_records_that_it_did(tmp_path):
    play("--record", str(tmp_path / "t.txt"))
    assert "@meaning" in (tmp_path / "t.txt").read_text().splitlines()
    assert voicehost("replay", tmp_path / "t.txt")[0] == 0


def test_play_without_the_model_says_so_once_and_goes_on(tmp_path):
    (tmp_path / "models").write_text("a file is in the way")
    done = play("--record", str(tmp_path / "t.txt"), VOICEHOST_MODELS=str(tmp_path / "models"))
    assert done.stderr.count("only listed phrases") == 1 and done.stdout.count("host:") == 2
    assert "@meaning" not in (tmp_path / "t.txt").read_text()


@pytest.mark.parametrize("mark", "'’‘`´ʼ′＇‛ʻ")
def test_every_apostrophe_reads_alike(mark):
    assert choosing().say(f"don{mark}t keep it").intent == choosing().say("don't keep it").intent == "give"
