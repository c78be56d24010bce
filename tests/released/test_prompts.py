"""data/overrides is a family's folder that uses every released line, placeholder, tag and intent."""

from pathlib import Path

import pytest
import yaml

from voicehost import Host

DATA = Path(__file__).parent / "data"
OVERRIDES = DATA / "overrides"
SHIPPED = Path(__file__).parents[2] / "prompts" / "en"
TALES = {
    "stories": "tail behind_you last_word middle sock castle hide_and_seek bridge why sunshine",
    "riddles": "worm hedgehog apple sock duck moon cow snail frog egg",
}


def read(path):
    return yaml.safe_load(path.read_text(encoding="utf-8"))


MEANINGS = read(DATA / "intents.yaml")


def host_at(situation, prompts=None):
    host = Host(**situation["host"], prompts=prompts)
    for words in situation.get("after", ()):
        host.say(words)
    return host


@pytest.mark.parametrize("situation", MEANINGS.values(), ids=MEANINGS)
def test_words_keep_their_intent_and_slots(situation):
    for words, (intent, slots) in situation["words"].items():
        reply = host_at(situation).say(words)
        assert reply.intent == intent, words
        assert slots.items() <= reply.slots.items(), words


@pytest.mark.parametrize("situation", MEANINGS.values(), ids=MEANINGS)
def test_a_phrase_can_be_added_to_every_intent(situation):
    phrases = {key.split(".")[-1]: text for key, text in read(OVERRIDES / "phrases.yaml")["phrases"].items()}
    for intent, _ in situation["words"].values():
        password = phrases[intent].split()[0]
        words = " ".join([password, *situation.get("values", {}).get(intent, ())])
        assert host_at(situation, OVERRIDES).say(words).intent == intent


@pytest.mark.parametrize(
    ("game", "options", "line"),
    [
        ("hedgehog", {"bridges": 2}, "hedgehog.kept"),
        ("hedgehog", {"variant": "helper"}, "hedgehog.ask.roll"),
        ("sparrows", {"variant": "race"}, "sparrows.ask.chick"),
    ],
)
def test_a_whole_game_plays_in_replaced_lines(game, options, line):
    host = Host(game, players=["Mia", "Ben"], first="Mia", options=options, prompts=OVERRIDES)
    replies = [host.start()]
    while replies[-1].facts["outcome"] == "playing" and len(replies) < 500:
        replies.append(host.say("you choose"))
    said = " ".join(reply.said for reply in replies)
    assert replies[-1].asking == "again"
    assert all(f"[{name}]" in said for name in ("hello", line, "ask.again"))
    assert "{" not in said


def test_the_forms_of_words_the_values_of_lists_the_topics_and_the_stories_remain():
    # An override of one that had gone would be passed over in silence, even by `check`.
    def names(paths):
        files = [yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader) for path in paths]
        return {
            (section, key, name)
            for file in files
            for section in ("words", "lists", "lines", "stories", "riddles")
            for key, entry in file.get(section, {}).items()
            for name in (entry if isinstance(entry, dict) and section in ("words", "lists") else ["one"])
        }

    wanted = names([*(DATA / "names").glob("*.yaml"), OVERRIDES / "lines.yaml"])
    wanted |= {(section, key, "one") for section, keys in TALES.items() for key in keys.split()}
    assert not wanted - names(SHIPPED.rglob("*.yaml"))


def test_a_familys_story_and_riddle_are_told():
    unheard = {"heard": {"story": TALES["stories"].split(), "riddle": TALES["riddles"].split()}}
    host = Host(players=["Mia"], prompts=DATA / "our-words", memory=unheard)
    assert "Where shall she go, Mia?" in host.say("tell me a story").said
    assert "the moon was yawning" in host.say("up high").said
    assert "porridge" in host.say("a riddle").said
    assert "It's a spoon!" in host.say("spoon").said


def test_a_familys_examples_load():
    assert Host(prompts=DATA / "our-examples").start().asking == "game"
