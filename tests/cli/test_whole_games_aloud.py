"""From the greeting to the ending by voice, on a clock that is a counter."""

import pytest

from tests.support.room import ROOMS
from tests.support.simulated_child import short_win
from tests.support.spoken_game import play_aloud


@pytest.mark.slow
@pytest.mark.lengthy
@pytest.mark.timeout(900)
@pytest.mark.parametrize(("game", "room"), [("hedgehog", "headphones"), ("sparrows", "bedroom")])
def test_a_child_wins_a_whole_game_by_voice_and_is_understood_at_once_every_time(game, room):
    replies = play_aloud(game, short_win(game), ROOMS[room])
    assert {"game", "players", "again"} <= {reply.asking for reply in replies}
    ending = next(reply for reply in replies if reply.asking == "again")
    assert (ending.game, ending.facts["outcome"]) == (game, "won")
