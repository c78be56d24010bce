"""Playing a transcript to a host, and noting what came of it."""

from collections import Counter
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from voicehost.api import Host
from voicehost.devtools.transcripts.directives import (
    CLOSES,
    OPENS,
    Sitting,
    faces,
    is_input,
    sittings,
    stream_names,
)
from voicehost.devtools.transcripts.expectations import Table
from voicehost.devtools.transcripts.inputs import TypedInput
from voicehost.devtools.transcripts.judge import Judge, Result, Turn
from voicehost.devtools.transcripts.parsing import Entry, LineError, Transcript, read_transcript
from voicehost.dialogue.events import News
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.reply import Reply
from voicehost.errors import VoicehostError
from voicehost.games import engine
from voicehost.games.chance import Chance
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard
from voicehost.runtime.conversation import Conversation
from voicehost.storage.saves import MemorySaveStore, UnreadableSave, decode

OnTurn = Callable[[Turn], None] | None


def replay_file(
    path: Path,
    prompts: Path | None = None,
    on_turn: OnTurn = None,
    inputs: TypedInput | None = None,
    meaning: bool = True,
) -> Result:
    try:
        transcript = read_transcript(path)
    except VoicehostError as error:
        return Result(path, error=error)
    return replay(transcript, prompts, on_turn, inputs, meaning)


def replay(
    transcript: Transcript,
    prompts: Path | None = None,
    on_turn: OnTurn = None,
    inputs: TypedInput | None = None,
    meaning: bool = True,
) -> Result:
    run = _Run(transcript, on_turn, inputs)
    try:
        for sitting in sittings(transcript, prompts, meaning):
            run.sit(sitting)
    except LineError as error:
        run.result.error = error.in_file(transcript.path)
    return run.judge.verdict()


class _Run:
    def __init__(self, transcript: Transcript, on_turn: OnTurn, inputs: TypedInput | None) -> None:
        self.judge = Judge(transcript)
        self.result = self.judge.result
        self._on_turn = on_turn or (lambda turn: None)
        self._inputs = inputs or TypedInput()
        uses_saves = any(entry.name in ("restart", "saved") for entry in transcript.entries)
        # Recorded play had saves, so a game that it left can be asked for again.
        self._saves = MemorySaveStore() if uses_saves or transcript.is_recording else None
        self._scripted: Counter[str] = Counter()
        self._drawn: dict[str, int] = {}
        self._memory: dict[str, Any] | None = None
        self._table: Table | None = None

    def sit(self, sitting: Sitting) -> None:
        line = sitting.line
        try:
            host = Host(**{"memory": self._memory, **sitting.settings})
            Lobby.of(host.dialogue).chance.drawn = dict(self._drawn)
            for entry in sitting.saves:
                self._add_save(entry)
            conversation = Conversation(lambda: host, self._saves)
            opening = Turn(line, None, conversation.reply)
            self.judge.begin(opening, host.dialogue.voice.prompts)
            self._on_turn(opening)
            has_begun = False
            for entry in sitting.entries:
                line = entry.line
                has_begun |= is_input(entry)
                self._follow(conversation, entry, has_begun)
        except VoicehostError as error:
            raise LineError(max(line, 1), error) from None
        self.judge.end()
        self._drawn, self._memory = _chance_of(host).drawn, host.memory

    def _follow(self, conversation: Conversation, entry: Entry, has_begun: bool) -> None:
        host = conversation.host
        if is_input(entry):
            self._play(conversation, entry)
        elif entry.kind != "directive":
            self.judge.check(entry)
        elif entry.name in (OPENS, CLOSES):
            self._table = Table(entry, host.dialogue.voice.prompts) if entry.name == OPENS else None
        elif entry.name == "saved":
            self._add_save(entry)
        else:
            self._reach_script(entry, _chance_of(host).drawn if has_begun else self._drawn)

    def _play(self, conversation: Conversation, entry: Entry) -> None:
        host, last = conversation.host, self.judge.last_reply
        heard = self._hear(entry, last)
        if self._table and heard:
            # A host replaces its dialogue, and never changes it, so a copy can go its own way.
            reply = copy(host).handle(heard) or _lull(last)
            self.judge.check_row(self._table, entry, Turn(entry.line, heard, reply))
            return
        answered = heard and conversation.send(heard)
        turn = Turn(entry.line, heard or Heard.words(""), answered.reply if answered else _lull(last))
        self.judge.note(turn)
        self._on_turn(turn)

    def _hear(self, entry: Entry, asked: Reply) -> Heard | News | None:
        path = self.result.path
        if entry.kind == "silence":
            return SILENCE
        if entry.name == "unheard":
            return UNHEARD
        if entry.name == "news":
            return News(cast(Any, entry.text))
        if entry.name == "unsure":
            return Heard.unsure(entry.text)
        if entry.name == "audio":
            return self._inputs.recording(path.parent / entry.text, asked.menu)
        return self._inputs.spoken(path, entry.line, entry.text, asked)

    def _reach_script(self, entry: Entry, drawn: dict[str, int]) -> None:
        """A file's `@dice` lines make one script, so a late one must not land on rolls that are past."""
        stream = stream_names()[entry.name]
        if drawn.get(stream, 0) > self._scripted[stream]:
            unscripted = drawn[stream] - self._scripted[stream]
            raise VoicehostError(f"{unscripted} earlier {stream} had no script; script those further up.")
        self._scripted[stream] += len(faces(entry))

    def _add_save(self, entry: Entry) -> None:
        try:
            decode("", entry.text, any_script=True)
        except UnreadableSave as error:
            raise LineError(entry.line, f"this saved game cannot be opened: {error}.") from None
        assert self._saves is not None
        self._saves.files[f"line-{entry.line}"] = entry.text


def _chance_of(host: Host) -> Chance:
    game = host.dialogue.game
    return engine.chance_of(game) if game else Lobby.of(host.dialogue).chance


def _lull(last: Reply) -> Reply:
    """After a mere noise the host says nothing, and goes on waiting."""
    return replace(last, intent=None, slots={}, parts=(), scenes=(), steps=(), effects=())
