"""From words to what they ask of the host. Nothing here changes anything."""

from functools import cache
from itertools import combinations
from typing import Literal, NamedTuple

from voicehost.dialogue import costs, follow_ups, talk
from voicehost.dialogue.context.rereading import reread
from voicehost.dialogue.guessing import Guesser
from voicehost.dialogue.help import WAITING, Help, not_knowing
from voicehost.dialogue.modes.confirm import shall_line
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import Play, afterword_for
from voicehost.dialogue.modes.story import WRONG_GUESS, Storytime, open_page
from voicehost.dialogue.modes.watch import STEP_IN
from voicehost.dialogue.requests import ANSWERS, INTENTS
from voicehost.dialogue.stack import CARRY_ON, NO, SMALL_TALK, YES, Dialogue
from voicehost.games import engine
from voicehost.games.game import Event, Move
from voicehost.games.registry import AnyGame, installed_games
from voicehost.language.understanding.matcher import (
    BY_PLACE,
    JUST_TOLD,
    SMALL_GAMES,
    Matcher,
    Scope,
    matcher_for,
)
from voicehost.language.understanding.reading import Reading
from voicehost.language.understanding.words import as_spoken

NOT_CAUGHT = Event("missed")
_FALSE_START = 3
"""Words. Anything longer that trails off is still talk."""
_ANY_TIME = (*INTENTS, BY_PLACE)
_NOT_NOW = Event("not_now")
_UNLISTED_CHOICES = ("players", "first", "watching", *WAITING)


class Decision(NamedTuple):
    """What some words were found to ask of the host."""

    kind: Literal["act", "doubt", "refuse", "torn", "none"]
    moves: tuple[Move, ...] = ()
    reason: Event | None = None
    understood: Move | None = None
    """The move as it was said, wording and all."""
    unfinished: bool = False
    ruled_out: tuple[Move, ...] = ()
    """Moves that the game refused or the child denied, which are not to be offered at this question."""
    worries: tuple[Move, ...] = ()
    """Beside `moves`."""
    is_private: bool = False

    @property
    def is_refusal(self) -> bool:
        """The answer is no. Other reasons ask for more, or tell that it is done already."""
        return self.kind == "refuse" and (bool(self.ruled_out) or self.reason == _NOT_NOW)

    @classmethod
    def to_make(cls, move: Move) -> "Decision":
        return cls("act", (move,), understood=move)


def matcher(dialogue: Dialogue) -> Matcher:
    return matcher_for(dialogue.voice.prompts, dialogue.game_id)


def scope(dialogue: Dialogue) -> Scope:
    game, lobby = _game_in_play(dialogue), Lobby.of(dialogue)
    own = game.state if game and dialogue.mode.state != "watching" else None
    asked = tuple(dict.fromkeys(filter(None, (dialogue.top.asking, dialogue.mode.asking, own))))
    names = tuple(dict.fromkeys((*lobby.players, *lobby.given.players)))
    # "The Monster" is no answer to "do you need your grown-up?".
    titles = tuple(dialogue.voice.own_stories) if _situation(dialogue) == "idle" else ()
    told: tuple[str, ...] = (JUST_TOLD,) if follow_ups.has_subject(dialogue) and not dialogue.proposal else ()
    told += (SMALL_GAMES,) if _is_among_small_games(dialogue) else ()
    if page := open_page(dialogue):
        return Scope((*asked, *told), tiers(None, asked), names, page.options(), titles)
    offer = (dialogue.proposal.question.name,) if dialogue.proposal else ()
    # A child who has asked for time to think may go straight on with the answer.
    story = Storytime.find(dialogue) if dialogue.top.state == "paused" else None
    options = story.options() if story and not story.is_over() else ()
    return Scope((*asked, *offer, *told), tiers(dialogue.game_id, asked, own), names, options, titles)


def _is_among_small_games(dialogue: Dialogue) -> bool:
    game, top = dialogue.game, dialogue.top
    return bool(
        top.small_games if isinstance(top, Lobby) else game and game.SMALL_GAME and top.state == "again"
    )


