"""Calls for help: what counts as one, and the machine that sees each one through. It runs no game code.

| what happened                               | help goes to | the host                                     |
|---------------------------------------------|--------------|----------------------------------------------|
| a danger, risky play, or a plain call       | `alerted`    | gives one instruction, alerts, keeps company |
| a cry, a chant, words that may be a danger  | `checking`   | asks "do you need your grown-up?"            |
| the bell                                    | `checking`   | offers a drink, the toilet or a cuddle too   |
| a yes to that, or distress                  | `alerted`    |                                              |
| a no, a move, or calm talk                  | `idle`       | plays on                                     |
| silence, unread sound, closing, a lost bed  | `alerted`    | or, if the chance was faint, sends a note    |
| a grown-up answers from afar                | `coming`     | says so; a further call is a new alert       |
| the child asks to play, or was pretending   | `idle`       | plays on. The alert stands                   |
| a grown-up arrives                          | `idle`       | ends the alert                               |

Help lies over every mode, and only its own table changes its state, so nothing can sweep a call away.
The child is told only what is true. Where no message gets through, the host calls out itself.
"""

from collections.abc import Sequence
from typing import ClassVar

from voicehost.dialogue import waiting
from voicehost.dialogue.effects import NOTE, PRETEND, Alert, Answered, Check, Effect, EndCheck, Timer
from voicehost.dialogue.events import MessageNews
from voicehost.dialogue.modes import confirm, rest
from voicehost.dialogue.stack import (
    ASIDES,
    CARE,
    CARRY_ON,
    CONCERNS,
    NO,
    SILENCE,
    SMALL_TALK,
    YES,
    Dialogue,
    Level,
    Mode,
    Proposal,
)
from voicehost.dialogue.summons import Summons
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import Event, Move
from voicehost.language.understanding.reading import Reading

ALERT, CHECK = Move("emergency"), Move("grown_up")
"""Either may have the slot `danger`, which names the instruction."""
FAINT_CHECK = Move("grown_up", {"chance": "faint"})
BELL = Move("grown_up", {"bell": "bell"})
URGENCY = {CHECK.intent: 1, ALERT.intent: 2}
WAITING = ("alerted", "coming")
_NO_CAUSE_TO_CALL = ("bored", "cross")
_ENDS_CHECK, _REPEATS_CHECK = ("no", "answered"), ("repeat", "louder", "quieter", "slower")
_NO_COMFORT = ("need", "stop", "goodnight", "wait")
"""A child in trouble might say these too, so they do not end a question about a likely danger."""
_RISKY_PLAY = ("smother", "swallow", "height", "hazard", "hiding", "water", "leaving")
"""A child who is enjoying these needs no grown-up, if asked. So the instruction goes with the question."""
_QUESTION = Proposal(Event("shall.emergency"), (ALERT,))
_BELLS_QUESTION = Proposal(Event("shall.bell"), (ALERT,))
_BELLS_NEEDS = [Move("need", {"need": need}) for need in ("drink", "toilet", "cuddle")]

# In seconds.
CHECK_TIMEOUT, CHECK_DEADLINE = 10.0, 30.0
"""Of quiet after the question; and in all, even if nothing more is ever heard."""
_ON_THE_WAY = 60.0
"""For so long, a child who calls "Mummy!" to a grown-up who is coming raises no new alert."""
_COMING_HOLDS_FOR = 600.0
_ONE_RING = 3.0
"""Once help has been sent for, a child who hammers the bell is making one call."""

_SILENCES_TO_DOZING = 50
_KEPT_COMPANY = (SMALL_TALK, "missed", "better", *sorted(CARE))
"""A drink, a walk to the toilet or a lullaby might be just the wrong thing while a child waits."""


