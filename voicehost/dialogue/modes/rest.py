"""Pausing, dozing and stopping; and winding down, when the host grows softer and ends at a natural place."""

import math
from dataclasses import replace
from typing import ClassVar

from voicehost.dialogue import follow_ups
from voicehost.dialogue.effects import Limit
from voicehost.dialogue.modes import confirm
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import CHANGES_OF_GAME, Play, has_begun
from voicehost.dialogue.stack import ASIDES, CARE, CLOSED, CONCERNS, Dialogue, Level, Mode
from voicehost.dialogue.voice import SOFTEST
from voicehost.games.flow import Flow, Step
from voicehost.games.game import Event, Move
from voicehost.language.narration.parts import Part

TUCK_IN = Move("tuck_in")
_WAKING = ("choose", "story", "rhyme", "riddle", "watch", "small_game")
_PASSING = {
    "paused": {*ASIDES, *_WAKING, *CHANGES_OF_GAME, "lullaby", "move", "undo", "wait", "goodnight", "stop"}
    | {"another", "same_again", "something_to_do", "story_choice"}
    | {*CONCERNS, "tell", "drift_off", "silence", "missed"},
    "dozing": {*_WAKING, *CARE, *CONCERNS, "tell", "better", "lullaby", "missed", "another", "same_again"},
    "stopped": {*CONCERNS},
}
_PAUSE_TIMEOUT = 120.0
_LAST_REPLIES = 10


class Rest(Mode):
    FLOW = Flow(
        "paused",
        [
            Step("carry_on", "paused", CLOSED, do="carry_on"),
            Step("silence", "paused", None, "may_nudge", "nudge"),
            *(Step(intent, "dozing", None, "is_night", "stay_asleep") for intent in ("carry_on", *_WAKING)),
            Step("carry_on", "dozing", CLOSED, do="wake"),
            Step("silence", ("dozing", "stopped"), None, do="lie_still"),
        ],
    )
    LEVEL = Level.REST
    ANSWERS: ClassVar = {"paused": ("carry_on",), "dozing": ("carry_on",)}

    def __init__(self, dialogue: Dialogue, state: str) -> None:
        self.dialogue, self.state = dialogue, state

    @property
    def is_resting(self) -> bool:
        return True

    def passes(self, intent: str) -> bool:
        return intent in _PASSING[self.state]

    def timeout(self) -> float | None:
        return _PAUSE_TIMEOUT if self.state == "paused" else None

    def carry_on(self, move: Move) -> None:
        carry_on(self.dialogue, move)

    def may_nudge(self) -> bool:
        return self.is_on_top() and not confirm.has_gone_quiet(self.dialogue)

    def nudge(self, move: Move) -> None:
        self.dialogue.say("nudge.paused")

    def is_night(self) -> bool:
        return self.dialogue.voice.replies_left == 0

    def stay_asleep(self, move: Move) -> None:
        self.dialogue.progress()
        self.dialogue.refuse("still_bedtime")

    def wake(self, move: Move) -> None:
        dialogue, lobby = self.dialogue, Lobby.of(self.dialogue)
        dialogue.uncover(Level.LISTENING)
        lobby.greet("awake" if dialogue.game or lobby.last_game or lobby.offered else "hello")
        if isinstance(play := dialogue.mode, Play) and play.is_live():
            play.recap()

    def lie_still(self, move: Move) -> None:
        self.dialogue.withdraw_proposal()


def say_parting(dialogue: Dialogue, line: str) -> None:
    """It promises to keep the game only if there is one."""
    dialogue.say(line, progress="saved" if has_begun(dialogue) else "over")


# Requests


def carry_on(dialogue: Dialogue, move: Move) -> None:
    dialogue.progress()
    dialogue.say("carry_on")
    dialogue.draft.wording = "full"


def pause(dialogue: Dialogue, move: Move) -> None:
    dialogue.open(Rest(dialogue, "paused"))
    dialogue.say("pause")


def stop(dialogue: Dialogue, move: Move) -> None:
    dialogue.open(Rest(dialogue, "stopped"))
    say_parting(dialogue, "goodbye")


def take_a_rest(dialogue: Dialogue, move: Move) -> None:
    doze(dialogue)
    say_parting(dialogue, "later" if move.slots else "rest")


