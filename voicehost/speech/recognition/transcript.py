"""What a free transcript adds to the listed phrases: own words, stray words, chants and near misses."""

from typing import NamedTuple

from rapidfuzz import fuzz

from voicehost.language.understanding.menu import Menu
from voicehost.language.understanding.words import as_spoken
from voicehost.speech.recognition.recogniser import Hearing, Verdict
from voicehost.speech.recognition.spelling import letters

_SENTENCE = 3
"""Words. A shorter transcript is more often a misspelt answer than a child's own words."""

_HOLDS = 80
_CHATTER_LETTERS = 7

LONGEST_UNIT = 3
_ALIKE, _MOSTLY = 65, 0.7

_NEAR_MISS_WORDS = range(3, 13)
_LEAST_LIKENESS, _SHORTEST_WORD, _MOST_TRIED = 40, 3, 24


def in_own_words(listed: Hearing, transcript: str, menu: Menu, *, is_clear: bool) -> Hearing | None:
    """The hearing that takes the place of `listed`, if any. A whole, sure answer costs no time here."""
    words = as_spoken(transcript)
    surplus = len(words) - len(as_spoken(listed.text))
    if listed.verdict == "noise" or surplus < (1 if listed.verdict == "sure" else 0):
        return None
    gist = (menu.listed if listed.verdict == "sure" and surplus < 2 else menu).read(transcript)
    if not gist.meaning:
        return None
    is_sentence = len(words) >= _SENTENCE
    if listed.verdict == "sure":
        wins = gist.urgency > menu.read(listed.text).urgency
    else:
        # What the templates can read has been weighed against the sound already.
        is_new = gist.meaning != menu.listed.read(transcript).meaning or gist.urgency > 0
        wins = is_new and (is_sentence or not listed.text) and gist.urgency >= menu.read(listed.text).urgency
    # A stray word or two must not wake a sleeping child.
    if not wins or not (is_clear or is_sentence):
        return None
    is_sure = is_clear and (is_sentence or (len(words) > 1 and not gist.urgency and not listed.text))
    return Hearing("sure" if is_sure else "unsure", transcript, gist.unfinished)


def as_talk(listed: Hearing, transcript: str, menu: Menu, *, is_clear: bool) -> Hearing:
    """A clear question or remark is answered, rather than asked about as the phrase that it is most like."""
    surplus = len(as_spoken(transcript)) - len(as_spoken(listed.text))
    is_sentence = is_clear and len(as_spoken(transcript)) >= _SENTENCE and surplus >= 2
    is_open = listed.verdict in ("nothing", "unsure") and not menu.listed.read(listed.text).urgency
    if is_open and is_sentence and menu.read(transcript).is_talk:
        return Hearing("nothing", transcript, listed.unfinished)
    return listed


def best_allowed(phrase: str, transcript: str) -> Verdict:
    """One stray word may have been "don't", so is asked about. More of them are chatter."""
    own = {letters(word) for word in phrase.split()}
    said = [word for word in map(letters, transcript.split()) if word]
    # A repeated word adds nothing: "yes, yes, yes".
    words = list(dict.fromkeys(said))
    extra_words = len(words) - len(own)
    extra_letters = sum(map(len, words)) - sum(map(len, own))
    if extra_words >= 2 and extra_letters >= max(_CHATTER_LETTERS, sum(map(len, own))):
        return "nothing"
    holds_it = fuzz.partial_ratio(letters(phrase), "".join(said)) >= _HOLDS
    return "unsure" if extra_words >= 1 and extra_letters >= 3 and holds_it else "sure"


class Chant(NamedTuple):
    """Words said over and over, as in "help help help help"."""

    unit: str
    times: int


def chant_in(transcript: str) -> Chant | None:
    """A recogniser seldom spells every repeat alike, and the last may be cut short."""
    words = as_spoken(transcript)
    for size in range(1, LONGEST_UNIT + 1):
        units = [" ".join(words[at : at + size]) for at in range(0, len(words), size)]
        unit = max(units, key=units.count, default="")
        alike = sum(fuzz.ratio(letters(unit), letters(other)) >= _ALIKE for other in units)
        if alike >= max(2, _MOSTLY * len(units)):
            return Chant(unit, len(units))
    return None


def may_replace(chanted: Hearing, hearing: Hearing, transcript: str, menu: Menu) -> bool:
    """The odd word out may be what matters, as in "no no no help" or "red red red green"."""
    once, whole = menu.read(chanted.text), menu.listed.read(transcript)
    others = max(menu.read(hearing.text).urgency, menu.read(transcript).urgency)
    if once.urgency or others:
        return once.urgency > 0 and once.urgency >= others
    return whole.meaning in (None, once.meaning) and not whole.unfinished and hearing.verdict != "sure"


def near_misses(transcript: str, menu: Menu) -> dict[str, str]:
    """Sentences with one of the menu's own words swapped in, as "mummy" for "money", and their meanings."""
    said = transcript.split()
    if len(said) not in _NEAR_MISS_WORDS:
        return {}
    known = {letters(word): word for phrase in menu.phrases for word in phrase.split()}
    swaps = [
        (fuzz.ratio(letters(word), spelt), " ".join([*said[:at], other, *said[at + 1 :]]))
        for at, word in enumerate(said)
        if letters(word) not in known
        for spelt, other in known.items()
        if len(spelt) >= _SHORTEST_WORD
    ]
    likeliest = [text for likeness, text in sorted(swaps, reverse=True) if likeness >= _LEAST_LIKENESS]
    return {text: meaning for text in likeliest[:_MOST_TRIED] if (meaning := menu.read(text).meaning)}
