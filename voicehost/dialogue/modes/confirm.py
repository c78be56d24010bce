"""Yes-or-no questions, and getting unstuck by them.

Each failure climbs a rung of the ladder, and above the top rung the host takes a rest.
Nothing on it moves a piece unless the child says yes.
"""

from typing import ClassVar

from voicehost.dialogue.stack import CLOSED, MISSED, TELL, YES, Dialogue, Mode, Proposal
from voicehost.games.flow import Flow, Step
from voicehost.games.game import Event, Move

LADDER = ("plain", "short", "suggest", "offer", "offer", "short", "offer")
MOST_ASKS = 3
SILENCES_TO_GOODNIGHT = 3
_YOU_CHOOSE = Move("you_choose")


class Confirm(Mode):
    FLOW = Flow(
        "confirm",
        [
            Step("yes", "confirm", CLOSED, do="accept"),
            Step("no", "confirm", CLOSED, do="decline"),
            Step("silence", "confirm", CLOSED, "silence_agrees", "accept"),
            Step("missed", "confirm", None, "is_fresh", "ask_for_yes_or_no"),
        ],
    )
    ANSWERS: ClassVar = {"confirm": ("yes", "no")}

    def __init__(self, dialogue: Dialogue, proposal: Proposal) -> None:
        super().__init__(dialogue)
        self._proposal = proposal

    @property
    def proposal(self) -> Proposal:
        return self._proposal

    def accept(self, move: Move) -> None:
        draft = self.dialogue.draft
        self.dialogue.withdraw_proposal()
        draft.follow_up, draft.confirmed_words = self.proposal.moves, self.proposal.guess

    def decline(self, move: Move) -> None:
        dialogue, proposal, tries = self.dialogue, self.proposal, self.dialogue.tries
        dialogue.withdraw_proposal()
        if dialogue.mode.is_resting:
            dialogue.tell_own(Event("all_right"), [dialogue.mode.state])
        elif proposal.is_repair:
            dialogue.tries = dialogue.tries._replace(declined=(*tries.declined, *proposal.moves))
            dialogue.draft.follow_up = (_climb(dialogue, tries.rung),)
        else:
            dialogue.say("my_mistake" if proposal.guess else "all_right")
            dialogue.draft.wording = "full"
            if proposal.guess:
                dialogue.tries = dialogue.tries._replace(rung=min(tries.rung + 1, len(LADDER) - 1))

    def silence_agrees(self) -> bool:
        return self.proposal.silence_agrees

    def is_fresh(self) -> bool:
        return not self.proposal.is_repair and self.dialogue.tries.asked < 2

    def ask_for_yes_or_no(self, move: Move) -> None:
        self.dialogue.say("yes_or_no")


def propose(dialogue: Dialogue, question: Event, move: Move) -> None:
    dialogue.withdraw_proposal()
    _ask(dialogue, Proposal(question, (move,)))


def offer_grown_up(dialogue: Dialogue, line: str, move: Move = TELL, *, silence_agrees: bool = False) -> None:
    """With no way to send a message, the offer is to call out."""
    question = Event(line if dialogue.contacts.notify else "shall.call_out")
    dialogue.withdraw_proposal()
    _ask(dialogue, Proposal(question, (move,), silence_agrees=silence_agrees))


def _ask(dialogue: Dialogue, proposal: Proposal) -> None:
    """One that takes over from another counts as asking again."""
    if not dialogue.confirm:
        dialogue.tries = dialogue.tries._replace(asked=0)
    dialogue.confirm = Confirm(dialogue, proposal)


def shall_line(move: Move) -> str:
    game, dot, intent = move.intent.rpartition(".")
    return f"{game}{dot}shall.{intent}"


def shall_we(dialogue: Dialogue, move: Move) -> Proposal:
    name = shall_line(move)
    return Proposal(Event(name if dialogue.has_line(name) else "shall.anything", move.slots), (move,))


