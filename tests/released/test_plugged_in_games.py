"""plugins/tower is the example as released. It stands for other people's games, so is never updated."""

import json
from pathlib import Path

import pytest

from voicehost.games import Game

HERE = Path(__file__).parent
TOWER, WELL, KITE = (HERE / "plugins" / name for name in ("tower", "well", "kite"))


def test_their_transcripts_pass(voicehost):
    games = [TOWER, WELL, KITE]
    done = voicehost("replay", "--json", *(game / "transcripts" for game in games), path=games)
    outcomes = {json.loads(row)["facts"].get("outcome") for row in done.stdout.splitlines()}
    assert {"won", "lost"} <= outcomes


@pytest.mark.slow
def test_check_passes_the_tower_and_every_released_name_and_sound(voicehost):
    # One run for both, since a check takes seconds.
    assert "No problems" in voicehost("check", HERE / "data" / "names", path=[TOWER]).stdout


def test_the_tower_is_graphed(voicehost):
    graph = voicehost("graph", "tower", path=[TOWER]).stdout
    assert "stateDiagram-v2" in graph
    assert "block --> stacked: stack" in graph


def test_the_tower_is_simulated(voicehost):
    rows = voicehost("simulate", "tower", "--games", 5, "--json", path=[TOWER]).stdout.splitlines()
    assert {json.loads(row)["options"]["goal"] for row in rows} == {"window", "roof"}


def test_an_option_comes_by_flag_and_an_unsound_save_is_set_aside(voicehost, tmp_path):
    flags = ["well", "--text", "--players", "Mia", "--option", "depth=9", "--seed", 1]
    voicehost(*flags, typed="wind the handle\n", path=[WELL])
    (save,) = tmp_path.glob("saves/*.json")
    saved = json.loads(save.read_text())
    assert saved["settings"]["options"]["depth"] == 9
    saved["position"]["coins"] = -1
    save.write_text(json.dumps(saved))
    voicehost("--text", path=[WELL])
    assert list(tmp_path.glob("saves/*.unopened"))


@pytest.mark.parametrize("name", ["play", "copy", "settle", "record", "restore", "finish", "is_over"])
def test_the_kit_leaves_everyday_names_to_games(name):
    assert not hasattr(Game, name)


def test_a_games_own_playing_style_is_simulated(voicehost):
    rows = voicehost("simulate", "kite", "--policy", "eager", "--games", 2, "--json", path=[KITE]).stdout
    assert {json.loads(row)["policy"] for row in rows.splitlines()} == {"eager"}
