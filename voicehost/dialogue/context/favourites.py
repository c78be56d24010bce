"""A story or a joke that is asked for by what happens in it."""

from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.stack import CARE
from voicehost.games.game import Move
from voicehost.language.understanding.story_search import LIKELY, best_story, stems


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
    if not (dialogue.meaning and dialogue.allows("story")):
        return None
    leads = sentence.matcher.find("describing", sentence.words)
    if not (leads and (key_words := sentence.key_words(leads[0].stop))):
        return None
    if guess and (
        guess.intent not in ("story", "choose", "another", "same_again") or "recording" in guess.slots
    ):
        return None
    is_for_a_story = (guess and guess.intent == "story") or sentence.has("story_word")
    if not is_for_a_story and dialogue.mode.state == "playing":
        return None
    description, heard = " ".join(sentence.words[leads[0].stop :]), dialogue.memory.heard.get("story", ())
    found, score = best_story(dialogue.voice.prompts, dialogue.meaning(), description, key_words, heard)
    # "The one with the bridge" is a game, unless the child knows that story.
    if score > LIKELY and (is_for_a_story or not guess or found.name in heard):
        return Move("story", {"title": found.key})
    return Move("story", {"title": ""}) if is_for_a_story else None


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
