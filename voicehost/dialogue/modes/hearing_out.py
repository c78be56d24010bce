"""After something that was hard to say, the game waits. The host listens, and asks nothing about it."""

from voicehost.dialogue.modes import confirm, rest
from voicehost.dialogue.stack import CARRY_ON, CLOSED, SMALL_TALK, Dialogue, Level, Mode
from voicehost.games.flow import Flow, Step
from voicehost.games.game import Event, Move

_MORE = (SMALL_TALK, "feel_bad", "poorly", "wakeful", "wait")
"""These may be more of the same, for which a rhyme or a chatty answer would be wrong."""
_TIMEOUT = 20.0


class HearingOut(Mode):
    FLOW = Flow(
        "hearing_out",
        [
            *(Step(said, "hearing_out", None, do="listen") for said in _MORE),
            *(Step(said, "hearing_out", None, "is_on_top", "listen") for said in ("yes", "no", "missed")),
            Step("move", "hearing_out", None, do="offer_to_play"),
            Step("carry_on", "hearing_out", CLOSED, do="carry_on"),
            Step("silence", "hearing_out", CLOSED, do="leave_in_peace"),
        ],
    )
    LEVEL = Level.BEDSIDE
    HEARS_TALK = True

    def __init__(self, dialogue: Dialogue, *, is_private: bool) -> None:
        super().__init__(dialogue)
        self._is_private = is_private

    @property
    def is_private(self) -> bool:
        return self._is_private

    @property
    def is_resting(self) -> bool:
        return True

    @property
    def asking(self) -> str:
        return "paused"

    def timeout(self) -> float:
        return _TIMEOUT

    def listen(self, move: Move) -> None:
        self.dialogue.withdraw_proposal()
        self.dialogue.say("listening", topic=move.slots.get("topic"))

    def offer_to_play(self, move: Move) -> None:
        """What sounds like a move may be more of the story."""
        confirm.propose(self.dialogue, Event("shall.carry_on"), CARRY_ON)

    def carry_on(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (move,)

    def leave_in_peace(self, move: Move) -> None:
        self.dialogue.progress()
        if not self.dialogue.has("dozing"):
            rest.pause(self.dialogue, move)
