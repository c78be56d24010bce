"""Calls for help: what counts as one, and the machine that sees each one through. It runs no game code.

| what happened                               | help goes to | the host                                    |
|---------------------------------------------|--------------|---------------------------------------------|
| a danger, or a plain call                   | `alerted`    | alerts, and waits with the child            |
| a cry, a chant, words that may be a danger  | `checking`   | asks "do you need your grown-up?"           |
| a yes to that, or distress                  | `alerted`    |                                             |
| a no, a move, or calm talk                  | `idle`       | plays on                                    |
| silence, unread sound, closing, a lost bed  | `alerted`    | or, if the chance was faint, sends a note   |
| a grown-up answers from afar                | `coming`     | says so; a further call is a new alert      |
| a need, such as a drink                     |              | answers it, and offers to tell the grown-up |

Help lies over every mode, and only its own table changes its state, so nothing can sweep a call away.
The child is told only what is true: to call out, and then that a message has gone, or has not, or
that a grown-up has said that they are coming.
"""

from collections.abc import Sequence
from typing import ClassVar

from voicehost.dialogue import talk
from voicehost.dialogue.effects import NOTE, Alert, Answered, Check, Effect, EndCheck, Timer
from voicehost.dialogue.events import MessageNews
from voicehost.dialogue.modes import rest
from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.stack import ASIDES, CARE, MISSED, NO, SILENCE, YES, Dialogue, Level, Mode, Proposal
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import Event, Move
from voicehost.language.understanding.reading import Reading

ALERT, CHECK = Move("emergency"), Move("grown_up")
FAINT_CHECK = Move("grown_up", {"chance": "faint"})
URGENCY = {CHECK.intent: 1, ALERT.intent: 2}
CALLS = {" ".join([call.intent, *call.slots.values()]): call for call in (FAINT_CHECK, CHECK, ALERT)}
"""By their meanings in a menu."""
_NO_CAUSE_TO_WAKE = ("bored", "cross")
_ENDS_CHECK, _REPEATS_CHECK = ("no", "answered"), ("repeat", "louder", "quieter", "slower")
_NO_COMFORT = ("need", "stop", "goodnight", "wait")
"""A child in trouble might say these too, so they do not end a question about a likely danger."""
_QUESTION = Proposal(Event("shall.emergency"), (ALERT,))
_WAITING = ("alerted", "coming")

# In seconds.
CHECK_TIMEOUT, CHECK_DEADLINE = 10.0, 30.0
"""Of quiet after the question; and in all, even if nothing more is ever heard."""
_ON_THE_WAY = 60.0
"""For so long, a child who calls "Mummy!" to a grown-up who is coming raises no new alert."""
_COMING_HOLDS_FOR = 600.0
_ONE_RING = 3.0
"""Once help has been sent for, a child who hammers the bell is making one call."""

_NUDGES_IN_A_ROW, _NUDGE_EVERY, _SILENCES_TO_DOZING = 2, 5, 50


