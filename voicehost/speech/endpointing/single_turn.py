"""One turn from a stream of sound, where a reply cannot be withdrawn."""

from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.speech.audio import RATE, Audio
from voicehost.speech.endpointing.going_on import is_whole
from voicehost.speech.endpointing.listener import LONGEST_TURN, Listener, TurnEnded
from voicehost.speech.endpointing.vad import FRAME


class SingleTurn:
    """Whatever may be half a sentence is held for as long as the child may go on."""

    def __init__(self, listener: Listener, timeout: float, *, is_live: bool = True) -> None:
        """`timeout` is how many seconds to wait for somebody to begin. Nobody waits on a recording."""
        self._listener, self._is_live = listener, is_live
        self._deadline = listener.now + timeout * RATE
        self.turn: TurnEnded | None = None
        self._is_settled = False

    @property
    def heard(self) -> Heard:
        return (self.turn and self.turn.hearing.heard) or SILENCE

    def feed(self, audio: Audio, *, last: bool = False) -> bool:
        """Whether the wait is over."""
        for start in range(0, len(audio), FRAME):
            for event in self._listener.feed(audio[start : start + FRAME]):
                if isinstance(event, TurnEnded):
                    self._note(event)
            if not self._is_open():
                return True
        if last and (ended := self._listener.finish()):
            self._note(ended)
        return last

    def _is_open(self) -> bool:
        listener, turn = self._listener, self.turn
        if turn is None:
            return listener.in_turn or listener.now < self._deadline
        if listener.has_the_floor or listener.may_resume:
            return listener.now < turn.end + 3 * LONGEST_TURN * RATE
        return listener.may_go_on and not self._is_settled

    def _note(self, turn: TurnEnded) -> None:
        """Of two sentences the first stands, unless the second is surer, or a call."""
        menu, known = self._listener.menu, self.turn
        if known is None or known.start == turn.start or turn.hearing.rank(menu) > known.hearing.rank(menu):
            self.turn = turn if turn.hearing.heard else None
            self._is_settled = self._is_live and is_whole(turn.hearing, turn.menu)
