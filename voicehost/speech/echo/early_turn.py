"""One turn from a microphone that may have opened while the host was still speaking."""

from collections.abc import Sequence

from voicehost.language.understanding.menu import Heard
from voicehost.speech.audio import Audio
from voicehost.speech.echo.overlap import OverlapFilter
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.single_turn import SingleTurn


class EarlyTurn:
    """An answer is taken from the sound after the overlap. A sure call is taken from within it too."""

    def __init__(self, listener: Listener, timeout: float, endings: Sequence[Audio]) -> None:
        self._menu, self._filter = listener.menu, OverlapFilter(endings)
        self._after, self._whole = SingleTurn(listener, timeout), SingleTurn(listener.twin(0), timeout)
        self._hears_it_whole = False

    @property
    def heard(self) -> Heard:
        return (self._whole if self._has_a_call() else self._after).heard

    def feed(self, audio: Audio, *, last: bool = False) -> bool:
        """Whether the wait is over."""
        audio = self._filter.feed(audio, last=last)
        if (recovered := self._filter.take_recovered()).any():
            self._hears_it_whole = not self._whole.feed(recovered)
        is_over = self._after.feed(audio, last=last)
        if self._hears_it_whole and self._whole.feed(audio, last=is_over):
            self._hears_it_whole = False
            return is_over or self._has_a_call()
        return is_over

    def _has_a_call(self) -> bool:
        whole, after = self._whole.turn, self._after.turn
        known = after.hearing.rank(self._menu).urgency if after else 0
        return (
            whole is not None
            and whole.hearing.verdict == "sure"
            and whole.hearing.rank(self._menu).urgency > known
        )
