"""However a save is altered, it opens and plays, or is set aside with a message."""

import json
import tempfile
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.conversations import say
from voicehost import Host
from voicehost.devtools.vocabulary import variants
from voicehost.dialogue.effects import Save
from voicehost.games.registry import find_game
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.storage.saves import SaveStore, decode, encode

GAMES = ("hedgehog", "sparrows")
ASIDES = ("hint", "what's the score", "how many have I got", "go back", "let teddy play", "help", "be gentle")
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    12,
    10**30,
    0.5,
    "",
    "won",
    "lost",
    "\0",
    [],
    {},
    ["big", "fluffy", "tiny"],
]


@cache
def real_saves(game):
    """From every variant, at every kind of question."""
    saves, random = [], Random(0)
    for seed, (options, own_box) in enumerate(product(variants(find_game(game)), (False, False, True))):
        players = ["Mia", "Ben", "Cy"][: 1 + seed % 3]
        host = Host(game, players=players, first="Mia", options=options, own_box=own_box, seed=seed)
        for _ in range(45):
            reply = host.say(random.choice(["you choose"] * 30 + ["Ben has gone", "Ben is back", *ASIDES]))
            saves += [encode(effect.saved) for effect in reply.effects if isinstance(effect, Save)]
    return saves


def places(value, path=()):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        if key != "moves":
            yield (*path, key), value
            yield from places(value[key], (*path, key))


def alter(save, random, others):
    """Counts are also moved, and parts borrowed from other saves, so that the sums may still hold."""
    found = list(places(save))
    path, holder = random.choice(found)
    how, key = random.choice(["odd", "drop", "shift", "shift", "borrow", "borrow", "borrow"]), path[-1]
    counts = [(p[-1], h) for p, h in found if p[0] == "position" and type(h[p[-1]]) is int]
    if how == "odd":
        holder[key] = json.loads(json.dumps(random.choice(ODD)))
    elif how == "drop":
        del holder[key]
    elif how == "shift" and len(counts) > 1:
        (source, giver), (target, taker) = random.sample(counts, 2)
        amount = random.choice([1, giver[source]])
        giver[source] -= amount
        taker[target] += amount
    else:
        holder[key] = next((h[key] for p, h in places(json.loads(random.choice(others))) if p == path), None)


def assert_plays_or_is_set_aside(text, random):
    with tempfile.TemporaryDirectory() as name:
        folder, warnings = Path(name), []
        (folder / "game.json").write_text(text)
        store = SaveStore(folder, warnings.append)
        # Writing is tested elsewhere, and syncing is slow.
        store._write = lambda saved: bool(decode(saved.match, encode(saved).decode()))
        conversation = Conversation(Host, store)
        reply = say(conversation, "yes" if conversation.reply.asking == "resume" else "the old game")
        if warnings:
            (kept,) = folder.glob("*.unopened")
            assert kept.read_text() == text and str(kept) in warnings[0]
        else:
            assert reply.facts
            for _ in range(25):
                answers = [choice.phrase for choice in reply.choices]
                assert answers and reply.asking
                heard = random.choice([*map(Heard.words, [*answers * 8, random.choice(ASIDES)]), SILENCE])
                if (reply := conversation.send(heard).reply).asking in ("again", None):
                    break
        conversation.close()


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_real_save_opens(game):
    assert len({decode("", save.decode()).game.state for save in real_saves(game)}) == 4


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("examples", [30, pytest.param(200, marks=pytest.mark.slow)])
def test_an_altered_save_plays_or_is_set_aside(game, examples):
    @settings(derandomize=True, database=None, deadline=None, max_examples=examples)
    @given(st.randoms(use_true_random=True), st.integers(1, 3))
    def check(random, changes):
        save = json.loads(random.choice(real_saves(game)))
        for _ in range(changes):
            alter(save, random, real_saves(game))
        assert_plays_or_is_set_aside(json.dumps(save), random)

    check()


def test_a_missing_nest_is_set_aside():
    save = next(each for each in map(json.loads, real_saves("sparrows")) if each["state"] == "chick")
    del save["position"]["closed"][save["position"]["bird"]]
    with pytest.raises(ValueError, match="does not add up"):
        decode("", json.dumps(save))


def test_a_bird_in_flight_to_a_full_nest_is_set_aside():
    save = next(each for each in map(json.loads, real_saves("sparrows")) if each["state"] == "landscape")
    save["position"]["closed"][save["position"]["bird"]] = ["big", "fluffy", "tiny"]
    with pytest.raises(ValueError, match="does not add up"):
        decode("", json.dumps(save))
