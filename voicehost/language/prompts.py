"""What the files in prompts/ hold, each folder laid over the ones before."""

import difflib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import msgspec

from voicehost.errors import VoicehostError
from voicehost.folders import shipped
from voicehost.games.registry import broken_games, installed_games
from voicehost.games.sounds import COMMON_SOUNDS, Note
from voicehost.language.examples import Examples, Label
from voicehost.language.line_entries import PLACEHOLDER, LineEntry, line_entry
from voicehost.language.pronunciation import Respelling
from voicehost.language.stories import Kind, Story, read_story
from voicehost.language.yaml_files import parse_yaml, shaped, yaml_files
from voicehost.text_files import read_text

_CALL_LINES = ("emergency", "shall.emergency", "shall.bell", "nudge.grown_up", "call_if_needed")
_MESSAGE_LINES = (
    *("tell_grown_up", "telling", "news", "no_address", "call_out", "instruction", "go_for_help", "company"),
    *("worry", "confide", "shall.tell", "shall.fetch", "shall.call_out", "shall.answered"),
)
_LEARNT = ("common", "hedgehog", "sparrows")
"""The folders whose examples the model is trained on. Any others count by likeness."""
_Texts = str | list[str]
_TEMPLATE_MARKS = re.compile(r"[^\w'’]|_")
_SECTION = re.compile(r"\n([^\s#].*)")


class _PhraseEntry(msgspec.Struct, forbid_unknown_fields=True):
    say: _Texts = ""
    at: dict[str, _Texts] = {}
    maybe: _Texts = ""
    listen: _Texts = ""
    listen_at: dict[str, _Texts] = {}
    asked_at: dict[str, _Texts] = {}
    always: bool = False
    anywhere: bool = False


class _File(msgspec.Struct, forbid_unknown_fields=True):
    lines: dict[str, Any] = {}
    phrases: dict[str, Any] = {}
    examples: dict[str, _Texts] = {}
    stories: dict[str, Any] = {}
    rhymes: dict[str, Any] = {}
    riddles: dict[str, Any] = {}
    words: dict[str, str | dict[str, str]] = {}
    lists: dict[str, dict[str, _Texts]] = {}
    rules: dict[str, _Texts] = {}
    markers: dict[str, _Texts] = {}
    spellings: dict[str, str] = {}
    young_speech: dict[str, list[str]] = {}
    remember: dict[str, str] = {}
    pronunciations: dict[str, str | Respelling] = {}


@dataclass(frozen=True)
class Template:
    """A hassil template, and where it was written."""

    text: str
    file: Path
    key: str


@dataclass
class Phrases:
    """The ways to say one intent. docs/prompts.md explains each field."""

    say: list[Template] = field(default_factory=list)
    at: dict[str, list[Template]] = field(default_factory=dict)
    maybe: list[Template] = field(default_factory=list)
    listen: list[Template] = field(default_factory=list)
    listen_at: dict[str, list[Template]] = field(default_factory=dict)
    asked_at: dict[str, list[Template]] = field(default_factory=dict)
    always: bool = False
    anywhere: bool = False

    @property
    def templates(self) -> list[Template]:
        local = [*self.at.values(), *self.listen_at.values(), *self.asked_at.values()]
        return [*self.listen, *self.say, *self.maybe, *(each for some in local for each in some)]


