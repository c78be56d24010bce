"""The one value that every channel is driven by."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from voicehost.dialogue.effects import Effect
from voicehost.dialogue.events import Button, heard_in
from voicehost.dialogue.help import ALERT, CHECK, URGENCY
from voicehost.dialogue.outlook import Choice, Outlook
from voicehost.dialogue.stack import Scene
from voicehost.games.flow import Step
from voicehost.games.game import Move
from voicehost.language.narration.parts import Line, Part
from voicehost.language.understanding.menu import Menu


@dataclass(frozen=True)
class Hint:
    event: str
    details: Mapping[str, Any]
    move: Move
    """What the host would do."""


@dataclass(frozen=True)
class Reply:
    """What the host says after one input, and what it listens for next."""

    asking: str | None
    """The open question; None when the host has stopped listening for all but a call for help."""
    facts: Mapping[str, Any]
    intent: str | None
    """What the input was understood as; None when it was not."""
    slots: Mapping[str, Any]
    # The rest is for the runtime and the channels, and is not public.
    parts: tuple[Part, ...] = field(repr=False)
    outlook: Outlook = field(repr=False, compare=False)
    hint: Hint | None = field(repr=False)
    proposed: Move | None = field(repr=False)
    """What a yes would do, when the question is `confirm`."""
    refused: Move | None = field(repr=False)
    """What was asked for, and cannot be done."""
    timeout: float | None = field(repr=False)
    """Seconds of quiet after which the channel sends silence; None to wait for ever."""
    help: str = field(repr=False)
    """The state of the machine for calls."""
    delivery: str = field(repr=False)
    """The latest news of the message to a grown-up."""
    is_private: bool = field(repr=False)
    """Neither this reply nor the words that led to it may be written down."""
    cares: tuple[Move, ...] = field(repr=False)
    """The aches, feelings and needs that it answers."""
    is_playing: bool = field(repr=False)
    """This counts towards the time limit."""
    is_asleep: bool = field(repr=False)
    """It dozes after a goodnight or a lullaby. Whether the child sleeps, it cannot tell."""
    game: str | None = field(repr=False)
    view: Mapping[str, Any] = field(repr=False)
    """All that a player at the table could see. At `resume`, it is of the game that is waiting."""
    scenes: tuple[Scene, ...] = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    """The rows of the host's and the game's tables that were taken."""
    effects: tuple[Effect, ...] = field(repr=False)
    amends: bool = field(repr=False)
    """It replaces the last reply."""

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(part for part in self.parts if isinstance(part, Line))

    @property
    def said(self) -> str:
        """Everything spoken, as one text."""
        return " ".join(line.text for line in self.lines)

    @property
    def is_awake(self) -> bool:
        return self.asking not in (None, "dozing")

    @property
    def is_in_a_game(self) -> bool:
        return self.is_awake and self.facts.get("outcome") == "playing"

    @property
    def menu(self) -> Menu:
        return self.outlook.menu

    @property
    def choices(self) -> Sequence[Choice]:
        """The answers to the open question."""
        return self.outlook.choices()

    def call_in(self, event: object) -> Button | None:
        """The call for help that an event makes at this question, in a form that is a call at any other."""
        if isinstance(event, Button):
            return event if event.move.intent in URGENCY else None
        if not (heard := heard_in(event)) or not heard.text or not (call := self.outlook.call_in(heard.text)):
            return None
        is_sure = heard.kind == "words" or self.help != "idle" or call.move.intent != ALERT.intent
        return call if is_sure else Button(Move(CHECK.intent, call.move.slots), call.words)
