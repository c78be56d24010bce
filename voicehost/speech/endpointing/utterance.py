"""The sound of one turn, trimmed for the recogniser, and what was made of it so far."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import DSP_LOCK, RATE, Audio
from voicehost.speech.endpointing.foreground import Foreground, find_foreground
from voicehost.speech.endpointing.glancing import Fading, is_complete
from voicehost.speech.endpointing.pitch import is_grown_up
from voicehost.speech.endpointing.vad import FRAME
from voicehost.speech.recognition.recogniser import (
    Hearing,
    QuickRecogniser,
    Recogniser,
    Stream,
    StreamingRecogniser,
)

LEAD_FRAMES = 10
"""Kept from before the voice is detected, since a soft first sound goes unnoticed."""
TAIL_FRAMES, TAIL_FRAMES_IN_TALK = 4, 7
"""What the recogniser gets after the voice. Other talk can hide a last "s"."""


class Frame(NamedTuple):
    sound: Audio
    level: float
    voiced: bool


class Utterance:
    def __init__(
        self, recogniser: Recogniser, menu: Menu, start: int, lead: Iterable[Frame], *, in_talk: bool
    ) -> None:
        self._recogniser = recogniser
        self._menu = menu
        self._frames = [frame._replace(voiced=False) for frame in lead]
        self._lead_count = len(self._frames)
        self._quiet_count = self._searched = self._taken = 0
        self._hearing: Hearing | None = None
        self._stream: Stream | None = None
        self._fading, self._has_glanced = Fading(), False
        self._glimpsed: Hearing | None = None
        self.start = self.end = start
        self.in_talk = in_talk

    @property
    def spoken(self) -> float:
        """Seconds from the first voice to the last."""
        return (self.end - self.start) / RATE

    @property
    def quiet(self) -> float:
        """Seconds since the last voice."""
        return self._quiet_count * FRAME / RATE

    @property
    def levels(self) -> list[float]:
        """Of the voiced frames."""
        return [frame.level for frame in self._frames if frame.voiced]

    @property
    def is_a_grown_ups(self) -> bool:
        return is_grown_up(self._trimmed())

    def take_levels(self) -> list[float]:
        """Those not taken before, when this turn first seemed to end."""
        levels, self._taken = self.levels[self._taken :], len(self.levels)
        return levels

    def last_frames(self, count: int) -> list[Frame]:
        return self._frames[len(self._frames) - count :]

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        self._quiet_count += 1
        if self._fading.add(frame.sound, voiced=frame.voiced):
            self._has_glanced, self._glimpsed = False, None
        if frame.voiced:
            self.end += self._quiet_count * FRAME
            self._quiet_count, self._hearing = 0, None
        if self._stream:
            self._stream.add(frame.sound)
        elif frame.voiced and isinstance(self._recogniser, StreamingRecogniser):
            self._stream = self._recogniser.stream(self._menu)
            self._stream.add(self._trimmed())

    def change_menu(self, menu: Menu) -> None:
        self._menu, self._hearing, self._stream, self._glimpsed = menu, None, None, None

    def glance(self) -> bool:
        """Whether what has been said is plainly a whole answer. It looks once each time the sound fades."""
        if self._fading.has_faded and not self._has_glanced and isinstance(self._recogniser, QuickRecogniser):
            hearing = self._recogniser.glance(self._trimmed(), self._menu)
            self._has_glanced = True
            self._glimpsed = hearing if hearing and is_complete(hearing, self._menu) else None
        return self._glimpsed is not None

    def hear(self) -> Hearing:
        """Recognises again only when there has been more voice, or the menu has changed."""
        self._hearing = self._hearing or self._glimpsed
        if self._hearing is None:
            stream, self._stream = self._stream, None
            self._hearing = stream.finish() if stream else self._recogniser.hear(self._trimmed(), self._menu)
        return self._hearing

    def foreground(self, *, was_there: bool) -> Foreground | None:
        if self.in_talk:
            return None
        _, levels, voiced = zip(*self._frames, strict=True)
        with DSP_LOCK:
            return find_foreground(levels, voiced, self._searched, was_there=was_there)

    def cut_out(self, voice: Foreground) -> "Utterance":
        """That voice, as a turn of its own. It is not found a second time."""
        self._searched = voice.last + 1
        lead = self._frames[max(0, voice.first - LEAD_FRAMES) : voice.first]
        start = self.start + (voice.first - self._lead_count) * FRAME
        part = Utterance(self._recogniser, self._menu, start, lead, in_talk=True)
        for at, frame in enumerate(self._frames[voice.first :], voice.first):
            part.add(frame._replace(voiced=at <= voice.last))
            if at == voice.last + TAIL_FRAMES_IN_TALK:
                part.hear()
        return part

    def _trimmed(self) -> Audio:
        surplus = max(0, self._quiet_count - (TAIL_FRAMES_IN_TALK if self.in_talk else TAIL_FRAMES))
        return np.concatenate([frame.sound for frame in self._frames[: len(self._frames) - surplus]])
