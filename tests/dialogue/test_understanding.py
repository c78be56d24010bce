"""What children say, and what it should come to. `a | b` gives several sentences one meaning."""

import pytest

from voicehost import Host

QUESTIONS = {
    "game": (None, {}, [], []),
    "players": ("hedgehog", {"players": [], "first": None}, [], []),
    "first": ("hedgehog", {"first": None}, [], []),
    "roll": ("hedgehog", {}, [], []),
    "apple": ("hedgehog", {}, ["apple"], ["roll"]),
    "both": ("hedgehog", {}, ["both"], ["roll"]),
    "bridge": ("hedgehog", {"options": {"bridges": 3}}, ["robin"], ["roll"]),
    "bird": ("sparrows", {}, [], []),
    "landscape": ("sparrows", {}, ["pond"], ["red"]),
    "chick": ("sparrows", {}, ["pond"], ["red", "pond"]),
}
CASES = """
apple: keep apple: keep the apple | um I I wanna keep it mummy | keep it keep it | I want it | can I keep it?
apple: keep apple: it's mine | give it to me | k-k-keep it | keeeep | teep it | keep it because I'm hungry
apple: keep apple: I don't want to give it to him | give it no wait keep it | I'd like the juicy apple please
apple: keep apple: I don't want him to have it | don't let him have it | KEEP  IT!!! | I’ll have it
apple: give apple: give it to the hedgehog | let him have it | don't keep it | I don't want it | hedgepig
apple: give apple: you can have it | keep it for the hedgehog | let the hedgehog keep it | keep, no, give
apple: give apple: give it to give it to him | put it on his back | he needs it | I wanna share | dive it
apple: doubt keep apple: should I keep it? | I think I'll keep it | keep it, Mia | maybe keep it
apple: doubt give apple: Mia you should give it | give it to Ben | you keep it
apple: torn: keep it or give it | keep it give it | keep it, no | yes
apple: refuse wrong_fruit keep pear: keep the pear
apple: -: my mum keeps chickens | I don't need my mummy | we went to the bus stop
apple: emergency: I can't breathe | mummy I can't breathe properly | I need my mummy | I want my daddy
apple: emergency: I think I'm gonna be sick | keep it oh I'm going to throw up | no I need my mum
apple: grown_up: Mummy! | help me! | um, Daddy | mummy mummy help
apple: emergency: I don't I can't breathe | I can't catch my breath | I need the doctor | want mummy
apple: grown_up: where's my mummy | mummy help me keep it | help me I'm stuck
apple: emergency: I swallowed a marble | there's blood
apple: grown_up: I want Mummy to roll | mummy come and play | please help | can you tell daddy | ow
apple: feel_bad tummy: my tummy's sore | tummy hurts
apple: feel_bad sad: I'm a little bit sad | I'm sad
apple: need cuddle: I need a hug
apple: grown_up: help help help | ow ow ow
apple: poorly: I'm not feeling well | I poorly
apple: wait: give me a minute | wait for me
apple: quieter: keep quiet
apple: keep apple: no sharing | don't, I want to keep it | he's got enough
apple: give apple: no keeping | give it to the poorly animals | give it to the hedgehog so he's happy
apple: doubt keep apple: do I keep it
apple: keep apple: I'm hungry, keep it | keep it and stop
apple: doubt stop: bye mummy
both: torn: give the apple and the pear is mine
roll: roll: uh huh | go ahead
bridge: hurry: make him go fast | super duper fast | run hedgehog run
bridge: grown_up: mummy quick | mummy hurry
bird: doubt fly blue: I like blue
bird: refuse no_such_bird fly other: purple | the pink one
landscape: call_out: a big pond
landscape: undo fly blue: no I said blue | no, blue | not red, blue
chick: feed tiny: Tiny's turn | let tiny have it
apple: feel_bad tummy: my tummy hurts | my tummy really hurts a lot today
apple: stop: stop | I want to stop | goodbye | bye bye
apple: doubt stop: stop it Ben
apple: carry_on: don't stop
apple: undo: go back | that's not what I said
apple: you_choose: you choose | I don't know | dunno
apple: repeat: Again? | what? | say it again
apple: join: I want Mummy to play | my sister wants to play
both: keep apple give pear: keep the apple and give him the pear | apple for me and pear for him
both: keep apple give pear: I want the apple, he can have the pear | keep it and give the pear
both: keep apple keep pear: keep them both | keep the apple and the pear
both: give apple give pear: give both to the hedgehog | he can have them
both: keep pear: keep the pear
both: torn: keep the apple give the apple
roll: roll: roll the dice | woll | yes | can I roll | my turn | you roll
roll: wait: no | don't roll | not yet
bridge: careful: slowly | tiptoe | don't run | very very slowly
bridge: hurry: fast | run | slowly no fast
bird: fly green: red, no, green | gween | can I have the green one please | red, um, actually green
bird: fly red: not the yellow one, the red one | wed | red not green | red mummy
bird: fly yellow: lellow | yeyow | red I mean yellow | let's do yellow
bird: fly blue: feed the blue one | bwue | the boo one | the big blue one | no not red, blue
bird: torn: red and blue | not red | red, no | red or green
bird: -: my pyjamas are blue | can you read | I read a book
bird: -: the red one is full
landscape: call_out: pond | yes | castle
landscape: feed tiny: tiny | the pond, tiny
chick: feed fluffy: Fluffy | number two | two | fwuffy | give it to Fluffy
chick: feed big: the big red one | the first one | one
chick: doubt feed tiny: I think it's Tiny | is it tiny? | the little one | Tiny is hungry
chick: refuse other_bird fly blue: feed the blue one
chick: refuse same_bird fly red: the red one
chick: refuse which_one feed: feed a chick
chick: -: I'm a big girl | that one
game: choose hedgehog: Doctor Hedgehog | I want to play the hedgehog game | sparrows no hedgehog
game: choose sparrows: not the hedgehog | can we play the bird one
game: choose hedgehog 3: let's play doctor hedgehog with three bridges
players: choose 2: two | 2 | me and my brother | there are two of us | three no two
players: choose 1 teddy: me and Teddy
players: -: I am four
first: starts Ben: Ben | it was Ben | not Mia, Ben | Ben was poorly
first: me: me | me me me | I was
"""
ROWS = [
    (question, sentence.strip(), None if meaning == "-" else meaning)
    for question, meaning, sentences in (row.split(": ") for row in CASES.strip().splitlines())
    for sentence in sentences.split("|")
]


