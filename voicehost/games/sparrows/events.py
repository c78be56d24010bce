"""What the rules can tell, with the details and tags that each line may use; and the sounds for it."""

from voicehost.games import Note

EVENTS: dict[str, tuple[str, ...]] = {
    "ask.bird": ("birds", "count"),
    **dict.fromkeys(("ask.landscape", "ask.chick"), ("bird", "landscape", "chicks")),
    "flew": ("bird", "landscape"),
    **dict.fromkeys(("full", "same_bird", "other_bird", "hint_bird"), ("bird",)),
    **dict.fromkeys(("peeped", "only_chick", "beak_closed"), ("chick",)),
    **dict.fromkeys(("ate", "spurned", "spurned_race"), ("bird", "chick", "landscape", "box")),
    **dict.fromkeys(("nest_full", "reopened"), ("bird", "chick")),
    **dict.fromkeys(("hint_ate", "hint_spurned"), ("chicks", "count", "landscape")),
    "hint_unknown": ("landscape",),
    "revisited": ("landscape", "chick"),
    **dict.fromkeys(("worms_left", "won", "won_race", "lost"), ("count", "beaks")),
    **dict.fromkeys(
        ("talk.how_win", "talk.how_lose", "talk.how_long", "talk.run_out", "talk.wrong_chick"),
        ("variant", "count", "worms"),
    ),
    **dict.fromkeys(("talk.where_now", "talk.last_roll"), ("bird", "landscape")),
    "talk.who_fed": ("fed", "bird", "birds", "chicks"),
    "next_level": ("variant",),
    "score": ("count", "worms"),
    **dict.fromkeys(("race_worms", "holdings", "dug"), ("count",)),
    **dict.fromkeys(("ask.ate", "ask.dig", "no_such_bird", "bird_first", "echo", "no_peep", "surprise"), ()),
}


def _peeps(pitch: float, count: int, seconds: float) -> list[Note]:
    """Each chick has its own, for a child who cannot see it."""
    return [Note("peep", pitch, seconds, index * (seconds + 0.05)) for index in range(count)]


SOUNDS = {
    "peep_big": _peeps(1100, 1, 0.26),
    "peep_fluffy": _peeps(1700, 2, 0.13),
    "peep_tiny": _peeps(2500, 3, 0.07),
}
