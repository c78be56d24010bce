"""Playing by keyboard and by tapping at once."""

import io
import queue
import sys
import threading
from contextlib import suppress

from voicehost.channels.console import play_typed
from voicehost.runtime.conversation import Conversation
from voicehost.runtime.watcher import Turn, Watcher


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
