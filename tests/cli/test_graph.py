import re
from pathlib import Path

import pytest

from tests.support.command import voicehost
from voicehost.devtools.graph import machines

NAMES = ["host", "hedgehog", "sparrows"]


@pytest.mark.parametrize("name", NAMES)
def test_the_arrows_are_those_of_the_running_machine(name):
    rows = [row for flow in machines()[name].values() for row in flow.machine.get_transitions()]
    real = {(row.source, row.dest) for row in rows if row.dest not in (None, "closed")}
    assert set(re.findall(r"(\w+) --> (\w+)", voicehost("graph", name)[1])) == real


@pytest.mark.parametrize("name", NAMES)
def test_the_manual_shows_the_current_machine(name):
    page = (Path(__file__).parents[2] / "docs" / "design.md").read_text(encoding="utf-8")
    assert f"```mermaid\n{voicehost('graph', name)[1]}```" in page, (
        "run python -m tests.support.draw_machines"
    )


def test_an_unknown_game_is_refused():
    assert voicehost("graph", "sparows") == (
        2,
        "",
        "voicehost: there is no game called 'sparows'; did you mean 'sparrows'?\n",
    )
