"""Whether a voice that comes after a pause goes on with the sentence before it, or begins another."""

from dataclasses import replace
from typing import NamedTuple

from voicehost.speech.endpointing.background import is_one_voice
from voicehost.speech.endpointing.sentence_ends import is_one_sentence
from voicehost.speech.endpointing.utterance import Utterance
from voicehost.speech.recognition.recogniser import Hearing


class Earlier(NamedTuple):
    """What was said before the pause."""

    utterance: Utterance
    hearing: Hearing | None = None
    """What its turn came to. None if it was unfinished, and is still being waited on."""


def with_earlier(later: Utterance, earlier: Earlier) -> Utterance:
    """Both as one utterance, or else the one that counts. Each is heard at its own question."""
    first, second = earlier.hearing or earlier.utterance.hear(), later.hear()
    is_same_voice = is_one_voice(earlier.utterance.levels, later.levels)
    fits = is_same_voice and is_one_sentence(first.words, second.words)
    is_one = fits or (is_same_voice and earlier.hearing is None)
    if earlier.hearing and first.verdict == "sure" and not is_one:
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
    if not is_one and (earlier.hearing or alone > together):
        return later
    if alone.is_sure and not (joined.text or before.is_sure):
        whole.take_as(replace(second, verdict="unsure"))
    return whole
