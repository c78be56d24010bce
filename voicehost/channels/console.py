"""Playing by keyboard, or from a pipe."""

import io
import sys

from voicehost.errors import VoicehostError
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.language.understanding.menu import SILENCE, Heard
from voicehost.runtime.conversation import Conversation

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
