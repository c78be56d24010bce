"""A bed's picture for a grown-up in another room. It takes no tap and no microphone, and shows no words."""

from collections.abc import Mapping
from typing import Any

from voicehost.channels.screen.page import Page, Showing
from voicehost.channels.screen.served import Message, Viewer


class Onlooker(Page):
    def __init__(self, site: str, key: str, words: Mapping[str, Mapping[str, str]]) -> None:
        super().__init__(site, key, words)
        self._greeting |= {"only_looks": True}

    def take(self, viewer: Viewer, said: Any) -> Message:
        return {"taken": False}

    def _message(self, showing: Showing) -> dict[str, Any]:
        return showing.message() | {"heard": "", "refused": None, "lines": [], "choices": [], "wishes": {}}
