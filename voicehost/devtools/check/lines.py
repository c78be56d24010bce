"""Lines that are missing or unused, and wordings that could not be spoken."""

import ast
import inspect
import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import NamedTuple

from voicehost.devtools.check.problems import PatientPrompts, Problems
from voicehost.devtools.check.rehearsal import Notes
from voicehost.devtools.vocabulary import advice, without_game
from voicehost.dialogue.lines import LINES, OPTIONAL
from voicehost.dialogue.requests import ANSWERS, INTENTS
from voicehost.games.registry import AnyGame, installed_games
from voicehost.language.line_entries import MOODS, PLACEHOLDER, LineEntry
from voicehost.language.loading import shipped_folders

_USUAL_TAGS = ("say", "first", "gentle", "alone", "teddy", "short", "full")


class LineChecker:
    """Declarations name every line that can be told; a rehearsal shows what really comes with each."""

    def __init__(self, prompts: PatientPrompts, notes: Notes, problems: Problems, folder: Path) -> None:
        self._lines, self._prompts = prompts.lines, prompts
        self._notes, self._problems, self._folder = notes, problems, folder
        self._games = installed_games()
        self._followers = prompts.followers
        topics = {f"talk.{each.label.topic}" for each in prompts.examples}
        topics |= {f"talk.{cue}" for cue in prompts.lists.get("cue", {})}
        topics |= {key for key in prompts.lines if key.startswith("talk.meaning.")}
        topics |= {key for key in prompts.lines if re.sub(r"(\.next)+$", "", key) in topics}
        self._answers_and_stories = topics.union(*(story.lines for story in prompts.stories.values()))
        self._declared = {game: self._declared_by(game) for game in (None, *self._games)}
        self._sayable = {game: self._sayable_by(game) for game in self._declared}
        words = prompts.words
        self._forms = {*map(without_game, words), *(form for forms in words.values() for form in forms)}

    def check(self) -> None:
        for key in self._missing():
            kin = (other for other in self._lines if _owner(other) == _owner(key))
            files = [self._lines[other].file for other in kin if _owner(key) or other in LINES]
            likely = max(files, key=files.count, default=self._folder)
            self._problems.add(likely, key, "this line is missing; add it under `lines`.")
        for key, entry in self._lines.items():
            for fault in (self._if_unused, self._bad_tags, self._bad_placeholders, self._bad_extras):
                for problem in fault(key, entry):
                    self._problems.add(entry.file, key, problem)

    def _missing(self) -> Iterator[str]:
        met = {(game, name) for game, name in self._notes.missing if name not in self._followers}
        lacking = met | {
            (game, name)
            for game, rules in self._games.items()
            for name in (*LINES, *_told_by(rules))
            if not self._exists(game, name)
        }
        for game, name in lacking:
            is_common = game is None or all((other, name) in lacking for other in self._games)
            yield name if is_common else f"{game}.{name}"

    def _exists(self, game: str | None, name: str) -> bool:
        games = [game] if game else self._games
        return name in self._lines or any(f"{other}.{name}" in self._lines for other in games)

    def _declared_by(self, game: str | None) -> Mapping[str, Sequence[str]]:
        own = (rules.TELLS or {} for rules in self._owners(game))
        return {name: details for table in (LINES, *own) for name, details in table.items()}

    def _owners(self, game: str | None) -> list[type[AnyGame]]:
        return [rules for name, rules in self._games.items() if game in (None, name)]

    def _given(self, key: str) -> set[str]:
        """Empty if nothing is known of the line."""
        declared = self._declared[_owner(key)].get(without_game(key))
        always = () if declared is None else ("player", *self._prompts.remember, *declared)
        return self._notes.details.get(key) or set(always)

    def _sayable_by(self, game: str | None) -> set[str]:
        """The names that a line of this game, or a common one, can have."""
        declared = self._declared[game]
        asked = (without_game(each) for each in (*declared, *self._lines))
        questions = [*ANSWERS, *(each.removeprefix("ask.") for each in asked if each.startswith("ask."))]
        intents = [*INTENTS, *(step.trigger for rules in self._owners(game) for step in rules.FLOW.steps)]
        return {
            *declared,
            *OPTIONAL,
            *(f"help.{each}" for each in questions),
            *(f"{kind}.{each}" for kind in ("shall", "after") for each in intents),
            *self._answers_and_stories,
        }

    def _if_unused(self, key: str, entry: LineEntry) -> Iterator[str]:
        name, owners = without_game(key), self._owners(_owner(key))
        if name in self._sayable[_owner(key)] or {key, name} & self._followers:
            return
        if undeclared := [rules for rules in owners if rules.TELLS is None and _is_plugged_in(entry)]:
            if key not in self._notes.details and not any(_may_tell(rules, name) for rules in undeclared):
                yield "nothing ever says this line; mend its name, delete it, or list it in the game's TELLS."
            return
        place = "the game's TELLS" if _owner(key) else "voicehost/dialogue/lines.py"
        if key in self._notes.details:
            yield f"this line is said but not declared; add it to {place}."
        else:
            yield f"nothing ever says this line; mend its name, delete it, or declare it in {place}."

    def _bad_tags(self, key: str, entry: LineEntry) -> Iterator[str]:
        likely = {*_USUAL_TAGS, *self._given(key), *self._declared[_owner(key)].get(without_game(key), ())}
        owners = self._owners(_owner(key))
        options = (
            str(each)
            for rules in owners
            for name, values in rules.OPTIONS.items()
            for each in (name, *values)
        )
        known = likely.union(
            MOODS,
            self._notes.symbols,
            options,
            *self._prompts.lists.values(),
            map(without_game, self._prompts.words),
        )
        # The values that a detail can take are learnt only where the rehearsal came.
        is_known = key in self._notes.details and without_game(key) in self._declared[_owner(key)]
        for tag in {tag for tags, _ in entry.variants for tag in tags if not tag.isdecimal()} - known:
            if is_known or get_close_matches(tag, known, cutoff=0.8):
                yield f"the wordings under {tag!r} are never chosen; {advice(tag, likely)}"

    def _bad_placeholders(self, key: str, entry: LineEntry) -> Iterator[str]:
        if not (given := self._given(key)):
            return
        faults = []
        for tags, wordings in entry.variants:
            texts = " ".join(f"{text} {entry.reasons.get(text, entry.why)}" for text in wordings)
            for name, form in (match.groups() for match in PLACEHOLDER.finditer(texts)):
                if name not in given and name not in tags:
                    faults.append(f"there is no placeholder {{{name}}}; {advice(name, given)}")
                elif form and form not in self._forms and form not in given:
                    faults.append(f"{{{name}:{form}}} names no word or form; {advice(form, self._forms)}")
        if not faults and (name := self._notes.unfilled.get(key)):
            faults.append(f"{{{name}}} is not always given; keep its wordings under `{name}:`.")
        yield from faults

    def _bad_extras(self, key: str, entry: LineEntry) -> Iterator[str]:
        for name in entry.then:
            if not self._exists(_owner(key), name):
                yield f"it goes on to {name!r}, which is no line; {advice(name, self._lines)}"
        if key in self._notes.circles:
            yield "it goes on to itself; break the circle."
        sounds = self._notes.sounds.get(key, ()) if "{" in entry.sound else [entry.sound]
        known = set(map(without_game, self._prompts.sounds))
        for sound in set(sounds) - {"", *known, *self._prompts.sounds}:
            yield f"there is no sound {sound!r}; {advice(sound, known)}"


