"""What a run of phrases and markers amounts to: corrections, denials, doubts and chatter."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from voicehost.games.game import Move

_NAMES = frozenset({"address", "playmate"})
_LEADS_ON = frozenset({"lead", "correction", "negation", "either", "doubt", "because"})


class Span(NamedTuple):
    """Some words of a sentence. They may be a move and a marker at once, as "no" is."""

    start: int
    end: int
    move: Move | None = None
    rank: tuple[int, bool, int] = (0, False, 0)
    """Lower is better: the move's tier, whether its wording is only a `maybe`, and minus its slots."""
    markers: frozenset[str] = frozenset()
    starts_clause: bool = False
    """It begins with "I" or "we", so an earlier "not" does not reach it."""

    @property
    def is_unknown(self) -> bool:
        return self.move is None and not self.markers

    @property
    def is_stray(self) -> bool:
        return self.move is None and self.markers <= {"remark"}


class Reading(NamedTuple):
    moves: tuple[Move, ...] = ()
    denied: tuple[Move, ...] = ()
    doubtful: bool = False
    """Wondered aloud, advised, or wrapped in words that we cannot read: ask before acting."""
    torn: bool = False
    """Named as one of two, or taken back with nothing in its place."""
    unfinished: bool = False
    protests: bool = False
    """Begins by objecting, as in "no, I said blue"."""
    worrying: bool = False
    """Holds words that a child in trouble uses."""
    is_exact: bool = False
    """The templates account for every word."""
    is_question: bool = False
    opens_as_question: bool = False
    """As in "is the blue one hungry", and unlike a polite request."""
    has_negation: bool = False
    negated: frozenset[str] = frozenset()
    """The intents of phrases that stand straight after a "not", whatever else was said."""
    is_advice: bool = False
    """Said to another child."""
    is_own: bool = False
    """The pressing move is about the speaker, as in "I can't breathe"."""
    is_only_names: bool = False
    """As "Mummy!" is."""


def read_spans(spans: Sequence[Span], unfinished: bool) -> Reading:
    is_whole = not any(span.is_stray or "because" in span.markers for span in spans)
    leads_on = bool(spans) and bool(spans[-1].markers & _LEADS_ON)
    spans = list(takewhile(lambda span: "because" not in span.markers, spans)) or spans
    meant = {span.start: span for span in _meant(spans)}
    unfinished |= leads_on and spans[-1].start not in meant
    markers = {marker for span in spans if span.start not in meant for marker in span.markers}
    if not meant or "question" in markers or _is_chatter(spans, list(meant.values())):
        return Reading(unfinished=unfinished, is_exact=not spans, is_question="question" in markers)

    moves: list[Move] = []
    denied: list[Move] = []
    waiting: set[str] = set()
    protests = False
    for span in spans:
        if span.starts_clause or "correction" in span.markers or span.is_stray:
            waiting -= {"negation"}
        if span.move is None or span.start not in meant:
            waiting |= span.markers
            continue
        if "negation" in waiting:
            moves = [move for move in moves if move != span.move]
            denied.append(span.move)
        else:
            protests |= not moves and bool(denied or waiting & {"correction", "rather", "insisting"})
            if waiting & {"correction", "rather"}:
                del moves[-1:]
            if span.move not in moves:
                moves.append(span.move)
        waiting = set()
    is_loose = any(span.is_stray for span in spans) or any(span.rank[1] for span in meant.values())
    if is_loose and "negation" in markers and not denied:
        # "I don't fancy the red one": we cannot tell how far the "not" reaches.
        return Reading(unfinished=unfinished)
    doubtful = is_loose or bool(markers & {"doubt", "playmate"})
    torn = "either" in markers or bool(waiting & {"correction", "negation"})
    reading = Reading(tuple(moves), tuple(denied), doubtful, torn, unfinished, protests)
    return reading._replace(
        is_exact=is_whole and not doubtful,
        is_advice="playmate" in markers,
        is_only_names=all("address" in span.markers for span in spans),
    )


def _meant(spans: Sequence[Span]) -> list[Span]:
    """The spans that speak as moves. "No", "wait" and "Mummy" do so only when nothing else does."""
    plain = [s for s in spans if s.move and (not s.markers or (s.markers <= _NAMES and s.rank[0] == 0))]
    if plain:
        return plain
    if all("address" in span.markers for span in spans):
        return [span for span in spans if span.move][-1:]
    twofold = [span for span in spans if span.move and "address" not in span.markers]
    # Of "okay, no" the last word stands, and of "no, thank you" the one that answers.
    return [min(reversed(twofold), key=lambda span: span.rank)] if twofold else []


def _is_chatter(spans: Sequence[Span], meant: Sequence[Span]) -> bool:
    """A clear phrase among other words is worth asking about. A lone game word is not."""
    strays = [span for span in spans if span.is_stray]
    if not strays:
        return False
    longest = max(span.end - span.start for span in meant)
    if longest < 2:
        return True
    if strays[-1].start < meant[0].start:
        return False
    if any(span.markers for span in strays) and longest < 4:
        return True
    allowed = 4 if longest >= 4 else 2 if strays[0].start > meant[0].start else 0
    return len(strays) > allowed
