import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile

from tests.support.command import voicehost
from tests.support.piper_voices import ChildVoice
from voicehost import Host
from voicehost.devtools.transcripts.inputs import compare
from voicehost.language.understanding.menu import UNHEARD, Heard
from voicehost.speech.audio import RATE

OPENING = "@game hedgehog\n@players Mia\n@dice apple\n"


@pytest.fixture
def write(tmp_path):
    def write(text, name="t.txt"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(text.encode())
        return path

    return write


def test_show_names_each_of_several_files(write):
    paths = [write(OPENING, name) for name in ("a.txt", "b.txt")]
    _, out, _ = voicehost("replay", *paths, "--show")
    assert out.splitlines()[:4:2] == [f"{path}:" for path in paths]


def test_a_failure_shows_where_what_and_why(write):
    path = write(OPENING + "roll\ngive it to him\n= Mia.apples 1\n")
    status, out, _ = voicehost("replay", path)
    assert status == 1
    assert out.startswith(f"{path}:6: expected Mia.apples 1\n  actual:     Mia.apples 0\n  understood: give")
    legal = next(line for line in out.splitlines() if "legal then" in line)
    assert all(words in legal for words in ("(keep)", "(give)", "asking keep_or_give"))
    assert "4  roll\n" in out
    assert "5  give it to him\n" in out


def test_every_file_runs_and_the_worst_outcome_is_the_status(write, tmp_path):
    write("@plyers Mia", "a.txt")
    write("= asking roll", "deeper/b.TXT")
    write("= asking game", "c.txt")
    write("@nonsense", ".hidden/d.txt")
    status, out, err = voicehost("replay", tmp_path)
    assert status == 2
    assert out.endswith("1 passed, 1 failed, 1 could not be run (0 turns, 2 expectations)\n")
    assert err.count("\n") == 1


@pytest.mark.parametrize(("name", "words"), [("", "holds no transcripts"), ("gone.txt", "cannot read")])
def test_nothing_to_run_is_an_error(tmp_path, name, words):
    status, out, err = voicehost("replay", tmp_path / name)
    assert (status, out) == (2, "")
    assert words in err


def test_json_has_standard_output_to_itself(write):
    path = write("@game sparrows\n@players Mia\nwibble\nthe red one\n...\n= worms 3\nstop\n")
    status, out, err = voicehost("replay", path, "--no-meaning", "--json", "--coverage")
    turns = [json.loads(line) for line in out.splitlines()]
    assert status == 1
    assert all(
        list(turn) == ["line", "heard", "intent", "slots", "said", "asking", "facts", "alert"]
        for turn in turns
    )
    assert [(t["line"], t["heard"], t["intent"], t["asking"], t["facts"]["bird"]) for t in turns] == [
        (0, None, None, "bird", None),
        (3, "wibble", None, "bird", None),
        (4, "the red one", "fly", "landscape", "red"),
        (5, "...", None, "chick", "red"),
        (7, "stop", "stop", None, "red"),
    ]
    assert turns[2]["slots"] == {"bird": "red"}
    assert "expected worms 3" in err
    assert "transitions: " in err


def test_update_changes_only_what_is_outdated(write):
    text = (
        "\ufeff= ASKING {}\r\n# é\r\n"
        + OPENING
        + "roll\r\nkeep\n \t=mia.apples {}  \r\n=  box  00\r= line {}"
    )
    path = write(text.format("game", 5, "gave"))
    path.chmod(0o640)
    mode = path.stat().st_mode
    status, out, _ = voicehost("replay", path, "--update")
    assert (status, out.count("updated ")) == (0, 3)
    assert path.read_bytes() == text.format("roll", 1, "hedgehog.kept").encode()
    assert path.stat().st_mode == mode
    assert list(path.parent.iterdir()) == [path]


def test_update_finds_the_new_wording(write):
    write("lines: {hello: Good day. Come and sit down.}", "own/lines.yaml")
    path = write("@prompts own\n< come and sit here\n")
    assert voicehost("replay", path, "--update")[0] == 0
    assert path.read_text() == "@prompts own\n< Come and sit down.\n"


@pytest.mark.parametrize(("text", "status"), [("<! hedgehog\n", 1), ("= asking roll\n= nonsense 1\n", 2)])
def test_update_does_not_paper_over(write, text, status):
    path = write(text)
    assert voicehost("replay", path, "--update")[0] == status
    assert path.read_text() == text


def test_replay_imports_no_speech_library(write):
    program = "import sys; from voicehost.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", program, "replay", write(OPENING + "roll\n@restart\nyes\n")]
    words = set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())
    assert "passed" in words
    assert not words & {"voicehost.speech", "numpy", "onnxruntime", "piper", "vosk", "sounddevice"}


def test_a_typed_game_is_recorded_with_its_config(home, tmp_path, write):
    write("phrases: {hedgehog.roll: abracadabra}", "own/phrases.yaml")
    (home / "config.toml").write_text(f"players = ['Mia']\ngentle = true\nprompts = '{tmp_path}/own'\n")
    path = tmp_path / "game.txt"
    play = [sys.executable, "-m", "voicehost", "hedgehog", "--text", "--record", path]
    typed = "abracadabra\n...\n= roll\n" + "you choose\n" * 20
    played = subprocess.run(play, input=typed, capture_output=True, text=True, check=True)
    (home / "config.toml").unlink()
    status, out, _ = voicehost("replay", path, "--json")
    assert status == 0
    assert [f"host: {json.loads(line)['said']}" for line in out.splitlines()] == played.stdout.splitlines()

    recorded = path.read_bytes()
    again = subprocess.run(play, input="", capture_output=True, text=True, check=False)
    assert (again.returncode, path.read_bytes()) == (2, recorded)
    assert "already exists" in again.stderr


def test_a_recording_is_heard_and_a_noise_is_ignored(write, tmp_path):
    soundfile.write(tmp_path / "give it.wav", ChildVoice().say("Give it to Doctor Hedgehog.", 44_100), 44_100)
    soundfile.write(tmp_path / "hush.flac", np.zeros(RATE), RATE)
    path = write(OPENING + "roll\n@audio hush.flac\n<! sorry\n@audio give it.wav\n= brush.apples 3\n")
    status, out, _ = voicehost("replay", path, "--json", "--recognizer", "moonshine")
    assert status == 0
    assert json.loads(out.splitlines()[2])["said"] == ""


def test_aloud_shows_where_voice_and_text_differ(write):
    # A phrase that can be typed, and that no recogniser would spell.
    write("phrases: {hedgehog.keep: zq xv}", "own/phrases.yaml")
    path = write("@prompts own\n" + OPENING + "roll the dice\nzq_xv\n= Mia.apples 1\n")
    status, out, _ = voicehost("replay", path, "--aloud", "--recognizer", "moonshine")
    assert status == 1
    assert out.startswith(f'{path}:6: said "zq_xv" (keep apple); ')
    assert "1 heard as written" in out
    assert "1 passed" in out


@pytest.mark.parametrize(
    ("words", "heard", "verdict"),
    [
        ("keep the apple", Heard.words("keep it"), "heard as written"),
        ("look at my sock", UNHEARD, "heard as written"),
        ("keep the apple", Heard.words("give it"), "misheard"),
        ("look at my sock", Heard.words("stop"), "misheard"),
        ("keep the apple", Heard.unsure("keep it"), "only guessed"),
        ("keep the apple", None, "missed"),
    ],
)
def test_voice_and_text_are_compared_by_meaning(words, heard, verdict):
    menu = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}).say("roll").menu
    assert compare(words, heard, menu) == verdict
