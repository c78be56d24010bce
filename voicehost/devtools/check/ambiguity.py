"""Finding the sentences that a word tree can read in more than one way."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Container, Iterator, Mapping
from typing import Any, TypeVar

from voicehost.language.understanding.grammar import Tree, slot_of

T = TypeVar("T")
_Slots = frozenset[tuple[str, Any]]
_Returns = tuple[tuple[Tree, str], ...]
"""Where to go on after each list or rule that is under way, and the slot that it fills."""
_Reading = tuple[Tree, _Returns, _Slots]
_Readings = frozenset[_Reading]


class AmbiguityFinder:
    """For the trees of one set of prompts. They have much in common, so each is quicker than the last."""

    def __init__(self) -> None:
        self._scout = _Scout()

    def sentences(self, root: Tree, references: Mapping[str, Tree]) -> Iterator[tuple[str, ...]]:
        """One shortest sentence for each set of rival readings.

        The templates stand for millions of sentences. So this follows all readings at once, a word at a time,
        and goes on from each set of readings only the first time that it meets it.
        """
        self._scout.learn(references)
        walk = _Walk(references)
        waiting = deque[tuple[_Readings, tuple[str, ...]]]([(frozenset([(root, (), _Slots())]), ())])
        met: set[_Readings] = set()
        while waiting:
            readings, words = waiting.popleft()
            meanings, onward = walk.spread(readings)
            if len(meanings) > 1 and words:
                yield words
            for word in sorted(onward):
                if (following := walk.without_settled_slots(onward[word])) not in met:
                    met.add(following)
                    if self._scout.finds_rivals(following):
                        waiting.append((following, (*words, word)))


class _Scout:
    """Tells where there is nothing to find. Many branches are alike, so it tries one of each shape."""

    def __init__(self) -> None:
        self._references: dict[str, Tree] = {}
        self._walk = _Walk(self._references)
        self._by_shape: dict[object, Tree] = {}
        self._stand_ins: dict[Tree, Tree] = {}
        self._has_rivals: dict[_Readings, bool] = {}

    def learn(self, references: Mapping[str, Tree]) -> None:
        self._references |= self._with_stand_ins(references)

    def finds_rivals(self, readings: _Readings) -> bool:
        """Now, or after any more words."""
        alike, known = self._stand_in, self._has_rivals
        start = frozenset(
            (alike(node), tuple((alike(following), slot) for following, slot in returns), slots)
            for node, returns, slots in readings
        )
        for each, onward in _bottom_up(start, self._onward, known):
            known.setdefault(each, any(known[following] for following in onward))
        return known[start]

    def _onward(self, readings: _Readings) -> list[_Readings]:
        meanings, onward = self._walk.spread(readings)
        if len(meanings) > 1:
            self._has_rivals[readings] = True
            return []
        return [self._walk.without_settled_slots(following) for following in onward.values()]

    def _stand_in(self, root: Tree) -> Tree:
        if root not in self._stand_ins:
            for node, _ in _bottom_up(root, _branches, self._stand_ins):
                words, references = self._with_stand_ins(node.words), self._with_stand_ins(node.references)
                shape = frozenset(words.items()), frozenset(references.items()), frozenset(node.labels)
                self._stand_ins[node] = self._by_shape.setdefault(shape, Tree(words, references, node.labels))
        return self._stand_ins[root]

    def _with_stand_ins(self, branches: Mapping[str, Tree]) -> dict[str, Tree]:
        return {name: self._stand_in(node) for name, node in branches.items()}


class _Walk:
    def __init__(self, references: Mapping[str, Tree]) -> None:
        self._references = references
        self._fillable: dict[Tree, frozenset[str]] = {}

    def spread(self, readings: _Readings) -> tuple[set[object], dict[str, list[_Reading]]]:
        """What the words so far can mean, and the readings after each word that can come next."""
        meanings: set[object] = set()
        onward: dict[str, list[_Reading]] = defaultdict(list)
        open_ends = list(readings)
        while open_ends:
            node, returns, slots = open_ends.pop()
            for word, following in node.words.items():
                onward[word].append((following, returns, slots))
            for reference, following in node.references.items():
                back = (following, slot_of(reference))
                open_ends.append((self._references[reference], (*returns, back), slots))
            for label in node.labels:
                if returns:
                    following, slot = returns[-1]
                    filled = slots if label is None else slots | {(slot, label)}
                    open_ends.append((following, returns[:-1], filled))
                elif label.intent:
                    meanings.add((label.intent, slots))
        return meanings, onward

    def without_settled_slots(self, readings: Collection[_Reading]) -> _Readings:
        """A value that all readings share and none can change sets none apart, so is forgotten."""
        shared = _Slots.intersection(*[slots for _, _, slots in readings])
        if not shared:
            return frozenset(readings)
        open_slots = set[str]()
        for node, returns, _ in readings:
            open_slots |= self._fillable_from(node)
            for following, slot in returns:
                open_slots |= {slot} | self._fillable_from(following)
        settled = {(slot, value) for slot, value in shared if slot not in open_slots}
        return frozenset([(node, returns, slots - settled) for node, returns, slots in readings])

    def _fillable_from(self, root: Tree) -> frozenset[str]:
        known = self._fillable
        if root not in known:
            for node, below in _bottom_up(root, self._below, known):
                known[node] = frozenset(map(slot_of, node.references)).union(*(known[each] for each in below))
        return known[root]

    def _below(self, node: Tree) -> list[Tree]:
        return [*_branches(node), *(self._references[reference] for reference in node.references)]


def _branches(node: Tree) -> list[Tree]:
    return [*node.words.values(), *node.references.values()]


def _bottom_up(start: T, below: Callable[[T], list[T]], done: Container[T]) -> Iterator[tuple[T, list[T]]]:
    """Whatever is not done, after all that is below it. A long phrase would be too deep for recursion."""
    waiting: list[tuple[T, list[T] | None]] = [(start, None)]
    while waiting:
        each, parts = waiting.pop()
        if parts is not None:
            yield each, parts
        elif each not in done:
            parts = below(each)
            waiting.append((each, parts))
            waiting += [(part, None) for part in parts if part not in done]
