"""An answer or a request that comes with an aside, as in "six, I can count to a thousand"."""

from voicehost.dialogue import pretending
from voicehost.dialogue.context.sentence import Sentence
from voicehost.dialogue.modes.story import open_page
from voicehost.dialogue.stack import CARE, NO, YES
from voicehost.games import engine
from voicehost.games.game import Move
from voicehost.games.registry import games_of_size

BORED = Move("feel_bad", {"feeling": "bored"})
"""It often leads up to a request."""
_PLAIN_IN_A_WORD = ("another", "same_again", "riddle", "joke")
_CHEAP = ("story", "rhyme", "small_game", "something_to_do", "not_gentle", *_PLAIN_IN_A_WORD)
"""Requests that cost next to nothing if they were not meant."""
_LEAD_INS = ("yes", "no", "carry_on", "other_game", "choose")


def request(sentence: Sentence) -> Move | None:
    guess, game = sentence.sure_guess, sentence.dialogue.game
    is_a_roll = guess and game and engine.plain(guess).intent in game.ROLLS
    is_named = guess and guess.intent == "choose" and guess in (move for _, move in sentence.named)
    if is_named or sentence.has("remembering") or sentence.has("taking_back"):
        return None
    if guess and not (is_a_roll or guess == BORED or guess.intent in _LEAD_INS):
        return None
    for span, move in reversed(sentence.named):
        is_cheap = move.intent in _CHEAP or move.slots.get("game") in games_of_size(small=True)
        is_plain = span.end - span.start > 1 or move.intent in _PLAIN_IN_A_WORD
        is_a_game = move.intent == "old_game" or "game" in move.slots
        if is_cheap and is_plain and (sentence.ends_with(span) or span.start == 0):
            return move
        if (is_cheap or (is_a_game and sentence.is_between_things)) and sentence.is_wanted(span):
            return move
    return None


def parting(sentence: Sentence) -> Move | None:
    last = [move for span, move in sentence.named if sentence.ends_with(span)]
    is_open = sentence.sure_guess in (None, BORED, YES, NO) and sentence.has("goodbye")
    return next((move for move in last if is_open and move.intent in ("stop", "goodnight")), None)


def is_light(sentence: Sentence, move: Move) -> bool:
    """Nothing hangs on a story's choice, or on an answer in a small game."""
    game = sentence.dialogue.live_game
    asked = game.FLOW.triggers(game.state) if game and game.SMALL_GAME else ()
    return "choice" in move.slots or (engine.is_game_move(move.intent) and engine.plain(move).intent in asked)


def can_wait(sentence: Sentence, move: Move) -> bool:
    return move.intent in _CHEAP or is_light(sentence, move)


def _light_answers(sentence: Sentence) -> list[tuple[int, Move]]:
    """Each with its place. "I don't know" gives way to a guess."""
    dialogue, guess = sentence.dialogue, sentence.sure_guess
    needs_care = any(move.intent in CARE for _, move in sentence.named)
    if dialogue.proposal or (needs_care and not pretending.said_of_the_toy(dialogue, sentence.text)):
        return []
    if guess and guess.intent not in (*_LEAD_INS, "why") and not can_wait(sentence, guess):
        return []
    named = [(span.start, move) for span, move in sentence.named if is_light(sentence, move)]
    return [each for each in named if each[1].slots] or named


def opening_answer(sentence: Sentence) -> Move | None:
    first = (move for start, move in _light_answers(sentence)[:1] if start == 0)
    return None if sentence.has("second_thoughts") else next(first, None)


def only_answer(sentence: Sentence) -> Move | None:
    if sentence.sure_guess or sentence.has("asking_why") or sentence.has("asking_meaning"):
        return None
    if named := [move for _, move in _light_answers(sentence)]:
        return named[0] if named.count(named[0]) == len(named) else None
    page = open_page(sentence.dialogue)
    left = [move for move in page.choices() if move not in sentence.denied] if page else []
    return left[0] if len(left) == 1 and sentence.denied else None
