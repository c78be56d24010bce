"""The animals, and what is true of them."""

import msgspec


def _named(names: str) -> tuple[str, ...]:
    return tuple(names.split())


NOISY = _named(
    "cow pig sheep horse donkey dog cat hen cockerel mouse duck frog fish owl bee "
    "lion elephant monkey snake crocodile"
)
QUIET = _named("goat rabbit squirrel fox hedgehog snail spider butterfly ladybird giraffe penguin zebra")
"""No noise of theirs is well known, so they only give clues."""
ANIMALS = (*NOISY, *QUIET)
OTHERS = _named(
    "tiger bear panda wolf leopard cheetah gorilla hippo rhino kangaroo koala camel llama deer sloth meerkat "
    "badger mole otter beaver bat rat hamster guinea_pig dormouse goose swan turkey chick robin sparrow "
    "pigeon crow seagull parrot peacock flamingo eagle ostrich toad lizard tortoise alligator shark whale "
    "dolphin seal octopus crab jellyfish starfish worm slug ant wasp fly moth beetle caterpillar grasshopper "
    "dinosaur dragon unicorn monster person"
)
"""They never hide, but a child may guess them."""

GOOD_ENOUGH = {
    "hen": ("cockerel", "chick"),
    "cockerel": ("hen",),
    "frog": ("toad",),
    "mouse": ("dormouse",),
    "monkey": ("gorilla",),
    "crocodile": ("alligator",),
}
_ALIKE = (
    "horse donkey zebra unicorn",
    "sheep goat",
    "hen cockerel duck goose swan turkey",
    "dog fox wolf",
    "lion tiger leopard cheetah",
    "mouse squirrel rat hamster guinea_pig",
    "bee wasp fly",
    "snail slug",
    "snake worm lizard",
    "butterfly moth caterpillar",
    "ladybird beetle",
)
ALIKE = {animal: _named(group) for group in _ALIKE for animal in _named(group)}
"""A guess of one for another is close, and they are never pictured side by side."""
TRAITS = {
    "big": _named("cow pig horse donkey lion elephant crocodile giraffe zebra"),
    "small": _named(
        "cat hen cockerel mouse duck frog fish owl bee rabbit squirrel hedgehog "
        "snail spider butterfly ladybird"
    ),
    "flies": _named("duck owl bee butterfly ladybird"),
    "bird": _named("hen cockerel duck owl penguin"),
    "farm": _named("cow pig sheep horse donkey dog cat hen cockerel mouse duck goat"),
    "water": _named("duck frog fish crocodile penguin"),
}

CLUES = ("trickiest", "tricky", "easier", "easiest")
LISTEN, RIDDLE, CALL = "listen", "riddle", "call"
ROUNDS = (LISTEN, LISTEN, RIDDLE, RIDDLE, RIDDLE, CALL)


class Barn(msgspec.Struct):
    found: list[str] = []
    rounds: list[str] = []
    """The kind of each so far, with this one last."""
    hidden: str | None = None
    clue: int | None = None
    """None while there is only a noise to go on."""
    has_needed_more: bool = False
    pictured: list[str] = []
    tried: list[str] = []
