"""A newcomer's first guesses at the kit either work, or are named at their line."""

import pytest

from tests.games.test_broken_plug_ins import PROMPTS, SOURCE
from tests.support.plug_ins import Site
from voicehost.games import THEN, WON, Event, Flow, Move, Step
from voicehost.games.faults import first_misfit
from voicehost.games.hedgehog.rules import Hedgehog
from voicehost.games.sparrows.rules import Sparrows

STUCK = Flow("roll", [Step("roll", "roll", "rolled"), Step(THEN, "roled", WON)])


@pytest.mark.parametrize("rules", [Hedgehog, Sparrows])
def test_our_games_fit(rules):
    assert first_misfit(rules) is None


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"OPTIONS": {"pond": "small"}}, "needs its comma, as in ('small',)"),
        ({"OPTIONS": {"wind": ("north", "South")}}, "no setting can choose wind 'South'"),
        ({"TELLS": {"rolled": "count"}}, "TELLS gives 'rolled' a text"),
        ({"DEFAULTS": {"roll": "roll"}}, "DEFAULTS must give 'roll' a Move"),
        ({"DEFAULTS": {"rol": Move("roll")}}, "'rol', which is no state"),
        ({"FLOW": Flow("roll", [Step("roll", "roll", WON, do="rol")]), "DEFAULTS": {}}, "the method 'rol'"),
        ({"FLOW": STUCK, "DEFAULTS": {}}, "play can stop at 'rolled'"),
        ({"set_up": lambda self: None}, "set_up() must return a msgspec.Struct, not None"),
        ({"hint": lambda self: [Event("hint")]}, "hint() must return one Event"),
        ({"score": lambda self: Event("score")}, "score() must return a list of Events"),
        ({"moves_for": lambda self, intent: [intent]}, "moves_for() must return a list of Moves"),
        ({"pick": lambda self, slots: None}, "its pick hides the kit's pick(among)"),
        ({"FLOW": Flow("roll", [Step("roll", "roll", WON, do="score")]), "DEFAULTS": {}}, "host calls"),
        ({"HARDER_LEVELS": ({"bridges": 9},)}, "HARDER_LEVELS has bridges 9"),
        ({"winners": lambda self: "Mia"}, "winners() must return a list of names"),
    ],
)
def test_a_misfit_is_named(changes, words):
    assert words in first_misfit(type("Mine", (Hedgehog,), changes))


def test_replay_and_check_give_its_line(tmp_path):
    site = Site(tmp_path)
    site.add("kite", SOURCE + "    def moves_for(self, intent): return [intent]\n", PROMPTS)
    (tmp_path / "t.txt").write_text("@game kite\n@players Mia\ntug\n")
    words = "__init__.py:13: moves_for() must return a list of Moves"
    assert words in site.voicehost("replay", "t.txt", status=2).stderr
    assert words in site.voicehost("check", status=1).stdout


def test_a_default_that_is_no_move_gives_no_traceback(tmp_path):
    site = Site(tmp_path)
    site.add("kite", SOURCE + "    DEFAULTS = {'string': 'tug'}\n", PROMPTS)
    (tmp_path / "t.txt").write_text("@game kite\n@players Mia\ntug\n")
    assert "DEFAULTS must give 'string' a Move" in site.voicehost("replay", "t.txt", status=2).stderr


def test_numbers_and_capitals_can_be_scripted_and_saved(tmp_path):
    site = Site(tmp_path)
    source = SOURCE.replace("tugs += 1", "tugs += self.draw('dice')")
    tables = "    CHANCE = {'dice': (1, 2, 3), 'sky': ('Blue',)}\n"
    site.add("kite", source.replace("self.tell(", "self.draw('sky'); self.tell(") + tables, PROMPTS)
    settings = "@game kite\n@players Mia\n@dice 3 2\n@sky blue\n"
    (tmp_path / "t.txt").write_text(f"{settings}tug\n@restart\nyes\ntug\n= tugs 5\nloop\n= outcome won\n")
    site.voicehost("replay", "t.txt", "--strict")
    host = "from voicehost import Host; host = Host('kite', players=['Mia'], chance={'dice': [3]})"
    assert site.python("-c", f"{host}; print(host.say('tug').facts['tugs'])").stdout == "3\n"
