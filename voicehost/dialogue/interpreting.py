"""From words to what they ask of the host. Nothing here changes anything."""

from functools import cache, partial
from itertools import combinations
from typing import Literal, NamedTuple

from voicehost.dialogue import second_stage, talk
from voicehost.dialogue.help import URGENCY, Help, not_knowing
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import Play
from voicehost.dialogue.modes.story import WRONG_GUESS, Storytime, open_page
from voicehost.dialogue.modes.watch import STEP_IN
from voicehost.dialogue.requests import ANSWERS, INTENTS
from voicehost.dialogue.stack import CARE, CARRY_ON, NO, Dialogue
from voicehost.games import engine
from voicehost.games.game import Event, Move
from voicehost.games.registry import AnyGame, installed_games
from voicehost.language.understanding.matcher import Matcher, Scope, matcher_for
from voicehost.language.understanding.reading import Reading
from voicehost.language.understanding.words import as_spoken

_WEIGHTY = frozenset(
    {"stop", "choose", "starts", "undo", "join", "depart", "goodnight", "yes", "no", "be_animal", "i_am"}
    | {"watch", "lullaby", "story", "riddle"}
)
"""A doubt about one of these is asked about. Anything else does no harm if we were wrong."""
_NOT_NOW, NOT_CAUGHT = Event("not_now"), Event("missed")
_SHORT_ANSWER = 3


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

    @classmethod
    def to_make(cls, move: Move, *, unfinished: bool = False) -> "Decision":
        return cls("act", (move,), understood=move, unfinished=unfinished)


def matcher(dialogue: Dialogue) -> Matcher:
    return matcher_for(dialogue.voice.prompts, dialogue.game_id)


def scope(dialogue: Dialogue) -> Scope:
    game, lobby = _game_in_play(dialogue), Lobby.of(dialogue)
    own = game.state if game and dialogue.mode.state != "watching" else None
    asked = tuple(dict.fromkeys(filter(None, (dialogue.top.asking, dialogue.mode.asking, own))))
    names = tuple(dict.fromkeys((*lobby.players, *lobby.given.players)))
    return Scope(asked, tiers(dialogue.game_id, asked, own), names)


@cache
def tiers(game: str | None, asked: tuple[str, ...], own: str | None = None) -> tuple[tuple[str, ...], ...]:
    """The answers to each open question, then what may be said at any time, then moves out of turn.

    `own` is the question that the game is asking, whose name may also be one of the host's.
    """
    answers = {name: ANSWERS.get(name, ()) for name in asked}
    if game is None:
        return (*answers.values(), INTENTS, ())
    flow = installed_games()[game].FLOW
    if own:
        answers[own] = tuple(f"{game}.{intent}" for intent in flow.triggers(own))
    return (*answers.values(), INTENTS, tuple(f"{game}.{intent}" for intent in flow.machine.events))


def _is_game_move(move: Move) -> bool:
    return engine.is_game_move(move.intent)


def is_unlisted(dialogue: Dialogue, text: str) -> bool:
    """Whether the second stage would be asked about these words."""
    return not matcher(dialogue).read(scope(dialogue), text).is_exact


def decide(dialogue: Dialogue, text: str, *, by_meaning: bool = True) -> Decision:
    reader, asked, story = matcher(dialogue), scope(dialogue), open_page(dialogue)
    listed = reading = reader.read(asked, text)
    if by_meaning and dialogue.meaning and not (reading.is_exact or (story and story.is_listed(text))):
        reading = second_stage.reread(dialogue, text, reading, partial(reader.mentions, asked, text))
    decision = _weigh(dialogue, reading)
    request = decision.moves[0] if decision.kind == "act" else None
    if call := Help.of(dialogue).call_in(reading, request):
        return Decision.to_make(call)
    if dialogue.has("stopped") and not (request and request.intent in URGENCY):
        return Decision("none")
    if story:
        decision = _in_a_story(story, text, listed, decision)
        if decision.understood or decision.reason == NOT_CAUGHT:
            return decision
    is_open = decision.kind == "none" or (
        by_meaning and _may_be_misread(listed, decision) and talk.is_plainly_talk(dialogue, text)
    )
    if is_open and (chat := _as_talk(dialogue, text, reading, by_meaning=by_meaning)):
        return chat
    decision = _second_thoughts(dialogue, reading, decision) or decision
    if decision.kind != "act" and dialogue.mode.is_resting and not dialogue.proposal:
        # A resting host keeps out of the talk around it.
        decision = Decision("none")
    said = (*reading.moves, *reading.denied)
    if decision.kind == "none":
        return decision._replace(unfinished=reading.unfinished)
    understood = said[0] if reading.moves or not decision.moves else decision.moves[0]
    return decision._replace(understood=understood, unfinished=reading.unfinished)


