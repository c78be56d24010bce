"""A transcript's `@` lines made sense of: how each host starts, and what happens to it."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from voicehost.devtools.transcripts.parsing import Entry, LineError, Transcript, items
from voicehost.devtools.vocabulary import advice, quoted
from voicehost.dialogue.contacts import checked_contacts
from voicehost.dialogue.events import NEWS
from voicehost.dialogue.memory import as_record
from voicehost.dialogue.plan import checked_plan
from voicehost.dialogue.voice import SPEEDS, VOLUMES
from voicehost.errors import VoicehostError
from voicehost.games.registry import broken_games, find_game, installed_games
from voicehost.language.loading import load_prompts

OPENS, CLOSES = "means", "end"
INPUTS = ("say", "unsure", "unheard", "audio", "news")
_SETTINGS = (
    "game",
    "players",
    "first",
    "gentle",
    "own-box",
    "seed",
    "prompts",
    "speed",
    "volume",
    "meaning",
    "memory",
    "notify",
    "emergency-number",
)
_BARE = ("unheard", "restart", CLOSES)
_OURS = frozenset({*_SETTINGS, *INPUTS, *_BARE, "saved", OPENS})
"""A game's option or stream may have one of these names. Its lines are told apart by their values."""
_SWITCHES = {"gentle": "gentle", "own-box": "own_box", "meaning": "meaning", "notify": "notify"}
_ON, _OFF = ("", "on", "yes", "true"), ("off", "no", "false")
_RANGES = {"speed": SPEEDS, "volume": VOLUMES}


@dataclass
class Sitting:
    """One run of the host: from the top of the file or a `@restart`, to the next."""

    line: int
    settings: dict[str, Any]
    """The arguments of `Host`."""
    saves: list[Entry] = field(default_factory=list)
    """`@saved` lines that are in place before the host starts."""
    entries: list[Entry] = field(default_factory=list)


def option_names() -> dict[str, str]:
    return {_spelt(name): name for rules in installed_games().values() for name in rules.OPTIONS}


def stream_names() -> dict[str, str]:
    return {_spelt(name): name for rules in installed_games().values() for name in rules.CHANCE}


def _spelt(name: str) -> str:
    spelt = name.casefold().replace("_", "-")
    # No entry is read with a capital, so this sets the game's apart.
    return spelt.capitalize() if spelt in _OURS else spelt


def _claimed_by_a_game(entry: Entry) -> Entry:
    if entry.name not in _OURS or not entry.text:
        return entry
    tables = (table for rules in installed_games().values() for table in (rules.OPTIONS, rules.CHANCE))
    values = {
        str(each)
        for table in tables
        for name in table
        if name.casefold() == entry.name
        for each in table[name]
    }
    return entry._replace(name=_spelt(entry.name)) if values and values.issuperset(faces(entry)) else entry


def is_input(entry: Entry) -> bool:
    return entry.kind in ("say", "silence") or entry.name in INPUTS


def faces(entry: Entry) -> list[str]:
    return entry.text.casefold().replace(",", " ").split()


def sittings(transcript: Transcript, prompts: Path | None = None, meaning: bool = True) -> list[Sitting]:
    groups: list[tuple[int, list[Entry]]] = [(0, [])]
    known = {*_OURS, *option_names(), *stream_names()}
    claimed = list(map(_claimed_by_a_game, transcript.entries))
    for entry in claimed:
        if entry.kind == "directive":
            _check_shape(entry, known)
        if entry.name == "restart":
            groups.append((entry.line, []))
        else:
            groups[-1][1].append(entry)
    _check_tables(claimed)
    scripts: dict[str, list[str]] = {}
    lasting = {"seed": 0, "prompts": prompts, "chance": scripts, "meaning": meaning}
    found = []
    for line, entries in groups:
        found.append(_sitting(Sitting(line, {**lasting, "options": {}}), entries, transcript.path.parent))
        lasting = {name: found[-1].settings[name] for name in lasting}
    return found


def _check_shape(entry: Entry, known: set[str]) -> None:
    name = f"@{entry.name}"
    if entry.name not in known:
        hint = advice(name, (f"@{other}" for other in known))
        raise LineError(entry.line, f"there is no setting {quoted(name)}; {hint}")
    if entry.name in _BARE and entry.text:
        raise LineError(entry.line, f"{name} takes no value; put it on a line by itself.")
    if entry.name == "news" and entry.text not in NEWS:
        raise LineError(entry.line, f"there is no news {quoted(entry.text)}; {advice(entry.text, NEWS)}")
    if not entry.text and entry.name not in (*_BARE, *_SWITCHES, "memory"):
        raise LineError(entry.line, f"{name} needs a value; write one after it.")


