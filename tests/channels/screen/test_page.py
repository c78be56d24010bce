"""Taps and what a browser is told, without a browser."""

import threading

import msgspec
import pytest

from tests.support.conversations import noting
from tests.support.screen import make_board
from voicehost import Host
from voicehost.dialogue.events import Amended
from voicehost.language.understanding.menu import Heard


def hedgehog(**settings):
    return Host("hedgehog", players=["Mia"], chance={"dice": ["apple"] * 4}, **settings)


def told(board):
    return msgspec.to_builtins(board.page.showing.message())


def test_a_tap_is_the_same_move_as_its_words(screen):
    tapped, spoken = make_board(screen, hedgehog()), make_board(screen, hedgehog())
    tapped.page.tap(1, 0)
    tapped.page.tap(2, 1)
    reply = spoken.say("roll", "give it")
    assert reply.facts["brush.apples"] == 3
    assert (tapped.conversation.reply.facts, tapped.conversation.reply.said) == (reply.facts, reply.said)


def test_taps_and_speech_racing_for_one_question_make_one_move(screen):
    board, together = make_board(screen, hedgehog()), threading.Barrier(5)

    def race(answer, *arguments):
        together.wait()
        answer(*arguments)

    racers = [(board.page.tap, 1, 0)] * 4 + [
        (board.conversation.send, Heard.words("roll"), board.conversation.turn)
    ]
    threads = [threading.Thread(target=race, args=racer) for racer in racers]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert board.conversation.turn.number == 2


@pytest.mark.parametrize(
    ("number", "button"), [(1, 0), (3, 0), (2, 2), (2, -1), (2, "stop"), (2, "old_game"), (1, "repeat")]
)
def test_a_tap_on_no_button_of_the_open_question_does_nothing(screen, number, button):
    board = make_board(screen, hedgehog())
    board.say("roll")
    board.page.tap(number, button)
    assert board.conversation.turn.number == 2


def test_the_bell_is_never_late_and_a_second_press_is_the_call(screen):
    calls = []
    board = make_board(screen, hedgehog(), alert=noting(calls))
    board.say("roll")
    assert board.page.tap(1, "grown_up")
    assert (board.conversation.reply.help == "checking", calls) == (True, [])
    assert board.page.tap(1, "grown_up")
    assert (board.conversation.reply.asking, len(calls)) == ("grown_up", 1)


def test_hammering_the_bell_is_one_call(screen):
    calls = []
    board = make_board(screen, hedgehog(), alert=noting(calls))
    assert all(board.page.tap(1, "grown_up") for _ in range(9))
    assert len(calls) == 1


def test_a_bell_that_reaches_no_host_says_so(screen):
    assert not screen.add_page().tap(0, "grown_up")


def test_thumbs_down_at_the_ending_leaves_the_host_within_call(screen):
    board = make_board(screen, Host("hedgehog", players=["Mia"], chance={"dice": ["robin"] * 3}))
    assert board.say("roll", "roll", "roll").asking == "again"
    board.page.tap(4, 1)
    assert board.conversation.reply.asking == "dozing"
    board.page.tap(5, 0)
    assert board.conversation.reply.asking == "again"


def test_no_name_is_part_of_a_buttons_own_name(screen):
    board = make_board(screen, Host("hedgehog", players=["Mia", "Ben"], first="Mia"))
    leaving = {name: choice for name, choice in told(board)["wishes"].items() if choice["intent"] == "depart"}
    assert [choice["slots"] for choice in leaving.values()] == [{"player": "Mia"}, {"player": "Ben"}]
    assert "Ben" not in str(list(leaving))
    board.page.tap(1, list(leaving)[1])
    assert [player["away"] for player in told(board)["view"]["players"]] == [False, True]


def test_the_hidden_layer_leaves_no_trace_until_a_chick_is_fed(screen):
    boards = [
        make_board(
            screen, Host("sparrows", players=["Mia"], options={"side": side}, chance={"dice": ["pond"]})
        )
        for side in "ab"
    ]
    for words in ("again?", "red", "pond"):
        for board in boards:
            board.say(words)
        # Each shows which side was chosen, and offers the other.
        one, other = (told(board) | {"wishes": None, "options": None} for board in boards)
        assert one == other
    for board in boards:
        board.say("tiny")
    assert [told(board)["scenes"][0]["event"] for board in boards] == ["ate", "spurned"]


def test_talk_around_a_dozing_host_is_not_sent(screen):
    board = make_board(screen, hedgehog())
    board.say("good night")
    assert told(board)["heard"] == "good night"
    board.say("did you ring the surgery")
    assert "surgery" not in str(told(board))


def test_the_bell_rings_here_even_when_what_was_said_is_kept_off_the_page(screen):
    board = make_board(screen, hedgehog(meaning=True))
    board.say("daddy hits me")
    assert not told(board)["calls_out"]
    board.say("I can't breathe")
    assert (told(board)["lines"], told(board)["calls_out"]) == ([], True)


def test_an_amended_answer_starts_from_the_table_before_the_withdrawn_one(screen):
    board = make_board(screen, hedgehog())
    picked = board.say("roll").view
    board.say("keep it")
    board.conversation.send(Amended(Heard.words("give it")), board.conversation.turn)
    assert told(board)["before"] == picked
    assert told(board)["view"]["brush"]["apples"] == 3


def test_word_of_an_earlier_reply_does_not_move_the_voice(screen):
    board = make_board(screen, hedgehog(), voiced=True)
    first = board.conversation.turn
    board.say("roll")
    board.page.listening(first)
    assert board.page.voice_of(board.page.showing) == ("talking", -1)
    board.page.speaking(board.conversation.turn, 1)
    assert board.page.voice_of(board.page.showing) == ("talking", 1)
