"""A wording may name the picture that goes with it."""

import pytest

from voicehost import Host, VoicehostError
from voicehost.language.loading import load_prompts
from voicehost.language.narration.narrator import Narrator
from voicehost.language.narration.parts import Line

SNAIL = "A snail sets off for the pear tree. He should reach it by Friday."


@pytest.fixture
def told_with(tmp_path):
    def told_with(wording, name="surprise"):
        (tmp_path / "ours.yaml").write_text(f"lines:\n  hedgehog.{name}:\n    - {wording}\n")
        return Narrator(load_prompts(tmp_path), 0).tell("hedgehog", name, {})

    return told_with


@pytest.mark.parametrize(
    ("game", "picture"), [("hedgehog", "snail_sets_off"), ("sparrows", "egg_under_the_hedge")]
)
def test_a_line_told_in_play_brings_its_picture(game, picture):
    host, told = Host(game, players=["Mia"], seed=1), []
    host.start()
    while not told and host.reply.asking != "again":
        told = [line for line in host.say("you choose").lines if line.id == f"{game}.surprise"]
    assert [line.picture for line in told] == [picture]


@pytest.mark.parametrize("key", ["hedgehog.surprise", "hedgehog.milestone", "sparrows.surprise"])
def test_every_wording_of_an_aside_has_one(key):
    entry = load_prompts().lines[key]
    assert [text for _, wordings in entry.variants for text in wordings if text not in entry.pictures] == []


@pytest.mark.parametrize(
    ("wording", "picture"),
    [
        ("A fox trots by.", ""),
        ("{say: A fox trots by., why: Because he is late.}", ""),
        ("{say: A mole waves., picture: mole_pops_up}", "mole_pops_up"),
        (SNAIL, "snail_sets_off"),
        (f"{{say: {SNAIL}, picture: ''}}", ""),
    ],
)
def test_an_override_has_the_picture_of_its_own_words(told_with, wording, picture):
    assert [line.picture for line in told_with(wording)] == [picture]


def test_a_wording_with_only_a_picture_keeps_the_why_of_its_line(told_with):
    (line,) = told_with("{say: All is well., picture: napping}", "milestone")
    assert line.why == load_prompts().lines["hedgehog.milestone"].why != ""


def test_a_picture_that_is_no_name_is_refused(told_with):
    with pytest.raises(VoicehostError, match=r"hedgehog\.surprise"):
        told_with("{say: A mole waves., picture: [mole]}")


def test_lines_that_sound_the_same_are_equal_whatever_their_pictures():
    assert Line("id", "Hello.", picture="napping") == Line("id", "Hello.")
