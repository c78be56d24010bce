"""Stories, rhymes and riddles in prompts/. Their words become lines, to be spoken and replaced like any."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import msgspec

from voicehost.errors import VoicehostError
from voicehost.language.line_entries import PLACEHOLDER, LineEntry, line_entry
from voicehost.language.yaml_files import shaped

Kind = Literal["story", "rhyme", "riddle"]
_Words = Annotated[list[Annotated[str, msgspec.Meta(pattern=r"[^\W_]")]], msgspec.Meta(min_length=1)]


class _Branch(msgspec.Struct, forbid_unknown_fields=True):
    words: _Words
    say: str


class _Page(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    ask: str = ""
    choices: dict[str, _Branch] = {}
    why: str = ""
    recall: list[Annotated[dict[str, str], msgspec.Meta(min_length=1)]] = []
    then: str = ""


class _Story(msgspec.Struct, forbid_unknown_fields=True):
    title: str
    pages: Annotated[list[_Page], msgspec.Meta(min_length=1)]
    about: str = ""
    known_as: list[str] = []
    gist: str = ""
    after: str = ""


class _Riddle(_Branch, forbid_unknown_fields=True):
    ask: str
    why: str = ""
    about: str = "easy"


class Page(NamedTuple):
    line: str
    """Its other lines are this with `.ask`, `.if_CHOICE`, `.recall_CHOICE` or `.then` after it."""
    choices: dict[str, list[str]]
    """The words for each. Silence takes the first."""
    recalls: tuple[tuple[str, ...], ...] = ()
    """The choices of each earlier question that it comes back to."""


class Story(NamedTuple):
    """A rhyme is a story with no choices, and a riddle is one page with one right choice."""

    kind: Kind
    name: str
    pages: tuple[Page, ...]
    lines: dict[str, LineEntry]
    title: str = ""
    about: str = ""
    known_as: tuple[str, ...] = ()
    gist: str = ""
    after: str = ""
    """The part before this one, in a story of several nights."""

    @property
    def key(self) -> str:
        return f"{self.kind}.{self.name}"

    @property
    def texts(self) -> list[str]:
        return [text for entry in self.lines.values() for _, wordings in entry.variants for text in wordings]


def read_story(value: Any, path: Path, kind: Kind, name: str) -> Story:
    key = f"{kind}.{name}"
    if kind == "riddle":
        riddle = shaped(value, _Riddle, path, key)
        written = _Story("", [_Page("", riddle.ask, {name: riddle})], riddle.about)
        reasons = {f"{key}.1.if_{name}": riddle.why}
    else:
        written = shaped(value, _Story, path, key)
        reasons = {f"{key}.{number}": page.why for number, page in enumerate(written.pages, 1)}
    pages, texts = [], {key: written.title + "." * written.title[-1:].isalnum()}
    for number, page in enumerate(written.pages, 1):
        if bool(page.ask) != bool(page.choices):
            raise VoicehostError(
                f"{path}: page {number} of {key} needs both `ask` and `choices`, or neither."
            )
        choices = {each: branch.words for each, branch in page.choices.items()}
        pages.append(Page(f"{key}.{number}", choices, tuple(map(tuple, page.recall))))
        texts.update(_texts_of(page, pages[-1].line))
    for found in PLACEHOLDER.finditer(" ".join([*texts.values(), *reasons.values()])):
        if found[0] != "{players}":
            raise VoicehostError(f"{path}: {key} has no placeholder {found[0]}; use {{players}}.")
    lines = {
        line: line_entry(
            {"say": text, "slow": kind != "riddle", "why": reasons.get(line, "")}, path, line, None
        )
        for line, text in texts.items()
    }
    about, known_as = written.about, tuple(written.known_as)
    return Story(kind, name, tuple(pages), lines, written.title, about, known_as, written.gist, written.after)


def _texts_of(page: _Page, line: str) -> Iterator[tuple[str, str]]:
    yield line, page.say
    yield from ((f"{line}.recall_{name}", text) for each in page.recall for name, text in each.items())
    if page.then:
        yield f"{line}.then", page.then
    if page.ask:
        yield f"{line}.ask", page.ask
    yield from ((f"{line}.if_{name}", branch.say) for name, branch in page.choices.items())


def parts_of(story: Story, stories: Mapping[str, Story]) -> list[Story]:
    """From its first night to its last. Most have just the one."""
    sequels = {each.after: each for each in stories.values() if each.after and each.kind == story.kind}
    parts = [story]
    while (earlier := stories.get(f"{story.kind}.{parts[0].after}")) and earlier not in parts:
        parts.insert(0, earlier)
    while (later := sequels.get(parts[-1].name)) and later not in parts:
        parts.append(later)
    return parts
