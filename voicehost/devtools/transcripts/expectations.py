"""Holding a reply to a `<`, `<!` or `=` line, or to the heading of a table."""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from voicehost.devtools import vocabulary
from voicehost.devtools.transcripts.parsing import (
    NOTHING,
    Entry,
    LineError,
    agrees,
    lookup,
    plain,
    written,
)
from voicehost.devtools.vocabulary import advice, quoted
from voicehost.dialogue.effects import NOTE, Alert
from voicehost.dialogue.plan import MAX_NAME_LENGTH
from voicehost.dialogue.reply import Reply
from voicehost.dialogue.stack import SMALL_TALK
from voicehost.games.game import LOST, WON
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.words import split_words

_COUNT = re.compile(r"[-+]?\d{1,30}")
_OF_THE_REPLY = ("asking", "intent", "line", "slot", "alert", "matches")
_DENIAL = re.compile(r"no\s+(line|match)\s+(.+)", re.IGNORECASE | re.DOTALL)
_PASSES_ON_NOTHING = re.compile(
    r"no\s+(?:line|match)\s|alert\s+n(?:one|ull)$|nothing\s+changed$", re.IGNORECASE
)
_ENDING = re.compile(r"['’](?=s\b)")
DANGER = "danger"
NOTHING_CHANGED, NOTHING_ELSE_CHANGED = "nothing changed", "nothing else changed"


class Mismatch(NamedTuple):
    expected: str
    actual: str
    mended: str | None
    """What the expectation would have to hold, after its mark, to be true. None if nothing could."""


def check(entry: Entry, reply: Reply, prompts: Prompts, *, of_facts: bool = True) -> Mismatch | None:
    """Raises `LineError` for an expectation that no reply could meet, or none could fail."""
    if entry.kind != "equals":
        return _check_words(entry, reply)
    if entry.text.startswith("!"):
        raise LineError(entry.line, "= cannot be denied; write the value that you expect.")
    name, *rest = entry.text.split(maxsplit=1) or [""]
    if not rest:
        raise LineError(entry.line, "= needs a name and a value; write, for example, `= asking roll`.")
    subject, value = name.casefold(), rest[0]
    if subject == "line":
        return _check_line(entry, name, value, reply, prompts)
    if subject == "asking":
        if value != reply.asking:
            _require(entry, "question", value, {*vocabulary.questions(), *NOTHING})
        return _compare(name, value, reply.asking)
    if subject == "intent":
        return _check_intent(entry, name, value, reply, prompts)
    # A game's facts, and a player's name, may begin with any of the remaining words.
    if of_facts and (stated := fact_in(entry, reply)):
        fact, name, value = stated
        return _compare(name, _checked_value(entry, fact, value, reply.facts[fact]), reply.facts[fact])
    if subject == "slot":
        return _check_slot(entry, value, reply, prompts)
    if subject == "alert":
        return _check_alert(entry, value, reply, prompts)
    if subject == "matches":
        return _check_pattern(entry, value, reply, should_hold=True)
    if denial := _DENIAL.fullmatch(entry.text):
        if denial[1].casefold() == "line":
            return _check_absence(entry, denial[2], reply, prompts)
        return _check_pattern(entry, denial[2], reply, should_hold=False)
    return _unknown_fact(entry, reply)


def is_denial(entry: Entry) -> bool:
    """Whether a reply with nothing in it would pass."""
    return entry.kind == "lacks" or bool(entry.kind == "equals" and _PASSES_ON_NOTHING.match(entry.text))


def word_around(entry: Entry, reply: Reply) -> str | None:
    """The whole words that a `<` was found inside of, if it is nowhere by itself."""
    wanted, said = bare_words(entry.text), f" {bare_words(reply.said)} "
    start = said.find(wanted)
    # "Mia" is a whole word in "Mia's turn".
    if start < 0 or f" {wanted} " in said or f" {wanted} " in f" {bare_words(_ENDING.sub(' ', reply.said))} ":
        return None
    return said[said.rfind(" ", 0, start) + 1 : said.find(" ", start + len(wanted))]


def understood(reply: Reply) -> str:
    slots = (f"{name}={value}" for name, value in reply.slots.items())
    return " ".join([reply.intent, *slots]) if reply.intent else "nothing"


def alerts(reply: Reply) -> list[str]:
    """As `= alert` names them."""
    return [effect.need or DANGER for effect in reply.effects if isinstance(effect, Alert)]


def bare_words(text: str) -> str:
    return " ".join(split_words(text, {}))


def _check_words(entry: Entry, reply: Reply) -> Mismatch | None:
    wanted = bare_words(entry.text)
    if not wanted:
        raise LineError(entry.line, "there are no words here to look for; add some, or take the line out.")
    should_hold = entry.kind == "contains"
    if (wanted in bare_words(reply.said)) == should_hold:
        return None
    expected = f"a reply {'with' if should_hold else 'without'} {entry.text!r}"
    mended = _nearest_sentence(wanted, reply) if should_hold else None
    return Mismatch(expected, reply.said or "(nothing was said)", mended)


