"""The order in which a sentence is looked at again."""

from voicehost.dialogue import pretending, talk
from voicehost.dialogue.context import asides, favourites, remarks
from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.guessing import GRAVE
from voicehost.dialogue.stack import NO, YES, Dialogue
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.understanding.reading import Reading

_FINDERS = (asides.opening_answer, favourites.joke, favourites.story, asides.request, asides.only_answer)


def reread(dialogue: Dialogue, text: str, listed: Reading, reading: Reading) -> Reading:
    """`listed` is what the templates made of the text. So is `reading`, unless the model was asked."""
    if any(move.intent in GRAVE for move in reading.moves) or dialogue.help.state != "idle":
        return reading
    is_listed = reading is listed
    if not (is_listed and listed.is_one_phrase) and (
        caution := pretending.in_case_it_is_real(dialogue, text)
    ):
        return Reading((caution,))
    is_serious = reading.is_private or dialogue.mode.is_private or reading.topic in talk.SORROWS
    if is_serious or dialogue.top.is_resting or (is_listed and asides.BORED not in listed.moves):
        return reading
    return _in_context(Sentence(dialogue, text, listed, reading))


def _in_context(sentence: Sentence) -> Reading:
    reading, guess, next_topic = sentence.reading, sentence.guess, sentence.dialogue.next_topic
    can_wait = not guess or asides.can_wait(sentence, guess)
    if move := favourites.title(sentence):
        return Reading((move,))
    if reading.sorrow and can_wait:
        return Reading(topic=reading.sorrow)
    if reading.topic == "grave" and sentence.listed.names_a_grown_up:
        return reading
    if next_topic and not (reading.topic in talk.SERIOUS or sentence.sure_guess or sentence.has("myself")):
        return Reading(topic=next_topic)
    if move := next(filter(None, (find(sentence) for find in _FINDERS)), None):
        return Reading((move,))
    if move := asides.parting(sentence):
        return Reading((move,), doubtful=not sentence.is_between_things)
    if topic := remarks.word_asked_about(sentence):
        return Reading(topic=topic)
    if guess and not _is_only_talk(sentence, guess):
        return reading
    if remarks.asks_why(sentence):
        return Reading((Move("why"),))
    return (Reading() if guess else reading)._replace(topic=remarks.topic(sentence))


def _is_only_talk(sentence: Sentence, guess: Move) -> bool:
    """A laugh is no half-heard answer, and "I know a joke" asks for none."""
    if guess in sentence.denied and asides.is_light(sentence, guess):
        return True
    if guess in (YES, NO) and sentence.reading.doubtful and not sentence.dialogue.proposal:
        return True
    is_named = any(move.intent == guess.intent for _, move in sentence.named)
    is_a_choice = is_game_move(guess.intent) and len(sentence.dialogue.mode.choices()) > 1
    is_weak = guess in (YES, NO) or (sentence.reading.doubtful and not is_a_choice)
    is_the_childs_own = guess.intent in ("joke", "riddle", "story") and sentence.has("remembering")
    is_in_doubt = is_the_childs_own or (is_weak and not (is_named or sentence.dialogue.proposal))
    return is_in_doubt and bool(sentence.matcher.cue_in(sentence.words))
