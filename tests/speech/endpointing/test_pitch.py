"""Whose words may be a danger: the real recogniser and encoder, and synthetic voices."""

import numpy as np
import pytest

from benchmarks.bedroom import sounds
from tests.support.voices import recordings
from voicehost import Host
from voicehost.speech.recordings import hear_as_live

OWN_WORDS, LISTED = "my little brother fell down the stairs and he is not moving", "I can't breathe"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("semitones", "whispers", "own_words_count"), [(4, False, True), (-6, False, False), (-6, True, True)]
)
def test_a_deep_voice_that_has_not_played_calls_only_in_listed_words(
    moonshine, semitones, whispers, own_words_count
):
    takes, menu = recordings([OWN_WORDS, LISTED], semitones=semitones), Host(meaning=True).start().menu

    def is_a_call(audio):
        audio = sounds.whispered(audio, np.random.default_rng(0)) if whispers else audio
        return menu.read(hear_as_live(moonshine, audio, menu).text).urgency > 0

    assert (is_a_call(takes[OWN_WORDS]), is_a_call(takes[LISTED])) == (own_words_count, True)