class Help(Mode):
    FLOW = Flow(
        "idle",
        [
            Step("emergency", ("idle", "checking", *_WAITING), "alerted", do="alert"),
            Step("grown_up", "idle", "checking", do="check"),
            Step("silence", "checking", "idle", "is_faint", "leave_note"),
            *(Step(sign, "checking", "alerted", do="alert") for sign in ("yes", "silence")),
            Step("no", "checking", "idle", do="stand_down"),
            Step("play_on", "checking", "idle"),
            Step(THEN, "alerted", "coming", "is_answered"),
            Step("grown_up", "coming", None, "is_on_the_way", "encourage"),
            Step("grown_up", _WAITING, "alerted", do="alert_again"),
            Step("answered", ("idle", "checking"), "idle", do="welcome"),
            Step("answered", _WAITING, "idle", do="hand_over"),
            Step("need", ("idle", "checking", *_WAITING), None, do="answer_need"),
            Step("tell", ("idle", *_WAITING), None, do="tell_of_need"),
            Step("missed", _WAITING, None, "may_encourage", "keep_calling"),
            Step("silence", _WAITING, "idle", "has_waited_long", "doze"),
            Step("silence", _WAITING, None, do="keep_waiting"),
            # The alert stands, whatever the child does next.
            Step("carry_on", _WAITING, "idle", do="carry_on"),
            Step("goodnight", _WAITING, "idle", do="say_goodnight"),
            Step("stop", _WAITING, "idle", do="stop"),
        ],
    )
    ANSWERS: ClassVar = {"grown_up": ("carry_on",)}

    def __init__(self, dialogue: Dialogue) -> None:
        super().__init__(dialogue)
        self.words = ""
        """What the child said that led to the latest call or need."""
        self.delivery = ""
        """The latest news of the message about it."""
        self._doubt = CHECK
        self._coming_at = self._rang_at = float("-inf")

    @classmethod
    def of(cls, dialogue: Dialogue) -> "Help":
        assert isinstance(dialogue.help, Help)
        return dialogue.help

    @property
    def is_checking(self) -> bool:
        return self.state == "checking"

    @property
    def is_resting(self) -> bool:
        return self.state in _WAITING

    @property
    def proposal(self) -> Proposal | None:
        return _QUESTION if self.is_checking else None

    @property
    def asking(self) -> str:
        return "confirm" if self.is_checking else "grown_up"

    def passes(self, intent: str) -> bool:
        is_an_answer = self.dialogue.confirm is not None and intent in ("yes", "no")
        return not self.is_resting or is_an_answer or intent in (*ASIDES, MISSED.intent)

    def timeout(self) -> float | None:
        return CHECK_TIMEOUT if self.is_checking else super().timeout()

    def effects_since(self, before: "Help") -> list[Effect]:
        """What keeps an open check on disk. It looks only at states, so serves an amendment too."""
        if self.is_checking:
            return [
                Check(self.words, CHECK_DEADLINE, NOTE if self.is_faint() else None),
                Timer(CHECK_DEADLINE),
            ]
        return [EndCheck()] if before.is_checking else []

    # Events

    def call_in(self, reading: Reading) -> Move | None:
        """The call that a reading amounts to here."""
        is_troubling = not self.is_faint() and any(move.intent in _NO_COMFORT for move in reading.moves)
        if ALERT in reading.moves or (
            self.is_checking and (is_troubling or any(map(is_distress, reading.moves)))
        ):
            return ALERT
        if call := next((move for move in reading.moves if move.intent == CHECK.intent), None):
            return ALERT if self.state == "coming" and not reading.is_only_names else call
        return CHECK if self.dialogue.has("dozing") and any(map(_is_unwell, reading.moves)) else None

    def note_words(self, moves: Sequence[Move], text: str) -> None:
        """A grown-up may want to know what was said, which is not the "yes" after it."""
        if moves and moves[0].intent in (*URGENCY, "need") and not self.is_checking:
            self.words = text

    def answer_check(self, moves: Sequence[Move]) -> Sequence[Move]:
        """What to do about an answer to "do you need your grown-up?". With no `moves`, it was unclear."""
        if not moves or self.call_in(Reading(tuple(moves))):
            return [YES if moves else SILENCE]
        if moves[0].intent == talk.INTENT:
            return [NO]
        return moves if moves[0].intent in (*_ENDS_CHECK, *_REPEATS_CHECK) else [Move("play_on"), *moves]

    def ring(self) -> Move | None:
        """What the bell asks for. A child who cannot talk has no other way to say that things are worse."""
        now = self.dialogue.draft.now
        if self.state == "alerted" and now - self._rang_at < _ONE_RING:
            return None
        self._rang_at = now
        return CHECK if self.state in ("idle", "alerted") else ALERT

    def pass_on(self, news: MessageNews, waited: float) -> bool:
        """False if it is no longer true."""
        if news == "coming":
            if waited > _COMING_HOLDS_FOR:
                return False
            self._coming_at = self.dialogue.draft.now - waited
        self.delivery = news
        if news != "sent":
            self.dialogue.voice.softness = 1.0
        self.dialogue.say("news", news=news)
        self.dialogue.aside()
        self.dialogue.settle()
        return True

    # Rows

    def check(self, move: Move) -> None:
        dialogue, self._doubt = self.dialogue, move
        if self.is_faint():
            dialogue.say("just_checking")
        if dialogue.has("stopped"):
            dialogue.uncover(Level.LISTENING)
        dialogue.confirm, dialogue.tries = None, dialogue.tries._replace(asked=0)

    def is_faint(self) -> bool:
        return self._doubt == FAINT_CHECK

    def leave_note(self, move: Move) -> None:
        """Nothing is said of it, since the child may be asleep, or quite well."""
        self.dialogue.draft.effects.append(Alert(NOTE, self.words))
        self.dialogue.tries = self.dialogue.tries._replace(asked=0)
        self.dialogue.draft.wording = "full"

    def stand_down(self, move: Move) -> None:
        self.dialogue.tries = self.dialogue.tries._replace(asked=0)
        self.dialogue.say("all_right")
        self.dialogue.draft.wording = "full"

    def alert(self, move: Move) -> None:
        self.dialogue.uncover(Level.LISTENING)
        # However sleepy the child was, they must hear this.
        self.delivery, self.dialogue.voice.softness = "", 1.0
        self.dialogue.draft.effects.append(Alert(words=self.words))
        self.dialogue.say("emergency")

    def alert_again(self, move: Move) -> None:
        """Calling out is what the child was told to do, so nothing is asked."""
        self.delivery = "" if self.state == "coming" else self.delivery
        self.dialogue.draft.effects.append(Alert(words=self.words))
        self.encourage(move)

    def is_answered(self) -> bool:
        return self.delivery == "coming"

    def is_on_the_way(self) -> bool:
        return self.dialogue.draft.now - self._coming_at < _ON_THE_WAY

    def encourage(self, move: Move | None = None) -> None:
        self.dialogue.tell_own(Event("nudge.grown_up"), [self.delivery])

    def may_encourage(self) -> bool:
        return self.is_on_top() and self.dialogue.tries.rung < _NUDGES_IN_A_ROW

    def keep_calling(self, move: Move) -> None:
        self.dialogue.tries = self.dialogue.tries._replace(rung=self.dialogue.tries.rung + 1)
        self.encourage()

    def keep_waiting(self, move: Move) -> None:
        self.dialogue.withdraw_proposal()
        count = self.dialogue.tries.silences
        if count <= _NUDGES_IN_A_ROW or count % _NUDGE_EVERY == 0:
            self.encourage()

    def has_waited_long(self) -> bool:
        return self.dialogue.tries.silences >= _SILENCES_TO_DOZING

    def doze(self, move: Move) -> None:
        """A child who has called for help is not lulled to sleep."""
        self.dialogue.open(rest.Rest(self.dialogue, "dozing"))

    def say_goodnight(self, move: Move) -> None:
        self.doze(move)
        self.dialogue.say("call_if_needed")
        rest.say_parting(self.dialogue, "goodnight")

    def carry_on(self, move: Move) -> None:
        rest.carry_on(self.dialogue, move)

    def stop(self, move: Move) -> None:
        rest.stop(self.dialogue, move)

    def welcome(self, move: Move) -> None:
        dialogue = self.dialogue
        dialogue.progress()
        dialogue.draft.effects.append(Answered())
        dialogue.aside()
        if not dialogue.has("dozing"):
            dialogue.tell_own(Event("answered"), [dialogue.mode.asking])

    def hand_over(self, move: Move) -> None:
        self.welcome(move)
        self.dialogue.open(rest.Rest(self.dialogue, "paused"))

    def answer_need(self, move: Move) -> None:
        self.dialogue.say("need", **move.slots)
        propose(self.dialogue, Event("shall.tell"), Move("tell", move.slots))

    def tell_of_need(self, move: Move) -> None:
        dialogue = self.dialogue
        dialogue.progress()
        dialogue.voice.softness = 1.0
        need = move.slots.get("need")
        dialogue.draft.effects.append(Alert(need, self.words) if need else Alert("something"))
        dialogue.tell_own(Event("telling"), [dialogue.mode.asking])
        if not dialogue.mode.is_resting:
            dialogue.open(rest.Rest(dialogue, "paused"))


def _is_unwell(move: Move) -> bool:
    return move.intent in CARE - {"need"} | {"help"} and move.slots.get("feeling") not in _NO_CAUSE_TO_WAKE


def is_distress(move: Move) -> bool:
    """As an answer to "do you need your grown-up?", to which "I don't know" is no comfort."""
    is_a_yes = move.intent in (*URGENCY, "yes", "you_choose")
    return is_a_yes or _is_unwell(move) or move.slots.get("topic") == "distress"


def not_knowing(proposal: Proposal) -> Move:
    """The answer that "I don't know" gives: no reason to stop or leave, but every reason to fetch help."""
    return YES if any(move.intent in ("emergency", "tell") for move in proposal.moves) else NO
