"""The real host, given a family's prompts in which every reply is the same. Timing is then exact."""

import json
import tempfile
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from unittest.mock import patch

from voicehost import Host
from voicehost.dialogue import stack
from voicehost.dialogue.modes import confirm

NEWS = "A juicy pear has fallen off the tree."
QUESTION = "Shall we give it away, or keep it?"
_FOLDERS = tempfile.TemporaryDirectory()


@cache
def _folder_with(lines):
    """The same for the same words, so that the prompts are loaded and their grammar is built once."""
    folder = Path(tempfile.mkdtemp(dir=_FOLDERS.name))
    (folder / "lines.yaml").write_text(lines)
    return folder


def choosing_host(news=NEWS, question=QUESTION, sound="", goodbye="Goodbye, sleep well."):
    """Mia has an apple to keep or give, and after each answer the host rolls her another."""
    lines = {
        **{key: {"say": [news], "sound": sound} for key in ("hello", "nudge", "missed", "hedgehog.picked")},
        **dict.fromkeys(("hedgehog.ask.keep_or_give", "did_you_say"), question),
        **{f"hedgehog.{event}": {"say": [], "sound": ""} for event in ("rolled", "kept", "gave")},
        "goodbye": goodbye,
        "microphone.lost": "Some news about my ears.",
        "microphone.back": "More news about my ears.",
    }
    folder = _folder_with(json.dumps({"lines": lines}))
    rolls = {"dice": ["apple", "pear"] * 16}
    host = Host("hedgehog", players=["Mia"], options={"variant": "helper"}, chance=rolls, prompts=folder)
    assert host.say("you always roll").asking == "keep_or_give"
    return host


@contextmanager
def silence_after(seconds):
    """The host waits this long for each answer, and never tires of asking."""
    with (
        patch.object(stack, "_TIMEOUT", seconds),
        patch.multiple(confirm, SILENCES_TO_GOODNIGHT=1000, MOST_ASKS=1000),
    ):
        yield


def choosing_menu():
    return Host("hedgehog", players=["Mia"], chance={"dice": ["apple"]}).say("roll").menu
