"""Random talk, made of everything that the prompts know, must never break the host."""

import random
from itertools import groupby

import pytest

from voicehost import Host
from voicehost.dialogue import interpreting
from voicehost.dialogue.effects import SavedGame
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.games.game import table_view
from voicehost.storage.saves import decode, encode


def random_sentence(host, dice):
    matcher = interpreting.matcher(host.dialogue)
    intent = dice.choice([name for name in matcher.intents if name != "stop"])
    phrases = matcher.intents[intent]
    templates = [
        *phrases.say,
        *phrases.listen,
        *phrases.maybe,
        *(t for ts in (*phrases.at.values(), *phrases.listen_at.values()) for t in ts),
    ]
    wordings = list(
        matcher.grammar.first_wordings(
            dice.choice(templates),
            {
                "{player}": Lobby.of(host.dialogue).players or ["Mia"],
                "{recording}": ["a story"],
                "{stranger}": ["Kofi"],
            },
        )
    )
    return dice.choice(["", "", "", "", "don't ", "should I ", "no, "]) + dice.choice(wordings)


def random_input(host, reply, dice):
    roll = dice.random()
    if roll < 0.45:
        return host.say(dice.choice(list(reply.choices)).phrase)
    if roll < 0.75:
        return host.say(random_sentence(host, dice))
    if roll < 0.82:
        return host.say(f"{random_sentence(host, dice)} {random_sentence(host, dice)}")
    if roll < 0.88:
        return host.unsure(random_sentence(host, dice))
    return host.unheard() if roll < 0.94 else host.silence()


@pytest.mark.parametrize(
    "conversations", [12, pytest.param(150, marks=[pytest.mark.slow, pytest.mark.lengthy])]
)
def test_the_host_always_has_an_answer_and_a_sound_game(conversations):
    for seed in range(conversations):
        dice = random.Random(seed)
        players = ["Mia", "Ben", "Zoë", "Teddy", "Red"][: seed % 6]
        host = Host(players=players, seed=seed, own_box=seed % 7 == 0)
        reply = host.start()
        for _ in range(200):
            reply = random_input(host, reply, dice)
            if reply.asking is None:
                break
            assert reply.choices, (seed, reply)
            assert reply.said or reply.asking in ("paused", "grown_up", "dozing"), (seed, reply)
            assert not set("{}<>_") & set(reply.said), (seed, reply)
            if game := host.dialogue.live_game:
                reopened = decode("", encode(SavedGame("", game, host.dialogue.voice.manner)).decode()).game
                assert table_view(reopened) == table_view(game), seed


@pytest.mark.parametrize("game", ["hedgehog", "sparrows", None])
def test_no_run_of_failures_asks_one_question_four_times_or_goes_on_for_ever(game):
    for seed in range(300):
        dice = random.Random(seed)
        # To the model, the jumble below is talk, which is no failure and has a limit of its own.
        chance = {"dice": ["apple"] if game == "hedgehog" else []}
        host = Host(game, players=["Mia"] if game else [], chance=chance, meaning=False)
        replies = [host.say("roll") if game == "hedgehog" else host.start()]
        guess = replies[0].choices[0].phrase
        failures = [host.silence, host.unheard, lambda h=host: h.say("red or blue or keep or give")]
        failures += [lambda h=host, g=guess: h.unsure(g), lambda h=host: h.unsure("yes")]
        failures = dice.sample(failures, dice.randint(1, 3))
        while replies[-1].asking != "dozing":
            replies.append(dice.choice(failures)())
            assert len(replies) < 22, seed
        assert replies[-1].facts == replies[0].facts
        assert max(len(list(same)) for _, same in groupby(reply.asking for reply in replies)) <= 3, seed