def _in_a_story(story: Storytime, text: str, listed: Reading, decision: Decision) -> Decision:
    """A story's own words come before a game's, and before anything found by meaning but a need."""
    intent, words = decision.moves[0].intent if decision.moves else None, len(as_spoken(text))
    if intent in (*URGENCY, *CARE):
        return decision
    names_a_game = any(move.intent == "choose" and "game" in move.slots for move in listed.moves)
    is_request = decision.kind == "act" and listed.is_exact and not names_a_game
    is_asking = listed.is_question and not story.is_riddle and words > _SHORT_ANSWER
    is_other = (is_request or is_asking) and not story.is_listed(text)
    pick = None if is_other else story.choice_in(text, listed)
    if not pick and story.is_riddle and words and (intent is None or names_a_game):
        # A whole sentence may tell of some trouble, unless the second stage has seen none in it.
        if listed.unfinished or not (story.dialogue.meaning or words <= _SHORT_ANSWER):
            return Decision("refuse", reason=NOT_CAUGHT, unfinished=listed.unfinished)
        pick = WRONG_GUESS
    if pick:
        return Decision.to_make(pick, unfinished=listed.unfinished)
    return Decision("none") if decision.reason and decision.reason.name == "not_playing" else decision


def _may_be_misread(listed: Reading, decision: Decision) -> bool:
    if decision.kind == "refuse":
        return decision.reason == _NOT_NOW or not listed.is_exact
    return decision.kind == "torn" or (decision.kind == "doubt" and listed.doubtful)


def _as_talk(dialogue: Dialogue, text: str, reading: Reading, *, by_meaning: bool) -> Decision | None:
    any_word = dialogue.any_word()
    if not reading.is_question and (any_word or reading.unfinished):
        return None
    if by_meaning and (chat := talk.reply_to(dialogue, text, is_question=reading.is_question)):
        return Decision.to_make(chat, unfinished=reading.unfinished)
    return Decision("refuse", reason=Event("good_question")) if any_word else None


def _second_thoughts(dialogue: Dialogue, reading: Reading, decision: Decision) -> Decision | None:
    """ "No, I said blue" takes the last choice back and makes this one."""
    if not reading.protests or reading.doubtful or reading.torn:
        return None
    game, before = _game_in_play(dialogue), dialogue.undo and Play.find(dialogue.undo)
    earlier = before.game if game and before and before.match == Play.of(dialogue).match else None
    if not (game and earlier):
        return None
    is_only_choice = list(decision.moves) == engine.choices(game)
    if dialogue.proposal or not (decision.kind == "refuse" or is_only_choice):
        return None
    request = _without_wording(dialogue, reading.moves[-1])
    moves = engine.interpret(earlier, request) if _is_game_move(request) else None
    if not isinstance(moves, list) or moves == engine.choices(earlier):
        return None
    return Decision("act", (Move("undo"), *moves))


def _weigh(dialogue: Dialogue, reading: Reading) -> Decision:
    asked = [_without_wording(dialogue, request) for request in reading.moves]
    if not asked:
        return _by_elimination(dialogue, reading) if reading.denied else Decision("none")
    if reading.torn:
        return Decision("torn")
    moves = [request for request in asked if _is_game_move(request)]
    # "Help, keep it": a move is what matters, unless the rest might call it off.
    if moves and not any(request.intent in _WEIGHTY - {"yes"} for request in asked):
        decision = _weigh_moves(dialogue, moves)
        if any(request not in moves and request.intent not in ("yes", "carry_on") for request in asked):
            reading = reading._replace(doubtful=True)
    else:
        decision = _weigh_requests(dialogue, asked)
    is_weighty = bool(moves) or asked[0].intent in _WEIGHTY
    if reading.doubtful and is_weighty and decision.kind == "act":
        return Decision("none") if asked[0].intent in ("yes", "no") else decision._replace(kind="doubt")
    return decision


