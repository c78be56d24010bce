"""A synthetic child whom the recogniser can be relied on to hear."""

from functools import cache
from itertools import chain

import numpy as np
import onnxruntime

from tests.support.piper_voices import ChildVoice
from voicehost import Host
from voicehost.speech.audio import RATE
from voicehost.speech.recognition.loading import load_recogniser
from voicehost.speech.recordings import hear_as_live

CALL = "I need my mummy"
"""For tests in real time: it is heard at every question, and saying it again does no harm."""
_TAKES = 12


class RehearsedChild:
    """Piper says a phrase differently each time, and these tests are not about accuracy.

    So each phrase is recorded again until the recogniser is sure of it at that question.
    """

    def __init__(self):
        onnxruntime.set_seed(0)
        self._voice = ChildVoice(semitones=3)
        self.recogniser = load_recogniser("moonshine")
        self._takes, self._clear = {}, {}

    def say(self, phrase, menu):
        if (key := (phrase, *menu.phrases)) not in self._clear:
            known = [self._takes[phrase]] if phrase in self._takes else []
            fresh = (np.pad(self._voice.say(phrase), (RATE // 4, 0)) for _ in range(_TAKES))
            take = next((each for each in chain(known, fresh) if self._is_clear(each, phrase, menu)), None)
            assert take is not None, f"{phrase!r} is never heard"
            self._takes[phrase] = self._clear[key] = take
        return self._clear[key]

    def rehearse(self, host, reply, words):
        """The take for this reply's question, and the reply that the words get when they are typed."""
        return self.say(words, reply.menu), host.say(words)

    def _is_clear(self, take, phrase, menu):
        """However it falls across the detector's frames."""
        hearings = (hear_as_live(self.recogniser, np.pad(take, (shift, 0)), menu) for shift in (0, 170, 340))
        meaning = menu.read(phrase).meaning
        return all(h.verdict == "sure" and menu.read(h.text).meaning == meaning for h in hearings)


@cache
def clearly(phrase):
    """Words that need no question."""
    return RehearsedChild().say(phrase, Host().start().menu)


def times_called(captions):
    return [caption.strip().lower() for caption in captions].count(CALL.lower())
