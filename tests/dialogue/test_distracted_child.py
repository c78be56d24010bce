from itertools import accumulate, groupby

import pytest

from tests.support.distracted_child import play
from voicehost import Host

SETTINGS = {
    "hedgehog": [{}, {"bridges": 2}, {"bridges": 3}, {"variant": "helper"}],
    "sparrows": [{}, {"side": "b"}, {"variant": "race"}],
}


@pytest.mark.parametrize("games", [15, pytest.param(1000, marks=[pytest.mark.slow, pytest.mark.lengthy])])
@pytest.mark.parametrize("game", SETTINGS)
def test_every_game_ends_or_is_put_to_bed_with_no_move_unagreed(game, games):
    endings = []
    for seed in range(games):
        options = SETTINGS[game][seed % len(SETTINGS[game])]
        run = play(Host(game, options=options, gentle=seed % 5 == 0, seed=seed), seed)
        assert run.unagreed == [], seed
        # A clear "no" to one suggestion leads to another, which is a new question. Talk gets its own answer.
        turns = zip(run.inputs, run.replies[1:], strict=True)
        answered = accumulate((kind == "clear" or r.intent == "small_talk" for kind, r in turns), initial=0)
        standing = [
            (reply.asking, reply.view, count) for reply, count in zip(run.replies, answered, strict=True)
        ]
        assert max(len(list(same)) for _, same in groupby(standing)) <= 3, seed
        endings.append(run.replies[-1].asking)
    print(f"{endings.count('again')} of {games} reached an ending")
    assert endings.count("again") > games / 2