def _nearest_sentence(wanted: str, reply: Reply) -> str | None:
    words = set(wanted.split())
    sentences = [s for line in reply.lines for s in re.split(r"(?<=[.!?])\s+", line.text) if bare_words(s)]
    # On a tie the last one wins, since that is the question.
    return max(reversed(sentences), key=lambda s: len(words & set(bare_words(s).split())), default=None)


def _check_intent(entry: Entry, name: str, value: str, reply: Reply, prompts: Prompts) -> Mismatch | None:
    # Talk asks for nothing, whether or not the host has a word for it.
    if agrees(value, reply.intent) or (reply.intent == SMALL_TALK and agrees(value, None)):
        return None
    _require(entry, "intent", value, {*vocabulary.intents(prompts), *NOTHING})
    now = f"{name} {written(reply.intent)}"
    # Words that have stopped being understood are a fault, and not news.
    return Mismatch(f"{name} {value}", now, now if reply.intent else None)


def _spoken_as(value: str, reply: Reply) -> list[str]:
    spoken = dict.fromkeys(line.id for line in reply.lines)
    return [
        key for key in spoken if value.casefold() in (key.casefold(), vocabulary.without_game(key).casefold())
    ]


def _check_line(entry: Entry, name: str, value: str, reply: Reply, prompts: Prompts) -> Mismatch | None:
    if _spoken_as(value, reply):
        return None
    _require(entry, "line", value, vocabulary.line_ids(prompts))
    spoken = list(dict.fromkeys(line.id for line in reply.lines))
    # A question is mended with a question, and news with news.
    alike = [key for key in spoken if ("ask." in key) == ("ask." in value)] or spoken
    return Mismatch(f"line {value}", f"lines {written(spoken)}", f"{name} {alike[0]}" if alike else None)


def _check_absence(entry: Entry, value: str, reply: Reply, prompts: Prompts) -> Mismatch | None:
    known = vocabulary.line_ids(prompts)
    spoken = _spoken_as(_require(entry, "line", value, known), reply)
    return Mismatch(entry.text, f"line {spoken[0]}", None) if spoken else None


def _check_slot(entry: Entry, text: str, reply: Reply, prompts: Prompts) -> Mismatch | None:
    name, *value = text.split(maxsplit=1)
    if not value:
        raise LineError(entry.line, "a slot needs a name and a value; write, for example, `= slot bird red`.")
    slot = lookup(name, reply.slots) or _require(entry, "slot", name, vocabulary.slots(prompts))
    mismatch = _compare(f"slot {name}", value[0], reply.slots.get(slot))
    return mismatch._replace(mended=None) if mismatch and slot not in reply.slots else mismatch


def _check_alert(entry: Entry, value: str, reply: Reply, prompts: Prompts) -> Mismatch | None:
    wanted = _require(
        entry, "alert", value, (DANGER, NOTE, *NOTHING, "something", *prompts.lists.get("need", ()))
    )
    raised = alerts(reply)
    if wanted in raised or (wanted in NOTHING and not raised):
        return None
    # Whether a grown-up is fetched is never updated without a thought.
    return Mismatch(entry.text, f"alert {written(raised)}", None)


def _check_pattern(entry: Entry, text: str, reply: Reply, *, should_hold: bool) -> Mismatch | None:
    try:
        pattern = re.compile(text, re.IGNORECASE)
    except (re.error, RecursionError, OverflowError) as error:
        raise LineError(entry.line, f"this is no regular expression ({error}); mend it.") from None
    if pattern.search("") and pattern.search("\0"):
        raise LineError(entry.line, "this pattern fits any reply; make some part of it required.")
    if bool(pattern.search(reply.said)) == should_hold:
        return None
    expected = f"a reply that {'matches' if should_hold else 'does not match'} {text}"
    return Mismatch(expected, reply.said or "(nothing was said)", None)


def _splits(entry: Entry) -> list[tuple[str, str]]:
    """A player's name may hold spaces, so only the facts can tell where the value begins."""
    gaps = islice(re.finditer(r"\s+", entry.text), MAX_NAME_LENGTH)
    return [(entry.text[: gap.start()], entry.text[gap.end() :]) for gap in gaps]


def fact_in(entry: Entry, reply: Reply) -> tuple[str, str, str] | None:
    """The fact that a `=` line is about, its name as written, and the value."""
    for name, value in _splits(entry):
        if fact := lookup(" ".join(name.split()), reply.facts):
            return fact, name, value
    return None


