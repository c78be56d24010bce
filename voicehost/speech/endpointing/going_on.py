"""Whether a voice that comes after a pause goes on with the sentence before it, or begins another."""

from dataclasses import replace
from typing import NamedTuple

from voicehost.language.understanding.menu import Menu
from voicehost.speech.endpointing.background import is_one_voice
from voicehost.speech.endpointing.sentence_ends import is_one_sentence, is_surely_finished
from voicehost.speech.endpointing.utterance import Utterance
from voicehost.speech.recognition.recogniser import Hearing


class Earlier(NamedTuple):
    """What was said before the pause."""

    utterance: Utterance
    hearing: Hearing | None = None
    """What its turn came to. None if it was unfinished, and is still being waited on."""


def is_whole(hearing: Hearing, menu: Menu) -> bool:
    """A listed answer or a plain danger is. A guess at what other words mean may be a guess at half."""
    if hearing.verdict != "sure":
        return False
    urgency = menu.read(hearing.text).urgency
    is_listed = hearing.text in menu.phrases or menu.listed.read(hearing.text).meaning is not None
    return urgency > 1 or is_listed or (not urgency and is_surely_finished(hearing.text))


def with_earlier(later: Utterance, earlier: Earlier) -> Utterance:
    """Both as one utterance, or else the one that counts. Each is heard at its own question."""
    first, second = earlier.hearing or earlier.utterance.hear(), later.hear()
    is_same_voice = is_one_voice(earlier.utterance.levels, later.levels)
    fits = is_same_voice and is_one_sentence(first.words, second.words)
    is_one = fits or (is_same_voice and earlier.hearing is None)
    is_invited = (
        later.menu is not earlier.utterance.menu and later.menu.phrases.get(second.text) in later.menu.invited
    )
    if is_invited or (earlier.hearing and is_whole(first, earlier.utterance.menu) and not is_one):
        return later
    whole = earlier.utterance.followed_by(later)
    joined = whole.hear()
    before, alone, together = first.rank(whole.menu), second.rank(later.menu), joined.rank(whole.menu)
    if together > max(before, alone):
        return whole
    if second.verdict == "noise":
        return later if earlier.hearing else earlier.utterance
    # "I love… my mummy" is no call, but a plain danger stands whatever came before it.
    if alone.urgency > together.urgency + bool(fits and joined.text):
        return later
    is_better = is_same_voice and not before.is_sure and together.has_words and together >= alone
    if not (is_one or is_better) and (earlier.hearing or alone > together):
        return later
    if alone.is_sure and not (joined.text or before.is_sure):
        whole.take_as(replace(second, verdict="unsure"))
    return whole
