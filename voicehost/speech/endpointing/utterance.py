"""The sound of one turn, trimmed for the recogniser, and what was made of it so far.

A short answer is decoded speculatively as its sound fades, so that the pause after it need not be waited out.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import DSP_LOCK, RATE, Audio
from voicehost.speech.endpointing.background import Foreground, find_foreground
from voicehost.speech.endpointing.pitch import is_grown_up
from voicehost.speech.endpointing.sentence_ends import is_unfinished
from voicehost.speech.endpointing.vad import FRAME
from voicehost.speech.recognition.recogniser import (
    Hearing,
    Recogniser,
    SpeculativeRecogniser,
    Stream,
    StreamingRecogniser,
)
from voicehost.speech.recognition.spelling import letters

LEAD_FRAMES = 10
"""Kept from before the voice is detected, since a soft first sound goes unnoticed."""
TAIL_FRAMES, TAIL_FRAMES_IN_TALK = 4, 7
"""What the recogniser gets after the voice. Other talk can hide a last "s"."""

_FADED = 10 ** (-30 / 10)
"""In power, against the loudest frame. The voice detector goes on for about two frames after this."""
_FADED_FRAMES = 2


class Frame(NamedTuple):
    sound: Audio
    level: float
    voiced: bool


SecondOpinion = Callable[["Utterance", Hearing], Hearing]
_NOTHING = Frame(np.zeros(FRAME, np.float32), -np.inf, voiced=False)


class Utterance:
    def __init__(
        self,
        recogniser: Recogniser,
        menu: Menu,
        start: int,
        lead: Iterable[Frame],
        second_opinion: SecondOpinion | None,
        *,
        in_talk: bool,
    ) -> None:
        self._recogniser, self._second_opinion = recogniser, second_opinion
        self.menu = menu
        self._frames = [frame._replace(voiced=False) for frame in lead]
        self._lead_count = len(self._frames)
        self._quiet_count = self._spoken_count = self._searched = self._taken = 0
        self._hearing: Hearing | None = None
        self._stream: Stream | None = None
        self._fading, self._has_speculated = Fading(), False
        self._speculated: Hearing | None = None
        self.start = self.end = self.went_on_at = start
        self.in_talk = in_talk

    @property
    def spoken(self) -> float:
        """Seconds from the first voice to the last, with the pauses cut short."""
        return self._spoken_count * FRAME / RATE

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
            self._has_speculated, self._speculated = False, None
        if frame.voiced:
            self.end += self._quiet_count * FRAME
            self._spoken_count += min(self._quiet_count, self._tail + LEAD_FRAMES)
            self._quiet_count, self._hearing = 0, None
        if self._stream:
            self._stream.add(frame.sound)
        elif frame.voiced and isinstance(self._recogniser, StreamingRecogniser):
            self._stream = self._recogniser.stream(self.menu)
            self._stream.add(self._trimmed())

    def change_menu(self, menu: Menu) -> None:
        self.menu, self._hearing, self._stream, self._speculated = menu, None, None, None

    def speculate(self) -> bool:
        """Whether what has been said is plainly a whole answer. It decodes once each time the sound fades."""
        if (
            self._fading.has_faded
            and not self._has_speculated
            and isinstance(self._recogniser, SpeculativeRecogniser)
        ):
            hearing = self._recogniser.speculate(self._trimmed(), self.menu)
            self._has_speculated = True
            self._speculated = hearing if hearing and is_complete(hearing, self.menu) else None
        return self._speculated is not None

    def hear(self) -> Hearing:
        """Recognises again only when there has been more voice, or the menu has changed."""
        if self._hearing is None:
            stream, self._stream = self._stream, None
            hearing = self._speculated or (
                stream.finish() if stream else self._recogniser.hear(self._trimmed(), self.menu)
            )
            hearing = self._second_opinion(self, hearing) if self._second_opinion else hearing
            is_listed = hearing.verdict == "sure" and hearing.text in self.menu.phrases
            trails_off = not is_listed and is_unfinished(hearing.words)
            self._hearing = replace(hearing, unfinished=hearing.unfinished or trails_off)
        return self._hearing

    def take_as(self, hearing: Hearing) -> None:
        """Until there is more voice."""
        self._hearing = hearing

    def wait_until(self, time: int) -> None:
        """As if nothing had been heard since its last frame."""
        for _ in range((time - self.end) // FRAME - self._quiet_count):
            self.add(_NOTHING)

    def frames_from(self, time: int) -> list[Frame]:
        """With silence for any time before its lead."""
        index = self._lead_count + (time - self.start) // FRAME
        return [_NOTHING] * -index + self._frames[max(index, 0) :]

    def followed_by(self, later: "Utterance") -> "Utterance":
        lead, spoken = self._frames[: self._lead_count], self.frames_from(self.start)
        spoken = spoken[: (later.start - self.start) // FRAME]
        in_talk = self.in_talk or later.in_talk
        whole = Utterance(
            self._recogniser, self.menu, self.start, lead, self._second_opinion, in_talk=in_talk
        )
        for frame in (*spoken, *later.frames_from(self.start + len(spoken) * FRAME)):
            whole.add(frame)
        whole._taken, whole.went_on_at = self._taken, later.start
        return whole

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
        part = Utterance(self._recogniser, self.menu, start, lead, self._second_opinion, in_talk=True)
        for at, frame in enumerate(self._frames[voice.first :], voice.first):
            part.add(frame._replace(voiced=at <= voice.last))
            if at == voice.last + TAIL_FRAMES_IN_TALK:
                part.hear()
        return part

    @property
    def _tail(self) -> int:
        return TAIL_FRAMES_IN_TALK if self.in_talk else TAIL_FRAMES

    def _trimmed(self) -> Audio:
        """The recogniser would take a long pause for the end, so gets only the edges of each."""
        kept: list[Frame] = []
        for voiced, group in groupby(
            self._frames[: len(self._frames) - self._quiet_count], attrgetter("voiced")
        ):
            run = list(group)
            kept += run if voiced else run[: self._tail] + run[self._tail :][-LEAD_FRAMES:]
        kept += self.last_frames(self._quiet_count)[: self._tail]
        return np.concatenate([frame.sound for frame in kept])


class Fading:
    """Follows one turn's frames."""

    def __init__(self) -> None:
        self._loudest, self._faded, self._has_paused = 0.0, 0, False

    def add(self, sound: Audio, *, voiced: bool) -> bool:
        """Whether this frame says more."""
        power = float(sound @ sound)
        self._loudest = max(self._loudest, power * voiced)
        says_more = voiced and (self._has_paused or power > _FADED * self._loudest)
        self._faded, self._has_paused = 0 if says_more else self._faded + 1, not voiced
        return says_more

    @property
    def has_faded(self) -> bool:
        return self._has_paused or self._faded >= _FADED_FRAMES


def is_complete(hearing: Hearing, menu: Menu) -> bool:
    """Not "no" where "no bridges" could be said, nor "give it" if it may go on to mean something else."""
    spelt, meaning = letters(hearing.text), menu.phrases.get(hearing.text)
    rivals = (phrase for phrase, other in menu.phrases.items() if other != meaning)
    return meaning is not None and not any(letters(phrase).startswith(spelt) for phrase in rivals)