@cache
def tiers(game: str | None, asked: tuple[str, ...], own: str | None = None) -> tuple[tuple[str, ...], ...]:
    """The answers to each open question, then what may be said at any time, then moves out of turn.

    `own` is the question that the game is asking, whose name may also be one of the host's.
    """
    answers = {name: ANSWERS.get(name, ()) for name in asked}
    if game is None:
        return (*answers.values(), _ANY_TIME, ())
    flow = installed_games()[game].FLOW
    if own:
        answers[own] = tuple(f"{game}.{intent}" for intent in flow.triggers(own))
    return (*answers.values(), _ANY_TIME, tuple(f"{game}.{intent}" for intent in flow.machine.events))


def is_unlisted(dialogue: Dialogue, text: str) -> bool:
    """Whether they may hold words that nobody has written down."""
    reading = matcher(dialogue).read(scope(dialogue), text)
    return not reading.is_exact or any(span.is_added for span in reading.mentions)


def decide(dialogue: Dialogue, text: str, *, by_meaning: bool = True) -> Decision:
    return decide_within(scope(dialogue), dialogue, text, by_meaning=by_meaning)


def decide_within(asked: Scope, dialogue: Dialogue, text: str, *, by_meaning: bool) -> Decision:
    """For trying many texts at one question, whose scope need be worked out only once."""
    help_ = Help.of(dialogue)
    listed = reading = matcher(dialogue).read(asked, text)
    # "No, please no" is made of listed words, and is no answer to "do you need your grown-up?".
    is_more_than_no = help_.is_checking and NO in listed.moves and not listed.is_one_phrase
    if by_meaning and dialogue.meaning and (is_more_than_no or not listed.is_exact):
        guesses = Guesser(dialogue, asked, text, listed).guess()
        reading = costs.weigh(guesses, asked.answers, dialogue.meaning().calibrated, _situation(dialogue))
    if by_meaning and dialogue.meaning:
        reading = reread(dialogue, text, listed, reading)
    said = [_as_offered(dialogue, move) for move in reading.moves]
    denied, top = [_as_offered(dialogue, move) for move in reading.denied], dialogue.top
    reading = reading._replace(
        moves=_unworded(dialogue, said),
        denied=_unworded(dialogue, denied),
        names_a_grown_up=listed.names_a_grown_up,
    )
    decision = _weigh(dialogue, reading)
    decision = _second_thoughts(dialogue, reading, decision) or decision
    if call := help_.call_in(reading):
        decision = Decision.to_make(call)
    elif top.is_resting and top.HEARS_TALK and decision.kind not in ("act", "doubt"):
        otherwise = "later" if decision.kind == "refuse" else "other"
        topic = "people_where" if listed.names_a_grown_up else reading.topic or otherwise
        decision = Decision.to_make(Move(SMALL_TALK, {"topic": topic}))
    elif dialogue.has("stopped") or (decision.kind != "act" and top.is_resting and not top.HEARS_TALK):
        # A resting host keeps out of the talk around it.
        decision = Decision("none")
    elif decision.kind == "none" or (reading.topic and help_.is_checking):
        decision = _as_talk(dialogue, listed, reading.topic, len(as_spoken(text)))
    else:
        decision = decision._replace(understood=(said or decision.moves or denied)[0])
    named = [span.move for span in listed.mentions if span.move]
    worries = (
        move for move in (*reading.worries, *(named if reading.is_exact else ())) if move.intent == "worry"
    )
    return decision._replace(
        unfinished=listed.unfinished,
        worries=tuple(move for move in worries if call and move not in decision.moves),
        is_private=reading.is_private or any(map(costs.is_private, (*reading.moves, *named))),
    )


def _situation(dialogue: Dialogue) -> str:
    """For the table of costs."""
    if dialogue.help.state != "idle":
        return dialogue.help.state
    return "private" if dialogue.mode.is_private else "stopped" if dialogue.has("stopped") else "idle"


