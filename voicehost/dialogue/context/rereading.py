"""The order in which a sentence is looked at again."""

from voicehost.dialogue import pretending, talk
from voicehost.dialogue.context import asides, favourites, remarks
from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.guessing import GRAVE
from voicehost.dialogue.stack import Dialogue
from voicehost.games.engine import is_game_move
from voicehost.games.game import Move
from voicehost.language.understanding.reading import Reading


def reread(dialogue: Dialogue, text: str, listed: Reading, reading: Reading) -> Reading:
    """`listed` is what the templates made of the text, and `reading` what stands after the model."""
    if any(move.intent in GRAVE for move in reading.moves) or dialogue.help.state != "idle":
        return reading
    is_listed = reading is listed
    if not (is_listed and listed.is_one_phrase) and (
        caution := pretending.in_case_it_is_real(dialogue, text)
    ):
        return Reading((caution,))
    if is_listed and asides.BORED not in listed.moves:
        return reading
    is_serious = reading.is_private or dialogue.mode.is_private or reading.topic in talk.SORROWS
    if is_serious or dialogue.top.is_resting:
        return reading
    sentence = Sentence(dialogue, text, listed, reading)
    if move := favourites.title(sentence):
        return Reading((move,))
    if reading.sorrow and (not sentence.guess or asides.can_wait(sentence, sentence.guess)):
        return Reading(topic=reading.sorrow)
    if reading.topic == "grave" and listed.names_a_grown_up:
        return reading
    for find in (favourites.joke, favourites.story, asides.request, asides.light_answer):
        if move := find(sentence):
            return Reading((move,))
    if move := asides.parting(sentence):
        return Reading((move,), doubtful=True)
    if topic := remarks.word_asked_about(sentence):
        return Reading(topic=topic)
    if (guess := sentence.guess) and guess in sentence.denied and asides.is_light(sentence, guess):
        return Reading(topic="about_that")
    if guess:
        # A laugh is no half-heard answer, and "I know a joke" asks for none.
        is_a_choice = is_game_move(guess.intent) and len(dialogue.mode.choices()) > 1
        is_baseless = reading.doubtful and not (listed.mentions or is_a_choice)
        is_the_childs_own = guess.intent in ("joke", "riddle") and sentence.has("remembering")
        cue = (is_baseless or is_the_childs_own) and sentence.matcher.cue_in(sentence.words)
        return Reading(topic=cue) if cue else reading
    if remarks.asks_why(sentence):
        return Reading((Move("why"),))
    return reading._replace(topic=remarks.topic(sentence))
