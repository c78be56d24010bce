"""The examples in the developers' pages work as printed."""

import re
from pathlib import Path

import pytest

from tests.support.command import voicehost
from voicehost import Host

DOCS = Path(__file__).parents[2] / "docs"


def example(page, language):
    return re.search(f"```{language}\n(.*?)```", (DOCS / page).read_text(encoding="utf-8"), re.DOTALL)[1]


def test_the_api_example(capsys):
    exec(example("api.md", "python"), {})
    assert "Mia" in capsys.readouterr().out


def test_the_first_transcript(tmp_path):
    (tmp_path / "t.txt").write_text(example("transcripts.md", "text"))
    assert voicehost("replay", tmp_path) == (0, "1 passed (3 turns, 3 expectations)\n", "")


def test_the_added_phrase(tmp_path):
    (tmp_path / "own.yaml").write_text(example("adding-a-game.md", "yaml"))
    hosts = [Host("hedgehog", players=["Mia"], prompts=folder, meaning=False) for folder in (None, tmp_path)]
    assert [host.say("finders keepers").intent for host in hosts] == [None, "keep"]


@pytest.mark.slow
def test_the_override_example_has_no_problems(tmp_path):
    (tmp_path / "own.yaml").write_text(example("prompts.md", "yaml"))
    status, out, _ = voicehost("check", tmp_path)
    assert (status, out.splitlines()[:-1]) == (0, [])