# The fallbacks of any mode that has none of its own


def repair(dialogue: Dialogue, move: Move) -> None:
    if dialogue.mode.is_resting:
        dialogue.draft.follow_up = (move,) if dialogue.confirm else ()
        dialogue.withdraw_proposal()
    else:
        instead = dialogue.any_word() or _climb(dialogue, dialogue.tries.rung + 1, apologise=True)
        dialogue.draft.follow_up = (instead,)


def has_gone_quiet(dialogue: Dialogue) -> bool:
    return dialogue.tries.silences >= SILENCES_TO_GOODNIGHT


def nudge(dialogue: Dialogue, move: Move) -> None:
    proposal, count = dialogue.proposal, dialogue.tries.silences
    # The child's own request is asked about once more.
    is_waiting = proposal and proposal.moves and not proposal.is_repair and count == 1
    if not (instead := None if is_waiting else dialogue.mode.default()):
        dialogue.say("nudge", count=count)
        instead = ask_again(dialogue, "full")
    dialogue.draft.follow_up = (instead,)


# Each of the next returns the move that the host should now make, if there is one.


def ask_again(dialogue: Dialogue, wording: str) -> Move | None:
    """Ask the same question, unless it is worn out."""
    dialogue.draft.wording = wording
    if dialogue.tries.asked < MOST_ASKS:
        return None
    if dialogue.mode.is_resting:
        dialogue.withdraw_proposal()
        return None
    return dialogue.any_word() or _climb(dialogue, dialogue.tries.rung + 1)


def make_sure(dialogue: Dialogue, proposal: Proposal) -> Move | None:
    """Ask whether we have understood, unless we have only just been doing that."""
    if dialogue.confirm and dialogue.tries.asked >= MOST_ASKS:
        return ask_again(dialogue, "short")
    if proposal.guess and not dialogue.confirm and LADDER[dialogue.tries.rung] == "offer":
        # Guessing wrongly again and again must lead somewhere too.
        return MISSED
    _ask(dialogue, proposal)
    return None


def rule_out(dialogue: Dialogue, moves: tuple[Move, ...]) -> None:
    """These are not offered again at this question, and nor is a guess that the child has now put right."""
    proposal, declined = dialogue.proposal, dialogue.tries.declined
    if moves and proposal and (proposal.guess or any(move in moves for move in proposal.moves)):
        dialogue.withdraw_proposal()
    dialogue.tries = dialogue.tries._replace(declined=(*declined, *(m for m in moves if m not in declined)))


def _climb(dialogue: Dialogue, lowest: int, *, apologise: bool = False) -> Move | None:
    """Ask in the way of the first rung, from `lowest` up, that can be used."""
    mode, tries, choices = dialogue.mode, dialogue.tries, dialogue.mode.choices()
    if not mode.is_worth_repair():
        dialogue.withdraw_proposal()
        return mode.default()
    untried = [move for move in (mode.suggestion(), *choices) if move not in tries.declined]
    worn_out = tries.asked >= MOST_ASKS
    may_propose = YES not in choices and not (worn_out and dialogue.confirm)
    usable = {
        "short": not worn_out or dialogue.confirm is not None,
        "suggest": may_propose and bool(untried),
        "offer": may_propose and _YOU_CHOOSE not in tries.declined,
    }
    rung = next((rung for rung in range(lowest, len(LADDER)) if usable[LADDER[rung]]), None)
    if rung is None:
        return Move("rest")
    if apologise:
        dialogue.say("missed")
    dialogue.tries = tries._replace(rung=rung)
    if LADDER[rung] == "suggest":
        _ask(dialogue, shall_we(dialogue, untried[0])._replace(is_repair=True))
    elif LADDER[rung] == "offer":
        _ask(dialogue, Proposal(Event("offer_to_choose"), (_YOU_CHOOSE,), is_repair=True))
    else:
        dialogue.withdraw_proposal()
        dialogue.draft.wording = "short"
    return None