def _as_offered(dialogue: Dialogue, move: Move) -> Move:
    """ "The last one" is a choice by its place, and at a riddle a game's name is only a guess."""
    if move.intent == BY_PLACE and dialogue.mode.state not in _UNLISTED_CHOICES:
        choices, place = dialogue.top.choices(), move.slots.get("nth", "last")
        if len(choices) > 1 and YES not in choices and (place == "last" or place <= len(choices)):
            return choices[-1 if place == "last" else place - 1]
    page = open_page(dialogue)
    return WRONG_GUESS if page and page.is_riddle and move.intent == "choose" else move


def _unworded(dialogue: Dialogue, moves: list[Move]) -> tuple[Move, ...]:
    wording = dialogue.voice.prompts.remember
    return tuple(Move(m.intent, {k: v for k, v in m.slots.items() if k not in wording}) for m in moves)


def _as_talk(dialogue: Dialogue, listed: Reading, topic: str | None, words: int) -> Decision:
    page, any_word = open_page(dialogue), dialogue.any_word()
    if page and page.is_riddle and talk.may_be_a_guess(dialogue, topic):
        return Decision("refuse", reason=NOT_CAUGHT) if listed.unfinished else Decision.to_make(WRONG_GUESS)
    is_for_a_word = topic in talk.GRAVE or listed.is_question or dialogue.help.proposal
    if not is_for_a_word and (any_word or (listed.unfinished and words <= _FALSE_START)):
        return Decision("none")
    if topic and (chat := talk.reply_to(dialogue, topic, words)):
        return Decision.to_make(chat)
    return Decision("refuse", reason=Event("good_question")) if any_word else Decision("none")


def _second_thoughts(dialogue: Dialogue, reading: Reading, decision: Decision) -> Decision | None:
    """ "No, I said blue" takes the last choice back and makes this one."""
    if not (reading.protests and reading.moves) or reading.torn:
        return None
    game, before = _game_in_play(dialogue), dialogue.undo and Play.find(dialogue.undo)
    earlier = before.game if game and before and before.match == Play.of(dialogue).match else None
    if not (game and earlier):
        return None
    is_only_choice = list(decision.moves) == engine.choices(game)
    if dialogue.proposal or not (decision.kind == "refuse" or is_only_choice):
        return None
    request = reading.moves[-1]
    moves = engine.interpret(earlier, request) if engine.is_game_move(request.intent) else None
    if not isinstance(moves, list) or moves == engine.choices(earlier):
        return None
    return Decision("act", (Move("undo"), *moves))


def _weigh(dialogue: Dialogue, reading: Reading) -> Decision:
    if not reading.moves:
        return _by_elimination(dialogue, reading) if reading.denied else Decision("none")
    first, slots = reading.moves[0], {k: v for move in reading.moves for k, v in move.slots.items()}
    if reading.torn:
        return Decision("torn")
    if engine.is_game_move(first.intent):
        decision = _weigh_moves(dialogue, reading.moves)
    elif all(move.slots.items() <= slots.items() for move in reading.moves):
        # "Hedgehog, with three bridges" is one request.
        decision = _weigh_request(dialogue, Move(first.intent, slots))
    else:
        return Decision("torn")
    if not reading.doubtful or decision.kind != "act":
        return decision if reading.is_exact or not reading.doubtful else Decision("none")
    if reading.is_exact and dialogue.proposal and dialogue.proposal.moves == (first,) and not first.slots:
        # Asked about, and said again; or refused by name, as in "no rhyme".
        return Decision("act", (NO if reading.protests else YES,))
    if engine.is_game_move(first.intent) or dialogue.has_line(shall_line(decision.moves[0])):
        return decision._replace(kind="doubt")
    # With no way to ask, a listed phrase is taken and a guess is not.
    return decision if reading.is_exact and first.intent not in ("yes", "no") else Decision("none")


def _game_in_play(dialogue: Dialogue) -> AnyGame | None:
    return dialogue.game if dialogue.allows("move") else None