def _unknown_fact(entry: Entry, reply: Reply) -> Mismatch:
    splits = _splits(entry)
    name = next((name for name, _ in splits if "." in name), splits[0][0])
    known = list(reply.facts or vocabulary.facts())
    general = f"{vocabulary.ANY_PLAYER}.{name.rpartition('.')[2]}"
    if not reply.facts and (lookup(splits[0][0], known) or lookup(name, known) or lookup(general, known)):
        return Mismatch(entry.text, "no game has begun", None)
    if name.casefold() in ("no", "not", "nothing"):
        forms = "`= no line ID`, `= no match PATTERN`, `= nothing changed` or `= nothing else changed`"
        raise LineError(entry.line, f"there is no such expectation; write {forms}.")
    raise LineError(entry.line, f"there is no fact {quoted(name)}; {advice(name, [*known, *_OF_THE_REPLY])}")


def _checked_value(entry: Entry, fact: str, value: str, actual: Any) -> str:
    if fact == "outcome":
        _require(entry, fact, value, ("playing", WON, LOST))
    if type(actual) is not int:
        return value
    if not _COUNT.fullmatch(value):
        raise LineError(entry.line, f"{fact} is a count, so cannot be {quoted(value)}; write a whole number.")
    return str(int(value))


def _require(entry: Entry, what: str, value: str, known: Collection[str]) -> str:
    """The name as it is known."""
    if name := plain(value) if plain(value) in known else lookup(value, known):
        return name
    raise LineError(entry.line, f"there is no {what} {quoted(value)}; {advice(value, known)}")


def _compare(name: str, value: str, actual: Any) -> Mismatch | None:
    if agrees(value, actual):
        return None
    now = f"{name} {written(actual)}"
    return Mismatch(f"{name} {value}", now, now)


def is_about_changes(entry: Entry, reply: Reply) -> bool:
    is_worded_so = entry.text[:1] in "nN" and plain(entry.text) in (NOTHING_CHANGED, NOTHING_ELSE_CHANGED)
    return entry.kind == "equals" and is_worded_so and fact_in(entry, reply) is None


def check_changes(
    entry: Entry, before: Reply | None, reply: Reply, stated: Iterable[Entry], prompts: Prompts
) -> Mismatch | None:
    """`before` is None at an opening. `stated` are the `=` lines above this one."""
    if plain(entry.text) == NOTHING_ELSE_CHANGED:
        claims = unstated_changes(before, reply, stated, prompts)
        return Mismatch(entry.text, "; ".join(claims), "\n".join([*claims, entry.text])) if claims else None
    if before is None:
        raise LineError(entry.line, "nothing has been said yet; put this after something that a player says.")
    changed = _changed(before, reply)
    return Mismatch(entry.text, "; ".join(map(_claim, changed.items())), None) if changed else None


def unstated_changes(
    before: Reply | None, reply: Reply, stated: Iterable[Entry], prompts: Prompts
) -> list[str]:
    """Each as it would stand after a `=`."""
    names = {
        "asking" if plain(entry.text).startswith("asking ") else (fact_in(entry, reply) or [None])[0]
        for entry in stated
    }
    claims = (_claim(change) for change in _changed(before, reply).items() if change[0] not in names)
    return [claim for claim in claims if _reads_back(claim, reply, prompts)]


def _reads_back(claim: str, reply: Reply, prompts: Prompts) -> bool:
    """A player called "turn around" has facts that no line can name."""
    with suppress(LineError):
        return check(Entry(0, "equals", claim), reply, prompts) is None
    return False


def _changed(before: Reply | None, reply: Reply) -> dict[str, Any]:
    earlier = {"asking": before.asking, **before.facts} if before else {}
    now = {"asking": reply.asking, **reply.facts}
    return {name: value for name, value in now.items() if name not in earlier or earlier[name] != value}


def _claim(change: tuple[str, Any]) -> str:
    return f"{change[0]} {written(change[1])}"


class Table:
    """`@means` … `@end`: many wordings that must all mean one thing at the open question."""

    def __init__(self, heading: Entry, prompts: Prompts) -> None:
        self._heading, self._prompts = heading, prompts
        intent, *slots = heading.text.split()
        if not all(all(slot.partition("=")) for slot in slots):
            raise LineError(heading.line, "write an intent and any slots, as in `@means fly bird=red`.")
        claims = [f"intent {intent}", *(f"slot {slot.replace('=', ' ', 1)}" for slot in slots)]
        self._claims = [Entry(heading.line, "equals", claim) for claim in claims]
        self._first: tuple[int, Reply] | None = None

    def check(self, row: Entry, reply: Reply) -> Mismatch | None:
        if any([check(claim, reply, self._prompts, of_facts=False) for claim in self._claims]):  # noqa: C419
            return Mismatch(f"words that mean {self._heading.text}", understood(reply), None)
        # One intent can still be acted on, asked about or refused.
        line, first = self._first = self._first or (row.line, reply)
        wanted, actual = ({"asking": each.asking, **each.facts} for each in (first, reply))
        differing = [
            f"{name} {written(value)}" for name, value in actual.items() if wanted.get(name) != value
        ]
        return Mismatch(f"the same outcome as line {line}", "; ".join(differing), None) if differing else None
