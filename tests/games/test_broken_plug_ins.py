"""A plug-in that is broken says where, and the other games go on."""

from importlib.metadata import EntryPoint

import pytest

from tests.support.plug_ins import Site
from voicehost.games import registry

SOURCE = """\
from pathlib import Path
import msgspec
from voicehost.games import WON, Flow, Game, Step
class Sky(msgspec.Struct):
    tugs: int = 0
class Rules(Game[Sky]):
    ID, MAX_PLAYERS, PROMPTS = "kite", 2, Path(__file__).parent / "prompts"
    FLOW = Flow("string", [Step("tug", "string", "string", do="tug"), Step("loop", "string", WON, do="loop")])
    def set_up(self): return Sky()
    def facts(self): return {"tugs": self.position.tugs}
    def tug(self, slots): self.position.tugs += 1
    def loop(self, slots): self.tell("looped")
"""
PROMPTS = """\
lists: {game: {kite: kite}}
phrases: {kite.tug: {listen: tug}, kite.loop: {listen: loop}}
lines: {kite.ask.string: "Tug, or loop?", kite.looped: Whee!}
"""
OURS = "@players Mia\n@dice apple\nhedgehog\nroll\nkeep it\n= Mia.apples 1\n"


@pytest.fixture
def site(tmp_path):
    (tmp_path / "ours.txt").write_text(OURS)
    return Site(tmp_path)


@pytest.mark.parametrize(
    ("target", "words"),
    [
        ("no_such_module:Game", "No module named"),
        ("pathlib:Path", "not a subclass"),
        ("voicehost.games:Game", "lacks ID, MAX_PLAYERS, FLOW, facts, set_up"),
        ("voicehost.games.hedgehog.rules:Hedgehog", "that no other game has"),
    ],
)
def test_what_is_no_game_is_named_and_left_out(monkeypatch, capsys, target, words):
    monkeypatch.setattr(registry, "entry_points", lambda group: [EntryPoint("mine", target, group)])
    assert list(registry._games.__wrapped__().working) == [
        "hedgehog",
        "sparrows",
        "surgery",
        "animals",
        "counting",
    ]
    message = capsys.readouterr().err
    assert "the game mine is broken" in message and words in message


@pytest.mark.parametrize(
    ("source", "prompts", "place"),
    [
        (SOURCE + "1 / 0", PROMPTS, "__init__.py:13: ZeroDivisionError"),
        (SOURCE + "raise SystemExit(1)", PROMPTS, "__init__.py:13: SystemExit"),
        (SOURCE + "def (", PROMPTS, "__init__.py:13: SyntaxError"),
        (SOURCE + "    OPTIONS = {'wind': ()}", PROMPTS, "__init__.py:6: TypeError: its OPTIONS"),
        (SOURCE, PROMPTS + "\twords: {}", "kite.yaml:4"),
        (SOURCE, PROMPTS.replace("kite: kite", "kite: (kite"), "kite.yaml: game: the template '(kite'"),
    ],
    ids=["raises", "exits", "syntax", "options", "yaml", "template"],
)
def test_a_game_that_does_not_load_stops_no_other(site, source, prompts, place):
    site.add("kite", source, prompts)
    (site.folder / "kite.txt").write_text("@game kite\n")
    (site.folder / "own").mkdir()
    (site.folder / "own" / "own.yaml").write_text("lines: {kite.looped: Wow!}")
    done = site.voicehost("replay", "ours.txt", "kite.txt", "--prompts", "own", status=2)
    assert "1 passed, 1 could not be run" in done.stdout
    assert "kite.txt:1: the game kite is broken" in done.stderr and place in done.stderr
    assert "Traceback" not in done.stderr


def test_the_traceback_can_be_had(site):
    site.add("kite", SOURCE + "1 / 0", PROMPTS)
    assert "VOICEHOST_TRACEBACK=1" in site.voicehost("replay", "ours.txt").stderr
    assert "    1 / 0" in site.voicehost("replay", "ours.txt", VOICEHOST_TRACEBACK="1").stderr


def test_a_fault_in_play_is_named_and_the_child_chooses_again(site, home):
    site.add("kite", SOURCE.replace('self.tell("looped")', "[][1]"), PROMPTS)
    (site.folder / "kite.txt").write_text("@game kite\n@players Mia\nloop\n")
    done = site.voicehost("replay", "kite.txt", "ours.txt", status=2)
    assert "kite.txt:3: the game kite is broken" in done.stderr and "1 passed" in done.stdout
    done = site.voicehost("kite", "--text", "--players", "Mia", typed="tug\nloop\nsparrows\nred\n")
    assert "__init__.py:12: IndexError" in done.stderr
    assert "muddle" in done.stdout and "red" in done.stdout.splitlines()[-2].lower()
    assert len(list(home.glob("saves/*.json"))) == 2


@pytest.mark.slow
def test_no_fault_in_live_play_stops_a_call_for_help_or_another_game(site):
    windy = SOURCE.replace('do="tug"', 'do="tug", when="is_windy"') + "    def is_windy(self): return True\n"
    site.add("kite", windy, PROMPTS)
    assert site.python("-m", "tests.support.breaking_plug_in").stdout == "done\n"


def test_its_saves_wait_until_it_is_mended(site, home):
    site.add("kite", SOURCE, PROMPTS)
    site.voicehost("kite", "--text", "--players", "Mia", typed="tug\n")
    (site.folder / "kite" / "__init__.py").write_text("import gone")
    assert "is left as it is" in site.voicehost("--text").stderr
    assert len(list(home.glob("saves/*.json"))) == 1


@pytest.mark.slow
def test_check_finds_its_faults_with_no_tells_to_go_by(site):
    rare = (
        '    def hint(self): self.tell("gust") if self.position.tugs < 0 else None; return super().hint()\n'
    )
    named = '    def rare(self, side): self.tell(f"dip_{side}")\n'
    site.add(
        "kite",
        SOURCE + rare + named,
        PROMPTS.replace("Whee!", "Whee!, kite.dip_left: Ooh!, kite.lopped: Oh!"),
    )
    site.register("gone", "gone:Rules")
    problems = site.voicehost("check", status=1).stdout.splitlines()[:-1]
    expected = [
        "kite.gust: this line is missing",
        "kite.lopped: nothing ever says",
        "the game gone is broken",
    ]
    assert len(problems) == 3 and all(map(str.__contains__, problems, expected)), problems
