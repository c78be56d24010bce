"""From a child's sentence to the phrases and markers in it."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import dropwhile, pairwise
from typing import NamedTuple

from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.games.registry import find_game
from voicehost.language.prompts import Phrases, Prompts, Template
from voicehost.language.understanding.grammar import PLAYER, RECORDING, Grammar, Search, Tree
from voicehost.language.understanding.reading import Reading, Span, read_spans
from voicehost.language.understanding.words import WordCorrector, split_words, without_repeats

MAX_CHARACTERS = 10_000
"""Nobody says this much in a breath; a longer text is not understood."""
_SINGLE_WORD_MARKERS = ("hesitation", "dangling", "subject", "trouble", "summons", "own", "sound_alike")
"""Looked for word by word, so that they do not count as understood."""
_SOUGHT_MARKERS = (
    *("describing", "story_word", "asking_why", "pointing_back", "small_word"),
    *("asking_meaning", "meaning_word", "denying", "remembering", "second_thoughts", "goodbye"),
    *("clause_end", "that_one", "wanting", "once_more", "taking_back", "asking_who", "joke_word"),
    *("toy", "as_doctor", "myself", "somebody", "never_only_pretend"),
)
"""These account for no words either, and are looked for only with `find`."""
JUST_TOLD, SMALL_GAMES = MOMENTS = "just_told", "small_games"
"""Questions of sorts: after a joke or the like, and with those games on offer. Their phrases come first."""
_LIKE_YES_OR_NO = ("confirm", "story_end")
BY_PLACE = "by_place"
"""The intent of "the second one"."""
_CRY = Move("grown_up")


class Scope(NamedTuple):
    """What is being asked. Where one phrase has two meanings, the earlier tier has it."""

    questions: tuple[str, ...]
    tiers: tuple[tuple[str, ...], ...]
    players: tuple[str, ...] = ()
    options: tuple[tuple[str, str], ...] = ()
    """The choices on a story's page, each with one of its wordings."""
    titles: tuple[str, ...] = ()
    """Of the stories that a grown-up has recorded."""

    @property
    def answers(self) -> frozenset[str]:
        return frozenset(intent for tier in self.tiers[:-2] for intent in tier) | {BY_PLACE}