def _weigh_moves(dialogue: Dialogue, asked: tuple[Move, ...]) -> Decision:
    game = _game_in_play(dialogue)
    way_on = {move.intent for move in Play.of(dialogue).way_on} if game else set()
    if game is None or (way_on and any(request.intent not in way_on for request in asked)):
        return Decision("refuse", reason=afterword_for(dialogue, asked[0].intent) or Event("not_playing"))
    # Of "keep it, then roll", the second step is for a question that has not been asked yet.
    now = [request for request in asked[1:] if engine.plain(request).intent in game.FLOW.triggers(game.state)]
    asked = (asked[0], *now)
    meanings = [engine.interpret(game, request) for request in asked]
    moves: list[Move] = []
    for meaning in meanings:
        moves += [move for move in meaning if move not in moves] if isinstance(meaning, list) else []
    reasons = [
        meaning for meaning in meanings if isinstance(meaning, Event) and meaning.name not in game.MOOT
    ]
    if reasons or not moves:
        refused = tuple(
            request for request, meaning in zip(asked, meanings, strict=True) if meaning in reasons
        )
        reason = (reasons or [m for m in meanings if isinstance(m, Event)])[0]
        return Decision("refuse", reason=reason, ruled_out=refused)
    # "The pond! Tiny!": calling out is no rival to the choice that follows it.
    moves = [move for move in moves if len(moves) > 1 and [move] != engine.choices(game)] or moves
    if game.SMALL_GAME and len({move.intent for move in moves}) == len(moves):
        # Of "four, make it harder" the answer counts, and of "I don't know, give me a clue" the last.
        moves = [next((move for move in moves if move.slots), moves[-1])]
    if not all(game.go_together(*pair) for pair in combinations(map(engine.plain, moves), 2)):
        return Decision("torn")
    return Decision("act", tuple(moves))


def _weigh_request(dialogue: Dialogue, request: Move) -> Decision:
    if request.intent == "you_choose" and dialogue.proposal and not _is_about_choices(dialogue):
        return Decision("act", (not_knowing(dialogue),))
    if request.intent == "you_choose" and dialogue.mode.is_resting:
        return Decision("none")
    if not dialogue.allows(request.intent):
        if request.intent == "yes" and len(choices := dialogue.mode.choices()) == 1:
            return Decision("none" if dialogue.has("dozing") else "act", (choices[0],))
        why = Event("which_one") if request.intent == BY_PLACE else _NOT_NOW
        return Decision("torn") if request.intent in ("yes", "no") else Decision("refuse", reason=why)
    if request.intent != "choose":
        return Decision("act", (request,))
    lobby, mode = Lobby.of(dialogue), dialogue.mode
    waiting = lobby.offered.game if lobby.offered else dialogue.live_game
    if waiting and request.slots == {"game": waiting.ID} and mode.state != "playing":
        return Decision("act", (CARRY_ON if mode.is_resting or mode is lobby else STEP_IN,))
    reason = lobby.objection(request.slots)
    return Decision("refuse", reason=reason) if reason else Decision("act", (request,))


def _is_about_choices(dialogue: Dialogue) -> bool:
    proposal = dialogue.proposal
    return bool(
        proposal and (proposal.is_repair or all(engine.is_game_move(m.intent) for m in proposal.moves))
    )


def _by_elimination(dialogue: Dialogue, reading: Reading) -> Decision:
    """ "Don't keep it" leaves one answer. "Not the red one" may leave three."""
    game, choices = _game_in_play(dialogue), dialogue.mode.choices()
    ruled_out: list[Move] = []
    for request in reading.denied:
        meaning = (
            engine.interpret(game, request) if game and engine.is_game_move(request.intent) else [request]
        )
        ruled_out += meaning if isinstance(meaning, list) else []
    if dialogue.proposal and any(move in ruled_out for move in dialogue.proposal.moves):
        return Decision("act", (NO,))
    left, denied = [move for move in choices if move not in ruled_out], {m.intent for m in reading.denied}
    undecided = Decision("torn" if len(left) < len(choices) else "none", ruled_out=tuple(ruled_out))
    if reading.torn:
        return undecided
    if "stop" in denied:
        return _weigh_request(dialogue, CARRY_ON)
    if NO in choices and denied & {"play_again", "carry_on"}:
        return Decision("act", (NO,))
    if len(left) == 1 < len(choices):
        return Decision("doubt" if reading.doubtful else "act", (left[0],))
    return undecided if left else _weigh_request(dialogue, Move("wait"))
