"""A child who has woken, or cannot sleep, is offered a lullaby, a story or their grown-up."""

from typing import ClassVar

from voicehost.dialogue.modes import rest, story
from voicehost.dialogue.stack import CLOSED, TELL, Dialogue, Level, Mode
from voicehost.dialogue.voice import SOFTEST
from voicehost.games.flow import Flow, Step
from voicehost.games.game import Move

_LULLABY, _STORY = Move("lullaby"), Move("story")


class Night(Mode):
    FLOW = Flow(
        "night",
        [
            Step("yes", "night", CLOSED, "is_on_top", "lull"),
            Step("no", "night", CLOSED, "is_on_top", "decline"),
            Step("story", "night", CLOSED, do="tell_story"),
            Step("carry_on", "night", CLOSED, do="pass_on"),
            Step("goodnight", "night", CLOSED, do="settle_down"),
            Step("missed", "night", None, "may_ask_again", "ask_again"),
            *(Step(nothing, "night", CLOSED, "is_on_top", "let_sleep") for nothing in ("missed", "silence")),
        ],
    )
    LEVEL = Level.BEDSIDE
    ANSWERS: ClassVar = {"night": ("lullaby", "story", "tell", "yes", "no")}

    def choices(self) -> list[Move]:
        return [_LULLABY, _STORY, TELL]

    def lull(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (_LULLABY,)

    def decline(self, move: Move) -> None:
        self.dialogue.progress()
        self.dialogue.say("all_right")
        self.dialogue.draft.wording = "full"

    def tell_story(self, move: Move) -> None:
        story.begin(self.dialogue, move, lulls=True)

    def pass_on(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (move,)

    def settle_down(self, move: Move) -> None:
        rest.drift_off(self.dialogue, move)

    def may_ask_again(self) -> bool:
        return self.is_on_top() and self.dialogue.tries.asked < 2

    def ask_again(self, move: Move) -> None:
        self.dialogue.draft.wording = "short"

    def let_sleep(self, move: Move) -> None:
        rest.doze(self.dialogue)


def offer(dialogue: Dialogue) -> None:
    dialogue.open(Night(dialogue))
    dialogue.draft.wording = "fresh"


def answer_waking(dialogue: Dialogue, move: Move) -> None:
    if dialogue.has("dozing"):
        dialogue.voice.softness = SOFTEST
    dialogue.say("waking", **move.slots)
    offer(dialogue)
