"""The interface that every recogniser offers."""

from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Protocol, get_args, runtime_checkable

from voicehost.language.understanding.menu import UNHEARD, Heard, Menu
from voicehost.speech.audio import Audio

Verdict = Literal["sure", "unsure", "nothing", "noise"]


def weakest(*verdicts: Verdict) -> Verdict:
    return max(verdicts, key=get_args(Verdict).index)


class Rank(NamedTuple):
    """Of two hearings, the greater matters more."""

    urgency: int
    is_sure: bool
    has_words: bool


@dataclass(frozen=True)
class Hearing:
    verdict: Verdict
    """`nothing` is speech that fits no answer. `noise` is no speech, so not a failed try."""
    text: str = ""
    """The words for the host: a phrase of the menu, or a free transcript that the menu can read.

    With `nothing`, they are talk that the host has a word for."""
    unfinished: bool = False
    """The speaker seems about to go on."""
    too_costly: bool = False
    """Of unsure words: they would have been sure, had a mistake cost less."""
    transcript: str = field(default="", compare=False)
    """All that seemed to be said, on the menu or not."""

    @property
    def words(self) -> str:
        return self.text if self.verdict == "sure" else "" if self.verdict == "noise" else self.transcript

    def rank(self, menu: Menu) -> Rank:
        """A guess at a danger counts for no more than a cry."""
        urgency, is_sure = menu.read(self.text).urgency, self.verdict == "sure"
        return Rank(urgency if is_sure else min(urgency, 1), is_sure, bool(self.text))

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
class CryRecogniser(Recogniser, Protocol):
    def crying(self, audio: Audio) -> float:
        """The probability that a second or two of sound is a child crying."""
        ...


@runtime_checkable
class SpeculativeRecogniser(Recogniser, Protocol):
    def speculate(self, audio: Audio, menu: Menu) -> Hearing | None:
        """Decodes sound that may not be over. None unless it is surely a harmless listed phrase."""
        ...

    def warm_up(self, phrase: str) -> None:
        """Do now what the first hearing of this phrase would have had to."""
        ...
