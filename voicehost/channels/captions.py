"""The conversation in writing, on standard output."""

from collections.abc import Sequence

from voicehost.language.narration.parts import Line
from voicehost.runtime.conversation import Turn, Watcher


class Captions(Watcher):
    def __init__(self, *, show_heard: bool, label: str = "") -> None:
        self._label = label
        self._show_heard = show_heard

    def replied(self, turn: Turn) -> None:
        heard, reply = turn.heard, turn.reply
        if self._show_heard and reply.is_private:
            # It is spoken, so this is only a log, which the wrong person may read.
            return
        # Talk around a resting host is none of our business.
        if self._show_heard and heard and heard.text and reply.parts:
            print(
                f"{self._label}heard: {heard.text}{' (unsure)' if heard.kind == 'unsure' else ''}", flush=True
            )
        if reply.said:
            print(f"{self._label}host: {reply.said}", flush=True)

    def announced(self, lines: Sequence[Line]) -> None:
        print(f"{self._label}host:", *(line.text for line in lines), flush=True)
