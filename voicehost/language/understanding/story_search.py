"""Finding a story by what happens in it: by its rarer words, and by the sense of its gist."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from voicehost.language.prompts import Prompts
from voicehost.language.stories import Story
from voicehost.language.understanding.meaning import Meaning
from voicehost.language.understanding.words import as_spoken

_ENDING = re.compile(r"(?<=\w{3})(ing|ed|es|s|e|y|ies)$")
_IN_PASSING = 0.5
"""The weight of a word that is somewhere in the pages, beside one in the title or the gist."""
_WORDS_WEIGHT, _LEAST_SCORE = 0.5, 0.5


def stems(words: Iterable[str]) -> set[str]:
    return {_ENDING.sub("", word.removesuffix("'s")) for word in words}


def best_story(
    prompts: Prompts, meaning: Meaning, description: str, key_words: Sequence[str]
) -> Story | None:
    score, story = max(scores(prompts, meaning, description, key_words), key=lambda each: each[0])
    return story if score > _LEAST_SCORE else None


def scores(
    prompts: Prompts, meaning: Meaning, description: str, key_words: Sequence[str]
) -> list[tuple[float, Story]]:
    index, point = _index(prompts), meaning.points_of([description])[0]
    counts = Counter(stem for _, weights in index for stem in weights)
    rarity = {stem: math.log((len(index) + 1) / (counts[stem] or 1)) for stem in stems(key_words)}
    found = []
    for story, weights in index:
        shared = sum(weights.get(stem, 0) * rare for stem, rare in rarity.items()) / sum(rarity.values())
        likeness = float((meaning.points_of([story.title, story.gist or story.title]) @ point).max())
        found.append((likeness + _WORDS_WEIGHT * shared, story))
    return found


@lru_cache(maxsize=8)
def _index(prompts: Prompts) -> list[tuple[Story, dict[str, float]]]:
    index = []
    for story in (each for each in prompts.stories.values() if each.kind != "riddle"):
        pages = (text for entry in story.lines.values() for _, texts in entry.variants for text in texts)
        summary = " ".join([story.title, story.gist, *story.known_as])
        weights = dict.fromkeys(stems(as_spoken(" ".join(pages))), _IN_PASSING)
        index.append((story, weights | dict.fromkeys(stems(as_spoken(summary)), 1.0)))
    return index
