"""One line of prompts/: its wordings, and how an override changes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import msgspec

from voicehost.errors import VoicehostError
from voicehost.language.yaml_files import shaped

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
MOODS = frozenset({"first", "gentle", "alone", "teddy", "watching", "fresh", "short", "full", "unasked"})
MOODS |= {"plugged_in", "in_game", "in_story", "in_rhyme", "in_riddle", "in_joke", "in_fact"}


class _Annotated(msgspec.Struct, forbid_unknown_fields=True):
    say: str
    why: str | None = None
    picture: str | None = None


@dataclass(frozen=True)
class LineEntry:
    """One line's wordings. The first variant whose tags all hold is spoken."""

    variants: tuple[tuple[frozenset[str], tuple[str, ...]], ...]
    sound: str
    then: tuple[str, ...]
    slow: bool
    file: Path
    why: str = ""
    reasons: Mapping[str, str] = field(default_factory=dict)
    """By wording, for those that have a `why` of their own."""
    in_order: bool = False
    pictures: Mapping[str, str] = field(default_factory=dict)
    """By wording, for those that name a `picture`."""

    @property
    def tags(self) -> set[str]:
        return {tag for tags, _ in self.variants for tag in tags}

    @property
    def always_speaks(self) -> bool:
        """In every mood, and whichever wording comes up."""
        return any(not tags for tags, _ in self.variants) and all(
            wordings and all(any(map(str.isalnum, text)) for text in wordings)
            for _, wordings in self.variants
        )

    @property
    def placeholders(self) -> set[str]:
        texts = [text for _, wordings in self.variants for text in wordings] + [self.sound]
        texts += [self.why, *self.reasons.values()]
        return {match[1] for text in texts for match in PLACEHOLDER.finditer(text)}


def line_entry(value: Any, path: Path, key: str, old: LineEntry | None) -> LineEntry:
    fields = dict(value) if isinstance(value, dict) else {"say": value}
    # New words for a line that is only a run of other lines, as the verse is, take their place.
    is_replaced = old is not None and not old.variants and "say" in fields
    sound = shaped(fields.pop("sound", old.sound if old else ""), str, path, key)
    then = shaped(fields.pop("then", old.then if old and not is_replaced else ()), tuple[str, ...], path, key)
    slow = shaped(fields.pop("slow", old.slow if old else False), bool, path, key)
    why = shaped(fields.pop("why", old.why if old else ""), str, path, key)
    in_order = shaped(fields.pop("in_order", old.in_order if old else False), bool, path, key)
    reasons, pictures = (dict(old.reasons), dict(old.pictures)) if old else ({}, {})
    is_poem = (
        old is not None and old.slow and (is_replaced or any("\n" in w for _, ws in old.variants for w in ws))
    )
    variants = []
    for tags in sorted(fields, key=lambda name: name == "say"):
        texts = [fields[tags]] if isinstance(fields[tags], str) else fields[tags]
        if isinstance(texts, list):
            annotated = {
                at: shaped(each, _Annotated, path, key)
                for at, each in enumerate(texts)
                if isinstance(each, dict) and "say" in each
            }
            reasons |= {each.say.strip(): each.why for each in annotated.values() if each.why is not None}
            pictures |= {
                each.say.strip(): each.picture for each in annotated.values() if each.picture is not None
            }
            texts = [annotated[at].say if at in annotated else each for at, each in enumerate(texts)]
        if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
            raise VoicehostError(
                f"{path}: {key} must be text or a list of texts; put quotes round a wording "
                "that holds a colon or starts with a placeholder."
            )
        if any(brace in PLACEHOLDER.sub("", text) for text in texts for brace in "{}"):
            raise VoicehostError(f"{path}: {key} has a stray curly bracket; write placeholders as {{name}}.")
        wordings = tuple(text.strip() for text in texts if text.strip())
        if is_poem and not any("\n" in wording for wording in wordings):
            # A verse written as a list of rows is one wording, not several.
            wordings = ("\n".join(wordings),) if wordings else ()
        variants.append((frozenset(tags.split()) - {"say"}, wordings))
    if old and any(tags and not tags <= old.tags | MOODS for tags, _ in variants):
        raise VoicehostError(
            f"{path}: {key} has a wording for a mood that it never has; use say, "
            f"{', '.join(sorted(old.tags | MOODS))}, "
            "and put quotes round text that starts with a placeholder."
        )
    if variants and variants[-1][0] and old:
        variants += old.variants
    chosen = tuple(variants) or (old.variants if old else ())
    return LineEntry(chosen, sound, then, slow, path, why, reasons, in_order, pictures)
