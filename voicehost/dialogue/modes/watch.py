"""For a child who is too tired to play: Teddy plays a real game, until the child steps in."""

from typing import ClassVar

from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import Play
from voicehost.dialogue.modes.story import NOT_FOR_LISTENERS
from voicehost.dialogue.stack import CARRY_ON, CLOSED, Dialogue, Level, Mode
from voicehost.games import engine
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import Event, Move
from voicehost.language.narration.parts import Line

STEP_IN = Move("step_in")
_WORDS_BETWEEN_GAPS = 25
_TIMEOUT = 2.5


class Watch(Mode):
    FLOW = Flow(
        "watching",
        [
            Step("carry_on", "watching", None, do="go_on"),
            Step("silence", "watching", None, "is_on_top", "go_on_softly"),
            Step("step_in", "watching", CLOSED, do="step_in"),
            Step(THEN, "watching", CLOSED, "is_over"),
        ],
    )
    LEVEL = Level.LISTENING
    ANSWERS: ClassVar = {"watching": ("step_in", "carry_on")}

    def passes(self, intent: str) -> bool:
        return self.dialogue.mode is not self or intent not in NOT_FOR_LISTENERS

    def choices(self) -> list[Move]:
        return [CARRY_ON, STEP_IN]

    def default(self) -> Move:
        return CARRY_ON

    def is_worth_repair(self) -> bool:
        return False

    def timeout(self) -> float:
        return _TIMEOUT

    def is_over(self) -> bool:
        return self.dialogue.live_game is None

    def go_on(self, move: Move) -> None:
        self.dialogue.progress()
        self.dialogue.say("teddy_meanwhile")
        self.play_a_while()

    def go_on_softly(self, move: Move) -> None:
        self.dialogue.voice.soften()
        self.go_on(move)

    def play_a_while(self) -> None:
        play, parts = Play.of(self.dialogue), self.dialogue.draft.parts
        self.dialogue.undo, game, words = None, play.edit(), 0
        while play.is_live() and (words < _WORDS_BETWEEN_GAPS or game.state != game.FLOW.initial):
            play.narrate(engine.play(game, game.suggestion()))
            words = sum(len(part.text.split()) for part in parts if isinstance(part, Line))

    def step_in(self, move: Move) -> None:
        dialogue = self.dialogue
        dialogue.say("step_in")
        dialogue.uncover(Level.PLAY)
        dialogue.tell(Play.of(dialogue).game.score()[0])
        dialogue.draft.wording = "full"


def needs_hands(dialogue: Dialogue) -> bool:
    game = dialogue.live_game
    return game.settings.own_box if game else Lobby.of(dialogue).plan.own_box


def offer_story(dialogue: Dialogue, move: Move) -> None:
    dialogue.say("needs_hands")
    propose(dialogue, Event("shall.story"), Move("story"))


def begin(dialogue: Dialogue, move: Move) -> None:
    dialogue.say("watch")
    if not dialogue.live_game or dialogue.live_game.SMALL_GAME:
        Lobby.of(dialogue).take(Move("quick_game"))
    dialogue.open(watch := Watch(dialogue))
    watch.play_a_while()
