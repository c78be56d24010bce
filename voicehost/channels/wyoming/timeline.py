"""When Home Assistant's speakers played and listened. They never say, so the requests must tell."""

import time
from collections import OrderedDict
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from voicehost.channels.wyoming.marks import TEXTS_FOR_EACH_MARK
from voicehost.runtime.exchanges import Timing
from voicehost.runtime.household import BEDS_IN_MEMORY
from voicehost.runtime.speakers import Speaker
from voicehost.speech.audio import VOICE_RATE, Audio
from voicehost.speech.echo.overlap import ending_of

# All in seconds.
_STOP_WORD = 1.0
"""The least time for a reply to begin, and be stopped."""
_MOST_OVERLAP = 2.0
_LISTENS_WITHIN = 6.0
_IN_THE_AIR_FOR = 30.0
_MOST_ENDINGS = 4
"""Each takes some milliseconds to look for."""
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class _Recent(OrderedDict[_Key, _Value]):
    def __init__(self, most: int) -> None:
        super().__init__()
        self._most = most

    def put(self, key: _Key, value: _Value) -> None:
        self[key] = value
        self.move_to_end(key)
        if len(self) > self._most:
            self.popitem(last=False)


class _Sound(NamedTuple):
    seconds: float
    ending: NDArray[np.float16]
    made_at: float


class _Listening(NamedTuple):
    began_at: float
    is_hurried: bool


class Timeline:
    """For the event loop's thread alone."""

    def __init__(self) -> None:
        self.now = time.monotonic
        # Enough for every text that Home Assistant could now find in its cache, and not ask us for.
        self._sounds: _Recent[str, _Sound] = _Recent(2 * TEXTS_FOR_EACH_MARK)
        self._replies: _Recent[Speaker | None, tuple[str, float]] = _Recent(BEDS_IN_MEMORY)
        self._listenings: _Recent[str, _Listening] = _Recent(BEDS_IN_MEMORY)

    def replied(self, speaker: Speaker, text: str) -> None:
        self._replies.put(speaker, (text, self.now()))
        if text in self._sounds:
            self._sounds.move_to_end(text)

    def voiced(self, text: str, audio: Audio) -> None:
        self._sounds.put(
            text, _Sound(len(audio) / VOICE_RATE, ending_of(audio).astype(np.float16), self.now())
        )
        if all(text != given for given, _ in self._replies.values()):
            # An announcement, after which a speaker may listen too.
            self._replies.put(None, (text, self.now()))

    def endings(self) -> list[Audio]:
        """Of the replies that a microphone which opens now is likeliest to catch: the last, and those due."""
        ended_ago = {
            text: self.now() - given_at - sound.seconds
            for text, given_at in self._replies.values()
            if (sound := self._sounds.get(text)) and sound.ending.any()
        }
        texts = [text for text, seconds in ended_ago.items() if seconds < _IN_THE_AIR_FOR]
        due = sorted(texts, key=lambda text: abs(ended_ago[text]))[:_MOST_ENDINGS]
        return [self._sounds[text].ending.astype(np.float32) for text in {*due, *texts[-1:]}]

    def heard(self, text: str, began_at: float, *, is_hurried: bool) -> None:
        """Whose sound it was is known only when this text comes back."""
        self._listenings.put(text, _Listening(began_at, is_hurried))

    def timing(self, speaker: Speaker, heard_text: str) -> Timing:
        listening = self._listenings.pop(heard_text, None)
        text, given_at = self._replies.get(speaker, ("", 0.0))
        if listening is None:
            return "usual"
        if sound := self._sounds.get(text):
            ready_at = max(given_at, sound.made_at)
            if ready_at + _STOP_WORD < listening.began_at < given_at + sound.seconds - _MOST_OVERLAP:
                return "cut"
            if listening.began_at > ready_at + sound.seconds + _LISTENS_WITHIN:
                return "late"
        return "hurried" if listening.is_hurried else "usual"
