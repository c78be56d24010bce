"""The sentences that one hassil template stands for, with its lists and rules left as `{references}`.

Alternatives and optional parts are multiplied out here, and hassil reads whatever has more than those.
Having it read everything would double the first turn: see benchmarks/templates.py.
"""

import re
from functools import cache
from itertools import islice

from voicehost.errors import VoicehostError
from voicehost.language.prompts import Template

MAX_SENTENCES = 5000
"""What one template may stand for, apart from its lists and rules."""
RULE_MARK = "{rule_"
_RULE = re.compile(r"<(\w+)>")
_RENAMED_SLOT = re.compile(r"\{(\w+):(\w+)\}")
_PLAIN_REFERENCE = re.compile(r"\{[\w=]+\}")
_BEYOND_ALTERNATIVES = re.compile(r"[\\;{}<>]|\(\)|\[\]")
_MARKS = re.compile(r"([()\[\]|])")
_SPACES = re.compile(r"\s+")
_CLOSING = {"(": ")", "[": "]"}


@cache
def expand(template: Template) -> tuple[str, ...]:
    text = template.text
    if not any(mark in text for mark in "([<>])|{}"):
        return (text,)
    problem = f"{template.file}: {template.key}: the template {text!r}"
    if any(text.count(left) != text.count(right) for left, right in ("()", "[]", "{}", "<>")):
        raise VoicehostError(f"{problem} has a bracket with no partner; close it.")
    # hassil would expand rules and forget slot names, so both go through it as plain lists.
    text = _RENAMED_SLOT.sub(r"{\1=\2}", _RULE.sub(RULE_MARK + r"\1}", text))
    sentences = multiplied_out(text) or read_by_hassil(text)
    if not sentences:
        raise VoicehostError(f"{problem} cannot be read; check its brackets.")
    if len(sentences) > MAX_SENTENCES:
        raise VoicehostError(f"{problem} stands for over {MAX_SENTENCES} sentences; use rules.")
    return tuple(sentences)


def multiplied_out(text: str) -> list[str] | None:
    """Just what hassil would give, in its order. None for what only hassil can judge."""
    if _BEYOND_ALTERNATIVES.search(_PLAIN_REFERENCE.sub("x", text)):
        return None
    outer: list[tuple[str, list[str], list[str]]] = []
    finished: list[str] = []
    growing = [""]
    for piece in filter(None, _MARKS.split(text.strip())):
        if piece in _CLOSING:
            outer.append((_CLOSING[piece], finished, growing))
            finished, growing = [], [""]
        elif piece == "|":
            finished, growing = finished + growing, [""]
        elif piece in _CLOSING.values():
            if not outer or outer[-1][0] != piece:
                return None
            ends = finished + growing + ([""] if piece == "]" else [])
            _, finished, starts = outer.pop()
            growing = list(islice((start + end for start in starts for end in ends), MAX_SENTENCES + 1))
        else:
            growing = [start + piece for start in growing]
        del finished[MAX_SENTENCES + 1 :]
    return None if outer else [_SPACES.sub(" ", sentence) for sentence in finished + growing]


def read_by_hassil(text: str) -> list[str] | None:
    from hassil.errors import HassilError
    from hassil.parse_expression import parse_sentence
    from hassil.parser import ParseError
    from hassil.sample import sample_sentence

    try:
        return list(islice(sample_sentence(parse_sentence(text), expand_lists=False), MAX_SENTENCES + 1))
    except (ParseError, HassilError, AssertionError, RecursionError):
        return None