def tuck_in(dialogue: Dialogue, move: Move) -> None:
    """Each row is softer than the one before."""
    parts, loudest, is_bedtime = dialogue.draft.parts, dialogue.voice.softness, _is_bedtime(dialogue)
    start = len(parts)
    if is_bedtime and move == TUCK_IN:
        say_parting(dialogue, "bedtime")
    if not (own := _own_goodnight(dialogue)):
        dialogue.say("tuck_in")
    if is_bedtime:
        dialogue.say("sleep_well")
    else:
        say_parting(dialogue, "goodnight")
    parts += own
    for step, index in enumerate(range(start, len(parts)), 1):
        factor = (SOFTEST / loudest) ** (step / (len(parts) - start))
        parts[index] = replace(parts[index], volume=round(parts[index].volume * factor, 3))
    _fall_asleep(dialogue)


def drift_off(dialogue: Dialogue, move: Move) -> None:
    """For a child who has stopped answering, and may be asleep already."""
    _fall_asleep(dialogue)
    say_parting(dialogue, "sleep_well" if _is_bedtime(dialogue) else "goodnight")


def lullaby(dialogue: Dialogue, move: Move) -> None:
    _fall_asleep(dialogue)
    if "own" in move.slots and (own := _own_goodnight(dialogue)):
        dialogue.draft.parts += own
    else:
        dialogue.tell_own(Event("lullaby"), ["bedtime"] if _is_bedtime(dialogue) else [])
        follow_ups.note_subject(dialogue, "lullaby", move)


def _own_goodnight(dialogue: Dialogue) -> list[Part]:
    return dialogue.voice.narrator.play("goodnight", dialogue.voice.volume)


def doze(dialogue: Dialogue) -> None:
    dialogue.uncover(Level.PLAY)
    dialogue.open(Rest(dialogue, "dozing"))


def _fall_asleep(dialogue: Dialogue) -> None:
    doze(dialogue)
    dialogue.voice.softness = SOFTEST
    if _is_bedtime(dialogue):
        dialogue.voice.replies_left = 0


# Winding down


def _is_bedtime(dialogue: Dialogue) -> bool:
    return dialogue.voice.replies_left is not None


def set_limit(dialogue: Dialogue, move: Move) -> None:
    """Anybody by the bed may ask, so it can only bring bedtime nearer."""
    minutes, left = move.slots.get("minutes"), 0 if _is_bedtime(dialogue) else dialogue.draft.minutes_left
    dialogue.withdraw_proposal()
    dialogue.aside()
    if not minutes:
        dialogue.refuse("not_now")
    elif left is not None and math.ceil(left) < minutes:
        dialogue.refuse("limit_stands", count=math.ceil(left))
    else:
        dialogue.draft.effects.append(Limit(minutes))
        dialogue.say("limit", count=minutes)


def note_time(dialogue: Dialogue, *, is_up: bool) -> None:
    if not is_up:
        dialogue.voice.replies_left = None
    elif not _is_bedtime(dialogue):
        dialogue.voice.replies_left = 0 if dialogue.has("dozing") else _LAST_REPLIES


def count_down(dialogue: Dialogue) -> Move | None:
    """After each reply: the move that ends play, once this is a good place for it."""
    voice, game, understood = dialogue.voice, dialogue.live_game, dialogue.draft.understood
    left, state = voice.replies_left, dialogue.mode.state
    if left is None or dialogue.mode.is_resting or dialogue.proposal:
        return None
    if understood and understood.intent in (*CARE, "help"):
        return None
    is_between_turns = game is not None and game.state == game.FLOW.initial
    if state not in ("story_page", "playing", "watching"):
        return TUCK_IN
    if left <= 1 and is_between_turns and state != "story_page":
        return TUCK_IN
    voice.soften()
    if left == _LAST_REPLIES and state != "story_page":
        if not is_between_turns:
            return None
        dialogue.say("nearly_bedtime")
    voice.replies_left = max(left - 1, 1)
    return None


def rouse(dialogue: Dialogue) -> None:
    """The voice comes back by small steps, as a child shows that they are awake."""
    if not _is_bedtime(dialogue) and not dialogue.mode.is_resting:
        dialogue.voice.soften(-1)
