"""Reading for meaning, with the real encoder. Accuracy is the benchmark's business; these hold the rules."""

import json
import os
import subprocess
import sys

import numpy as np
import pytest

from tests.support.command import voicehost
from training.meaning_data import digest
from voicehost import Host
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.meaning import Meaning
from voicehost.storage.meaning_model import ADAPTER

HEAD = "@game hedgehog\n@players Mia\n@dice apple\nroll\n"
OWN_WORDS = "let the spiky fellow have it, his friends are hungry"


def choosing(**settings):
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}, **settings)
    host.say("roll")
    return host


def test_it_is_on_unless_turned_off():
    hosts = choosing(), choosing(meaning=False)
    assert [host.say(OWN_WORDS).facts["brush.apples"] for host in hosts] == [3, 2]


def test_listed_answers_never_reach_the_model(monkeypatch):
    host = choosing()
    monkeypatch.setattr(Meaning, "probabilities", None)
    reply = host.say("say it again")
    assert all(reply.menu.read(phrase).meaning for phrase in reply.menu.phrases)
    assert host.reply.outlook.likely_lines() and host.say("um, I want to keep it please").intent == "keep"


def test_the_model_is_loaded_at_the_first_unlisted_sentence():
    program = f"""
import sys, voicehost
host = voicehost.Host("hedgehog", players=["Mia"])
host.say("roll the dice please")
assert "onnxruntime" not in sys.modules
host.say({OWN_WORDS!r})
assert "onnxruntime" in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], check=True)


def test_the_shipped_model_has_learnt_the_shipped_examples():
    with np.load(ADAPTER) as arrays:
        assert arrays["examples"] == digest(load_prompts().examples), "train it again: docs/development.md"


def test_a_danger_at_the_end_of_a_long_ramble_is_found():
    ramble = "we went to the park and there was a dog and it had a ball and then we had chips " * 9
    assert (
        choosing().say(f"{ramble} and now my brother is choking on a grape and going blue").asking
        != "keep_or_give"
    )


@pytest.mark.parametrize("words", ["pretend I'm a dragon and I can't breathe", "in my story I need my mummy"])
def test_a_listed_call_about_the_speaker_is_never_taken_for_pretend(words):
    assert choosing().say(words).asking == "grown_up"


@pytest.mark.parametrize(
    "words",
    ["goodnight Ben won't wake up", "wait a minute there's a fire", "Ben can't breathe and I want to roll"],
)
def test_a_danger_beside_a_request_ends_in_an_alert(words):
    (host := choosing()).say(words)
    assert host.silence().help == "alerted"


def test_talk_during_a_pause_makes_no_move():
    (host := choosing()).say("wait")
    assert host.say("keep your elbows off my pillow").asking == "paused"


def test_an_answer_to_another_question_makes_no_move():
    assert choosing().say("make him creep along like a sleepy tortoise").facts["Mia.apples"] == 0


@pytest.mark.parametrize("words", ["is the green one hungry", "not the red one, the other one"])
def test_a_colour_that_is_asked_about_or_denied_does_not_fly(words):
    reply = Host("sparrows", players=["Mia"]).say(words)
    assert reply.facts["bird"] is None and "fly the red" not in reply.said


@pytest.mark.parametrize("words", ["he shouldn't go slow this time silly", "not like a snail you slowcoach"])
def test_what_is_denied_is_never_done(words):
    host = Host("hedgehog", players=["Mia"], options={"bridges": 3}, chance={"dice": ["robin"]})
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


def test_a_family_adds_examples_without_training(tmp_path):
    (tmp_path / "own.yaml").write_text(
        "examples: {need need=tissue: [I want my snorgle, where is my snorgle, snorgle time please]}"
    )
    words = "can I have my snorgle now"
    assert choosing(prompts=tmp_path).say(words).slots == {"need": "tissue"} != choosing().say(words).slots


def test_a_familys_own_words_for_trouble_count_in_any_sentence(tmp_path):
    (tmp_path / "own.yaml").write_text("phrases: {emergency: purple banana}\nmarkers: {trouble: wibbly}")
    assert choosing(prompts=tmp_path).say("I think we have got a purple banana over here").help == "alerted"
    assert choosing(prompts=tmp_path).say("it has all gone a bit wibbly today").help == "checking"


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


def test_a_transcript_reads_for_meaning_unless_it_or_its_runner_says_not(tmp_path):
    path = tmp_path / "t.txt"
    path.write_text(f"{HEAD}{OWN_WORDS}\n= brush.apples 3\n")
    assert [voicehost("replay", path, *flag)[0] for flag in ([], ["--meaning"], ["--no-meaning"])] == [
        0,
        0,
        1,
    ]
    for setting, status in (("", 0), ("voicehost_meaning = false", 1)):
        (tmp_path / "pytest.ini").write_text(f"[pytest]\nvoicehost_transcripts = .\n{setting}\n")
        assert subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path).returncode == status
    path.write_text(f"@meaning off\n{HEAD}{OWN_WORDS}\n= brush.apples 2\n")
    assert voicehost("replay", path)[0] == 0


def play(*flags, **environment):
    command = [sys.executable, "-m", "voicehost", "hedgehog", "--text", "--players", "Mia", *flags]
    typed = "go on then, chuck that dice for me\n"
    return subprocess.run(command, input=typed, env=os.environ | environment, capture_output=True, text=True)


def test_a_recording_of_own_words_replays(tmp_path):
    assert play("--record", str(tmp_path / "t.txt")).returncode == 0
    assert "chuck that dice" in (tmp_path / "t.txt").read_text()
    assert voicehost("replay", tmp_path / "t.txt", "--no-meaning")[0] == 1
    assert voicehost("replay", tmp_path / "t.txt")[0] == 0


def test_play_without_the_model_stops_and_says_how_to_get_it(tmp_path):
    (tmp_path / "models").write_text("a file is in the way")
    done = play(VOICEHOST_MODELS=str(tmp_path / "models"))
    assert done.returncode and "voicehost models get minilm" in done.stderr
    assert "host:" not in done.stdout and "Traceback" not in done.stderr


@pytest.mark.parametrize("mark", "'’‘`´ʼ′＇‛ʻ")
def test_every_apostrophe_reads_alike(mark):
    assert choosing().say(f"don{mark}t keep it").intent == choosing().say("don't keep it").intent == "give"