def _told_by(rules: type[AnyGame]) -> Iterable[str]:
    if rules.TELLS is not None:
        return rules.TELLS
    source = names_in_source(rules)
    return source.told if source else ()


def _may_tell(rules: type[AnyGame], name: str) -> bool:
    source = names_in_source(rules)
    return source is None or bool(source.texts.fullmatch(name.removeprefix("ask.")))


def _is_plugged_in(entry: LineEntry) -> bool:
    return any(entry.file.is_relative_to(folder) for folder in shipped_folders()[1:])


def _owner(key: str) -> str | None:
    return key.partition(".")[0] if without_game(key) != key else None


class SourceNames(NamedTuple):
    """What a game that has no `TELLS` may tell, as far as its source shows."""

    told: frozenset[str]
    """Given to `tell` as they stand."""
    texts: re.Pattern[str]
    """Fits any text in the source, or that an f-string or a joining there could make."""


@cache
def names_in_source(rules: type[AnyGame]) -> SourceNames | None:
    """None where there is no source to read."""
    with suppress(OSError, TypeError, SyntaxError, ValueError, KeyError):
        packages = {each.__module__.partition(".")[0] for each in rules.__mro__} - {"voicehost"}
        tops = [Path(inspect.getfile(sys.modules[name])) for name in packages - sys.stdlib_module_names]
        files = [
            file for top in tops for file in (top.parent.rglob("*.py") if top.stem == "__init__" else [top])
        ]
        nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
        own = ast.walk(ast.parse(Path(inspect.getfile(rules)).read_bytes()))
        # Another game in the same file would be blamed for this one's events.
        classes = [node for node in own if isinstance(node, ast.ClassDef) and node.name == rules.__name__]
        told = frozenset(filter(None, (_name_told(node) for each in classes for node in ast.walk(each))))
        return SourceNames(told, re.compile("|".join(filter(None, map(_pattern_of, nodes)))))
    return None


def _name_told(node: ast.AST) -> str | None:
    match node:
        case ast.Call(func=ast.Attribute(attr="tell"), args=[ast.Constant(value=str(name)), *_]):
            return name
    return None


def _pattern_of(node: ast.AST) -> str | None:
    match node:
        case ast.Constant(value=str(text)) if re.fullmatch(r"[\w.{}%]+", text):
            # "first_" + animal, "first_{}".format(animal) and the like.
            open_ended = re.sub(r"^(?=_\w)|(?<=\w_)$|\{\w*\}|%s", "\0", text)
            return re.escape(open_ended).replace("\0", ".+") if open_ended != "\0" else None
        case ast.JoinedStr(values=parts) if any(isinstance(part, ast.Constant) for part in parts):
            return "".join(re.escape(str(p.value)) if isinstance(p, ast.Constant) else ".+" for p in parts)
    return None
