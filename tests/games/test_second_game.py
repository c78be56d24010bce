"""What makes a board game worth playing again: new words, stories that go on, and a harder rival."""

import os

import pytest

from benchmarks.second_game import FAMILIES, GAMES, masked, new_shares
from voicehost import Host
from voicehost.games import engine
from voicehost.games.chance import Chance
from voicehost.games.game import Move, Settings
from voicehost.games.seats import Seats
from voicehost.games.sparrows.pieces import HUNGRY
from voicehost.games.sparrows.rules import Sparrows
from voicehost.language.loading import load_prompts


def test_a_changed_name_or_number_is_not_new():
    assert masked("Mia has one apple!") == masked("Ben has twelve pears.")
    assert masked("Feed Big or Tiny?") == masked("Feed Big, Fluffy or Tiny?") != masked("Try Big or Tiny?")


@pytest.mark.parametrize("next_day", [False, True], ids=["one sitting", "next day"])
@pytest.mark.parametrize("players", FAMILIES, ids=len)
@pytest.mark.parametrize("gentle", [False, True], ids=["usual", "gentle"])
@pytest.mark.parametrize("game", GAMES)
def test_half_of_a_second_game_is_new(game, gentle, players, next_day):
    second, _ = new_shares(game, players, gentle, next_day, families=2)
    assert min(second) >= 0.5


@pytest.mark.parametrize("game", GAMES)
def test_surprises_begin_at_the_first_and_go_on_from_day_to_day(game):
    key, memory, told = f"{game}.surprise", {}, []
    for seed in range(4):
        host = Host(game, players=["Mia"], seed=seed, memory=memory)
        host.start()
        while host.reply.asking != "again":
            told += [line for line in host.say("you choose").lines if line.id == key]
        memory = host.memory
    ((_, wordings),) = load_prompts().lines[key].variants
    assert len(told) >= 4
    assert tuple(line.text for line in told) == wordings[: len(told)]
    assert all(line.why.startswith("Because") for line in told)


def champions_race(seed, side="a", turn=0):
    seats = Seats(["Mia", "Teddy"], turn, teddy=1)
    return Sparrows(Settings({"variant": "champion", "side": side}), seats, Chance(seed))


@pytest.mark.parametrize("side", HUNGRY)
def test_the_champion_knows_the_layer_on_his_own_turn_alone(side):
    right = {"Mia": set(), "Teddy": set()}
    for seed in range(20):
        for turn in (0, 1):
            game = champions_race(seed, side, turn)
            engine.play(game, Move("fly", {"bird": "red"}))
            engine.play(game, Move("call_out"))
            hungry = HUNGRY[side][game.position.landscape]
            right[game.seats.current].add(game.suggestion().slots["chick"] in hungry)
            assert game.hint().name == "hint_unknown"
    assert right == {"Mia": {True, False}, "Teddy": {True}}


def childs_wins(variant, policy, games):
    wins = 0
    for seed in range(games):
        game = champions_race(seed)
        game.settings.options["variant"] = variant
        while not engine.is_over(game):
            engine.play(game, game.suggestion() if game.seats.turn else policy(game))
        wins += game.winners() == ["Mia"]
    return wins / games


def guessing(game):
    return game.pick(game.choices())


def knowing(game):
    hungry = HUNGRY["a"][game.position.landscape] if game.state == "chick" else ()
    fitting = [move for move in game.choices() if move.slots.get("chick") in hungry]
    return game.pick(fitting) if fitting else game.suggestion()


def test_a_child_who_remembers_sometimes_beats_the_champion():
    games = int(os.environ.get("GAMES", 100))
    policies = (guessing, Sparrows.suggestion, knowing)
    usual, champion = ([childs_wins(v, each, games) for each in policies] for v in ("race", "champion"))
    print(f"guessing, remembering, knowing: race {usual}, champion {champion}")
    assert champion == sorted(champion)
    assert 0.1 < champion[1] < usual[1] - 0.15
    assert champion[2] > 0.5
