"""examples/tower plugs in through its entry point, with no edit to voicehost."""

from pathlib import Path

import pytest

from tests.support.plug_ins import Site

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "tower"


@pytest.fixture
def python(tmp_path):
    """Runs Python with the example on its path as an editable install would put it, and nowhere else."""
    site = Site(tmp_path)
    site.install(EXAMPLE)
    return lambda *arguments, typed="", cwd=ROOT: site.python(*arguments, typed=typed, cwd=cwd).stdout


def test_its_own_pytest_runs_its_transcripts(python):
    assert "2 passed" in python("-m", "pytest", "-p", "no:cacheprovider", cwd=EXAMPLE)


@pytest.mark.slow
def test_its_transcripts_reach_all_of_it_and_ours_still_pass(python):
    report = python("-m", "voicehost", "replay", EXAMPLE / "transcripts", "tests/transcripts", "--coverage")
    assert "  tower" not in report and "hedgehog" in report


@pytest.mark.slow
def test_it_plays_by_keyboard(python):
    typed = "build up to the roof\n" + "small\n" * 5
    out = python("-m", "voicehost", "--text", "--players", "Mia", typed=typed)
    assert "up to the roof" in out
    assert "That was our last block." in out


@pytest.mark.slow
def test_its_option_can_be_given_on_the_command_line(python, tmp_path):
    flags = [
        "--text",
        "--players",
        "Mia",
        "--seed",
        1,
        "--option",
        "goal=roof",
        "--record",
        tmp_path / "t.txt",
    ]
    python("-m", "voicehost", "tower", *flags)
    assert "@goal roof" in (tmp_path / "t.txt").read_text()


@pytest.mark.slow
def test_its_examples_teach_words_that_no_template_has(python, tmp_path):
    tables = (
        "@means stack size=small\nan itty bitty brick\n@end\n@means stack size=big\nthe gigantic one\n@end"
    )
    (tmp_path / "t.txt").write_text(f"@game tower\n@players Mia\n@meaning\n{tables}")
    assert python("-m", "voicehost", "replay", tmp_path / "t.txt").startswith("1 passed")


@pytest.mark.slow
def test_its_players_are_not_told_the_rules_of_our_games(python, tmp_path):
    asked = "what happens if we run out\n= line talk.unknown\nwhy did it say no\n= line talk.unknown\n"
    (tmp_path / "t.txt").write_text(f"@game tower\n@players Mia\n@meaning\n{asked}")
    assert python("-m", "voicehost", "replay", tmp_path / "t.txt").startswith("1 passed")


def test_it_has_a_sound_of_its_own(python):
    program = "from voicehost import Host; print(Host('tower', players=['Mia']).say('small').parts[0].notes)"
    assert "knock" in python("-c", program)


ON_A_TABLET = """
from tests.support.screen import Tablet, chromium, make_board
from voicehost import Host
from voicehost.channels.screen.server import Address
from voicehost.channels.screen.server import Screen
from voicehost.language.loading import load_prompts

with Screen(Address(), load_prompts()) as screen, chromium() as browser:
    board = make_board(screen, Host("tower", players=["Mia"], chance={"weather": ["windy", *["calm"] * 3]}))
    tablet = Tablet(browser, board.page.url)
    for number in range(1, 5):
        tablet.settle(number)
        print(*(tablet.tab.locator(f"#board .{kind}").count() for kind in ("step", "spare")))
        assert tablet.tab.locator("#answers svg").count() == 2
        tablet.tap(1)
    tablet.settle(5)
    print(tablet.picture()["plate"], tablet.errors)
"""


@pytest.mark.slow
def test_its_pictures_follow_a_game_that_is_tapped(python):
    assert python("-c", ON_A_TABLET).splitlines() == ["0 5", "0 4", "2 3", "4 2", "won []"]


BY_VOICE = """
from tests.support import simulated_child
from tests.support.pulse import Pulse
from tests.support.piper_voices import ChildVoice

simulated_child.GAME_NAMES["tower"] = "wobbly tower"
with Pulse() as pulse:
    program = simulated_child.Voicehost(pulse, "--seed", 1, "--recognizer", "moonshine")
    child = simulated_child.SimulatedChild(pulse, program, ChildVoice(), "tower", 1)
    child.play(seconds=240)
    assert program.exit_status() == 0
print(program.output)
"""


@pytest.mark.slow
@pytest.mark.realtime
def test_a_simulated_child_chooses_it_and_plays_it_through_a_sound_server(python):
    captions = python("-c", BY_VOICE)
    assert "five blocks" in captions
    assert "Our tower reaches" in captions or "our last block" in captions


@pytest.mark.slow
def test_the_tools_know_it(python):
    assert python("-m", "voicehost", "check").startswith("No problems")
    assert "block --> stacked: stack" in python("-m", "voicehost", "graph", "tower")
    assert "roof" in python("-m", "voicehost", "simulate", "tower", "--games", "10")


def test_the_manual_shows_it_and_it_uses_nothing_private():
    source = (EXAMPLE / "voicehost_tower" / "__init__.py").read_text()
    assert "._" not in source
    assert f"```python\n{source}```" in (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
