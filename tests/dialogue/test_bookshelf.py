"""Which story, rhyme or riddle is told, from day to day."""

import pytest

from voicehost import Host
from voicehost.language.loading import load_prompts
from voicehost.language.stories import parts_of
from voicehost.language.understanding.menu import Heard

STORIES = load_prompts().stories
NIGHTS = parts_of(STORIES["story.puddle_1"], STORIES)


def told(reply):
    return next((STORIES[line.id] for line in reply.lines if line.id in STORIES), None)


def test_no_story_comes_twice_until_all_have_been_told_even_over_many_days():
    memory, names = {}, []
    for day in range(29):
        host = Host(seed=day, memory=memory)
        names.append(told(host.say("a story")).name)
        memory = host.memory
    assert len(set(names)) == 23 + len(NIGHTS) and names[-1] == names[0]


@pytest.mark.parametrize("game", [None, "sparrows"])
def test_every_story_and_rhyme_is_found_by_its_title_and_nicknames_with_no_model(game):
    for story in (each for each in STORIES.values() if each.title and not each.after):
        for words in (f"tell me {story.title}", *(f"the {name} {story.kind}" for name in story.known_as)):
            assert told(Host(game, players=["Mia"], meaning=False).say(words)) is story, words


@pytest.mark.parametrize("place", [0, 1])
def test_the_long_story_takes_five_nights_and_recalls_every_choice(place):
    memory, chosen, recalled = {}, set(), set()
    for night, part in enumerate(NIGHTS):
        host = Host(players=["Mia"], seed=night, memory=memory)
        replies = [host.say("a story" if night else "the puddle story")]
        assert told(replies[0]) is part
        while replies[-1].asking == "story_page":
            choice = replies[-1].choices[place]
            chosen.add(choice.slots["choice"])
            replies.append(host.say(choice.phrase))
        recalled |= {line.id.partition(".recall_")[2] for reply in replies for line in reply.lines} - {""}
        if part is not NIGHTS[-1]:
            assert "another day" in host.say("what happens next?").said
            host.say("no")
            assert told(host.say("another one")) not in NIGHTS
        memory = host.memory
    assert len(NIGHTS) == 5 and recalled == chosen


def test_a_child_who_cannot_wait_may_have_the_next_part():
    host = Host(players=["Mia"], memory={"heard": {"story": [NIGHTS[0].name]}})
    assert told(host.say("it's another day now so can I have the puddle")) is NIGHTS[1]
    assert host.say("tell me the next part").asking == "confirm"
    assert told(host.say("yes")) is NIGHTS[2]


def test_a_host_that_is_never_restarted_knows_the_next_day():
    host = Host(players=["Mia"], memory={})
    host.start()
    for hour, words in ((0, "the puddle story"), (1, "the sock story")):
        host.handle(Heard.words(words), hour * 3600)
    assert told(host.handle(Heard.words("a story"), 20 * 3600)) is NIGHTS[1]
    assert told(host.handle(Heard.words("the one from yesterday"), 20 * 3600)).name == "sock"


def test_a_riddle_has_three_buttons_of_which_one_is_right_in_any_place():
    host, places = Host(players=["Mia"]), set()
    for _ in range(12):
        asked = host.say("a riddle")
        names = [choice.slots["choice"] for choice in asked.choices]
        answer = asked.lines[-1].id.split(".")[1]
        assert len(names) == 3 and set(names) <= set(load_prompts().words["screen.story_choices"])
        places.add(names.index(answer))
        is_right = len(places) % 2
        reply = host.handle(asked.choices[names.index(answer) - (not is_right)].button)
        praise = dict(load_prompts().lines["riddle_guessed"].variants)[frozenset({"right"})]
        assert (reply.lines[0].text in praise) == is_right
    assert places == {0, 1, 2}


def test_tricky_riddles_go_on_until_an_easy_one_is_wanted():
    host, sorts = Host(), []
    for words in ("a hard riddle", "another one", "an easy one", "yes"):
        sorts.append(STORIES[".".join(host.say(words).lines[-1].id.split(".")[:2])].about)
        assert len(host.say("a clue").said.split(",")) == 2
        host.say("I don't know")
    assert sorts == ["tricky", "tricky", "easy", "easy"]


def test_again_is_no_longer_about_a_lullaby_in_the_middle_of_the_night():
    for seconds, is_played in ((70, True), (3600, False)):
        host = Host()
        host.say("a lullaby")
        assert bool(host.handle(Heard.words("again"), seconds).parts) == is_played


def test_a_title_alone_finds_its_story_but_never_stands_in_the_way_of_a_call(tmp_path):
    (tmp_path / "own.yaml").write_text("stories: {ours: {title: I Want My Mummy, pages: [{say: Once.}]}}")
    assert Host(prompts=tmp_path).say("I want my mummy").intent == "emergency"
    for story in (each for each in STORIES.values() if each.title and not each.after):
        assert told(Host().say(story.title)) is story
