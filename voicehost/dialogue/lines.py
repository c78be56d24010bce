"""Every line that the host can say, with the details and tags that its wordings may use.

`voicehost check` holds prompts/ to this list. A game declares its own lines, as `TELLS`.
"""

from collections.abc import Mapping, Sequence

LINES: Mapping[str, Sequence[str]] = {
    **dict.fromkeys(("hello", "awake"), ("known", "players", "animal")),
    **dict.fromkeys(
        ("joke", "greeting", "thanks", "good_question", "how_to_play", "verse", "fact", "danger"), ()
    ),
    **dict.fromkeys(
        ("goodbye", "goodnight", "rest", "later", "bedtime", "sleep_well"), ("progress", "saved", "over")
    ),
    # Setting up
    **dict.fromkeys(("ask.players", "ask.first", "ask.again"), ("games", "players")),
    "ask.game": ("games", "players", "small", "just_told"),
    "other_games": ("small",),
    **dict.fromkeys(("shall.harder", "hardest", "harder_needs_a_game", "harder_is_a_new_game"), ()),
    **dict.fromkeys(("ask.resume", "chosen", "other_games_setting", "already_playing", "recap"), ("game",)),
    "broken_game": (),
    "option": ("option", "setting"),
    "named": ("players", "count"),
    "too_many": ("count",),
    "begin": ("variant", "length", "box"),
    **dict.fromkeys(("introduced", "shall.play_alone", "play_alone", "animal_chosen", "say_your_name"), ()),
    "animal_for_name": ("animal",),
    **dict.fromkeys(("new_story", "won_before"), ()),
    **dict.fromkeys(
        ("starter", "you_start", "own_box", "no_box", "one_at_a_time", "leave", "game_kept", "no_old_game"),
        (),
    ),
    # Coming and going
    **dict.fromkeys(
        ("teddy_will_play", "teddy_joins", "teddy_is_here", "teddy_leaves", "teddy_must_stay"), ()
    ),
    **dict.fromkeys(("joined", "welcome_back", "already_here", "departed", "table_full", "all_welcome"), ()),
    # By the way
    "result": ("outcome", "players", "won", "lost"),
    **dict.fromkeys(("whose_turn", "not_playing", "not_now", "no_hint", "score", "help.anything"), ()),
    **dict.fromkeys(("taken_back", "too_late", "nothing_to_take_back", "i_choose", "rolling_for"), ()),
    # Repair
    "did_you_say": ("heard",),
    **dict.fromkeys(("missed", "which_one", "yes_or_no", "my_mistake", "offer_to_choose"), ()),
    "all_right": ("hearing_out",),
    **dict.fromkeys(
        ("just_checking", "shall.anything", "shall.stop", "shall.depart", "shall.host_rolls"), ()
    ),
    # Quiet and rest
    "nudge": ("count",),
    **dict.fromkeys(("nudge.paused", "pause", "carry_on"), ()),
    **dict.fromkeys(("nearly_bedtime", "tuck_in", "still_bedtime"), ()),
    "lullaby": ("bedtime",),
    **dict.fromkeys(("limit", "limit_stands"), ("count",)),
    "shall.limit": ("minutes",),
    "more_time": ("count", "dozing"),
    "grown_up_pauses": (),
    **dict.fromkeys(
        ("talk.next_time", "talk.toy_in_danger", "talk.about_that", "talk.asking_about_that"), ()
    ),
    "no_reason": ("again",),
    # Talk with no topic of its own
    **dict.fromkeys(("talk.unknown", "talk.other", "talk.pretend", "talk.grave"), ()),
    # Listening
    "story_begins": ("kind", "story", "rhyme", "riddle", "own", "how", "wanted", "sequel"),
    "ask.story_end": ("kind", "story", "rhyme", "riddle", "own", "just_told"),
    "no_such_story": ("how", "unknown", "not_yet"),
    "story_ends": ("goes_on",),
    "shall.story": ("instead", "early"),
    "riddle_hint": ("answers",),
    "riddle_guessed": ("guess", "right", "wrong", "not_yet"),
    **dict.fromkeys(("needs_hands", "thinking_time"), ()),
    **dict.fromkeys(("watch", "teddy_meanwhile", "ask.watching", "step_in"), ()),
    # How the host speaks
    **dict.fromkeys(("slower", "faster", "quieter", "louder", "no_further"), ()),
    **dict.fromkeys(("gentle", "not_gentle", "host_rolls", "child_rolls"), ()),
    # Care
    **dict.fromkeys(("shall.emergency", "shall.bell", "call_if_needed", "no_address", "only_pretend"), ()),
    **dict.fromkeys(("emergency", "instruction"), ("danger",)),
    "shall.answered": ("another",),
    "go_for_help": ("danger", "number"),
    "call_out": ("reason", "danger", "worry", "need", "pretend"),
    **dict.fromkeys(
        ("news", "nudge.grown_up"),
        ("news", "sent", "failed", "coming", "spoken", "listening", "no_address", "must_go"),
    ),
    "company": (
        "silence",
        "missed",
        "yes",
        "no",
        "better",
        "later",
        "need",
        "feeling",
        "feel_bad",
        "poorly",
        "sore_throat",
    ),
    "offer_comfort": ("breaths",),
    "soothe": ("soothing",),
    "for_the_grown_up": ("about",),
    **dict.fromkeys(("telling", "answered"), ("grown_up", "dozing")),
    **dict.fromkeys(("shall.tell", "shall.fetch", "shall.call_out", "tell_grown_up"), ()),
    "worry": ("worry",),
    "listening": ("topic", "secret"),
    "confide": ("more",),
    "need": ("need",),
    "feeling": ("feeling",),
    "ache": ("ache", "poorly", "sore_throat"),
    **dict.fromkeys(("comfort", "shall.verse", "better", "sneeze", "ask.night"), ()),
    "waking": ("waking",),
    # Outside any reply
    "voice_sample": ("players",),
    **dict.fromkeys(("microphone.lost", "microphone.back", "doctor.ask", "doctor.heard"), ()),
}
OPTIONAL = ("afterword",)
"""Said if a game has them. So are `help.QUESTION`, `shall.INTENT`, `after.INTENT` and `talk.TOPIC`."""
