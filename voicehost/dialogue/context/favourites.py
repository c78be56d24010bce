"""A story or a joke that is asked for by what happens in it."""

from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.stack import CARE
from voicehost.games.game import Move
from voicehost.language.stories import parts_of
from voicehost.language.understanding.story_search import LIKELY, best_story, stems

_MAY_MEAN_A_STORY = ("story", "choose", "another", "same_again", "yes", "no")


def title(sentence: Sentence) -> Move | None:
    """On its own it is no listed phrase, since a family's might be "I Want My Mummy"."""
    dialogue, matcher = sentence.dialogue, sentence.matcher
    named = (each for each in dialogue.voice.prompts.stories.values() if each.title)
    found = (each for each in named if matcher.words_in(each.title) == sentence.words)
    is_free = dialogue.allows("story") and not any(move.intent in CARE for move in sentence.reading.moves)
    return next((Move("story", {"title": each.key}) for each in found if is_free), None)


def story(sentence: Sentence) -> Move | None:
    """Its title is empty if the words tell of one that we lack."""
    dialogue, guess = sentence.dialogue, sentence.guess
    if not (dialogue.meaning and dialogue.allows("story")) or sentence.has("remembering"):
        return None
    if guess and (guess.intent not in _MAY_MEAN_A_STORY or "recording" in guess.slots):
        return None
    leads = sentence.matcher.find("describing", sentence.words)
    is_asking = (guess and guess.intent in ("story", "yes")) or sentence.has("wanting")
    is_for_a_story = (guess and guess.intent == "story") or (
        sentence.has("story_word") and (is_asking or leads)
    )
    may_be_for_one = sentence.is_between_things and (leads or (is_asking and sentence.has("going_on")))
    may_be_for_one = may_be_for_one or (dialogue.mode.state == "story_page" and leads and is_asking)
    start = leads[0].stop if leads else 0
    if not ((is_for_a_story or may_be_for_one) and (key_words := sentence.key_words(start))):
        return None
    description, heard = (
        " ".join(sentence.words[start:] if leads else key_words),
        dialogue.memory.heard.get("story", ()),
    )
    found, score = best_story(dialogue.voice.prompts, dialogue.meaning(), description, key_words, heard)
    # "The one with the bridge" is a game, unless the child knows that story.
    is_plain = leads and (is_for_a_story or not guess)
    if score > LIKELY and (
        is_plain or any(each.name in heard for each in parts_of(found, dialogue.voice.prompts.stories))
    ):
        return Move(
            "story", {"title": found.key, **({"sequel": "sequel"} if sentence.has("going_on") else {})}
        )
    return Move("story", {"title": ""}) if is_for_a_story and leads else None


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
