"""What the rules can tell, with the details and tags that each line may use; and the sounds for it."""

from voicehost.games import Note

EVENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("ask.roll", "ask.die", "ask.bridge", "ask.fell"), ()),
    "ask.keep_or_give": ("fruit", "count", "stock", "style"),
    **dict.fromkeys(("rolled", "shown"), ("face",)),
    **dict.fromkeys(("picked", "kept", "gave", "hint_give", "hint_keep"), ("fruit", "count")),
    **dict.fromkeys(("bare_tree", "needed", "must_give", "already_given", "wrong_fruit"), ("fruit",)),
    **dict.fromkeys(
        ("called", "first_robin", "first_dormouse", "delivered", "credit", "none_left", "helpless"),
        ("patient", "fruit"),
    ),
    "walked": ("pace",),
    "crossed": ("way", "count"),
    "teetered": ("fruit",),
    "milestone": ("stage", "count", "quarter", "half", "nearly"),
    "lost": ("count", "outcome"),
    "talk.errand": ("patient", "fruit"),
    "talk.why_give": ("variant",),
    "talk.last_roll": ("face",),
    "talk.how_long": ("count",),
    "talk.patients_now": ("count", "outcome", "apples", "pears", "won", "lost"),
    "dropped": ("fruit", "way"),
    **dict.fromkeys(("score", "holdings"), ("count", "apples", "pears")),
    "shall.harder": ("bridges", "variant", "helper"),
    "fewer": ("apples", "pears"),
    **dict.fromkeys(("picked_both", "fell", "pile", "dashes", "box", "next_level"), ("count",)),
    "winners": ("players", "count", "contest"),
    **dict.fromkeys(("real_die", "no_fruit", "which_fell", "hint_bridge", "surprise", "won"), ()),
}


SOUNDS = {"wobble": [Note("wobble", 392, 0.7)]}
