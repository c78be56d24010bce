"""Playing by keyboard or from a pipe, alone or beside a page that can be tapped."""

import io
import queue
import sys
import threading
from contextlib import suppress

from voicehost.errors import VoicehostError
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation, Turn, Watcher

_SILENCES = ("...", "…")


def play_typed(conversation: Conversation) -> None:
    """Until the host stops listening or the input ends."""
    typed = io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig")
    while conversation.reply.asking is not None:
        if typed.isatty():
            print("> ", end="", flush=True)
        try:
            line = typed.readline(MAX_CHARACTERS + 2)
        except UnicodeDecodeError as error:
            raise VoicehostError("the input is not UTF-8 text; save or send it as UTF-8.") from error
        except OSError as error:
            raise VoicehostError(f"cannot read the standard input ({error.strerror}); check it.") from error
        if not line:
            return
        if len(line.rstrip("\n")) > MAX_CHARACTERS:
            raise VoicehostError(f"a line is over the limit of {MAX_CHARACTERS:,} characters; shorten it.")
        if words := line.strip():
            conversation.send(SILENCE if words in _SILENCES else Heard.words(words))


class _Ending(Watcher):
    def __init__(self) -> None:
        self.cause: queue.SimpleQueue[Exception | None] = queue.SimpleQueue()

    def replied(self, turn: Turn) -> None:
        if turn.reply.asking is None:
            self.cause.put(None)

    def wait(self) -> None:
        while True:
            # On Windows, Ctrl-C cannot break a wait that has no time limit.
            with suppress(queue.Empty):
                if error := self.cause.get(timeout=1):
                    raise error
                return


def play_typed_or_tapped(conversation: Conversation) -> None:
    """Until the host stops listening. The end of the input only leaves the playing to the page."""
    ending = _Ending()
    conversation.watch(ending)

    def type_along() -> None:
        try:
            play_typed(conversation)
        except Exception as error:
            ending.cause.put(error)

    # Python aborts at exit if another thread is still waiting on a buffered standard input.
    sys.stdin = io.TextIOWrapper(io.FileIO(sys.stdin.fileno(), closefd=False))
    threading.Thread(target=type_along, name="keyboard", daemon=True).start()
    ending.wait()
