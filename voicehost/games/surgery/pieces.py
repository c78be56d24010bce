"""Who may come to the surgery, what may be the matter, and what the doctor has in the bag."""

import msgspec

# Teddy is `bear`, since lines keep the tag `teddy` for when he is the player.
TEDDY, UNKNOWN = "bear", "other"
PICTURED_TOYS = (TEDDY, "bunny", "dolly", "dinosaur")
FRIENDS = ("robin", "dormouse", "big", "fluffy", "tiny", "pig", "lamb", "cow", "duck", "frog", "owl", "hen")
TOYS = (
    *PICTURED_TOYS,
    *("cat", "puppy", "lion", "tiger", "monkey", "elephant", "giraffe", "penguin", "pony", "unicorn"),
    *("dragon", "panda", "zebra", "kangaroo", "dolphin", "octopus", "shark", "whale", "fish", "turtle"),
    *("fox", "mouse", "koala", "sloth", "hippo", "crocodile", "snake", "robot", "car", "train", "tractor"),
    *("digger", "mermaid", "princess", "superhero", UNKNOWN),
)
PATIENTS = (*TOYS, *FRIENDS)
FURRY = ("bunny", "cat", "puppy", "lion", "tiger", "pony", "fox", "mouse", "dormouse", "pig", "lamb", "cow")

TROUBLES = (
    *("hiccups", "grumps", "giggles", "wobbles", "yawns", "cold_toes", "squeak", "rumbles", "backwards"),
    *("beeps", "jam", "bounces", "shyness", "hum", "muddle", "bubbles", "soggy", "floaty", "twirls"),
    *("tickle_stuck", "glitter", "snores", "crumbs", "upside_down"),
)
FURRY_TROUBLES = ("droopy_ear", "itchy_tail", "curly_whiskers")
OWN_TROUBLES = (
    "tummy",
    "leg",
    "arm",
    "head",
    "sick",
    "sniffles",
    "hot",
    "chilly",
    "sad",
    "bump",
    "tired",
    "sore",
    "poorly",
)
"""These are never drawn: only a child brings them."""
SAID_TROUBLES = (*OWN_TROUBLES, "hiccups", "grumps")

WAYS = ("listen", "look", "tickle")
USUAL_TREATMENTS = ("cuddle", "blanket", "pear")
TREATMENTS = (*USUAL_TREATMENTS, "song", "nap", "plaster", "drink", "kiss")
STICKERS = ("star", "heart", "rainbow", "crown", "moon", "sun", "flower", "apple")


class Room(msgspec.Struct):
    patient: str | None = None
    trouble: str | None = None
    treatment: str | None = None
    """None until the patient is better."""
    better: list[str] = []
    waiting: list[str] = []
    has_opened_door: bool = False
    brought_toys: list[int] = []
    """By seat."""
    stickers: list[str] = []
    """Those on offer, and then the one that was chosen."""
