"""The listener, shielded from the host's own voice."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from voicehost.language.understanding.menu import Menu
from voicehost.speech.audio import RATE, Audio
from voicehost.speech.echo.canceller import BLOCK
from voicehost.speech.echo.guard import LATEST_ECHO, EchoGuard
from voicehost.speech.endpointing.listener import VOICE_GOES_ON, Listener, SpeechStarted, TurnEnded
from voicehost.speech.endpointing.vad import VoiceDetector
from voicehost.speech.recognition.recogniser import Hearing, Recogniser

Detector = Callable[[Audio], float]
_AFTER_ECHO = 0.04
_REVERB = 0.35
_ALREADY_SPEAKING = RATE * 3 // 20
"""A voice that was there when listening began takes this long to start a turn, blip and all."""
_LONGER_THAN_A_BLIP = 3
"""Frames of voice in a row that start a turn during an echo. The listener keeps the ones before."""


@dataclass(frozen=True)
class Answer:
    hearing: Hearing
    resumed: bool
    """It repeats the last answer and goes on from it."""
    over_the_host: bool
    """It was over before the host's sound was."""


@dataclass(frozen=True)
class Resumed:
    """The child who had seemed to finish is speaking again."""


class GuardedListener:
    """Listens while the host speaks if the echo is being cancelled, and takes turns if it is not."""

    def __init__(self, recogniser: Recogniser, menu: Menu, detector: Detector | None = None) -> None:
        self._detector = detector or VoiceDetector()
        self.listener = Listener(recogniser, menu, self._voice_probability)
        self.guard = EchoGuard()
        self._open = True
        self._spare = np.zeros((2, 0), np.float32)
        self._opened_at = -RATE
        self._echo_until = 0
        self.is_resumed = False
        self._deaf_for = 0
        self._only_calls_until = -RATE
        self._voiced_frames = 0

    def wait_out_echo(self, silent_for: float) -> None:
        """For a microphone that has just come back: the guard never saw what may still be in the air.

        `silent_for` is the seconds since the host last made a sound. Once that sound is over, only calls
        for help are taken at first, because the canceller has yet to find its place again.
        """
        self._deaf_for = max(LATEST_ECHO - round(silent_for * RATE), 0)
        self._only_calls_until = self.listener.now + LATEST_ECHO

    def finish(self) -> Answer | None:
        """The sound has stopped coming: end the turn under way, if there is one."""
        turn = self.listener.finish()
        return self._answer(turn) if turn else None

    def hear(
        self, heard: Audio, played: Audio, *, host_speaking: bool, replying: bool = False
    ) -> list[Answer | Resumed]:
        sound = np.concatenate([self._spare, np.nan_to_num([heard, played])], axis=1)
        whole = sound.shape[1] // BLOCK * BLOCK
        self._spare = sound[:, whole:]
        is_undisturbed = whole and self._open and not (self._deaf_for or host_speaking)
        if is_undisturbed and self.guard.pass_over(*sound[:, :whole]):
            return self._listen(sound[0, :whole], replying=replying, in_the_air=False)
        return [
            news
            for start in range(0, whole, BLOCK)
            for news in self._hear_block(
                *sound[:, start : start + BLOCK], host_speaking=host_speaking, replying=replying
            )
        ]

    def _hear_block(
        self, heard: Audio, played: Audio, *, host_speaking: bool, replying: bool
    ) -> list[Answer | Resumed]:
        guard, listener = self.guard, self.listener
        leaks, was_open = guard.leaks, self._open
        cleaned = guard.clean(heard, played)
        self._deaf_for = max(self._deaf_for - BLOCK, 0)
        in_the_air = host_speaking or guard.quiet_for < _AFTER_ECHO
        self._open = not self._deaf_for and (guard.holding or not in_the_air)
        if was_open and (guard.leaks != leaks or not self._open):
            listener.reset()
            self._opened_at = listener.now
        if not self._open:
            # Hearing silence, the voice detector forgets the speech that it was in the middle of.
            listener.feed(np.zeros(BLOCK, np.float32), over_the_host=True)
            self._opened_at = listener.now
            return []
        if guard.quiet_for < _REVERB:
            self._echo_until = listener.now + BLOCK
        return self._listen(cleaned, replying=replying, in_the_air=in_the_air)

    def _listen(self, cleaned: Audio, *, replying: bool, in_the_air: bool) -> list[Answer | Resumed]:
        news: list[Answer | Resumed] = []
        for event in self.listener.feed(cleaned, replying=replying, over_the_host=in_the_air):
            if not isinstance(event, SpeechStarted):
                news.append(self._answer(event))
                continue
            self.is_resumed = event.resumed
            if event.resumed:
                news.append(Resumed())
        return news

    def _voice_probability(self, frame: Audio) -> float:
        probability, guard = self._detector(frame), self.guard
        if not frame.any() or guard.is_residue(frame):
            probability = 0.0
        self._voiced_frames = self._voiced_frames + 1 if probability >= VOICE_GOES_ON else 0
        in_echo = guard.delay is not None and guard.quiet_for < _REVERB and not self.listener.in_turn
        return 0.0 if in_echo and self._voiced_frames < _LONGER_THAN_A_BLIP else probability

    def _answer(self, turn: TurnEnded) -> Answer:
        hearing, over_the_host = turn.hearing, turn.end <= self._echo_until
        if turn.start < self._only_calls_until and not self.listener.urgency(hearing):
            hearing = Hearing("noise")
        elif turn.start - self._opened_at < _ALREADY_SPEAKING:
            # Its start was missed: it is the tail of the host's own voice, or it may have begun with "don't".
            if over_the_host:
                hearing = Hearing("noise")
            elif hearing.verdict == "sure":
                hearing = replace(hearing, verdict="unsure")
        return Answer(hearing, self.is_resumed, over_the_host)
