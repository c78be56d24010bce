"""One bed's page: it shows each reply, and turns taps into button presses."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta

from voicehost.channels.screen.served import Message, Pulse, Said, Served, Viewer, files_in
from voicehost.dialogue.outlook import Choice
from voicehost.dialogue.reply import Reply
from voicehost.games.registry import games_of_size, installed_games
from voicehost.language.narration.parts import Line
from voicehost.runtime.conversation import Conversation, Turn, Watcher

STATIC = Path(__file__).parent / "static"
BELL = "grown_up"
_NAMES = ("player", "recording")


class Tap(Said):
    number: int
    button: int | str
    """A choice by its index, or a request by its name."""


class Back(Said):
    """The link has been mended, and a game was being played when it broke."""


class Speak(Said):
    """The browser offers its loudspeaker and microphone."""

    form: Literal[2]
    """Of its sound. A page left open from before that changed would be heard as noise."""
    cause: Literal["link", "touch", "wake"]


class About(Said):
    """The device that has lent its sound, as far as its browser tells."""

    kind: Literal["ipad", "iphone", "android_tablet", "android_phone", "computer"]
    id: Annotated[str, Meta(max_length=36)]
    """Random, and the same on the grown-up's page if that is opened there."""
    battery: Annotated[int, Meta(ge=0, le=100)] | None = None
    is_charging: bool = False
    may_sleep: bool = False
    """The page cannot keep its screen on."""


class Voice(NamedTuple):
    """How far the reply has been spoken. A page paces itself when there is no voice to follow."""

    state: Literal["talking", "listening", "absent"]
    part: int = -1


_CALLS_OUT = ("emergency", "nudge.grown_up", "telling")
"""The lines that tell a child to call out, which one who taps may be unable to do."""


class Showing(NamedTuple):
    turn: Turn
    before: Mapping[str, Any]
    """The view that the scenes start from."""

    def message(self) -> dict[str, Any]:
        """Nothing reaches a browser that is not listed here."""
        reply, heard, outlook = self.turn.reply, self.turn.heard, self.turn.reply.outlook
        return {
            "type": "reply",
            "number": self.turn.number,
            "asking": reply.asking,
            "game": reply.game,
            "before": self.before,
            "scenes": reply.scenes,
            "view": reply.view,
            "choices": [_shown(choice) for choice in reply.choices],
            "proposed": reply.proposed,
            "wishes": {name: _shown(choice) for name, choice in _requests(reply).items()},
            "refused": None if reply.is_private else reply.refused,
            "covers": outlook.covers,
            "story": outlook.story,
            "gentle": outlook.is_gentle,
            "winding_down": outlook.is_winding_down,
            # The rules may have set one aside, as gentle play does the bridges.
            "options": {name: on for name, on in outlook.options.items() if reply.view.get(name, on) == on},
            "hint": reply.hint,
            "delivery": reply.delivery,
            "offers_help": reply.help == "checking",
            # Talk around a resting host is none of our business.
            "heard": heard.text if heard and reply.parts and not reply.is_private else "",
            "lines": [] if reply.is_private else _lines(reply),
            "calls_out": any(line.id in _CALLS_OUT for line in reply.lines),
            "parts": len(reply.parts),
        }