class Help(Mode):
    FLOW = Flow(
        "idle",
        [
            Step("emergency", ("idle", "checking", *WAITING), "alerted", do="alert"),
            Step("grown_up", "idle", "checking", do="check"),
            Step("silence", "checking", "idle", "is_faint", "leave_note"),
            *(Step(sign, "checking", "alerted", do="alert") for sign in ("yes", "silence")),
            Step("no", "checking", "idle", do="stand_down"),
            Step("play_on", "checking", "idle"),
            Step(THEN, "alerted", "coming", "is_answered"),
            Step("grown_up", "coming", None, "is_on_the_way", "encourage"),
            Step("grown_up", WAITING, "alerted", do="alert_again"),
            Step("answered", ("idle", "checking"), "idle", do="welcome"),
            Step("i_am_here", WAITING, None, do="ask_if_here"),
            Step("answered", WAITING, None, "may_be_the_wrong_one", "ask_if_here"),
            *(Step(arrival, WAITING, "idle", do="hand_over") for arrival in ("answered", "helped")),
            # Company
            Step("yes", WAITING, None, "is_offering", "soothe"),
            Step("why", WAITING, None, do="encourage"),
            Step("soothe", WAITING, None, do="soothe"),
            *(Step(answer, WAITING, None, "is_on_top", "keep_company") for answer in ("yes", "no")),
            *(Step(said, WAITING, None, do="keep_company") for said in _KEPT_COMPANY),
            Step("silence", WAITING, "idle", "has_waited_long", "doze"),
            Step("silence", WAITING, None, do="keep_company"),
            # The alert stands, whatever the child does next.
            Step("only_pretend", WAITING, "idle", do="take_back"),
            Step("only_pretend", "idle", None, "is_standing", "take_back"),
            Step("carry_on", WAITING, "idle", do="carry_on"),
            *(Step(end, WAITING, None, "is_unreached", "ask_if_here") for end in ("goodnight", "stop")),
            Step("goodnight", WAITING, "idle", do="say_goodnight"),
            Step("stop", WAITING, "idle", do="stop"),
        ],
    )
    ANSWERS: ClassVar = {"grown_up": ("carry_on", "soothe", "verse")}
    HEARS_TALK = True

    def __init__(self, dialogue: Dialogue) -> None:
        super().__init__(dialogue)
        self.words = ""
        """What the child said that led to the latest call or need."""
        self.delivery = ""
        """The latest news of the message about it."""
        self.has_confided = False
        """From then on no message holds any words, since any might be more of the same."""
        self.is_answered_aloud = False
        """What the grown-up said is not known, so the host does not say that they are coming."""
        self._doubt, self._wait = CHECK, waiting.Wait()
        self._summons: Summons | None = None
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
        return self.state in WAITING

    @property
    def is_private(self) -> bool:
        return self.is_resting and self.has_confided

    @property
    def must_go(self) -> bool:
        return self.is_resting and self._wait.must_go

    @property
    def proposal(self) -> Proposal | None:
        if not self.is_checking:
            return None
        return _BELLS_QUESTION if self._is_asking_why else _QUESTION

    @property
    def _is_asking_why(self) -> bool:
        return self.is_checking and self._doubt == BELL

    @property
    def _how_it_stands(self) -> str:
        return "spoken" if self.is_answered() and self.is_answered_aloud else self.delivery

    @property
    def asking(self) -> str:
        return "confirm" if self.is_checking else "grown_up"

    def passes(self, intent: str) -> bool:
        if not self.is_resting or (self.dialogue.confirm and intent in ("yes", "no")):
            return True
        return intent in CONCERNS or intent in (_REPEATS_CHECK if self.must_go else ASIDES - {"joke"})

    def choices(self) -> list[Move]:
        if self._is_asking_why:
            return [*_BELLS_NEEDS, YES, NO]
        return [*self._wait.comforts, CARRY_ON] if self.is_offering() else super().choices()

    def timeout(self) -> float | None:
        return CHECK_TIMEOUT if self.is_checking else waiting.timeout(self.dialogue.tries.silences)

    def effects_since(self, before: "Help") -> list[Effect]:
        """What keeps an open check on disk. It looks only at states, so serves an amendment too."""
        if self.is_checking:
            seconds = CHECK_DEADLINE + sum(each.end - each.start for each in self.dialogue.draft.talk)
            return [Check(self.words, seconds, NOTE if self.is_faint() else None), Timer(seconds)]
        return [EndCheck()] if before.is_checking else []

    # Events

    def call_in(self, reading: Reading) -> Move | None:
        """The call, or the concern, that a reading amounts to here."""
        moves = {move.intent: move for move in reversed(reading.moves)}
        answers = moves.keys() - {"need"} if self._is_asking_why else moves.keys()
        is_troubling = not self.is_faint() and not answers.isdisjoint(_NO_COMFORT)
        if ALERT.intent in moves or (
            self.is_checking and (is_troubling or any(map(is_distress, reading.moves)))
        ):
            return moves.get(ALERT.intent, ALERT)
        if call := moves.get(CHECK.intent):
            return ALERT if self.state == "coming" and not reading.is_only_names else call
        is_calling = "help" in moves or (reading.names_a_grown_up and any(map(_is_unwell, reading.moves)))
        if self.dialogue.top.state in ("dozing", "night") and is_calling:
            return CHECK
        return next((move for move in reading.moves if move.intent in CONCERNS), None)

    def note_words(self, moves: Sequence[Move], text: str) -> None:
        """A grown-up may want to know what was said, which is not the "yes" after it."""
        if self.has_confided or self.dialogue.draft.is_private:
            self.words = ""
        elif moves and moves[0].intent in (*URGENCY, "need", "worry") and not self.is_checking:
            self.words = text

    def answer_check(self, moves: Sequence[Move]) -> Sequence[Move]:
        """What to do about an answer to "do you need your grown-up?". With no `moves`, it was unclear."""
        if not moves:
            return [SILENCE]
        if (call := self.call_in(Reading(tuple(moves)))) and call.intent == ALERT.intent:
            return [call if call.slots else YES]
        if moves[0].intent == SMALL_TALK:
            return [NO]
        if moves[0].intent == "need" and self._is_asking_why:
            return [Move("play_on"), moves[0], YES]
        return moves if moves[0].intent in (*_ENDS_CHECK, *_REPEATS_CHECK) else [Move("play_on"), *moves]

    def ring(self) -> Move | None:
        """What the bell asks for. A child who cannot talk has no other way to say that things are worse."""
        now = self.dialogue.draft.now
        if self.state == "alerted" and now - self._rang_at < _ONE_RING:
            return None
        self._rang_at = now
        return BELL if self.state in ("idle", "alerted") else ALERT

    def pass_on(self, news: MessageNews, waited: float) -> bool:
        """False if it is no longer true."""
        if news == "coming":
            if waited > _COMING_HOLDS_FOR:
                return False
            self._coming_at = self.dialogue.draft.now - waited
        self.delivery, self.is_answered_aloud = news, False
        if news != "sent":
            self.dialogue.voice.softness = 1.0
        self.dialogue.say("news", news=news, must_go=self.must_go)
        self.dialogue.aside()
        self.dialogue.settle()
        return True

    def take_talk_as_answer(self) -> None:
        self.delivery, self.is_answered_aloud, self._coming_at = "coming", True, self.dialogue.draft.now
        self.dialogue.settle()

    def take_up_call(self) -> None:
        """One that was made before this host began."""
        self.state, self._summons, self._wait = "alerted", Summons("danger"), waiting.Wait(waiting.UNKNOWN)
        self.encourage()

    def round_off(self, before: Dialogue) -> None:
        """After whatever else a reply says: calling out when that is due, and company for one who waits."""
        dialogue, summons = self.dialogue, self._summons
        if self.is_checking or dialogue.draft.wording is None:
            return
        # A message that is slow to go is not waited for.
        is_late = self.is_resting and not self.delivery and self._wait.replies > 1
        if summons and (self.is_unreached() or is_late):
            is_parting = before.top.timeout() is not None and dialogue.top.timeout() is None
            self._summons = summons.call_if_due(dialogue, is_waiting=self.is_resting, is_parting=is_parting)
        if self.is_on_top():
            self._wait = waiting.round_off(dialogue, self._wait, self._how_it_stands)

    def send(self, alert: Alert, reason: str, about: str | None = None) -> None:
        """Nothing lighter takes the place of what the host is still calling out for."""
        self.dialogue.draft.effects.append(alert)
        old, new = self._summons, Summons(reason)
        kinds = tuple(dict.fromkeys(filter(None, (*(old.about if old else ()), about))))
        is_calling = old and (self.is_resting or (self.is_unreached() and not old.is_spent))
        if old and is_calling and old.most_calls > new.most_calls and reason != PRETEND:
            self._summons = old._replace(about=kinds, due_in=0)
        else:
            self._summons, self.delivery = new._replace(about=kinds), ""

    def note_worry(self, move: Move) -> None:
        worry = move.slots.get("worry", "something")
        self.send(Alert(NOTE, self.words, worry), "worry", worry)

    # Conditions

    def is_faint(self) -> bool:
        return self._doubt == FAINT_CHECK

    def is_answered(self) -> bool:
        return self.delivery == "coming"

    def is_on_the_way(self) -> bool:
        return self.dialogue.draft.now - self._coming_at < _ON_THE_WAY

    def is_unreached(self) -> bool:
        return self.delivery == "failed" or not (self.delivery or self.dialogue.contacts.notify)

    def is_standing(self) -> bool:
        return self._summons is not None and self._summons.reason in ("danger", "worry")

    def may_be_the_wrong_one(self) -> bool:
        return self._wait.may_be_the_grown_up

    def is_offering(self) -> bool:
        return self.is_resting and self.is_on_top() and self._wait.is_offering

    def has_waited_long(self) -> bool:
        return self.dialogue.tries.silences >= _SILENCES_TO_DOZING

    # The question

    def check(self, move: Move) -> None:
        dialogue, self._doubt = self.dialogue, move
        if self.is_faint():
            dialogue.say("just_checking")
        elif move.slots.get("danger") in _RISKY_PLAY:
            waiting.instruct(dialogue, move.slots["danger"])
        if dialogue.has("stopped"):
            dialogue.uncover(Level.LISTENING)
        dialogue.confirm, dialogue.tries = None, dialogue.tries._replace(asked=0)

    def leave_note(self, move: Move) -> None:
        """Nothing is said of it, since the child may be asleep, or quite well."""
        self.dialogue.draft.effects.append(Alert(NOTE, self.words))
        self.dialogue.tries = self.dialogue.tries._replace(asked=0)
        self.dialogue.draft.wording = "full"

    def stand_down(self, move: Move) -> None:
        self.dialogue.tries = self.dialogue.tries._replace(asked=0)
        self.dialogue.say("all_right")
        self.dialogue.draft.wording = "full"

    # The alert

    def alert(self, move: Move) -> None:
        dialogue, danger = (
            self.dialogue,
            {**(self._doubt.slots if self.is_checking else {}), **move.slots}.get("danger"),
        )
        self._wait = (self._wait if self.is_resting else waiting.Wait()).after_call(danger)
        self.has_confided |= dialogue.draft.is_private or danger == "violence"
        dialogue.uncover(Level.LISTENING)
        # However sleepy the child was, they must hear this.
        dialogue.voice.softness = 1.0
        self.send(Alert(words=self.words), "danger", danger)
        danger = self._wait.danger if self._wait.must_go else danger
        waiting.instruct(dialogue, danger)
        dialogue.say("emergency", danger=danger)

    def alert_again(self, move: Move) -> None:
        """Calling out is what the child was told to do, so nothing is asked."""
        self.delivery = "" if self.state == "coming" else self.delivery
        self.dialogue.draft.effects.append(Alert(words=self.words, is_repeat=True))
        self.dialogue.withdraw_proposal()
        self.encourage(move)

    def encourage(self, move: Move | None = None) -> None:
        waiting.say_how_it_stands(self.dialogue, self._wait, self._how_it_stands)

    def keep_company(self, move: Move) -> None:
        self.dialogue.withdraw_proposal()
        is_wondering = not {"people_where", "distress", "grave", "lonely"}.isdisjoint(move.slots.values())
        if is_wondering or (move == SILENCE and self.dialogue.tries.silences == 1):
            self.encourage()
        elif move != SILENCE or not self._wait.has_more_to_say:
            self.dialogue.tell_own(Event("company", move.slots), [move.intent])

    def soothe(self, move: Move) -> None:
        wait = self._wait
        self.dialogue.withdraw_proposal()
        if wait.comforts:
            chosen = move if move in wait.comforts else wait.next_comfort
            self._wait = wait._replace(soothed=wait.soothed + 1)
            self.dialogue.say(chosen.intent, **chosen.slots)

    def take_back(self, move: Move) -> None:
        """Only a grown-up can tell whether it was pretend, so they are told of both."""
        self.send(Alert(NOTE, about=PRETEND), PRETEND)
        self.dialogue.progress()
        self.dialogue.say("only_pretend")
        self.dialogue.draft.wording = "full"

    def ask_if_here(self, move: Move) -> None:
        """At a stop too, if nobody else knows: whoever wants the host quiet may be the grown-up."""
        question = Event("shall.answered", {"another": self.may_be_the_wrong_one()})
        confirm.propose(self.dialogue, question, Move("helped"))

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
        dialogue, summons, self._summons = self.dialogue, self._summons, None
        dialogue.progress()
        dialogue.draft.effects.append(Answered())
        dialogue.aside()
        for about in summons.about if summons else ():
            dialogue.say("for_the_grown_up", about=about)
        if self.has_confided:
            # The host cannot tell whether this is good news.
            dialogue.say("all_right")
        elif summons or not dialogue.has("dozing"):
            dialogue.tell_own(Event("answered"), [dialogue.mode.asking])

    def hand_over(self, move: Move) -> None:
        self.welcome(move)
        self.dialogue.open(rest.Rest(self.dialogue, "paused"))


def _is_unwell(move: Move) -> bool:
    return move.intent in CARE - {"need", "wakeful"} and move.slots.get("feeling") not in _NO_CAUSE_TO_CALL


def is_distress(move: Move) -> bool:
    """As an answer to "do you need your grown-up?", to which "I don't know" is no comfort."""
    is_a_yes = move.intent in (*URGENCY, "worry", "wakeful", "help", "yes", "you_choose")
    return is_a_yes or _is_unwell(move) or move.slots.get("topic") == "distress"


def not_knowing(dialogue: Dialogue) -> Move:
    """The answer that "I don't know" gives: no reason to stop or leave, but every reason to fetch help."""
    moves = dialogue.proposal.moves if dialogue.proposal and not dialogue.mode.is_private else ()
    return YES if any(move.intent in ("emergency", "tell") for move in moves) else NO