def _without_wording(dialogue: Dialogue, request: Move) -> Move:
    slots = {
        name: value for name, value in request.slots.items() if name not in dialogue.voice.prompts.remember
    }
    return request if len(slots) == len(request.slots) else Move(request.intent, slots)


def _game_in_play(dialogue: Dialogue) -> AnyGame | None:
    return dialogue.game if dialogue.allows("move") else None


def _weigh_moves(dialogue: Dialogue, asked: list[Move]) -> Decision:
    game = _game_in_play(dialogue)
    way_on = {move.intent for move in Play.of(dialogue).way_on} if game else set()
    if game is None or (way_on and any(request.intent not in way_on for request in asked)):
        return Decision("refuse", reason=Event("not_playing"))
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
    if not all(game.go_together(*pair) for pair in combinations(map(engine.plain, moves), 2)):
        return Decision("torn")
    return Decision("act", tuple(moves))


def _weigh_requests(dialogue: Dialogue, asked: list[Move]) -> Decision:
    asked = [request for request in asked if request.intent not in ("greeting", "carry_on")] or asked[-1:]
    if any(request.intent in second_stage.RESTFUL for request in asked):
        # "Goodnight, hedgehog" chooses no game.
        asked = [request for request in asked if request.intent != "choose"]
    if all(request.intent == "choose" for request in asked):
        slots = {name: value for request in asked for name, value in request.slots.items()}
        if any(not request.slots.items() <= slots.items() for request in asked):
            return Decision("torn")
        asked = [Move("choose", slots)]
    elif len(asked) > 1 and any(request.intent in _WEIGHTY for request in asked):
        stops = [request for request in asked if request.intent == "stop"]
        return Decision("doubt", (stops[0],)) if stops else Decision("torn")
    return _weigh_request(dialogue, asked[-1])


def _weigh_request(dialogue: Dialogue, request: Move) -> Decision:
    if request.intent == "you_choose" and dialogue.proposal and not _is_about_choices(dialogue):
        return Decision("act", (not_knowing(dialogue.proposal),))
    if request.intent == "you_choose" and dialogue.mode.is_resting:
        return Decision("none")
    if not dialogue.allows(request.intent):
        if request.intent == "yes" and len(choices := dialogue.mode.choices()) == 1:
            return Decision("none" if dialogue.has("dozing") else "act", (choices[0],))
        is_bare = request.intent in ("yes", "no")
        return Decision("torn") if is_bare else Decision("refuse", reason=_NOT_NOW)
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
    return bool(proposal and (proposal.is_repair or all(_is_game_move(w) for w in proposal.moves)))


def _by_elimination(dialogue: Dialogue, reading: Reading) -> Decision:
    """ "Don't keep it" leaves one answer. "Not the red one" may leave three."""
    game, denied = (
        _game_in_play(dialogue),
        [_without_wording(dialogue, request) for request in reading.denied],
    )
    ruled_out: list[Move] = []
    for request in denied:
        meaning = engine.interpret(game, request) if game and _is_game_move(request) else [request]
        ruled_out += meaning if isinstance(meaning, list) else []
    if dialogue.proposal and any(move in ruled_out for move in dialogue.proposal.moves):
        return Decision("act", (NO,))
    if Move("stop") in denied:
        return _weigh_request(dialogue, CARRY_ON)
    choices = dialogue.mode.choices()
    if NO in choices and any(request.intent in ("play_again", "carry_on") for request in denied):
        return Decision("act", (NO,))
    left = [move for move in choices if move not in ruled_out]
    if len(left) == 1 < len(choices) and not reading.torn:
        return Decision("doubt" if reading.doubtful else "act", (left[0],))
    if not left:
        return _weigh_request(dialogue, Move("wait"))
    return Decision("torn" if len(left) < len(choices) else "none", ruled_out=tuple(ruled_out))
