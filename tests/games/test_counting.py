"""Worms and Apples: what carries over from day to day, and that every sum can be answered."""

from random import Random

import pytest

from voicehost import Host
from voicehost.games.counting.sums import LEVELS, MOST, Sum, numbers_for


def new_day(memory, player="Mia", **settings):
    return Host("counting", players=[player], memory=memory, meaning=False, **settings)


def play(host, is_right=True):
    """The replies that asked a sum."""
    reply, asked = host.start(), []
    while reply.asking == "answer":
        asked.append(reply)
        reply = host.say(str(reply.facts["answer"]) if is_right else "tell me the answer")
    assert reply.facts["outcome"] == "won"
    return asked


def test_the_level_is_kept_for_each_child_and_gentle_mode_holds_it_lower():
    host = new_day({})
    play(host)
    assert new_day(host.memory).start().facts["level"] == 6
    assert new_day(host.memory, gentle=True).start().facts["level"] == 5
    assert new_day(host.memory, "Ben").start().facts["level"] == 1


def test_misses_step_down_gently_and_still_reach_the_goal():
    host = new_day({})
    play(host)
    levels = [reply.facts["level"] for reply in play(new_day(host.memory), is_right=False)]
    assert levels == [6, 6, 5, 4, 4, 3, 2, 2]


def test_five_days_running_have_five_goals():
    memory, goals = {}, set()
    for _ in range(5):
        host = new_day(memory)
        goals.add(play(host)[0].facts["goal"])
        memory = host.memory
    assert len(goals) == 5


@pytest.mark.parametrize("level", LEVELS)
def test_every_sum_stays_within_its_level(level):
    most, draw = {1: 6, 2: 12, 3: 10, 4: 20}.get(level, MOST), Random(level).choice
    for kind in LEVELS[level] * 200:
        numbers = numbers_for(kind, level, draw)
        assert all(0 <= each <= most for each in (*numbers, Sum(kind, "apple", *numbers).answer))
