"""Finding a story by what happens in it: by the sense of its gist, and by the rarer words of a passage."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from voicehost.language.prompts import Prompts
from voicehost.language.stories import Story
from voicehost.language.understanding.words import split_words

if TYPE_CHECKING:
    from voicehost.language.understanding.meaning import Floats, Meaning

LIKELY = 0.68
"""A score. It and the weights were fitted on benchmarks/lines/stories_tuning.txt."""
_ANYWHERE, _IN_ONE_PASSAGE, _HEARD = 0.25, 0.5, 0.25
_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|s|e|y|ies)$")


class _Entry(NamedTuple):
    story: Story
    gist: "Floats"
    passages: list[set[str]]
    stems: set[str]


def stems(words: Iterable[str]) -> set[str]:
    return {_ENDING.sub("", word) for word in words}


def best_story(
    prompts: Prompts, meaning: "Meaning", description: str, key_words: Sequence[str], heard: Sequence[str]
) -> tuple[Story, float]:
    index, point = _index(prompts, meaning), meaning.points_of([description])[0]
    counts = Counter(stem for entry in index for stem in entry.stems)
    rarity = {stem: math.log((len(index) + 1) / (counts[stem] or 1)) for stem in stems(key_words)}

    def share_in(passage: set[str]) -> float:
        return sum(rare for stem, rare in rarity.items() if stem in passage) / sum(rarity.values())

    def score(entry: _Entry) -> float:
        shared = _ANYWHERE * share_in(entry.stems) + _IN_ONE_PASSAGE * max(map(share_in, entry.passages))
        return float((entry.gist @ point).max()) + shared

    # A child who tells of a story has most likely heard it.
    best = max(index, key=lambda entry: score(entry) + _HEARD * (entry.story.name in heard))
    return best.story, score(best)


@lru_cache(maxsize=8)
def _index(prompts: Prompts, meaning: "Meaning") -> list[_Entry]:
    index = []
    for story in (each for each in prompts.stories.values() if each.kind != "riddle"):
        summary = " ".join([story.gist, *story.known_as])
        passages = [stems(split_words(text, prompts.spellings)) for text in (*story.texts, summary)]
        gist = meaning.points_of([story.title, story.gist or story.title])
        index.append(_Entry(story, gist, passages, set().union(*passages)))
    return index
