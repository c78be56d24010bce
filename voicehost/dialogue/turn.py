"""One thing heard or pressed, from its meaning to the question that ends the reply."""

from collections.abc import Iterator
from contextlib import contextmanager

from voicehost.dialogue import follow_ups, from_afar, interpreting, pretending, remembering
from voicehost.dialogue.help import ALERT, CHECK, URGENCY, Help
from voicehost.dialogue.interpreting import Decision
from voicehost.dialogue.modes import confirm, rest
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.stack import CARE, CONCERNS, MISSED, NO, SILENCE, SMALL_TALK, YES, Dialogue, Proposal
from voicehost.games.game import Event, Move
from voicehost.games.registry import blaming_plug_ins
from voicehost.language.understanding.menu import Heard


@contextmanager
def blaming_its_game(dialogue: Dialogue) -> Iterator[None]:
    try:
        yield
    except Exception:
        # Only now is the suspect known, since this very turn may have begun its game.
        offered = Lobby.of(dialogue).offered
        with blaming_plug_ins(offered.game.ID if offered else dialogue.game_id):
            raise


def look_ahead(before: Dialogue, heard: Heard) -> Dialogue:
    with blaming_its_game(after := before.branch()):
        hear(after, heard)
        finish(after, before)
    return after


def hear(dialogue: Dialogue, heard: Heard) -> None:
    silences = dialogue.tries.silences + 1 if heard.kind == "silence" else 0
    dialogue.tries = dialogue.tries._replace(silences=silences)
    if heard.kind == "silence":
        dialogue.perform(SILENCE)
        # A default that silence took does not show that anybody is there.
        if not dialogue.has("dozing"):
            dialogue.tries = dialogue.tries._replace(silences=silences)
    elif heard.kind == "unsure":
        _hear_guess(dialogue, heard.text)
    elif heard.kind == "words":
        rest.rouse(dialogue)
        _act(dialogue, interpreting.decide(dialogue, heard.text), heard.text)
    else:
        _act(dialogue, Decision("none"), "")
    dialogue.perform(rest.count_down(dialogue))


def press(dialogue: Dialogue, move: Move, words: str) -> None:
    dialogue.tries = dialogue.tries._replace(silences=0)
    rest.rouse(dialogue)
    _act(dialogue, Decision.to_make(move), words)
    dialogue.perform(rest.count_down(dialogue))


def finish(dialogue: Dialogue, before: Dialogue) -> None:
    """End the reply with its one question."""
    draft, top = dialogue.draft, dialogue.top
    from_afar.go_on_with_talk(dialogue)
    Help.of(dialogue).round_off(before)
    if draft.wording and not top.is_resting:
        if draft.counts or dialogue.tries.asked == 0:
            dialogue.tries = dialogue.tries._replace(asked=dialogue.tries.asked + 1)
        top.ask(draft.wording, before)
    follow_ups.note_reasons(dialogue)
    remembering.note_turn(dialogue, before)
    dialogue.voice.last_parts = (*draft.talk, *draft.parts) or dialogue.voice.last_parts


def _act(dialogue: Dialogue, decision: Decision, text: str) -> None:
    draft, help_, understood = dialogue.draft, Help.of(dialogue), decision.understood
    if understood:
        remembered = dialogue.voice.narrator.remembered
        remembered |= {name: word for name, word in understood.slots.items() if name in remembered}
    draft.is_private |= decision.is_private
    help_.note_words(decision.moves, text)
    pretending.note_words(dialogue, decision.moves, text)
    if help_.is_checking:
        # A request that is in doubt, or out of turn, is still a calm one.
        moves = {"act": decision.moves, "doubt": (NO,), "refuse": (NO,)}.get(decision.kind, ())
        dialogue.perform(*help_.answer_check(moves))
    elif decision.kind == "act":
        dialogue.perform(*decision.moves)
    else:
        dialogue.perform(_instead_of_acting(dialogue, decision))
    for worry in decision.worries:
        help_.note_worry(worry)
    if words := draft.confirmed_words:
        draft.confirmed_words = None
        _act(dialogue, interpreting.decide(dialogue, words), words)
    draft.understood = None if decision.kind == "torn" else understood


def _instead_of_acting(dialogue: Dialogue, decision: Decision) -> Move | None:
    default = dialogue.any_word()
    if decision.kind == "doubt" and decision.moves == (default,):
        return default
    if decision.kind == "doubt":
        return confirm.make_sure(dialogue, confirm.shall_we(dialogue, decision.moves[0]))
    if decision.kind == "none" or (default and decision.kind == "torn"):
        return MISSED
    if decision.is_refusal:
        dialogue.draft.refusal = decision.reason
    dialogue.tell(decision.reason or Event("which_one"))
    confirm.rule_out(dialogue, decision.ruled_out)
    return confirm.ask_again(dialogue, "full" if decision.reason else "short")


def _hear_guess(dialogue: Dialogue, guess: str) -> None:
    """A guess is never a move, but it may spare the child from saying it all again."""
    decision, help_ = interpreting.decide(dialogue, guess), Help.of(dialogue)
    move = decision.moves[0] if decision.moves else None
    dialogue.draft.is_private = decision.is_private
    help_.note_words(decision.moves, guess)
    if help_.is_checking and move == NO and dialogue.tries.asked < 2:
        # A faint no is worth one more try before a grown-up is fetched.
        dialogue.say("yes_or_no")
    elif move and move.intent == ALERT.intent and help_.state != "idle":
        dialogue.perform(move)
    elif move and move.intent in CONCERNS:
        # Such words are never read back.
        _act(dialogue, decision, guess)
    elif help_.is_checking:
        dialogue.perform(SILENCE)
    elif move and move.intent in URGENCY:
        dialogue.perform(Move(CHECK.intent, move.slots))
    elif decision.kind in ("none", "torn") or dialogue.has("dozing"):
        dialogue.perform(MISSED)
    elif dialogue.top.is_resting and dialogue.top.HEARS_TALK:
        is_harmless = move and move.intent in (SMALL_TALK, "soothe", "verse")
        dialogue.perform(move if is_harmless else _ask_about(dialogue, move))
    elif move in (YES, NO) and dialogue.proposal:
        dialogue.say("yes_or_no")
        dialogue.perform(confirm.ask_again(dialogue, "short"))
    elif move and (move == dialogue.any_word() or move.intent in ("story_choice", "why")):
        dialogue.perform(move)
    elif decision.ruled_out and all(each in dialogue.tries.declined for each in decision.ruled_out):
        # "Did you say green?" would offer what has just been refused.
        dialogue.perform(_instead_of_acting(dialogue, decision))
    elif interpreting.is_unlisted(dialogue, guess):
        # Only words that were written beforehand are spoken, so a free transcript is not read back.
        dialogue.perform(_ask_about(dialogue, move))
    else:
        question = Event("did_you_say", {"heard": guess.strip().rstrip(".!?")})
        dialogue.perform(confirm.make_sure(dialogue, Proposal(question, guess=guess)))


def _ask_about(dialogue: Dialogue, move: Move | None) -> Move | None:
    if move and (move.intent in CARE or move == pretending.CAUTION):
        return move
    if move and dialogue.has_line(confirm.shall_line(move)):
        return confirm.make_sure(dialogue, confirm.shall_we(dialogue, move))
    return MISSED