class Page(Served, Watcher):
    MAX_MESSAGE_BYTES = 256
    MESSAGES = Pulse | Tap | Back | Speak | About

    def __init__(self, site: str, key: str, words: Mapping[str, Mapping[str, str]]) -> None:
        super().__init__(site, key)
        pictured = {name: g.PICTURE_FOLDER for name, g in installed_games().items() if g.PICTURE_FOLDER}
        folders = {"": STATIC} | {f"games/{name}/": folder for name, folder in pictured.items()}
        self.files = {n: p for prefix, folder in folders.items() for n, p in files_in(folder, prefix).items()}
        self.title = words["screen.page"]["title"]
        self.too_old = words["screen.trouble"]["too_old"]
        self._greeting: dict[str, Any] = {"type": "greeting", "words": words, "pictured": list(pictured)}
        self._greeting["board_games"] = games_of_size(small=False)
        self.showing: Showing | None = None
        self._view: Mapping[str, Any] = {}
        self._spoken: tuple[Turn | None, Voice] = None, Voice("absent")
        self._is_voiced = False

    def show(self, conversation: Conversation, *, voiced: bool) -> None:
        """Before the conversation begins. `voiced` promises word of where the voice has got to."""
        self.conversation, self._is_voiced = conversation, voiced
        conversation.watch(self)

    def voice_of(self, showing: Showing | None) -> Voice:
        turn, voice = self._spoken
        if not (showing and self._is_voiced):
            return Voice("absent")
        return (
            voice if turn is showing.turn else Voice("talking" if showing.turn.reply.parts else "listening")
        )

    def tap(self, number: int, button: int | str) -> bool:
        """False if its question has gone by. The bell rings whatever the question, and asks no game."""
        if self.showing is None or self.is_closed:
            return False
        turn = self.showing.turn
        if button == BELL:
            self.conversation.send(turn.reply.outlook.bell)
            return True
        if number != turn.number:
            return False
        buttons = _requests(turn.reply) if isinstance(button, str) else dict(enumerate(turn.reply.choices))
        choice = next((choice for name, choice in buttons.items() if name == button), None)
        return bool(choice and self.conversation.send(choice.button, turn))

    # The browsers' side

    def take(self, viewer: Viewer, said: Tap | Back | Speak | About) -> Message:
        return {"taken": isinstance(said, Tap) and self.tap(said.number, said.button)}

    def whose_sound(self, viewer: Viewer) -> str | None:
        return None

    async def messages(self, viewer: Viewer) -> AsyncIterator[Message]:
        """Always the newest state, so a slow tablet skips ahead and nothing queues up for it."""
        yield self._greeting | {"viewer": viewer.id}
        sent = None
        while True:
            is_last, showing = self.is_closed, self.showing
            now = {
                "voice": self.voice_of(showing)._asdict(),
                "sound": self.whose_sound(viewer),
                "news": showing and self.conversation.waiting_news,
            }
            if showing and showing is not sent:
                # Working out the buttons takes long enough to hold up the other beds.
                yield await asyncio.to_thread(self._message, showing) | now
                sent = showing
            else:
                yield {"type": "voice", **now}
            if is_last:
                yield {"type": "ended"}
                return
            await viewer.change()

    def _message(self, showing: Showing) -> dict[str, Any]:
        return showing.message()

    # The conversation's side

    def replied(self, turn: Turn) -> None:
        self.showing = Showing(turn, self.showing.before if turn.amends and self.showing else self._view)
        # The table at `resume` is of a game that may not be the next one played.
        self._view = {} if turn.reply.asking == "resume" else turn.reply.view
        self.tell_viewers()

    def has_news(self) -> None:
        self.tell_viewers()

    def closed(self) -> None:
        self.close()

    def speaking(self, turn: Turn, part: int) -> None:
        self._spoken = turn, Voice("talking", part)
        self.tell_viewers()

    def listening(self, turn: Turn) -> None:
        self._spoken = turn, Voice("listening")
        self.tell_viewers()


def _requests(reply: Reply) -> dict[str, Choice]:
    """By the names of their buttons, such as `hint` and `choose bridges 2`. Names go by number."""
    named, outlook = {}, reply.outlook
    for index, request in enumerate((*outlook.requests(), *outlook.books(), *outlook.other_moves())):
        details = [f"{name} {index if name in _NAMES else value}" for name, value in request.slots.items()]
        named[" ".join([request.intent, *details])] = request
    return named


def _lines(reply: Reply) -> list[Message]:
    lines = ((index, part) for index, part in enumerate(reply.parts) if isinstance(part, Line))
    return [
        {"id": line.id, "text": line.text, "picture": line.picture, "part": index} for index, line in lines
    ]


def _shown(choice: Choice) -> Message:
    return {"intent": choice.intent, "slots": choice.slots, "phrase": choice.phrase}
