"""What a conversation publishes, and how captions, pictures, recordings and the voice follow it."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicehost.dialogue.events import HostEvent, heard_in
from voicehost.dialogue.reply import Reply
from voicehost.dialogue.saved_game import SavedGame
from voicehost.language.narration.parts import Line
from voicehost.language.understanding.menu import Heard


@dataclass(frozen=True, eq=False)
class Turn:
    number: int
    event: HostEvent
    reply: Reply

    @property
    def heard(self) -> Heard | None:
        """None when the host spoke unasked."""
        return heard_in(self.event)


class Watcher:
    """Override what you need. Calls come from the conversation's owner or its voice, and must not wait."""

    def replied(self, turn: Turn) -> None:
        """The host has a new reply."""

    def retracted(self) -> None:
        """The latest input is withdrawn. Its replacement comes next."""

    def opened(self, saved: SavedGame) -> None:
        """The coming reply takes up, or offers, a game that an earlier host saved."""

    def failed(self, event: HostEvent) -> None:
        """This made the host raise an error."""

    def announced(self, lines: Sequence[Line]) -> None:
        """The voice has news that is in no reply, such as a lost microphone."""

    def has_news(self) -> None:
        """`Conversation.waiting_news` has changed."""

    def speaking(self, turn: Turn, part: int) -> None:
        """A voice has begun this part of the reply."""

    def listening(self, turn: Turn) -> None:
        """The reply has been spoken, or was cut short."""

    def closed(self) -> None:
        """The conversation is over for good."""
