"""What the rules can tell, with the details and tags that each line may use; and the sounds for it."""

from voicehost.games import Note
from voicehost.games.animals.pieces import ANIMALS, CLUES, TRAITS

EVENTS: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("ask.who", "clue", "who_is_it"), ("animal", "clue", "noise", *ANIMALS, *CLUES)),
    **dict.fromkeys(("ask.call", "help.call", "hint_call", "shown"), ("animal",)),
    "hiding": ("round", "last"),
    **dict.fromkeys(("right", "entrance"), ("animal", "at_once", *ANIMALS)),
    "wrong": ("guess", "close", "out"),
    "owns_up": ("trait", "is_so", *TRAITS),
    "called": ("animal", "same", "other"),
    **dict.fromkeys(("hint", "parade"), ("animals",)),
    **dict.fromkeys(("score", "talk.how_long"), ("count", "left", "animals")),
    **dict.fromkeys(("one_more", "given_up", "comes_anyway", "echo"), ()),
}

_MARCH = (523, 659, 784, 659, 784, 1047)
SOUNDS = {
    "rustle": [Note("crunch", 900, 0.1, start, 0.4) for start in (0, 0.16)],
    "door": [Note("knock", 260, 0.1), Note("bell", 784, 0.2, 0.12, 0.6), Note("bell", 1047, 0.3, 0.24, 0.6)],
    "march": [
        note
        for beat, pitch in enumerate(_MARCH)
        for note in (Note("knock", 180, 0.1, beat * 0.22, 0.6), Note("bell", pitch, 0.3, beat * 0.22, 0.6))
    ],
}
