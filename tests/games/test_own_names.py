"""A game may use names that the host has gained since it was written, and both go on working."""

import re

import pytest

from tests.support.plug_ins import Site
from voicehost.language.loading import load_prompts

SOURCE = """\
from pathlib import Path
import msgspec
from voicehost.games import WON, Event, Flow, Game, Move, Step
class Log(msgspec.Struct):
    last: str = "nothing"
NAMES = ("watch", "need", "tell", "story")
class Rules(Game[Log]):
    ID, MAX_PLAYERS, PROMPTS = "spy", 2, Path(__file__).parent / "prompts"
    OPTIONS, CHANCE = {"memory": ("short", "long")}, {"news": ("good", "bad")}
    DEFAULTS = {"watching": Move("tell")}
    FLOW = Flow("watching", [
        *(Step(name, "watching", "watching", do=lambda game, slots, n=name: game.note(n)) for name in NAMES),
        Step("lullaby", "watching", WON),
    ])
    def set_up(self): return Log()
    def facts(self): return {"last": self.position.last, **self.settings.options}
    def suggestion(self): return self.legal_moves()[1]
    def note(self, name):
        self.position.last = name
        self.tell(name, count=2)
"""
PROMPTS = """\
lists: {game: {spy: spies}, spy.need: {clue: clue}}
rules: {spy.tell_me: inform}
phrases:
  spy.watch: {listen: watch, say: I want to watch}
  spy.need: {listen: get a clue, say: "find a {need:kind}"}
  spy.tell: {listen: tell the chief, say: <tell_me> him, maybe: the chief}
  spy.story: {listen: cover story}
  spy.lullaby: {listen: send them to sleep}
lines:
  spy.ask.watching: What next, spy?
  spy.watch: You see {count}.
  spy.need: You need {count} clues.
  spy.tell: The chief knows {count}.
  spy.story: They believe {count}.
  spy.shall.tell: Shall we ring the chief?
"""
TRANSCRIPT = """\
@game spy
@players Mia
@memory long
@news good bad
= asking watching
= memory long
I want to watch
= intent watch
= last watch
< You see two. What next, spy?
get a clue
= intent need
= last need
find a clue
= slot kind clue
inform him
= last tell
get a clue
...
= last tell
you choose
= last need
cover story
= last story
the chief
< Shall we ring the chief?
yes
= last tell
= alert none
go back
= last story
I need a drink
< a drink
< your grown-up
= no match clues|chief
yes
= alert drink
carry on
= last story
@restart
yes
tell me a story
= asking story_page
= last story
@restart
yes
send them to sleep
= outcome won
"""


def test_a_game_and_the_host_each_keep_their_meaning(tmp_path):
    site = Site(tmp_path)
    site.add("spy", SOURCE, PROMPTS)
    (tmp_path / "t.txt").write_text(TRANSCRIPT)
    site.voicehost("replay", "t.txt", "--strict", "--coverage-of", "spy", "--fail-under", 100)
    listened = (
        "from voicehost import Host; print(*(c.intent for c in Host('spy', players=['A']).start().choices))"
    )
    assert site.python("-c", listened).stdout == "watch need tell story lullaby\n"


@pytest.mark.slow
def test_check_passes_such_a_game(tmp_path):
    site = Site(tmp_path)
    site.add("spy", SOURCE, PROMPTS)
    assert "No problems" in site.voicehost("check").stdout


def test_a_method_called_pick_leaves_the_hosts_own_choosing_alone(tmp_path):
    site = Site(tmp_path)
    source = SOURCE.replace(
        "def suggestion(self): return self.legal_moves()[1]", "def pick(self, slots): pass"
    )
    site.add("spy", source, PROMPTS)
    (tmp_path / "t.txt").write_text("@game spy\n@players Mia\nyou choose\n= line i_choose\n")
    site.voicehost("replay", "t.txt")


def test_no_common_line_speaks_of_our_games_in_another(tmp_path):
    ours = re.compile(r"hedgehog|sparrow|orchard|dormouse|robin|worm|chick|\brace\b", re.IGNORECASE)
    # These are asked for by name, or told as stories in their own right.
    pastimes = ("story.", "rhyme.", "riddle.", "joke", "soothe", "talk.meaning.")
    for key, entry in load_prompts().lines.items():
        if entry.file.parent.name == "common" and not key.startswith(pastimes):
            variants = dict(entry.variants)
            wordings = variants.get(frozenset({"plugged_in"})) or sum(variants.values(), ())
            assert not ours.search(" ".join(wordings)), key
    site = Site(tmp_path)
    site.add("spy", SOURCE, PROMPTS)
    (tmp_path / "t.txt").write_text("@game spy\n@players Mia\ngoodnight\n< The game goes back in its box\n")
    site.voicehost("replay", "t.txt")
