import json

import jsonschema
import pytest
import yaml

from tests.support.command import voicehost
from tests.support.plug_ins import Site


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_it_writes_games_that_pass_their_transcripts_and_the_check(tmp_path):
    site = Site(tmp_path)
    # The host has a meaning for the second name already.
    for name, game in (("Treasure Hunt", "treasure_hunt"), ("stop", "stop")):
        assert voicehost("new-game", name)[0] == 0
        site.install(tmp_path / game)
        site.voicehost("replay", f"{game}/transcripts", "--coverage-of", game, "--fail-under", 100)
        prompts = tmp_path / game / f"voicehost_{game}" / "prompts"
        content = yaml.safe_load((prompts / "en" / f"{game}.yaml").read_text())
        jsonschema.validate(content, json.loads((prompts / "schema.json").read_text()))
    assert "No problems" in site.voicehost("check").stdout
    assert "treasure_hunt" in site.voicehost("play", "--help").stdout


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("../up", "cannot name a game"),
        ("9lives", "cannot name a game"),
        ("hedgehog", "installed already"),
        ("check", "another use"),
        ("story", "another use"),
        ("mine", "exists already"),
    ],
)
def test_a_name_that_would_not_work_writes_nothing(tmp_path, name, words):
    (tmp_path / "mine").mkdir()
    status, _, error = voicehost("new-game", name)
    assert status == 2 and words in error
    assert [path.name for path in tmp_path.rglob("*")] == ["mine"]
