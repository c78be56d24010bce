"""Breaks each method of the plugged-in kite in mid-game, and then uses a live conversation as channels do.

Run with the kite on the path. Prints a line for each case that fails.
"""

import sys
import tempfile
import traceback
from functools import partial
from itertools import islice, product
from pathlib import Path
from unittest.mock import patch

from tests.support.conversations import TurnableClock, noting, say
from voicehost import Host
from voicehost.channels.screen.page import Page
from voicehost.dialogue.events import Amended, Back, Interrupted, Lost, News, Settings
from voicehost.games.registry import find_game
from voicehost.language.loading import load_prompts
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.likely_sentences import likely_sentences
from voicehost.storage.config import Config
from voicehost.storage.saves import SaveStore

METHODS = ["facts", "view", "question", "choices", "moves_for", "interpret", "suggestion", "score", "hint"]
METHODS += ["is_sound", "is_windy", "loop"]


def restarted(live, opening="dozing"):
    live.close()
    again = bed(live.folder, live.alerts)
    again.opening = opening
    return again


def after(live, *events):
    for event in events:
        live.send(Heard.words(event) if isinstance(event, str) else event)
    return live


WAYS_IN = {
    "nothing": lambda live: live,
    "words": lambda live: after(live, "loop"),
    "silence": lambda live: after(live, SILENCE),
    "second thoughts": lambda live: after(live, Amended(Heard.words("loop"))),
    "a call as second thoughts": lambda live: after(live, Amended(Heard.words("I can't breathe"))),
    "a speaker that is back": lambda live: after(live, Lost(), Back("link")),
    "a stop word": lambda live: after(live, Interrupted()),
    "bedtime": lambda live: after(live, News("bedtime"), Settings({"gentle": True}), Back("wake")),
    "news": lambda live: after(live, News("failed")),
    "a restart": lambda live: after(restarted(live), "let's play"),
    "a tablet that is back": lambda live: after(restarted(live), Back("game")),
    "a call from before": lambda live: restarted(live, "waiting"),
    "the old game": lambda live: after(live, "sparrows", "yes", "the old game"),
}


def bed(saves, alerts):
    live = Conversation(
        lambda: Host(players=["Mia"]), SaveStore(saves), noting(alerts), always_on=True, clock=TurnableClock()
    )
    live.folder, live.alerts = saves, alerts
    return live


def two_tugs(saves, alerts):
    live = bed(saves, alerts)
    assert say(live, "kite", "tug", "tug").facts["tugs"] == 2
    return live


def broken(method):
    return patch.object(find_game("kite"), method, side_effect=IndexError)


def play(way_in, method, saves):
    alerts = []
    live = two_tugs(saves, alerts)
    with broken(method):
        live = way_in(live)
        reply = live.reply
        assert reply.menu.urgent & set(reply.menu.phrases.values()), "no call is listened for"
        list(reply.choices), reply.outlook.requests(), reply.menu.is_costly("stop")
        reply.outlook.likely_lines(), reply.outlook.standing()
        assert reply.call_in(Heard.words("I can't breathe")), "a call would not go first"
        say(live, "I can't breathe")
        assert alerts, "no alert"
        assert live.reply.asking == "grown_up"
        say(live, "the grown-up is here", "hedgehog", "yes", "hedgehog")
        assert live.reply.game == "hedgehog", live.reply
    live.close()
    assert method != "loop" or any('"kite"' in each.read_text() for each in saves.glob("*.json")), "no save"


def leave_an_offer_unanswered(method, saves):
    alerts = []
    live = two_tugs(saves, alerts)
    say(live, "ouch")
    assert live.reply.help == "checking"
    with broken(method):
        live.send(SILENCE)
    assert len(alerts) == 1, "no alert"


def ring_the_bell(method, saves):
    alerts, page = [], Page("", "", load_prompts().words)
    page.show(live := bed(saves, alerts), voiced=False)
    say(live, "kite", "tug", "tug")
    with broken(method):
        assert "grown_up" in page.showing.message()["wishes"], "no bell is shown"
        assert page.tap(0, "grown_up") and live.reply.help == "checking"
        assert page.tap(0, "grown_up") and len(alerts) == 1, "no alert"


def fill_the_voices_cache(method, saves):
    with broken(method):
        assert len(list(islice(likely_sentences(Config(players=("Mia",))), 300))) == 300


CASES = {name: partial(play, way_in) for name, way_in in WAYS_IN.items()}
CASES |= {"an offer of help": leave_an_offer_unanswered, "the voice's cache": fill_the_voices_cache}
CASES["the bell"] = ring_the_bell

if __name__ == "__main__":
    for method, (name, case) in product(METHODS, CASES.items()):
        try:
            with tempfile.TemporaryDirectory() as saves:
                case(method, Path(saves))
        except Exception as error:
            print(f"{method}, then {name}: {error!r}"[:200])
            traceback.print_exc(file=sys.stderr)
    print("done")