class _Label(NamedTuple):
    intent: str | None = None
    question: str | None = None
    doubtful: bool = False
    marker: str | None = None
    is_asked: bool = False
    is_added: bool = False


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
        self._sought = {marker: Tree() for marker in _SOUGHT_MARKERS}
        for marker, templates in prompts.markers.items():
            if marker not in (*_SOUGHT_MARKERS, *_SINGLE_WORD_MARKERS):
                self.grammar.grow(self.tree, templates, _Label(marker=marker))
        vocabulary = set(self.grammar.vocabulary)
        for marker, tree in self._sought.items():
            self.grammar.grow(tree, prompts.markers.get(marker, []), marker)
        self._cues = Tree()
        for rank, templates in enumerate(prompts.lists.get("cue", {}).values()):
            self.grammar.grow(self._cues, templates, rank)
        self._single = {kind: self._words_of(prompts.markers.get(kind, [])) for kind in _SINGLE_WORD_MARKERS}
        added = (t for k in ("trouble", "summons", "own") for t in prompts.markers.get(k, []))
        self._added = self._words_of([template for template in added if prompts.is_added(template.file)])
        self._trouble = self._single["trouble"]
        self._anywhere = {intent for intent, phrases in self.intents.items() if phrases.anywhere}
        listened = self._words_of([t for phrases in self.intents.values() for t in phrases.listen])
        key_words = {word for word in listened | self.grammar.list_words if word[0] != "{"}
        known = vocabulary.union(self.grammar.ignored, *self._single.values())
        self._corrector = WordCorrector(known, key_words, prompts.young_speech)
        self.read = lru_cache(maxsize=2048)(self._read)
        self.yes_and_no = lru_cache(maxsize=256)(self._yes_and_no)
        self._options = lru_cache(maxsize=256)(self._option_words)
        self._titles = lru_cache(maxsize=16)(self._title_words)
        self.listen_for = lru_cache(maxsize=256)(self._listen_for)

    def _add_intent(self, intent: str, phrases: Phrases) -> None:
        self.intents[intent] = phrases
        for template in phrases.say + phrases.listen:
            is_added = self._prompts.is_added(template.file)
            self.grammar.grow(self.tree, [template], _Label(intent, is_added=is_added))
        self.grammar.grow(self.tree, phrases.maybe, _Label(intent, doubtful=True))
        for question, templates in (*phrases.at.items(), *phrases.listen_at.items()):
            self.grammar.grow(self.tree, templates, _Label(intent, question))
        for question, templates in phrases.asked_at.items():
            self.grammar.grow(self.tree, templates, _Label(intent, question, is_asked=True))

    def _words_of(self, templates: list[Template]) -> set[str]:
        texts = (text for template in templates for text in self.grammar.first_wordings(template, {}))
        return {word for text in texts for word in split_words(text, self._prompts.spellings)}

    def _listen_for(self, scope: Scope, intents: tuple[str, ...]) -> tuple[str, ...]:
        """The short list that a recogniser scores."""
        templates: list[Template] = []
        for phrases in (self.intents[intent] for intent in intents if intent in self.intents):
            templates += phrases.listen
            templates += [t for question in scope.questions for t in phrases.listen_at.get(question, ())]
        given = {PLAYER: scope.players, RECORDING: scope.titles}
        texts = (text for t in templates for text in self.grammar.first_wordings(t, given))
        return tuple(dict.fromkeys(texts))

    def _read(self, scope: Scope, text: str) -> Reading:
        if len(text) > MAX_CHARACTERS:
            return Reading(is_exact=True)
        spoken, words, search = self._search(scope, text)
        unfinished, is_asked = bool(spoken) and spoken[-1] in self._single["hesitation"], "?" in text[-3:]
        spans_from = [self._spans(search, words, start, scope, is_asked) for start in range(len(words))]
        denied, spans, mentions = _denied_places(spans_from), _best_cover(spans_from), _mentions(spans_from)
        mentions = [s for s in mentions if not {*words[s.start : s.end]} <= self._single["sound_alike"]]
        trouble = {words[s.start] for s in spans if s.is_stray and s.start not in denied} & self._trouble
        if is_named := any("address" in span.markers for span in spans):
            trouble |= {word for at, word in enumerate(words) if at not in denied} & self._single["summons"]
        is_chant = len(set(spoken)) <= 2 and any(a == b and a in self._trouble for a, b in pairwise(spoken))
        while spans and spans[-1].is_stray and words[spans[-1].start] in self._single["dangling"]:
            unfinished = bool(spans.pop())
        reading = read_spans(spans, unfinished)
        is_covered = not any(span.is_stray or "doubt" in span.markers for span in spans)
        # The model has never met a family's own words for trouble, so it does not get to overrule them.
        if (pressing := self._pressing(mentions, denied, scope)) and pressing.move:
            is_added = pressing.is_added or not self._added.isdisjoint(words[: pressing.start])
            reading = Reading((pressing.move,), is_exact=is_covered or is_added)
        elif is_chant or (trouble and not reading.is_exact):
            reading = Reading((_CRY,), is_exact=is_chant or bool(trouble & self._added))
        is_question = reading.is_question or is_asked
        return reading._replace(
            is_question=is_question, names_a_grown_up=is_named, words=words, mentions=mentions
        )

    def values_in(self, scope: Scope, text: str, intent: str, slot: str) -> list[Span]:
        """The values of a list that are named anywhere in the text, each as a move."""
        _, words, search = self._search(scope, text)
        return [
            Span(start, end, Move(intent, {slot: value}))
            for start in range(len(words))
            for end, value, _ in search.values(self._game, slot, start)
        ]

    def find(self, marker: str, words: Sequence[str], players: Sequence[str] = ()) -> list[range]:
        """The places of the longest wordings of a marker."""
        names = name_tree({name: self.words_in(name) for name in players})
        search, found = self.grammar.search(words, names), list[range]()
        for start in range(len(words)):
            end = max((end for end, _, _ in search.at(self._sought[marker], start)), default=start)
            if end > start and not (found and start < found[-1].stop):
                found.append(range(start, end))
        return found

    def cue_in(self, words: Sequence[str]) -> str | None:
        """The topmost value of the list `cue` that has a wording anywhere among the words."""
        search = self.grammar.search([word for word in words if word not in self.grammar.ignored], Tree())
        found = (rank for at in range(len(words)) for end, rank, _ in search.at(self._cues, at) if end > at)
        return None if (rank := min(found, default=None)) is None else list(self._prompts.lists["cue"])[rank]

    def without(self, marker: str, words: Sequence[str]) -> list[str]:
        places = {place for found in self.find(marker, words) for place in found}
        return [word for place, word in enumerate(words) if place not in places]

    def words_in(self, text: str) -> list[str]:
        return split_words(text, self._prompts.spellings)

    def _yes_and_no(self, scope: Scope) -> dict[str, Move]:
        """The game's answers that a bare yes and no give. Every other way of saying those gives the same."""
        found = {}
        for intent in ("yes", "no"):
            *_, search = self._search(scope, self.intents[intent].listen[0].text)
            for _, label, slots in search.at(self.tree, 0):
                if is_game_move(label.intent or "") and tier_of(label, scope) == 0:
                    found[intent] = Move(label.intent, slots)
        return found

    def _search(self, scope: Scope, text: str) -> tuple[list[str], list[str], Search]:
        """The words as spoken, the words that count, and a search over those."""
        names = {name: split_words(name, self._prompts.spellings) for name in scope.players}
        name_words = {word + ending for words in names.values() for word in words for ending in ("", "s")}
        titles = self._titles(scope.titles)
        offered = {word for words in (*self._options(scope), *titles) for word in words}
        spoken = self._corrector.mend(split_words(text, self._prompts.spellings), name_words, offered)
        words = without_repeats([w for w in spoken if w not in self.grammar.ignored or w in name_words])
        return spoken, words, self.grammar.search(words, name_tree(names), _tree_of(titles.items()))

    def _option_words(self, scope: Scope) -> dict[tuple[str, ...], str]:
        return {self._counted(text): name for name, text in scope.options}

    def _title_words(self, titles: tuple[str, ...]) -> dict[tuple[str, ...], str]:
        """A child may leave out an opening "the"."""
        whole = {self._counted(title): title for title in titles}
        short = {tuple(dropwhile(self._single["dangling"].__contains__, w)): t for w, t in whole.items()}
        return {words: title for words, title in (short | whole).items() if words}

    def _counted(self, text: str) -> tuple[str, ...]:
        words = split_words(text, self._prompts.spellings)
        return tuple(without_repeats([word for word in words if word not in self.grammar.ignored]))

    def _spans(self, search: Search, words: list[str], start: int, scope: Scope, asks: bool) -> list[Span]:
        by_end: dict[int, Span] = {}
        blank = Span(start, start, starts_clause=words[start] in self._single["subject"])
        answers = self.yes_and_no(scope)
        for end, label, slots in search.at(self.tree, start):
            if end == start or (label.is_asked and not (asks and end == len(words))):
                continue
            span, tier = by_end.get(end) or blank._replace(end=end), tier_of(label, scope)
            if label.marker:
                by_end[end] = span._replace(markers=span.markers | {label.marker})
                continue
            move = Move(label.intent, slots)
            rank = (
                -1 if label.is_asked or label.question in MOMENTS else tier or 0,
                label.doubtful,
                -len(slots),
            )
            # Where a game has both answers, the wordings of the host's own question serve it too.
            if label.intent in answers and label.question in (None, *_LIKE_YES_OR_NO * (len(answers) > 1)):
                move, rank, tier = answers[label.intent], (0, False, 1), 0
            if tier is not None and (span.move is None or (rank, not label.question) < (span.rank, True)):
                by_end[end] = span._replace(move=move, rank=rank, is_added=label.is_added)
        for option, name in self._options(scope).items():
            if option and option == tuple(words[start : (end := start + len(option))]):
                by_end[end] = blank._replace(end=end, move=Move("story_choice", {"choice": name}))
        return list(by_end.values())

    def _pressing(self, mentions: Sequence[Span], denied: set[int], scope: Scope) -> Span | None:
        """The most urgent phrase that counts wherever it stands in a ramble, unless it is denied."""
        order = [intent for tier in scope.tiers for intent in tier]
        plain = (span for span in mentions if not span.markers and span.start not in denied)
        found = [(order.index(s.move.intent), s) for s in plain if s.move and s.move.intent in self._anywhere]
        return min(found, key=lambda ranked: ranked[0])[1] if found else None


def _mentions(spans_from: Sequence[list[Span]]) -> list[Span]:
    """The longest phrases: "I want Mummy to play" holds "I want Mummy", but means something else."""
    found: list[Span] = []
    for starting in spans_from:
        phrases = (s for s in starting if s.move and ("address" not in s.markers or s.rank[0] <= 0))
        longest = max(phrases, key=lambda span: span.end, default=None)
        if longest and not (found and longest.end <= found[-1].end):
            found.append(longest)
    return found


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
    forms = ((name, words, ending) for name, words in names.items() if words for ending in ("", "s"))
    return _tree_of(((*words[:-1], words[-1] + ending), name) for name, words, ending in forms)


def _tree_of(phrases: Iterable[tuple[Sequence[str], str]]) -> Tree:
    tree = Tree()
    for words, label in phrases:
        node = tree
        for word in words:
            node = node.words.setdefault(word, Tree())
        node.labels.append(label)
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
