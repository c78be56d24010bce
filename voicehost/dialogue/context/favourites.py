"""A story or a joke that is asked for by what happens in it."""

from functools import lru_cache
from typing import Literal

from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.stack import CARE
from voicehost.games.game import Move
from voicehost.language.prompts import Prompts
from voicehost.language.stories import parts_of
from voicehost.language.understanding.story_search import LIKELY, best_story, stems
from voicehost.language.understanding.words import split_words

_MAY_MEAN_A_STORY = ("story", "choose", "another", "same_again", "yes", "no")


def title(sentence: Sentence) -> Move | None:
    """On its own it is no listed phrase, since a family's might be "I Want My Mummy"."""
    dialogue = sentence.dialogue
    key = _stories_by_title(dialogue.voice.prompts).get(tuple(sentence.words))
    is_free = dialogue.allows("story") and not any(move.intent in CARE for move in sentence.reading.moves)
    return Move("story", {"title": key}) if key and is_free else None


@lru_cache(maxsize=8)
def _stories_by_title(prompts: Prompts) -> dict[tuple[str, ...], str]:
    """Of two with the same title, the first."""
    named = (each for each in reversed(prompts.stories.values()) if each.title)
    return {tuple(split_words(each.title, prompts.spellings)): each.key for each in named}


def story(sentence: Sentence) -> Move | None:
    """Its title is empty if the words tell of one that we lack."""
    dialogue, prompts = sentence.dialogue, sentence.dialogue.voice.prompts
    leads = sentence.matcher.find("describing", sentence.words)
    certainty = _wants_a_story(sentence, is_describing=bool(leads))
    # As "puddle" is in "the puddle story with the castle".
    nickname = sentence.words[: leads[0].start][-1:] if leads and sentence.has("story_word") else []
    words = [
        *sentence.matcher.without("small_word", nickname),
        *sentence.words[leads[0].stop if leads else 0 :],
    ]
    if not (certainty and dialogue.meaning and (key_words := sentence.matcher.without("small_word", words))):
        return None
    description = " ".join(words if leads else key_words)
    heard = dialogue.memory.heard.get("story", ())
    found, score = best_story(prompts, dialogue.meaning(), description, key_words, heard)
    # "The one with the bridge" is a game, unless the child knows that story.
    parts = parts_of(found, prompts.stories)
    is_known = any(part.name in heard for part in parts)
    if score > LIKELY and (is_known or (leads and (certainty == "surely" or not sentence.guess))):
        is_again = len(parts) == 1 or sentence.has("once_more")
        return Move(
            "story", {"title": found.key} if is_again else {"title": parts[0].key, "sequel": "sequel"}
        )
    return Move("story", {"title": ""}) if certainty == "surely" and leads else None


def _wants_a_story(sentence: Sentence, *, is_describing: bool) -> Literal["surely", "perhaps"] | None:
    guess = sentence.guess or Move("")
    is_for_something_else = sentence.guess and guess.intent not in _MAY_MEAN_A_STORY
    if is_for_something_else or "recording" in guess.slots or sentence.has("remembering"):
        return None
    if not sentence.dialogue.allows("story"):
        return None
    is_asking = guess.intent in ("story", "yes") or sentence.has("wanting")
    is_a_yes_to_one = guess.intent == "yes" and is_describing and sentence.dialogue.mode.state == "story_end"
    if (
        guess.intent == "story"
        or is_a_yes_to_one
        or (sentence.has("story_word") and (is_asking or is_describing))
    ):
        return "surely"
    if sentence.is_between_things:
        names_nothing_else = all(move.intent in ("yes", "no", "story") for _, move in sentence.named)
        return "perhaps" if is_describing or (is_asking and names_nothing_else) else None
    return "perhaps" if sentence.dialogue.mode.state == "story_page" and is_describing and is_asking else None


def joke(sentence: Sentence) -> Move | None:
    """The one that holds most of the words, if it holds at least half."""
    if not any(move.intent == "joke" for _, move in sentence.named) or sentence.has("remembering"):
        return None
    if not sentence.has("that_one"):
        return None
    jokes = sentence.dialogue.voice.prompts.lines["joke"].variants[-1][1]
    wanted = stems(sentence.matcher.without("joke_word", sentence.key_words()))
    shared = [len(wanted & stems(sentence.matcher.words_in(text))) for text in jokes]
    most = max(shared, default=0)
    return Move("joke", {"place": shared.index(most)}) if most and 2 * most >= len(wanted) else None
