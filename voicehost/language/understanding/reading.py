"""What a run of phrases and markers amounts to: corrections, denials and doubts."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from voicehost.games.engine import is_game_move
from voicehost.games.game import Move

_NAMES = frozenset({"address", "playmate"})
_LEADS_ON = frozenset({"lead", "correction", "negation", "either", "doubt", "because"})
_LEADS_IN = frozenset({"greeting", "carry_on"})
_UNCERTAIN = frozenset({"doubt", "playmate"})
_PROTESTING = frozenset({"correction", "rather", "insisting"})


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
    is_added: bool = False
    """Its wording is a family's."""

    @property
    def is_stray(self) -> bool:
        return self.move is None and self.markers <= {"remark", "question"}


class Stance(NamedTuple):
    """How likely it is that the speaker means each of these by a phrase inside a sentence."""

    chosen: float
    wondered: float
    refused: float
    put_off: float
    """Or taken back."""
    mentioned: float


class Reading(NamedTuple):
    moves: tuple[Move, ...] = ()
    denied: tuple[Move, ...] = ()
    doubtful: bool = False
    """Ask before acting."""
    torn: bool = False
    """Named as one of two, or taken back with nothing in its place."""
    unfinished: bool = False
    protests: bool = False
    """Begins by objecting, as in "no, I said blue"."""
    is_exact: bool = False
    """The templates account for every word, so the model is not asked."""
    is_question: bool = False
    is_only_names: bool = False
    """As "Mummy!" is."""
    names_a_grown_up: bool = False
    is_one_phrase: bool = False
    worries: tuple[Move, ...] = ()
    """Which something more pressing in the same sentence must not bury."""
    sorrow: str | None = None
    """The topic of something sad that is said beside an answer."""
    is_private: bool = False
    """It may tell of somebody who hurts the child."""
    topic: str | None = None
    """What it is about, if it asks for nothing."""
    words: Sequence[str] = ()
    mentions: Sequence[Span] = ()
    """The phrases among `words`, whatever is meant by them."""


def read_spans(spans: Sequence[Span], unfinished: bool) -> Reading:
    """Nothing is made of a sentence with a stray word, which may turn any phrase in it on its head."""
    leads_on = bool(spans) and bool(spans[-1].markers & _LEADS_ON)
    whole, spans = spans, list(takewhile(lambda span: "because" not in span.markers, spans)) or spans
    meant = {span.start: span for span in _meant(spans)}
    # "Not" alone is "not really", but "I can't" is the start of something.
    unfinished |= leads_on and (
        spans[-1].start not in meant or (len(spans) > 1 and "negation" in spans[-1].markers)
    )
    markers = {marker for span in spans if span.start not in meant for marker in span.markers}
    if not meant or "question" in markers or any(span.is_stray for span in spans):
        is_question = any(span.markers & {"question", "remark"} for span in spans[:1])
        return Reading(unfinished=unfinished, is_exact=not spans, is_question=is_question)

    moves: list[Move] = []
    denied: list[Move] = []
    waiting: set[str] = set()
    protests = False
    for span in spans:
        if span.starts_clause or "correction" in span.markers:
            waiting -= {"negation"}
        if span.move is None or span.start not in meant:
            waiting |= span.markers
            continue
        if "negation" in waiting:
            moves = [move for move in moves if move != span.move]
            denied.append(span.move)
        else:
            protests |= not moves and bool(denied or waiting & _PROTESTING)
            if waiting & {"correction", "rather"}:
                del moves[-1:]
            if span.move not in moves:
                moves.append(span.move)
        waiting = set()
    kinds = {is_game_move(span.move.intent) or span.move.intent for span in meant.values() if span.move}
    if True not in kinds:
        moves, kinds = [m for m in moves if m.intent not in _LEADS_IN] or moves[-1:], kinds - _LEADS_IN
    # "No keep it" may put the host right, or be a toddler's "don't".
    is_blunt = "correction" in spans[0].markers and list(meant) == [spans[0].end] and "no" not in kinds
    is_blunt &= True in kinds or all(span.end - span.start == 1 for span in meant.values())
    is_mixed = len(kinds) > 1
    return Reading(
        tuple(moves),
        tuple(denied),
        doubtful=is_blunt or bool(markers & _UNCERTAIN) or any(span.rank[1] for span in meant.values()),
        torn=is_mixed or "either" in markers or bool(waiting & {"correction", "negation"}),
        unfinished=unfinished,
        protests=protests,
        is_exact=len(spans) == len(whole) and not is_mixed,
        is_only_names=all("address" in span.markers for span in spans),
        is_one_phrase=len(spans) == 1,
    )


def _meant(spans: Sequence[Span]) -> list[Span]:
    """The spans that speak as moves. "No", "wait" and "Mummy" do so only when nothing else does."""
    plain = [s for s in spans if s.move and (not s.markers or (s.markers <= _NAMES and s.rank[0] <= 0))]
    if plain:
        return plain
    if all("address" in span.markers for span in spans):
        return [span for span in spans if span.move][-1:]
    twofold = [span for span in spans if span.move and "address" not in span.markers]
    # Of "okay, no" the last word stands, and of "no, thank you" the one that answers.
    return [min(reversed(twofold), key=lambda span: span.rank)] if twofold else []
