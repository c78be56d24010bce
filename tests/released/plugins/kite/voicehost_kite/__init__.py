"""Kite: the documented parts of the kit that the well leaves out. It declares its lines in `TELLS`."""

from pathlib import Path
from typing import ClassVar

import msgspec

from voicehost.games import LENGTH, LOST, QUICK, THEN, WON, Event, Flow, Game, Move, Note, Slots, Step


class Sky(msgspec.Struct):
    height: int = 0
    gust: int = 0


class Kite(Game[Sky]):
    ID = "kite"
    MAX_PLAYERS = 2
    PROMPTS = Path(__file__).parent / "prompts"
    OPTIONS: ClassVar = {LENGTH: ("full", QUICK)}
    CHANCE: ClassVar = {"gusts": (0, 1, 2)}
    MOOT = frozenset({"held_already"})
    REPORTS: ClassVar = frozenset()
    SOUND_EFFECTS: ClassVar = {"whoosh": [Note("wobble", 300, 0.2), Note("bell", 600, 0.1, 0.2, 0.5)]}
    TALK_DETAILS: ClassVar = {"how_high": lambda game: {"count": game.position.height}}
    PLAYING_STYLES: ClassVar = {"eager": lambda game, random: game.legal_moves()[0]}
    # `story` and `lullaby` are the host's names too. `joke` is left out, so `kite.joke` rewords the host's.
    TELLS: ClassVar = {
        "ask.string": (),
        "ask.mend": (),
        "rose": ("count",),
        "story": (),
        "lullaby": (),
        "mine": ("count",),
        "higher": (),
        "held_already": (),
    }
    FLOW = Flow(
        "string",
        [
            Step("tug", "string", "tugged", do="tug"),
            Step("story", "string", "string", do="wave"),
            Step("hold", "string", "string"),
            Step(THEN, "tugged", LOST, when="is_becalmed", do="land"),
            Step(THEN, "tugged", WON, when="is_high"),
            Step(THEN, "tugged", "string", do="pass_turn"),
            Step("mend", LOST, "string"),
        ],
    )

    def set_up(self) -> Sky:
        return Sky()

    def facts(self) -> dict[str, object]:
        return {
            "height": self.position.height,
            "present": len(self.seats.present),
            "real": self.uses_own_box(),
        }

    def choices(self) -> list[Move]:
        return [move for move in self.legal_moves() if move.intent != "hold"]

    def interpret(self, wish: Move) -> list[Move] | Event:
        return Event("held_already") if wish.intent == "hold" else super().interpret(wish)

    def go_together(self, first: Move, second: Move) -> bool:
        return True

    def question(self) -> Event:
        return Event("mend") if self.state == LOST else super().question()

    def holdings(self, seat: int) -> list[Event]:
        return [Event("mine", {"count": self.position.height})]

    def needs_rival(self) -> bool:
        return True

    def next_level(self) -> Event:
        return Event("higher")

    def tug(self, slots: Slots) -> None:
        self.position.gust = self.draw("gusts", (0, 1, 2))
        self.position.height += self.position.gust
        self.tell("rose", count=self.position.height)

    def wave(self, slots: Slots) -> None:
        self.tell("story")

    def land(self, slots: Slots) -> None:
        self.tell("lullaby")

    def is_becalmed(self) -> bool:
        return self.position.gust == 0

    def is_high(self) -> bool:
        return self.position.height >= (3 if self.settings.options[LENGTH] == QUICK else 9)