class Prompts:
    """Never changed once loaded, so every host and thread can share it."""

    def __init__(self, folders: Sequence[Path], overrides: Path | None = None) -> None:
        self._base, self.overrides = folders[0], overrides
        self._shipped = shipped("prompts")
        self.lines: dict[str, LineEntry] = {}
        self.phrases: dict[str, Phrases] = {}
        self.added_examples: list[Examples] = []
        """A family's and plugged-in games', which the model was not trained on."""
        self._examples: list[Callable[[], list[Examples]]] = []
        self.stories: dict[str, Story] = {}
        self.words: dict[str, dict[str, str]] = {}
        self.lists: dict[str, dict[str, list[Template]]] = {}
        self.rules: dict[str, list[Template]] = {}
        self.markers: dict[str, list[Template]] = {}
        self.spellings: dict[str, str] = {}
        self.young_speech: dict[str, list[str]] = {}
        self.remember: dict[str, str] = {}
        self.pronunciations: dict[str, Respelling] = {}
        self.sounds = _sounds()
        self.silenced: list[str] = []
        """A sentence for each line about calls for help that was left without words. Ours stays in force."""
        for folder in folders:
            for path in yaml_files(folder):
                self.add_file(path, overriding=False)
        for path in yaml_files(overrides) if overrides else ():
            self.add_file(path, overriding=True)

    @cached_property
    def examples(self) -> list[Examples]:
        """Ours are most of all the text in prompts/, so are parsed only for training and `check`."""
        return [each for parse in self._examples for each in parse()]

    @cached_property
    def has_added_templates(self) -> bool:
        """Many a family only rewords the host's lines."""
        groups = [
            *(phrases.templates for phrases in self.phrases.values()),
            *(templates for values in self.lists.values() for templates in values.values()),
            *self.rules.values(),
            *self.markers.values(),
        ]
        return any(map(self.is_added, {template.file for group in groups for template in group}))

    def is_added(self, file: Path) -> bool:
        """By the family."""
        return self.overrides is not None and file.is_relative_to(self.overrides)

    def unknown_sounds(self) -> list[str]:
        """A sentence for each. Such a line is spoken without its sound."""
        return [
            f"{entry.file}: {key}: there is no sound {entry.sound!r}{_near(entry.sound, self.sounds)}"
            for key, entry in self.lines.items()
            if entry.sound and entry.sound not in self.sounds and not PLACEHOLDER.search(entry.sound)
        ]

    def add_file(self, path: Path, *, overriding: bool) -> None:
        text = read_text(path)
        if (
            path.is_relative_to(self._shipped)
            and self._is_learnt(path)
            and _SECTION.findall(f"\n{text}") == ["examples:"]
        ):
            self._examples.append(lambda: self._examples_in(_parsed(text, path), path))
            return
        file = _parsed(text, path)
        left_out = tuple(f"{game}." for game in broken_games().keys() - installed_games().keys())
        for table in (file.lines, file.phrases):
            # A family's words for a game that is broken must not stop the other games.
            for key in [key for key in table if key.startswith(left_out)]:
                del table[key]
        for key, value in file.lines.items():
            self.add_line(value, path, key, overriding)
        for key, value in file.phrases.items():
            self.add_phrases(value, path, key, overriding)
        sections: dict[Kind, dict[str, Any]] = {
            "story": file.stories,
            "rhyme": file.rhymes,
            "riddle": file.riddles,
        }
        for story in (read_story(v, path, kind, k) for kind in sections for k, v in sections[kind].items()):
            self.stories[story.key] = story
            self.lines |= story.lines
            self._add_names(story, path)
        self._examples.append((examples := self._examples_in(file, path)).copy)
        self.added_examples += [each for each in examples if not each.is_learnt]
        for key, forms in file.words.items():
            forms = {"one": forms} if isinstance(forms, str) else forms
            self.words[key] = self.words.get(key, {}) | forms
        for key, values in file.lists.items():
            for value, texts in values.items():
                self.lists.setdefault(key, {}).setdefault(value, []).extend(_templates(texts, path, key))
        for table, additions in ((self.rules, file.rules), (self.markers, file.markers)):
            for key, texts in additions.items():
                table.setdefault(key, []).extend(_templates(texts, path, key))
        self.spellings |= file.spellings
        self.young_speech |= file.young_speech
        self.remember |= file.remember
        for word, how in file.pronunciations.items():
            self.pronunciations[word] = Respelling(how) if isinstance(how, str) else how

    def _add_names(self, story: Story, path: Path) -> None:
        for name, texts in (("title", [story.title]), (f"{story.kind}_name", story.known_as)):
            if templates := _templates([_TEMPLATE_MARKS.sub(" ", text) for text in texts], path, name):
                self.lists.setdefault(name, {})[story.key] = templates

    def _is_learnt(self, path: Path) -> bool:
        return path.is_relative_to(self._base) and path.relative_to(self._base).parts[0] in _LEARNT

    def _examples_in(self, file: _File, path: Path) -> list[Examples]:
        is_learnt = self._is_learnt(path)
        origin = path, is_learnt, not (is_learnt or self.is_added(path))
        found = [Examples(Label.parse(key, path), texts, *origin) for key, texts in file.examples.items()]
        return [each for each in found if "".join(each.texts).strip()]

    def add_line(self, value: Any, path: Path, key: str, overriding: bool) -> None:
        entry = line_entry(value, path, key, self.lines.get(key))
        # A family may answer a topic of its own.
        if overriding and (key in self.lines or not key.startswith("talk.")):
            self._check_override(key, entry)
        if _is_about_help(key) and not entry.always_speaks:
            problem = "a child who needs help would hear nothing; give this line words in every mood"
            self.silenced.append(f"{path}: {key}: {problem}")
        else:
            self.lines[key] = entry

    def add_phrases(self, value: Any, path: Path, key: str, overriding: bool) -> None:
        if overriding and key not in self.phrases:
            raise VoicehostError(f"{path}: there is no intent {key!r}{_near(key, self.phrases)}.")
        entry = shaped(value if isinstance(value, dict) else {"say": value}, _PhraseEntry, path, key)
        phrases = self.phrases.setdefault(key, Phrases())
        phrases.say += _templates(entry.say, path, key)
        phrases.maybe += _templates(entry.maybe, path, key)
        phrases.listen += _templates(entry.listen, path, key)
        phrases.always |= entry.always
        phrases.anywhere |= entry.anywhere
        for table, additions in (
            (phrases.at, entry.at),
            (phrases.listen_at, entry.listen_at),
            (phrases.asked_at, entry.asked_at),
        ):
            for questions, texts in additions.items():
                for question in questions.split():
                    table.setdefault(question, []).extend(_templates(texts, path, key))

    def _check_override(self, key: str, entry: LineEntry) -> None:
        if key not in self.lines:
            raise VoicehostError(f"{entry.file}: there is no line {key!r}{_near(key, self.lines)}.")
        known = self.lines[key].placeholders
        if key.partition(".")[0] in installed_games():
            known.add("player")
        for name in sorted(entry.placeholders - known):
            offered = ", ".join(f"{{{other}}}" for other in sorted(known)) or "plain words only"
            raise VoicehostError(f"{entry.file}: {key} has no placeholder {{{name}}}; use {offered}.")
        following = list(entry.then)
        for other in following:
            # A game's own line comes before the common one.
            other = own if (own := f"{key.partition('.')[0]}.{other}") in self.lines else other
            if other not in self.lines:
                raise VoicehostError(f"{entry.file}: {key} goes on to {other!r}{_near(other, self.lines)}.")
            if other == key:
                raise VoicehostError(f"{entry.file}: {key} goes on to itself; break the circle.")
            following += self.lines[other].then


def _is_about_help(key: str) -> bool:
    game, _, name = key.partition(".")
    return key in (*_CALL_LINES, *_MESSAGE_LINES) or (game in installed_games() and name in _CALL_LINES)


def _parsed(text: str, path: Path) -> _File:
    return shaped(parse_yaml(text, path) or {}, _File, path, "")


def _sounds() -> dict[str, tuple[Note, ...]]:
    """Any line may borrow a game's sound. Where names clash, `GAME.name` keeps each game its own."""
    sounds = {name: tuple(notes) for name, notes in COMMON_SOUNDS.items()}
    for game, rules in installed_games().items():
        for name, notes in rules.SOUND_EFFECTS.items():
            sounds[f"{game}.{name}"] = tuple(notes)
            sounds.setdefault(name, tuple(notes))
    return sounds


def _templates(texts: _Texts, path: Path, key: str) -> list[Template]:
    rows = texts.splitlines() if isinstance(texts, str) else texts
    return [Template(row.strip(), path, key) for row in rows if row.strip()]


def _near(key: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(key, list(known), n=1)
    return f"; did you mean {close[0]!r}" if close else "; see the files in prompts/"
