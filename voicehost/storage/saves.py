"""Saved games: their format, which docs/config.md describes, and their folder."""

import os
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated

import msgspec

from voicehost.dialogue.effects import Delete, Effect, Hold, Save, SavedGame
from voicehost.dialogue.plan import checked_plan
from voicehost.dialogue.voice import Manner
from voicehost.errors import VoicehostError, report
from voicehost.games import engine
from voicehost.games.faults import BrokenGame
from voicehost.games.registry import AnyGame, blaming_plug_ins, broken_games, find_game, installed_games
from voicehost.storage.whole_files import LockedFolder, set_aside
from voicehost.text_files import read_text

VERSION = 1
_PUT_ASIDE = re.compile(rb'\{\s*"version": *1,\s*"put_aside": *true')
"""How `encode` begins such a file."""


class UnreadableSave(ValueError):
    """The message finishes the sentence "This save cannot be opened: …"."""


class _Header(msgspec.Struct):
    version: Annotated[int, msgspec.Meta(ge=1)]


class _File(engine.Record, kw_only=True):
    manner: Manner
    put_aside: bool


def encode(saved: SavedGame) -> bytes:
    record = msgspec.structs.asdict(engine.record(saved.game))
    content = {"version": VERSION, "put_aside": saved.put_aside, "manner": saved.manner, **record}
    return msgspec.json.format(msgspec.json.encode(content), indent=1) + b"\n"


def decode(match: str, text: str, *, any_script: bool = False) -> SavedGame:
    """Raises `BrokenGame` where the fault may be a plug-in's, and not the save's.

    `any_script` is for a transcript, whose scripted dice may run on into another game.
    """
    try:
        version = msgspec.json.decode(text, type=_Header).version
        if version <= VERSION:
            file = msgspec.json.decode(text, type=_File)
            return SavedGame(match, _restored(file, any_script), file.manner, file.put_aside)
    except BrokenGame:
        raise
    except (ValueError, msgspec.MsgspecError, VoicehostError, RecursionError) as error:
        raise UnreadableSave(f"it is damaged ({str(error).rstrip('.')})") from error
    raise UnreadableSave(f"a newer voicehost wrote it (format {version}), so upgrade to play it")


def _restored(file: _File, any_script: bool) -> AnyGame:
    if file.game not in installed_games() and broken_games():
        # A game that does not load cannot say what its id is.
        raise next(iter(broken_games().values()))
    rules = find_game(file.game)
    checked_plan(file.game, file.seats.names, None, {}, False)
    for stream, faces in rules.CHANCE.items():
        to_come = file.chance.scripts.get(stream, [])[file.chance.drawn.get(stream, 0) :]
        if not (any_script or set(to_come) <= set(map(str, faces))):
            raise ValueError(f"its {stream} are not this game's")
    try:
        return engine.restore(rules, file)
    except ValueError:
        raise
    except Exception:
        with blaming_plug_ins(file.game):
            raise


class SaveStore:
    """One file a game, locked by the process that is playing it.

    No failure here ends a game: the grown-up is told, and play goes on.
    """

    def __init__(self, folder: Path, warn: Callable[[str], None] = report) -> None:
        self._folder, self._files = folder, LockedFolder(folder)
        self._warn = warn
        self._unwritten: dict[str, SavedGame] = {}
        self._failing = False

    def new_name(self) -> str:
        """For a host to start its games' names with."""
        return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}"

    def unfinished(self, *, put_aside: bool = False) -> Iterator[SavedGame]:
        """The games that nobody else is playing, latest first. The last one taken is ours until a `Hold`."""
        try:
            files = [each for each in os.scandir(self._folder) if each.name.endswith(".json")]
        except OSError as error:
            if self._folder.is_dir():
                self._warn(f"cannot look for saved games in {self._folder} ({error.strerror}).")
            return
        wanted = [Path(each) for each in files if put_aside or not _is_put_aside(each.path)]
        for path in sorted(wanted, key=_changed_at, reverse=True):
            was_ours = path.stem in self._files.held
            if saved := self._open(path):
                yield saved
            # Each lock takes a file descriptor, so those that are passed over must not pile up.
            if not was_ours:
                self._files.release(path.stem)

    def _open(self, path: Path) -> SavedGame | None:
        try:
            is_ours = self._files.lock(path.stem) and path.exists()
            return decode(path.stem, read_text(path)) if is_ours else None
        except BrokenGame as fault:
            self._warn(f"the saved game {path} is left as it is, since {fault}")
            return None
        except (UnreadableSave, VoicehostError, OSError) as error:
            failure = error if isinstance(error, OSError) else error.__cause__
            if isinstance(failure, OSError):
                self._warn(f"cannot open the saved game {path} ({failure.strerror}); it is left as it is.")
            else:
                reason = str(error).rstrip(".")
                self._warn(f"a saved game cannot be opened: {reason}; it is kept as {set_aside(path)}.")
            return None

    def carry_out(self, effects: Iterable[Effect]) -> None:
        """Whatever could not be written before is tried again."""
        for effect in effects:
            match effect:
                case Save(saved):
                    self._unwritten[saved.match] = saved
                case Delete(match):
                    self._unwritten.pop(match, None)
                    self._remove(match)
                case Hold(match):
                    self._unwritten = {name: s for name, s in self._unwritten.items() if not self._write(s)}
                    self._hold(match)

    def _write(self, saved: SavedGame) -> bool:
        """False if it should be tried again."""
        try:
            self._files.write(saved.match, encode(saved))
            self._failing = False
        except OSError as error:
            if not self._failing:
                self._warn(
                    f"cannot save the game in {self._folder} ({error.strerror or error}); play goes on, "
                    "and it will be saved when the folder can be written again."
                )
            self._failing = True
        return not self._failing

    def _remove(self, match: str) -> None:
        self._files.remove(match)

    def _hold(self, keep: str | None) -> None:
        if keep and keep not in self._files.held and self._files.path(keep).exists():
            with suppress(OSError):
                self._files.lock(keep)
        for match in self._files.held.keys() - {keep, *self._unwritten}:
            self._files.release(match)


def _is_put_aside(path: str) -> bool:
    """From its first bytes alone, since years of such games may be waiting."""
    try:
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123
            return _PUT_ASIDE.match(file.read(64)) is not None
    except OSError:
        return False


def _changed_at(path: Path) -> int:
    try:
        return path.stat().st_mtime_ns
    except OSError:
        return 0


class MemorySaveStore(SaveStore):
    """For the developer tools: no disk, but games still pass through the real save format."""

    def __init__(self) -> None:
        super().__init__(Path())
        self.files: dict[str, str] = {}
        self._names = count()

    def new_name(self) -> str:
        return f"host-{next(self._names)}"

    def unfinished(self, *, put_aside: bool = False) -> Iterator[SavedGame]:
        return (decode(match, text, any_script=True) for match, text in reversed(list(self.files.items())))

    def _write(self, saved: SavedGame) -> bool:
        self._remove(saved.match)
        self.files[saved.match] = encode(saved).decode()
        return True

    def _remove(self, match: str) -> None:
        self.files.pop(match, None)

    def _hold(self, keep: str | None) -> None:
        pass
