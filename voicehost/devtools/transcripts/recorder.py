"""Writing a game down, as it is played, as a transcript that replays to the same end."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from voicehost.api import Host
from voicehost.devtools.transcripts.expectations import NOTHING_ELSE_CHANGED, unstated_changes
from voicehost.devtools.transcripts.judge import slip_in
from voicehost.devtools.transcripts.parsing import RECORDED, Entry, parse_line, written
from voicehost.dialogue.events import HostEvent, News, Start, heard_in
from voicehost.dialogue.memory import as_record
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.reply import Reply
from voicehost.dialogue.stack import Dialogue
from voicehost.errors import VoicehostError, report
from voicehost.language.understanding.matcher import MAX_CHARACTERS
from voicehost.language.understanding.menu import UNHEARD
from voicehost.runtime.conversation import Turn, Watcher
from voicehost.storage.saves import encode


class Recorder(Watcher):
    """Watch a conversation with it from before the start."""

    def __init__(self, host: Host, path: Path) -> None:
        self._path, self._prompts = path, host.dialogue.voice.prompts
        self._header = list(_header(host.dialogue, path))
        try:
            if path.is_file() and path.stat().st_size:
                raise VoicehostError(f"{path} already exists; record to a new name, or delete it first.")
            self._file = path.open("wb", buffering=0)
            self._file.truncate()
        except OSError as error:
            raise VoicehostError(
                f"cannot record to {path} ({error.strerror}); choose another file."
            ) from error
        self._reply: Reply | None = None
        self._before_last: tuple[int, Reply | None] = (0, None)
        """The file's length and the reply before the last input, for taking it back."""
        self._embedded: set[str] = set()

    def closed(self) -> None:
        self._file.close()

    def replied(self, turn: Turn) -> None:
        event, reply, is_opening = turn.event, turn.reply, turn.number == 1
        if turn.heard and turn.heard.text and not reply.parts and reply.intent is None:
            # Talk around a resting host is none of our business.
            event = UNHEARD
        if isinstance(event, Start) and not is_opening:
            # The game is over, and the host only listens on.
            self.closed()
        if turn.amends:
            length, self._reply = self._before_last
            self._write([], at=length)
        if reply.is_private:
            # What follows could not be replayed without it.
            self.closed()
        self._write(self._header if is_opening else [""])
        if (saved := turn.opens) and saved.match not in self._embedded:
            self._embedded.add(saved.match)
            self._write([f"@saved {msgspec.json.format(encode(saved), indent=-1).decode()}"])
        self._before_last = (0 if self._file.closed else self._file.tell(), self._reply)
        self._write([*([] if is_opening else [as_line(event)]), *self._outcome(reply)])

    def failed(self, event: HostEvent) -> None:
        if heard_in(event):
            self._write(["", as_line(event), "# The host failed here."])

    def _outcome(self, reply: Reply) -> list[str]:
        asked = Entry(0, "equals", f"asking {written(reply.asking)}")
        claims = [
            asked.text,
            *unstated_changes(self._reply, reply, [asked], self._prompts),
            NOTHING_ELSE_CHANGED,
        ]
        self._reply = reply
        said = [f"# host: {_one_line(reply.said)}"] if reply.said else []
        return [*said, *(f"= {claim}" for claim in claims)]

    def _write(self, rows: list[str], at: int | None = None) -> None:
        if self._file.closed:
            return
        try:
            if at is not None:
                self._file.truncate(self._file.seek(at))
            self._file.write("".join(f"{row}\n" for row in rows).encode(errors="replace"))
        except OSError as error:
            self._file.close()
            report(f"cannot record to {self._path} any more ({error.strerror}); play goes on")


def as_line(event: HostEvent) -> str:
    if isinstance(event, News):
        return f"@news {event.kind}"
    heard = heard_in(event) or UNHEARD
    words = _one_line(heard.text)
    if heard.kind == "silence":
        return "..."
    # The host makes nothing of empty or overlong words.
    if not words or len(heard.text) > MAX_CHARACTERS:
        return "@unheard"
    if heard.kind == "unsure":
        return f"@unsure {words}"
    bare = Entry(0, "say", words)
    return words if parse_line(words) == bare and not slip_in(bare) else f"@say {words}"


def _one_line(text: str) -> str:
    """What is dropped here only parts words, as a space does."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def _header(dialogue: Dialogue, path: Path) -> Iterator[str]:
    lobby, prompts = Lobby.of(dialogue), dialogue.voice.prompts
    plan, manner = lobby.plan, dialogue.voice.manner
    values = {
        "game": plan.game,
        "players": plan.players or None,
        "first": plan.first,
        **plan.options,
        "seed": lobby.chance.seed,
        "prompts": prompts.overrides and _seen_from(path, prompts.overrides),
        "notify": None if dialogue.contacts.notify else "off",
        "emergency-number": dialogue.contacts.emergency_number,
        **{name: value for name in ("speed", "volume") if (value := getattr(manner, name)) != 1},
    }
    yield f"{RECORDED} Run it again with `voicehost replay FILE`."
    yield from (f"@{name} {written(value)}" for name, value in values.items() if value is not None)
    yield from (
        f"@{name}"
        for name, is_on in (
            ("gentle", manner.gentle),
            ("own-box", plan.own_box),
        )
        if is_on
    )
    if not dialogue.meaning:
        yield "@meaning off"
    if dialogue.keeps_memory:
        yield f"@memory {msgspec.json.encode(as_record(dialogue.memory)).decode()}"


def _seen_from(file: Path, folder: Path) -> Path:
    """Relative where the two can be handed on together."""
    here, folder = file.absolute().parent, folder.absolute()
    return folder.relative_to(here) if folder.is_relative_to(here) else folder
