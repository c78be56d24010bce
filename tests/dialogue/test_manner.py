"""How the host sounds over a whole game."""

import statistics

import pytest

from tests.support.distracted_child import play
from voicehost import Host

GAMES = ["hedgehog", "sparrows"]


def replies_of(game, seeds=range(15), **settings):
    for seed in seeds:
        host = Host(game, players=["Mia", "Ben"], first="Mia", seed=seed, **settings)
        yield play(host, seed, garbled=0, silent=0, off_topic=0).replies


def median_words(game, **settings):
    runs = replies_of(game, **settings)
    return statistics.median(len(reply.said.split()) for replies in runs for reply in replies[6:])


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_replies_are_short(game):
    assert median_words(game) <= 18
    assert median_words(game, gentle=True) <= 18


@pytest.mark.parametrize("game", GAMES)
def test_no_line_has_one_wording_twice_running(game):
    for replies in replies_of(game):
        last = {}
        for line in (line for reply in replies for line in reply.lines if not line.id.startswith("verse")):
            assert last.get(line.id) != line.text
            last[line.id] = line.text


@pytest.mark.parametrize("game", GAMES)
def test_the_question_comes_last(game):
    for replies in replies_of(game):
        assert all(".ask." in f".{reply.parts[-1].id}" for reply in replies)


def test_gentle_mode_is_slower_softer_and_more_patient():
    usual, gentle = (Host("hedgehog", players=["Mia"], gentle=gentle).start() for gentle in (False, True))
    assert gentle.lines[-1].speed < usual.lines[-1].speed
    assert gentle.lines[-1].volume < usual.lines[-1].volume
    assert gentle.timeout > usual.timeout


def test_a_request_for_slower_or_quieter_speech_lasts():
    host = Host("hedgehog", players=["Mia"])
    host.say("slower")
    host.say("quieter")
    assert all(line.speed < 1 and line.volume < 1 for line in host.say("roll").lines)


def test_chatting_does_not_change_the_dice():
    quiet, chatty = (Host("hedgehog", players=["Mia"], options={"bridges": 3}, seed=4) for _ in range(2))
    for _ in range(30):
        for words in ("help", "tell me a fact", "give me a hint", "what's the score"):
            chatty.say(words)
        assert chatty.say("you choose").facts == quiet.say("you choose").facts


def test_looking_ahead_foresees_the_words_and_changes_nothing():
    host, twin = (Host("sparrows", players=["Mia"], seed=2) for _ in range(2))
    reply = host.start()
    for _ in range(20):
        foreseen, phrase = host.reply.outlook.likely_lines(), reply.choices[-1].phrase
        reply = host.say(phrase)
        assert set(reply.lines) <= set(foreseen)
        assert reply.said == twin.say(phrase).said


def test_every_hedgehog_fact_is_told_before_any_comes_again():
    host = Host()
    facts = [host.say("tell me a fact").lines[0].text for _ in range(22)]
    assert len(set(facts[:21])) == 21
    assert facts[21] == facts[0]
