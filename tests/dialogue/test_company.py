"""Stories, talk and bedtime, in the ways that a transcript cannot show."""

import copy

import pytest

from tests.support.conversations import TurnableClock
from voicehost import Host, VoicehostError
from voicehost.dialogue.modes.story import Storytime
from voicehost.language.loading import load_prompts
from voicehost.language.narration.parts import Sound
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.play_timer import REST, PlayTimer

STORIES = load_prompts().stories


@pytest.mark.parametrize("game", [None, "hedgehog", "sparrows"])
def test_every_choice_of_every_story_is_taken_in_each_of_its_wordings(game):
    start = Host(game, players=["Mia"])
    start.say("tell me a story")
    for story in STORIES.values():
        for number, page in enumerate(story.pages):
            for name, words in ((name, words) for name, ways in page.choices.items() for words in ways):
                host = copy.copy(start)
                host.dialogue = host.dialogue.branch()
                host.dialogue.open(Storytime(host.dialogue, story, number))
                assert f"{page.line}.if_{name}" in [line.id for line in host.say(words).lines], words


def test_a_new_day_brings_the_next_fact():
    memory, told = {}, set()
    for _ in range(5):
        host = Host(memory=memory)
        told.add(host.say("tell me a fact").lines[0].text)
        memory = host.memory
    assert len(told) == 5


def test_a_newcomer_is_taught_what_the_others_know_already():
    first = Host("hedgehog", players=["Mia"], memory={})
    assert "say roll" in first.start().said
    again = [
        Host("hedgehog", players=names, first="Mia", memory=first.memory)
        for names in (["Mia"], ["Mia", "Ben"])
    ]
    assert ["say roll" in host.start().said for host in again] == [False, True]


def test_a_win_is_remembered_and_the_next_level_offered():
    settings = {"players": ["Mia"], "options": {"length": "quick"}, "chance": {"dice": ["both"] * 6}}
    host = Host("hedgehog", **settings, memory={})
    while host.say("you choose").facts["outcome"] != "won":
        pass
    assert "two bridges" in Host("hedgehog", **settings, memory=host.memory).start().said


def test_the_record_holds_no_speech_and_nothing_of_health():
    host = Host("hedgehog", players=["Mia"], memory={})
    host.start()
    before = host.memory
    for words in ("I'm poorly", "my tummy hurts", "I need a wee", "yes", "I can't breathe", "zanzibar"):
        host.say(words)
    assert host.memory == before and Host().memory is None


@pytest.mark.parametrize("record", [{"version": 2}, {"children": ["Mia"]}, []])
def test_a_record_that_cannot_be_read_is_refused(record):
    with pytest.raises(VoicehostError, match="family's record"):
        Host(memory=record)


def test_a_goodnight_fades_and_only_a_call_for_help_is_loud_after_it():
    host = Host("hedgehog", players=["Mia"])
    volumes = [part.volume for part in host.say("I'm sleepy").parts]
    assert volumes == sorted(set(volumes), reverse=True) and len(volumes) > 3
    for words in ("let's play", "roll"):
        assert max(part.volume for part in host.say(words).parts) < 0.6
    assert host.say("I can't breathe").lines[0].volume == 1


def test_the_lullaby_is_the_last_thing_heard():
    tune = Host().say("a lullaby").parts[-1]
    assert isinstance(tune, Sound) and tune.notes[-1].start > 45


def test_play_ends_after_its_time_and_may_begin_again_after_a_rest():
    timer = PlayTimer(lambda: 2, clock := TurnableClock())
    bed = Conversation(lambda: Host("sparrows", players=["Mia"]), timer=timer, always_on=True)
    clock.advance(5000)
    assert bed.send(Heard.words("let's play")).reply.asking == "bird"
    clock.advance(119)
    bed.send(Heard.words("goodnight"))
    clock.advance(1800)
    assert bed.send(Heard.words("a story")).reply.asking == "story_page"
    clock.advance(2)
    endings = [bed.send(SILENCE).reply for _ in range(2)]
    assert endings[-1].asking == "dozing" and "story_ends" in [line.id for line in endings[-1].lines]
    assert bed.send(Heard.words("let's play")).reply.asking == "dozing"
    clock.advance(REST)
    assert bed.send(Heard.words("let's play")).reply.asking == "bird"


@pytest.mark.parametrize("game", ["hedgehog", "sparrows"])
def test_teddy_plays_a_whole_game_to_a_child_who_never_speaks(game):
    host = Host(game, players=["Mia"])
    replies = [host.say("you play, I'll listen"), *(host.silence() for _ in range(30))]
    assert replies[-1].facts["outcome"] != "playing" and replies[-1].asking == "dozing"
    assert "nudge" not in [line.id for reply in replies for line in reply.lines]


def test_taking_a_move_back_closes_the_story_over_it():
    host = Host("sparrows", players=["Mia"])
    replies = [host.say(words) for words in ("red", "a story", "wait", "no I said blue")]
    assert replies[-1].facts["bird"] == "blue"


def test_endless_talk_does_not_keep_the_host_awake():
    host = Host("hedgehog", players=["Mia"], meaning=True)
    replies = [host.say("my puppy chewed a slipper this morning") for _ in range(30)]
    assert replies[0].intent == "small_talk" and replies[-1].asking == "dozing"
    assert not replies[-1].said


def test_a_family_adds_a_story(tmp_path):
    story = "stories: {ours: {title: Our Cat, about: cat, pages: [{say: 'Miaow, %s.'}]}}\n"
    (tmp_path / "own.yaml").write_text(story % "{players}" + "lists: {about: {cat: our cat}}")
    assert (
        "Our Cat. Miaow, {Mia}."
        in Host(players=["{Mia}"], prompts=tmp_path).say("a story about our cat").said
    )
    (tmp_path / "own.yaml").write_text(story % "{name}")
    with pytest.raises(VoicehostError, match=r"story\.ours has no placeholder \{name\}"):
        Host(prompts=tmp_path)
