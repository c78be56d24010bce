"""A child who cannot talk today finds the small games, and plays them by their pictures."""

import random

import pytest

from tests.support.screen import look, make_board
from voicehost import Host

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("game", ["surgery", "animals", "counting"])
def test_a_small_game_is_found_in_the_toy_box_and_tapped_to_its_end(screen, open_tablet, game):
    board, finger = make_board(screen, Host(players=["Mia"], meaning=False)), random.Random(1)
    tablet, before = open_tablet(board.page.url), board.conversation.turn.number
    tablet.ask_for("changing", f"choose game {game}")
    for number in range(before + 1, before + 40):
        tablet.settle(number)
        reply = board.conversation.reply
        assert reply.game == game and reply.asking != "confirm"
        board_games = 2 * (reply.asking == "again")
        assert [is_drawn for _, is_drawn in tablet.answers()] == [True] * (len(reply.choices) + board_games)
        look(tablet.tab, f"{game}-{number:02}")
        if reply.asking == "again":
            break
        tablet.tap(finger.randrange(len(reply.choices)))
    assert reply.facts["outcome"] == "won"


def test_a_riddle_is_guessed_by_tapping(screen, open_tablet):
    board = make_board(screen, Host(players=["Mia"], meaning=False))
    tablet, before = open_tablet(board.page.url), board.conversation.turn.number
    for button in ("more", "listening"):
        tablet.tap(button)
    look(tablet.tab, "toy-box")
    tablet.tap("riddle")
    tablet.settle(before + 1)
    answer, labels = (
        board.conversation.reply.lines[-1].id.split(".")[1],
        [label for label, _ in tablet.answers()],
    )
    look(tablet.tab, "riddle")
    tablet.tap(labels.index(answer))
    tablet.settle(before + 2)
    assert len(labels) == 3 and board.conversation.reply.slots == {"choice": answer}
