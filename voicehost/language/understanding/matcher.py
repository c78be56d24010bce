"""From a child's sentence to the phrases and markers in it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from voicehost.games.game import Move
from voicehost.games.registry import find_game
from voicehost.language.prompts import Phrases, Prompts, Template
from voicehost.language.understanding.grammar import Grammar, Search, Tree
from voicehost.language.understanding.reading import Reading, Span, read_spans
from voicehost.language.understanding.words import WordCorrector, split_words, without_repeats

MAX_CHARACTERS = 10_000
"""Nobody says this much in a breath; a longer text is not understood."""
_SINGLE_WORD_MARKERS = ("hesitation", "dangling", "subject", "trouble", "summons", "own")
"""Looked for word by word, so that they do not count as understood."""
_DENIAL_REACHES = 3
"""Words, as in "don't want the red one"."""


class Scope(NamedTuple):
    """What is being asked. Where one phrase has two meanings, the earlier tier has it."""

    questions: tuple[str, ...]
    tiers: tuple[tuple[str, ...], ...]
    players: tuple[str, ...] = ()


class _Label(NamedTuple):
    intent: str | None = None
    question: str | None = None
    doubtful: bool = False
    marker: str | None = None
    is_asked: bool = False


class Matcher:
    """Reads the common phrases and those of one game. Safe from any thread."""

    def __init__(self, prompts: Prompts, game: str | None) -> None:
        self._prompts, self._game = prompts, game
        self.grammar = Grammar(prompts)
        self.tree = Tree()
        self.intents: dict[str, Phrases] = {}
        for key, phrases in prompts.phrases.items():
            owner, _, intent = key.rpartition(".")
            if owner in ("", game):
                is_move = owner and intent in find_game(owner).FLOW.machine.events
                self._add_intent(key if is_move else intent, phrases)
        for marker, templates in prompts.markers.items():
            if marker not in _SINGLE_WORD_MARKERS:
                self.grammar.grow(self.tree, templates, _Label(marker=marker))
        self._single = {kind: self._words_of(prompts.markers.get(kind, [])) for kind in _SINGLE_WORD_MARKERS}
        listened = self._words_of([t for phrases in self.intents.values() for t in phrases.listen])
        key_words = {word for word in listened | self.grammar.list_words if word[0] != "{"}
        known = self.grammar.vocabulary.union(self.grammar.ignored, *self._single.values())
        self._corrector = WordCorrector(known, key_words, prompts.young_speech)
        self.read = lru_cache(maxsize=2048)(self._read)
        self.listen_for = lru_cache(maxsize=256)(self._listen_for)

    def _add_intent(self, intent: str, phrases: Phrases) -> None:
        self.intents[intent] = phrases
        self.grammar.grow(self.tree, phrases.say + phrases.listen, _Label(intent))
        self.grammar.grow(self.tree, phrases.maybe, _Label(intent, doubtful=True))
        for question, templates in (*phrases.at.items(), *phrases.listen_at.items()):
            self.grammar.grow(self.tree, templates, _Label(intent, question))
        for question, templates in phrases.asked_at.items():
            self.grammar.grow(self.tree, templates, _Label(intent, question, is_asked=True))

    def _words_of(self, templates: list[Template]) -> set[str]:
        texts = (text for template in templates for text in self.grammar.first_wordings(template, ()))
        return {word for text in texts for word in split_words(text, self._prompts.spellings)}

    def _listen_for(self, scope: Scope, intents: tuple[str, ...]) -> tuple[str, ...]:
        """The short list that a recogniser scores."""
        templates: list[Template] = []
        for phrases in (self.intents[intent] for intent in intents if intent in self.intents):
            templates += phrases.listen
            templates += [t for question in scope.questions for t in phrases.listen_at.get(question, ())]
        texts = (text for t in templates for text in self.grammar.first_wordings(t, scope.players))
        return tuple(dict.fromkeys(texts))

    def _read(self, scope: Scope, text: str) -> Reading:
        if len(text) > MAX_CHARACTERS:
            return Reading(is_exact=True)
        spoken, words, search = self._search(scope, text)
        unfinished = bool(spoken) and spoken[-1] in self._single["hesitation"]
        is_asked = "?" in text[-3:]
        spans_from = [list(self._spans(search, words, start, scope, is_asked)) for start in range(len(words))]
        denied, spans = _denied_places(spans_from), _best_cover(spans_from)
        if (pressing := self._pressing(spans_from, denied, scope)) and pressing.move:
            is_own = not self._single["own"].isdisjoint(
                words[max(pressing.start - 2, 0) : pressing.start + 1]
            )
            is_exact = not any(span.is_stray for span in spans)
            return Reading((pressing.move,), is_exact=is_exact, is_own=is_own)
        is_chant = any(word == again and word in self._single["trouble"] for word, again in pairwise(spoken))
        worrying = self._is_worrying(words, spans, denied)
        while spans and spans[-1].is_unknown and words[spans[-1].start] in self._single["dangling"]:
            unfinished = bool(spans.pop())
        if is_chant and len(set(spoken)) <= 2:
            return Reading(worrying=True, is_exact=True)
        reading = read_spans(spans, unfinished)
        opens_as_question = any(span.markers & {"question", "remark"} for span in spans[:1])
        return reading._replace(
            worrying=worrying,
            has_negation=bool(denied),
            negated=frozenset(
                span.move.intent
                for span in spans
                if span.move and span.start in denied and not span.move.slots
            ),
            opens_as_question=opens_as_question,
            is_question=reading.is_question or opens_as_question or is_asked,
        )

    def has_negation(self, text: str) -> bool:
        _, words, search = self._search(Scope((), ()), text)
        found = (label for start in range(len(words)) for _, label, _ in search.at(self.tree, start))
        return any(label.marker == "negation" for label in found)

    def mentions(self, scope: Scope, text: str, slot: str) -> dict[Any, bool]:
        """The values of a list that are named anywhere in the text, and whether each is wanted or denied."""
        _, words, search = self._search(scope, text)
        spans_from = [list(self._spans(search, words, start, scope, False)) for start in range(len(words))]
        nots = [span.end for starting in spans_from for span in starting if "negation" in span.markers]
        return {
            value: not any(0 <= start - end <= _DENIAL_REACHES for end in nots)
            for start in range(len(words))
            for _, value, _ in search.values(self._game, slot, start)
        }

    def _search(self, scope: Scope, text: str) -> tuple[list[str], list[str], Search]:
        """The words as spoken, the words that count, and a search over those."""
        names = {name: split_words(name, self._prompts.spellings) for name in scope.players}
        name_words = {word + ending for words in names.values() for word in words for ending in ("", "s")}
        spoken = self._corrector.mend(split_words(text, self._prompts.spellings), name_words)
        words = without_repeats([w for w in spoken if w not in self.grammar.ignored or w in name_words])
        return spoken, words, self.grammar.search(words, name_tree(names))

    def _spans(
        self, search: Search, words: Sequence[str], start: int, scope: Scope, is_asked: bool
    ) -> Iterator[Span]:
        by_end: dict[int, Span] = {}
        blank = Span(start, start, starts_clause=words[start] in self._single["subject"])
        for end, label, slots in search.at(self.tree, start):
            if end == start or (label.is_asked and not is_asked):
                continue
            span = by_end.get(end) or blank._replace(end=end)
            tier = tier_of(label, scope)
            if label.marker:
                by_end[end] = span._replace(markers=span.markers | {label.marker})
            elif tier is not None:
                rank = (-1 if label.is_asked else tier, label.doubtful, -len(slots))
                if span.move is None or rank < span.rank:
                    by_end[end] = span._replace(move=Move(label.intent, slots), rank=rank)
        return iter(by_end.values())

    def _pressing(self, spans_from: Sequence[list[Span]], denied: set[int], scope: Scope) -> Span | None:
        """A phrase that counts wherever it stands in a ramble, unless it is denied."""
        order = [intent for tier in scope.tiers for intent in tier]
        found, explained_until = [], 0
        for starting in spans_from:
            # "I want Mummy to play" holds "I want Mummy", but means something else.
            longest = max((s for s in starting if s.move), key=lambda span: span.end, default=None)
            if longest is None or longest.move is None or longest.end <= explained_until:
                continue
            explained_until = longest.end
            if (
                self.intents[longest.move.intent].anywhere
                and not longest.markers
                and longest.start not in denied
            ):
                found.append((order.index(longest.move.intent), longest))
        return min(found, key=lambda ranked: ranked[0])[1] if found else None

    def _is_worrying(self, words: Sequence[str], spans: Sequence[Span], denied: set[int]) -> bool:
        """A word of trouble that no phrase explains, or a grown-up who is being called for."""
        unexplained = {words[span.start] for span in spans if span.is_unknown and span.start not in denied}
        is_summons = any("address" in span.markers for span in spans) and any(
            word in self._single["summons"] and place not in denied for place, word in enumerate(words)
        )
        return is_summons or not unexplained.isdisjoint(self._single["trouble"])


def _denied_places(spans_from: Sequence[list[Span]]) -> set[int]:
    """Where a "not" reaches: the next word, and on through "want to" and the like."""
    denied: set[int] = set()
    for start, starting in enumerate(spans_from):
        if any(span.starts_clause for span in starting):
            denied.discard(start)
        for span in starting:
            if "negation" in span.markers or (start in denied and "lead" in span.markers):
                denied.add(span.end)
    return denied


def tier_of(label: _Label, scope: Scope) -> int | None:
    if label.question is not None and label.question not in scope.questions:
        return None
    return next((index for index, tier in enumerate(scope.tiers) if label.intent in tier), None)


def name_tree(names: dict[str, list[str]]) -> Tree:
    tree = Tree()
    for name, words in names.items():
        for ending in ("", "s") if words else ():
            node = tree
            for word in [*words[:-1], words[-1] + ending]:
                node = node.words.setdefault(word, Tree())
            node.labels.append(name)
    return tree


def _best_cover(spans_from: Sequence[list[Span]]) -> list[Span]:
    """Cut the sentence so as to leave the fewest words unknown, then into the fewest pieces."""
    size = len(spans_from)
    cost = [(0, 0)] * (size + 1)
    first = [Span(start, start + 1) for start in range(size)]
    for start in reversed(range(size)):
        cost[start] = (cost[start + 1][0] + 1, cost[start + 1][1] + 1)
        for span in sorted(spans_from[start], key=lambda span: span.end):
            through = (cost[span.end][0], cost[span.end][1] + 1)
            if through <= cost[start]:
                cost[start], first[start] = through, span
    cover, place = [], 0
    while place < size:
        cover.append(first[place])
        place = first[place].end
    return cover


@lru_cache(maxsize=32)
def matcher_for(prompts: Prompts, game: str | None) -> Matcher:
    return Matcher(prompts, game)
