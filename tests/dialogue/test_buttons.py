"""What is offered to a child who taps, beside the answers."""

import copy

import pytest

from tests.support.distracted_child import play
from voicehost import Host
from voicehost.dialogue.effects import Save
from voicehost.dialogue.events import Settings, Start
from voicehost.games.game import Move
from voicehost.language.understanding.menu import Heard


def offered(reply):
    return {
        " ".join([choice.intent, *map(str, choice.slots.values())]) for choice in reply.outlook.requests()
    }


def after(host, *said):
    return [host.start(), *map(host.say, said)][-1]


@pytest.mark.parametrize(
    ("game", "said", "wanted", "unwanted"),
    [
        (None, [], {"story", "riddle", "lullaby", "watch", "gentle"}, {"undo", "hint", "other_game"}),
        (None, ["hedgehog"], {"undo", "choose helper", "choose 2", "choose 3", "choose quick"}, {"choose 0"}),
        ("sparrows", ["two"], {"choose race", "choose b", "choose 3", "depart Zebra"}, {"choose 2"}),
        ("sparrows", ["one"], {"hint", "join", "teddy_joins", "other_game"}, {"depart Panda", "not_gentle"}),
        ("sparrows", ["one", "make it easy", "red"], {"undo", "not_gentle", "play_again"}, {"gentle"}),
        ("sparrows", ["two", "me", "Zebra is leaving"], {"join Zebra"}, {"depart Panda"}),
        ("sparrows", ["one", "red", "hedgehog", "yes"], {"old_game"}, set()),
        (None, ["tell me a story"], {"step_in", "goodnight"}, {"hint", "gentle"}),
        (None, ["good night"], {"story", "lullaby", "grown_up"}, {"goodnight", "repeat"}),
    ],
)
def test_what_is_offered_where(game, said, wanted, unwanted):
    now = offered(after(Host(game), *said))
    assert wanted <= now
    assert not unwanted & now


@pytest.mark.parametrize("said", ["mummy", "I need my mummy"])
def test_nothing_leads_a_child_away_from_a_call(said):
    assert offered(after(Host("sparrows", players=["Mia"]), said)) == {"grown_up", "repeat"}


@pytest.mark.parametrize("game", ["hedgehog", "sparrows"])
def test_wherever_a_child_is_the_bell_is_there_and_no_button_ends_the_program(game):
    class Tapping(Host):
        def hear(self, heard):
            reply = super().hear(heard)
            if reply.asking and len(asked) < 40:
                asked.append(reply.asking)
                assert "grown_up" in offered(reply)
                for button in (
                    *reply.outlook.requests(),
                    *reply.outlook.other_moves(),
                    *(() if reply.asking == "confirm" else reply.choices),
                ):
                    answer = Host.hear(copy.copy(self), Heard.words(button.phrase))
                    pressed = copy.copy(self).handle(button.button)
                    assert answer.asking and (pressed.said, pressed.facts) == (answer.said, answer.facts)
                    assert answer.intent == button.intent or button.intent == "grown_up"
            return reply

    asked = []
    play(Tapping(game, seed=3), 3)
    assert len(set(asked)) > 3


@pytest.mark.parametrize("said", [[], ["hedgehog", "one", "roll"], ["tell me a story"], ["good night"]])
def test_each_book_stands_for_words_that_ask_for_its_story(said):
    host = Host()
    books = after(host, *said).outlook.books()
    assert len(books) > 20
    for book in books:
        answer, pressed = copy.copy(host).say(book.phrase), copy.copy(host).handle(book.button)
        assert (answer.said, answer.outlook.story) == (pressed.said, book.slots["title"])


@pytest.mark.parametrize(
    ("said", "refused"),
    [
        (["keep the pear"], Move("keep", {"fruit": "pear"})),
        (["roll"], Move("roll")),
        (["go back"], Move("undo")),
        (["keep it"], None),
        (["whose turn is it"], None),
        (["wibble"], None),
    ],
)
def test_a_reply_tells_what_it_refused(said, refused):
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]})
    assert after(host, "roll", *said).refused == refused


def test_a_hint_points_at_an_answer_but_only_when_it_was_spoken():
    host = Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]})
    assert after(host, "roll").hint is None
    assert host.say("give me a hint").hint.move.intent == "give"


def waiting_game():
    effects = after(Host("sparrows", players=["Mia"]), "red").effects
    return next(effect.saved for effect in effects if isinstance(effect, Save))


def test_carry_on_shows_its_game_and_no_can_be_taken_back():
    host = Host()
    reply = host.handle(Start(saved=[waiting_game()]))
    assert (reply.asking, reply.game, reply.view["bird"]) == ("resume", "sparrows", "red")
    assert {"undo", "old_game"} <= offered(host.say("no"))
    assert host.say("go back").asking == "resume"
    assert host.say("yes").facts["bird"] == "red"


def test_a_grown_ups_options_outlast_a_different_game():
    host = Host(players=["Mia"], options={"bridges": 3})
    assert after(host, "a different game", "hedgehog").view["bridges"] == 3
    assert after(host, "a different game", "sparrows", "a different game", "hedgehog").view["bridges"] == 3


def test_a_grown_ups_changes_reach_a_game_in_hand_and_its_names_the_next():
    host = Host("hedgehog", players=["Mia"], options={"bridges": 3})
    after(host, "roll")
    host.handle(Settings({"gentle": True, "volume": 0.4, "players": ("Ada",)}))
    reply = host.say("whose turn is it")
    assert (reply.view["bridges"], reply.facts["turn"]) == (0, "Mia")
    assert {line.volume for line in reply.lines} == {0.3}
    assert after(host, "start again", "yes").facts["turn"] == "Ada"
