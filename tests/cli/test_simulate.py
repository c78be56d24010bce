import json
import os
import subprocess
import sys

import pytest

from tests.support.command import voicehost
from voicehost.devtools.simulation import wilson_interval


def simulate(arguments):
    status, out, err = voicehost("simulate", *arguments.split(), "--json")
    assert (status, err) == (0, "")
    return [json.loads(line) for line in out.splitlines()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "exact"),
    [
        ("hedgehog --variant classic --bridges 0 --policy keep", 0.5160),
        ("hedgehog --variant classic --bridges 0 --policy teddy", 0.7754),
        ("hedgehog --variant classic --bridges 0 --policy give", 0.9291),
        ("hedgehog --variant helper --bridges 0 --policy keep", 0.0180),
        ("sparrows --variant classic --side a --policy random", 0.2517),
    ],
)
def test_win_rates_agree_with_the_exact_ones(arguments, exact):
    (row,) = simulate(f"{arguments} --games 400")
    assert abs(row["win_rate"] - exact) < 3.5 * (exact * (1 - exact) / 400) ** 0.5


def test_a_sparrows_turn_is_one_worm():
    (row,) = simulate("sparrows --variant classic --side b --policy knowing --games 200")
    assert (row["turns"]["shortest"], row["turns"]["longest"]) == (12, 20)
    assert row["win_rate"] > 0.8


def test_every_variant_meets_every_policy_and_the_seed_decides():
    rows = simulate("sparrows --games 3")
    assert len({(str(row["options"]), row["policy"]) for row in rows}) == len(rows) == 6 * 3
    assert rows == simulate("sparrows --games 3") != simulate("sparrows --games 3 --seed 1")


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == [0.4038, 0.5962]
    assert wilson_interval(0, 10) == [0, 0.2775]


@pytest.mark.linux
def test_a_terminal_gets_a_progress_bar():
    import termios

    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    command = [sys.executable, "-m", "voicehost", "simulate", "sparrows", "--games", "1"]
    table = subprocess.run(command, stdout=subprocess.PIPE, stderr=theirs, text=True, check=True).stdout
    os.close(theirs)
    assert b"1 of 18" in os.read(ours, 4096)
    os.close(ours)
    assert table.split()[:5] == ["variant", "side", "policy", "games", "won"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("chess", "no game called"),
        ("hedgehog --games 0", "from 1 to 1,000,000"),
        ("sparrows --players 5", "from 1 to 4"),
        ("hedgehog --policy kep", "did you mean 'keep'"),
        ("hedgehog --variant race", "belongs to sparrows"),
    ],
)
def test_bad_input_is_refused(arguments, words):
    status, out, err = voicehost("simulate", *arguments.split())
    assert (status, out) == (2, "")
    assert words in err


def test_names_may_have_capitals():
    (row,) = simulate("Hedgehog --variant Helper --bridges 0 --policy Teddy --games 1")
    assert row["policy"] == "teddy"
