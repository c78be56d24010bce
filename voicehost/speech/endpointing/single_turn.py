"""One turn, for wherever a reply cannot be withdrawn: a recording, or a speaker that sends a request."""

from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.speech.audio import RATE, Audio
from voicehost.speech.endpointing.listener import Listener, SpeechStarted, TurnEnded
from voicehost.speech.endpointing.vad import FRAME


class SingleTurn:
    """Waits for the first turn that is not noise, until the child can no longer go on."""

    def __init__(self, listener: Listener, timeout: float) -> None:
        """`timeout` is how many seconds to wait for somebody to begin."""
        self._listener = listener
        self._deadline = listener.now + timeout * RATE
        self.turn: TurnEnded | None = None

    @property
    def heard(self) -> Heard:
        return (self.turn and self.turn.hearing.heard) or SILENCE

    def feed(self, audio: Audio, *, last: bool = False) -> bool:
        """Whether the wait is over."""
        listener = self._listener
        for start in range(0, len(audio), FRAME):
            self._note(listener.feed(audio[start : start + FRAME]))
            is_open = listener.may_resume if self.turn else listener.in_turn or listener.now < self._deadline
            if not is_open:
                return True
        if last and (ended := listener.finish()):
            self._note([ended])
        return last

    def _note(self, events: list[SpeechStarted | TurnEnded]) -> None:
        for event in events:
            if isinstance(event, TurnEnded):
                self.turn = event if event.hearing.heard else None
            elif event.resumed:
                self.turn = None
