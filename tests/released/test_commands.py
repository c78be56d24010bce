import json
import re

import pytest

from voicehost.cli import main

GAME = (
    "--players --first --variant --bridges --side --length --for --option --gentle --no-gentle --own-box "
    "--seed --prompts"
)
SCREEN = "--screen --screen-at --new-links"
RECOGNIZER = "--recognizer auto moonshine vosk"
FLAGS = {
    "play": f"{GAME} {SCREEN} {RECOGNIZER} --text --record --input --output",
    "replay": f"{RECOGNIZER} --json --show --coverage --update --aloud --prompts "
    "--coverage-of --fail-under --strict --meaning",
    "home": f"{GAME} {RECOGNIZER} --at --new-links --certificate --key --name --captions",
    "voice": "--prepare --output --prompts",
    "forget": "--show",
    "new-game": "NAME",
    "serve": f"{GAME} {SCREEN} {RECOGNIZER} --uri --allow --captions",
    "speaker": f"{GAME} {SCREEN} {RECOGNIZER} --captions",
    "verse": "--text --output --prompts",
    "models": "get",
    "doctor": f"{RECOGNIZER} --input --output --alert",
    "hear": RECOGNIZER,
    "check": "--prompts --complete",
    "graph": "hedgehog sparrows host",
    "simulate": "--games --policy --variant --bridges --side --length --players --gentle --seed --json",
}
POLICIES = {
    "hedgehog": {"random", "teddy", "keep", "give"},
    "sparrows": {"random", "teddy", "knowing"},
}


def rows(done):
    return [json.loads(row) for row in done.stdout.splitlines()]


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_and_its_flags(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    manual = capsys.readouterr().out
    assert f"voicehost {command}" in manual
    assert set(FLAGS[command].split()) <= set(re.findall(r"[\w-]+", manual))


def test_typed_play_prints_captions_and_records_a_transcript(voicehost, tmp_path):
    flags = ["--players", "Mia,Ben", "--first", "Ben", "--variant", "race", "--side", "b", "--seed", 3]
    captions = voicehost("sparrows", "--text", *flags, "--record", "game.txt", typed="red\n...\n").stdout
    assert len(captions.splitlines()) >= 3
    assert all(row.startswith("host: ") for row in captions.splitlines())
    recorded = set((tmp_path / "game.txt").read_text().splitlines())
    assert {"@game sparrows", "@first Ben", "@variant race", "@side b", "@seed 3", "red", "..."} <= recorded
    assert [row["heard"] for row in rows(voicehost("replay", "--json", "game.txt"))] == [None, "red", "..."]


def test_the_screen_prints_its_link(voicehost):
    captions = voicehost("play", "--text", "--screen", typed="goodbye\n").stdout
    assert re.search(r"^screen: http://127\.0\.0\.1:\d+/", captions, re.MULTILINE)


def test_a_failed_expectation_exits_with_1_until_it_is_updated(voicehost, tmp_path):
    (tmp_path / "t.txt").write_text("# A comment\n= asking roll\n")
    assert "t.txt:2:" in voicehost("replay", "t.txt", status=1).stdout
    voicehost("replay", "--update", "t.txt")
    assert (tmp_path / "t.txt").read_text() == "# A comment\n= asking game\n"


def test_a_problem_in_prompts_exits_with_1(voicehost, tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "broken.yaml").write_text("lines: [")
    assert "broken.yaml" in voicehost("check", "--complete", "ours", status=1).stdout


@pytest.mark.parametrize("arguments", ["--no-such-flag", "replay missing.txt"])
def test_bad_input_exits_with_2(voicehost, arguments):
    done = voicehost(*arguments.split(), status=2)
    assert arguments.split()[-1] in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("game", POLICIES)
def test_the_json_of_simulate(voicehost, game):
    table = rows(voicehost("simulate", game, "--games", 2, "--json"))
    assert POLICIES[game] <= {row["policy"] for row in table}
    for row in table:
        assert (row["game"], row["players"], row["games"]) == (game, 2, 2)
        assert "variant" in row["options"]
        low, high = row["win_rate_95"]
        assert low <= row["win_rate"] == row["wins"] / 2 <= high
        for length in (row["turns"], row["moves"]):
            assert all(length["shortest"] <= length[key] <= length["longest"] for key in ("mean", "median"))


def test_the_json_of_hear(voicehost, tmp_path, silent_wav):
    (tmp_path / "cases.jsonl").write_text(json.dumps({"clip": silent_wav.name, "phrases": ["yes", "no"]}))
    (row,) = rows(voicehost("hear", "cases.jsonl"))
    assert (row["heard"], row["guess"]) == (None, None)


def test_the_names_of_the_models(voicehost):
    names = {"moonshine", "vosk", "en_US-ljspeech-medium", "en_US-john-medium", "en_GB-cori-high"}
    assert names <= set(voicehost("models").stdout.split())
