"""One turn from a microphone that may have opened while the host was still speaking."""

from collections.abc import Sequence

from voicehost.language.understanding.menu import Heard
from voicehost.speech.audio import Audio
from voicehost.speech.echo.overlap import OverlapFilter
from voicehost.speech.endpointing.listener import Listener
from voicehost.speech.endpointing.single_turn import SingleTurn
from voicehost.speech.recognition.spelling import letters


class EarlyTurn:
    """An answer is taken from the sound after the overlap. A call is taken from within it too."""

    def __init__(self, listener: Listener, timeout: float, endings: Sequence[Audio]) -> None:
        self._menu, self._filter = listener.menu, OverlapFilter(endings)
        self._after, self._whole = SingleTurn(listener, timeout), SingleTurn(listener.twin(0), timeout)
        self._hears_it_whole = False

    @property
    def heard(self) -> Heard:
        whole, after = self._whole.heard, self._after.heard
        if self._has_a_call():
            return whole
        gist, answer = self._menu.read(whole.text), self._menu.read(after.text)
        # It may have begun with "don't". A scrap of our own question would only leave it torn.
        is_longer = letters(whole.text).endswith(letters(after.text))
        is_in_doubt = is_longer and not gist.is_turned_down and gist.meaning not in (None, answer.meaning)
        return (
            Heard.unsure(after.text)
            if after.kind == "words" and is_in_doubt and not answer.urgency
            else after
        )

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
        if whole is None or not (rank := whole.hearing.rank(self._menu)).urgency:
            return False
        known = after and after.hearing.rank(self._menu)
        return not known or (rank.urgency > known.urgency and rank.is_sure >= known.is_sure)
