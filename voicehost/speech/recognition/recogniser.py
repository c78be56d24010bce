"""The interface that every recogniser offers."""

from dataclasses import dataclass, replace
from typing import Literal, Protocol, get_args, runtime_checkable

from voicehost.language.understanding.menu import UNHEARD, Heard, Menu
from voicehost.speech.audio import Audio

Verdict = Literal["sure", "unsure", "nothing", "noise"]


def weakest(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=get_args(Verdict).index)


@dataclass(frozen=True)
class Hearing:
    verdict: Verdict
    """`nothing` is speech that fits no answer. `noise` is no speech, so not a failed try."""
    text: str = ""
    """The words for the host: a phrase of the menu, or a free transcript that the menu can read.

    With `nothing`, they are talk that the host has a word for."""
    unfinished: bool = False
    """The speaker seems about to go on."""
    crying: bool = False
    """Of a noise."""
    too_costly: bool = False
    """Of unsure words: they would have been sure, had a mistake cost less."""

    def doubted(self, menu: Menu) -> "Hearing":
        """For words that are not beyond all doubt: if they would end a game, they are asked about."""
        if self.verdict == "sure" and menu.is_costly(self.text):
            return replace(self, verdict="unsure", too_costly=True)
        return self

    @property
    def heard(self) -> Heard | None:
        """As an input for the host. A noise is none."""
        if self.verdict in ("sure", "unsure"):
            return Heard("words" if self.verdict == "sure" else "unsure", self.text)
        if self.verdict == "nothing":
            return Heard.words(self.text) if self.text else UNHEARD
        return None


class Recogniser(Protocol):
    name: str

    def hear(self, audio: Audio, menu: Menu) -> Hearing:
        """Judge one utterance at `RATE`, with some quiet on either side. Safe from any thread."""
        ...


class Stream(Protocol):
    """One utterance, recognised while it is being spoken."""

    def add(self, audio: Audio) -> None: ...

    def finish(self) -> Hearing:
        """Judge all that was added. The stream takes no more."""
        ...


@runtime_checkable
class StreamingRecogniser(Recogniser, Protocol):
    def stream(self, menu: Menu) -> Stream: ...


@runtime_checkable
class SpeculativeRecogniser(Recogniser, Protocol):
    def speculate(self, audio: Audio, menu: Menu) -> Hearing | None:
        """Decodes sound that may not be over. None unless it is surely a harmless listed phrase."""
        ...

    def warm_up(self, phrase: str) -> None:
        """Do now what the first hearing of this phrase would have had to."""
        ...