def _check_tables(entries: Iterable[Entry]) -> None:
    heading, rows, has_just_closed = None, 0, False
    for entry in entries:
        if has_just_closed and entry.kind in ("equals", "contains", "lacks"):
            raise LineError(entry.line, "a table plays nothing, so this is about no row of it; move it up.")
        has_just_closed = entry.name == CLOSES
        if heading is None:
            if entry.name == CLOSES:
                raise LineError(entry.line, "there is no table to end; start one with @means.")
            heading, rows = entry if entry.name == OPENS else None, 0
        elif entry.kind == "say" or entry.name == "say":
            rows += 1
        elif entry.name != CLOSES:
            raise LineError(
                entry.line, f"the table from line {heading.line} holds only words; put @end above."
            )
        elif not rows:
            raise LineError(heading.line, "this table is empty; write a wording on each line below it.")
        else:
            heading = None
    if heading:
        raise LineError(heading.line, "this table has no end; put @end after its last wording.")


def _sitting(sitting: Sitting, entries: list[Entry], folder: Path) -> Sitting:
    options, streams = option_names(), stream_names()
    begins = next((entry.line for entry in entries if is_input(entry)), float("inf"))
    given: dict[str, Entry] = {}
    for entry in entries:
        if entry.name in _SETTINGS or entry.name in options:
            if entry.line > begins:
                problem = f"@{entry.name} comes too late, since play began at line {begins}"
                raise LineError(entry.line, f"{problem}; move it up, or put @restart before it.")
            if (earlier := given.setdefault(entry.name, entry)) is not entry:
                raise LineError(entry.line, f"@{entry.name} was set at line {earlier.line}; keep only one.")
        elif entry.name == "saved" and entry.line < begins:
            sitting.saves.append(entry)
        else:
            sitting.entries.append(entry)
    game = None
    # Each is checked against those before it, which puts the blame on the right line.
    for name in filter(given.__contains__, ("game", *options, *_SETTINGS[1:])):
        try:
            _apply(sitting, given[name], folder)
            chosen = sitting.settings
            game = checked_plan(
                chosen.get("game"), chosen.get("players", ()), chosen.get("first"), chosen["options"], False
            ).game
        except VoicehostError as error:
            raise LineError(given[name].line, error) from None
    for entry in sitting.entries:
        if entry.name in streams:
            # Further down, the children may have changed games.
            values = _checked_faces(entry, streams[entry.name], game if entry.line < begins else None)
            sitting.settings["chance"].setdefault(streams[entry.name], []).extend(values)
    return sitting


def _apply(sitting: Sitting, entry: Entry, folder: Path) -> None:
    name, text, settings = entry.name, entry.text, sitting.settings
    games = installed_games()
    if name == "game":
        settings[name] = find_game(_one_of(text, [*games, *broken_games()], "game")).ID
    elif name == "players":
        settings[name] = items(text)
    elif name == "first":
        unquoted = items(text)
        is_as_written = len(unquoted) != 1 or text in settings.get("players", ())
        settings[name] = text if is_as_written else unquoted[0]
    elif name in _SWITCHES:
        settings[_SWITCHES[name]] = _one_of(text, ["", *_ON, *_OFF], f"@{name} value") in _ON
    elif name == "seed":
        settings[name] = _number(entry, r"-?\d{1,1000}", int, "a whole number")
    elif name in _RANGES:
        least, most = _RANGES[name]
        settings[name] = _number(entry, r"\d*\.?\d{1,20}", float, f"a number from {least} to {most}")
        if not least <= settings[name] <= most:
            raise VoicehostError(f"@{name} is out of range; write a number from {least} to {most}.")
    elif name == "emergency-number":
        settings["emergency_number"] = checked_contacts(True, text).emergency_number
    elif name == "memory":
        # File locks are slow to import, and few transcripts have a record.
        from voicehost.storage.family_record import decode

        settings[name] = as_record(decode(text or "{}"))
    elif name == "prompts":
        settings[name] = folder / text
        load_prompts(settings[name])
    else:
        option = option_names()[name]
        values = [str(value) for rules in games.values() for value in rules.OPTIONS.get(option, ())]
        settings["options"][option] = _one_of(text, values, name)


def _one_of(text: str, values: list[str], what: str) -> str:
    if text.casefold() not in values:
        raise VoicehostError(f"there is no {what} {quoted(text)}; {advice(text, filter(None, values))}")
    return text.casefold()


def _number(entry: Entry, pattern: str, kind: Callable[[str], float], wanted: str) -> float:
    if len(entry.text) > 1001 or not re.fullmatch(pattern, entry.text):
        raise VoicehostError(f"@{entry.name} cannot be {quoted(entry.text)}; write {wanted}.")
    return kind(entry.text)


def _checked_faces(entry: Entry, stream: str, game: str | None) -> list[str]:
    games = [rules for rules in installed_games().values() if game in (None, rules.ID)]
    possible = {str(face).casefold(): str(face) for rules in games for face in rules.CHANCE.get(stream, ())}
    if not possible:
        raise LineError(entry.line, f"{game} has no {stream}; take this line out.")
    for face in faces(entry):
        if face not in possible:
            raise LineError(entry.line, f"the {stream} have no face {quoted(face)}; {advice(face, possible)}")
    return [possible[face] for face in faces(entry)]
