"""A plugged-in game gets the host's understanding, with no training."""

import pytest

from tests.support.plug_ins import ROOT, Site

SOURCE = """\
from pathlib import Path
import msgspec
from voicehost.games import Flow, Game, Step
class Nothing(msgspec.Struct): pass
class Rules(Game[Nothing]):
    ID, MAX_PLAYERS, PROMPTS = "cave", 2, Path(__file__).parent / "prompts"
    FLOW = Flow("deeper", [Step("descend", "deeper", "deeper"), Step("camp", "deeper", "deeper")])
    def set_up(self): return Nothing()
    def facts(self): return {}
"""
PROMPTS = """\
lists: {game: {cave: the cave}}
phrases:
  cave.descend: {listen: ["yes", climb down]}
  cave.camp: {listen: ["no", pitch the tent]}
lines:
  cave.ask.deeper: Shall we go deeper?
examples:
  pretend: [there is smoke coming under my door]
"""


@pytest.fixture
def site(tmp_path):
    (site := Site(tmp_path)).add("cave", SOURCE, PROMPTS)
    return site


def replay(site, text):
    (site.folder / "t.txt").write_text(text)
    site.voicehost("replay", "t.txt")


def means(intent, *sentences):
    return "\n".join([f"@means {intent}", *sentences, "@end\n"])


def test_its_yes_or_no_takes_every_way_of_saying_those(site):
    yes = means("descend", "yeah", "uh huh", "okey dokey", "I think so", "ooh I would love that so much")
    no = means(
        "camp", "nope", "that's enough", "no thanks", "I don't think so", "nah, we have gone far enough"
    )
    replay(site, f"@game cave\n@players Mia\n{yes}{no}")


def test_its_phrases_can_be_chosen_or_only_mentioned_in_a_sentence(site):
    chosen = means("camp", "that was a long way so let's pitch the tent right here")
    replay(site, f"@game cave\n@players Mia\n{chosen}we can climb down tomorrow\n= intent small_talk\n")


def test_its_examples_hide_no_danger(site):
    replay(site, "@game cave\n@players Mia\nthere is smoke coming under my door\n= alert danger\n")


def test_its_examples_take_effect(tmp_path):
    (site := Site(tmp_path)).install(ROOT / "examples" / "tower")
    big, small = (
        means("stack size=big", "an enormous brick please"),
        means("stack size=small", "a teeny weeny one"),
    )
    replay(site, f"@game tower\n@players Mia\n{big}{small}")
