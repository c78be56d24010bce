"""Animal Noises: what carries over between days, and what the pictures must not give away."""

import re

from voicehost import Host
from voicehost.games.animals.pieces import ANIMALS, CLUES
from voicehost.language.loading import load_prompts


def barn(memory, **more):
    return Host("animals", players=["Mia"], memory=memory, meaning=False, **more)


def test_five_days_bring_thirty_different_animals():
    memory, met = {}, set()
    for day in range(5):
        host = barn(memory, seed=day)
        for _ in range(6):
            reply = host.say("I give up")
        memory = host.memory
        met |= set(reply.view["found"])
    assert len(met) == 30


def test_the_first_clue_follows_how_the_last_riddle_went():
    def first_clue_after(answer):
        chance = {"barn_round": ["riddle"], "barn_animal": ["fox"]}
        host = barn({}, chance=chance)
        assert host.start().facts["clue"] == "tricky"
        host.say(answer)
        return barn(host.memory, chance=chance).start().facts["clue"]

    assert first_clue_after("a fox") == "trickiest"
    assert first_clue_after("tell me") == "easier"


def test_one_of_three_pictures_is_right_and_the_view_does_not_say_which():
    host = barn({}, chance={"barn_round": ["riddle"], "barn_animal": ["fox"]})
    reply = host.start()
    for _ in range(3):
        pictured = [choice.slots["animal"] for choice in reply.choices if choice.intent == "guess"]
        assert len(set(pictured)) == 3 and "fox" in pictured
        assert "fox" not in f"{reply.view} {reply.said}"
        reply = host.say(next(animal for animal in pictured if animal != "fox"))
    assert reply.view["found"] == ["fox"]


def test_every_animal_has_an_entrance_and_clues_that_do_not_name_it():
    lines = load_prompts().lines
    clues = lines["animals.clue"]
    for animal in ANIMALS:
        assert animal in lines["animals.entrance"].tags
        for level in CLUES:
            for clue in dict(clues.variants)[frozenset({animal, level})]:
                assert not re.search(rf"\b{animal}", f"{clue} {clues.reasons.get(clue, '')}", re.IGNORECASE)