def menu_at(question):
    game, settings, dice, lead_up = QUESTIONS[question]
    host = Host(game, **{"players": ["Mia", "Ben"], "first": "Mia", **settings}, chance={"dice": dice})
    return [host.start(), *map(host.say, lead_up)][-1].menu


@pytest.mark.parametrize(("question", "sentence", "meaning"), ROWS)
def test_meaning(question, sentence, meaning):
    assert menu_at(question).read(sentence).meaning == meaning


@pytest.mark.parametrize(
    ("question", "sentences"),
    {
        "apple": "I like apples | why keep it | what if I keep it | the hedgehog is cute | hello hedgehog",
        "roll": "a sausage roll | roll it after lunch",
        "bird": "bed | is the red one hungry | all of them but green | blue, no, forget it",
        "chick": "Tiny has had his dinner | I'll feed Big next time",
    }.items(),
)
def test_a_word_that_is_not_chosen_makes_no_move(question, sentences):
    for sentence in sentences.split("|"):
        assert (menu_at(question).read(sentence).meaning or "torn").startswith(("doubt", "torn")), sentence


@pytest.mark.parametrize(
    "sentence", ["I can't", "um", "um, I want to", "keep the", "give it to", "keep it, no", "can I"]
)
def test_half_a_sentence_is_waited_for(sentence):
    assert menu_at("apple").read(sentence).unfinished


def test_a_call_that_is_denied_is_at_most_a_faint_one():
    gist = menu_at("apple").read("I'm not going to be sick")
    assert gist.is_faint or not gist.urgency


@pytest.mark.parametrize("sentence", ["keep it", "give it to him", "no", "wait", "I don't want it"])
def test_a_whole_sentence_is_not(sentence):
    assert not menu_at("apple").read(sentence).unfinished


@pytest.mark.parametrize("question", QUESTIONS)
@pytest.mark.parametrize(
    ("sentence", "meaning"),
    [
        ("say it again", "repeat"),
        ("help", "help"),
        ("whose turn is it", "whose_turn"),
        ("how many have I got", "how_many"),
        ("stop", "stop"),
        ("I can't breathe", "emergency"),
    ],
)
def test_some_things_are_listened_for_at_every_question(question, sentence, meaning):
    assert menu_at(question).phrases[sentence] == meaning
