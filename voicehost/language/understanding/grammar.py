"""hassil templates, compiled into word trees that find every phrase at a place in a sentence.

Lists and rules stay as branches to their own trees, so a template is never multiplied out.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, islice, product
from typing import Any

from voicehost.errors import VoicehostError
from voicehost.language.prompts import Prompts, Template
from voicehost.language.understanding.template_words import REFERENCE, Tokens, template_words
from voicehost.language.understanding.templates import RULE_MARK, expand

PLAYER, RECORDING, STRANGER = GIVEN = "{player}", "{recording}", "{stranger}"
"""Lists whose values do not come from prompts/. The last is any one word that we do not know."""
Given = Mapping[str, Sequence[str]]
Found = tuple[int, Any, dict[str, Any]]
"""Where a phrase ends, its label, and its slots."""


@dataclass(slots=True, eq=False)
class Tree:
    words: dict[str, "Tree"] = field(default_factory=dict)
    references: dict[str, "Tree"] = field(default_factory=dict)
    labels: list[Any] = field(default_factory=list)


_WHOLE = Tree(labels=[None])


class Grammar:
    """A game's templates see its own lists and rules before the common ones. Others see only those."""

    def __init__(self, prompts: Prompts) -> None:
        self._prompts = prompts
        self.trees: dict[str, Tree] = {}
        self._building: set[str] = set()
        self._words = template_words(frozenset(prompts.spellings.items()))
        self.vocabulary: set[str] = set()
        self.list_words: set[str] = set()
        self.ignored: frozenset[str] = frozenset()
        self.ignored = frozenset(
            word
            for kind in ("hesitation", "padding")
            for template in prompts.markers.get(kind, ())
            for sentence in self.sentences(template)
            for word in sentence
        )

    def sentences(self, template: Template) -> list[Tokens]:
        """Each way through a template, without the words that do not count."""
        ignored = self.ignored
        return [
            tokens if ignored.isdisjoint(tokens) else tuple(t for t in tokens if t not in ignored)
            for tokens in self._words.sentences(template)
        ]

    def grow(self, tree: Tree, templates: Iterable[Template], label: Any) -> None:
        for template in templates:
            sentences, references = self.sentences(template), {}
            for token in dict.fromkeys(chain.from_iterable(sentences)):
                if token[0] == "{":
                    references[token] = self._resolved(token, template)
                    self._prepare(references[token], template)
                else:
                    self.vocabulary.add(token)
            for sentence in sentences:
                node = tree
                for token in sentence:
                    branches = node.words
                    if token in references:
                        branches, token = node.references, references[token]
                    node = branches.get(token) or branches.setdefault(token, Tree({}, {}, []))
                if label not in node.labels:
                    node.labels.append(label)

    def first_wordings(self, template: Template, given: Given) -> Iterator[str]:
        """The template as speech, with each value of a list in its first wording."""
        for text in expand(template):
            pieces = [self._fillings(piece, template, given) for piece in REFERENCE.split(text)]
            yield from (" ".join("".join(choice).split()) for choice in product(*pieces))

    def _fillings(self, piece: str, template: Template, given: Given) -> Sequence[str]:
        if not piece.startswith("{"):
            return [piece]
        if (reference := self._resolved(piece, template)) in GIVEN:
            return given.get(reference, ())
        values = self._values(reference, template).values()
        return [text for each in values if each for text in islice(self.first_wordings(each[0], given), 1)]

    def _resolved(self, reference: str, user: Template) -> str:
        """With its game's name, as in `{sparrows.bird}`, if it means a list or rule of that game."""
        mark, table = self._kind_of(reference)
        own = f"{user.key.rpartition('.')[0]}.{reference.removeprefix(mark)}"
        return mark + own if reference != PLAYER and _name_in(own) in table else reference

    def _kind_of(self, reference: str) -> tuple[str, Mapping[str, Any]]:
        is_rule = reference.startswith(RULE_MARK)
        return (RULE_MARK, self._prompts.rules) if is_rule else ("{", self._prompts.lists)

    def _values(self, reference: str, user: Template) -> Mapping[Any, list[Template]]:
        (mark, table), name = self._kind_of(reference), _name_in(reference)
        if name not in table:
            missing = f"rule <{name}>" if mark == RULE_MARK else f"list {{{name}}}"
            raise VoicehostError(f"{user.file}: {user.key} uses the {missing}, which does not exist; add it.")
        if mark == RULE_MARK:
            return {None: table[name]}
        return {int(value) if value.isdecimal() else value: texts for value, texts in table[name].items()}

    def _prepare(self, reference: str, user: Template) -> None:
        if reference in self._building:
            raise VoicehostError(f"{user.file}: {user.key} is defined by means of itself; break the circle.")
        if reference in GIVEN or reference in self.trees:
            return
        self._building.add(reference)
        tree = Tree()
        for value, templates in self._values(reference, user).items():
            self.grow(tree, templates, value)
            # A young child's try at a game word must not be taken for a word in a story's name.
            if value is not None and value not in self._prompts.stories:
                self.list_words.update(*(words for t in templates for words in self.sentences(t)))
        self._building.remove(reference)
        self.trees[reference] = tree

    def search(self, words: Sequence[str], players: Tree, titles: Tree | None = None) -> "Search":
        strangers = Tree(
            {word: _WHOLE for word in words if not (word in self.vocabulary or word in players.words)}
        )
        return Search(
            words, {**self.trees, PLAYER: players, RECORDING: titles or Tree(), STRANGER: strangers}
        )


def _name_in(reference: str) -> str:
    return reference.removeprefix(RULE_MARK).strip("{}").partition("=")[0]


@cache
def slot_of(reference: str) -> str:
    return re.split("[.=]", reference[1:-1])[-1]


class Search:
    """Phrases have a bounded length, so the work at each place is bounded too."""

    def __init__(self, words: Sequence[str], trees: Mapping[str, Tree]) -> None:
        self._words = words
        self._trees = trees
        self._known: dict[tuple[str, int], list[Found]] = {}

    def at(self, tree: Tree, start: int) -> list[Found]:
        found: list[Found] = []
        open_ends: list[tuple[Tree, int, dict[str, Any]]] = [(tree, start, {})]
        while open_ends:
            node, place, slots = open_ends.pop()
            if node.labels:
                found += [(place, label, slots) for label in node.labels]
            word = self._words[place] if place < len(self._words) else ""
            if following := node.words.get(word):
                open_ends.append((following, place + 1, slots))
            for reference, following in node.references.items():
                referred = self._trees[reference]
                if not (word in referred.words or referred.references or referred.labels):
                    continue
                for end, value, inner in self._referred(reference, place):
                    own = {} if value is None else {slot_of(reference): value}
                    open_ends.append((following, end, slots | inner | own))
        return found

    def values(self, game: str | None, list_name: str, start: int) -> list[Found]:
        known = (each for each in (f"{{{game}.{list_name}}}", f"{{{list_name}}}") if each in self._trees)
        return self._referred(reference, start) if (reference := next(known, None)) else []

    def _referred(self, reference: str, start: int) -> list[Found]:
        if (reference, start) not in self._known:
            self._known[reference, start] = self.at(self._trees[reference], start)
        return self._known[reference, start]
