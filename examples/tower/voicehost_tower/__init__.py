"""Wobbly Tower: build up to the window together, with five blocks. Big ones may slide off."""

from pathlib import Path
from typing import ClassVar

import msgspec

from voicehost.games import LOST, THEN, WON, Event, Flow, Game, Move, Note, Slots, Step

BLOCKS = 5
STEPS_UP = {"small": 1, "big": 2}
HEIGHTS = {"window": 6, "roof": 8}


class Site(msgspec.Struct):
    height: int = 0
    blocks: int = BLOCKS
    stacked: dict[int, int] = {}
    """By seat, since a player's name can change in the middle of a game."""


class Tower(Game[Site]):
    ID = "tower"
    MAX_PLAYERS = 3
    PROMPTS = Path(__file__).parent / "prompts"
    PICTURE_FOLDER = Path(__file__).parent / "pictures"
    SOUND_EFFECTS: ClassVar = {"clonk": [Note("knock", 320, 0.12), Note("knock", 480, 0.1, start=0.14)]}
    OPTIONS: ClassVar = {"goal": ("window", "roof")}
    HARDER_LEVELS = ({"goal": "roof"},)
    CHANCE: ClassVar = {"weather": ("calm", "calm", "windy")}
    FLOW = Flow(
        "block",
        [
            Step("stack", "block", "stacked", do="stack"),
            Step(THEN, "stacked", WON, when="is_tall_enough", do="cheer"),
            Step(THEN, "stacked", LOST, when="is_out_of_blocks", do="console"),
            Step(THEN, "stacked", "block", do="pass_turn"),
        ],
    )

    def set_up(self) -> Site:
        return Site()

    def facts(self) -> dict[str, int]:
        return {"height": self.position.height, "blocks": self.position.blocks}

    def view(self) -> dict[str, int]:
        return {**self.facts(), "target": HEIGHTS[str(self.settings.options["goal"])]}

    def moves_for(self, intent: str) -> list[Move]:
        return [Move(intent, {"size": size}) for size in STEPS_UP]

    def score(self) -> list[Event]:
        return [Event("score", self.facts())]

    def holdings(self, seat: int) -> list[Event]:
        return [Event("holdings", {"player": self.seats.names[seat], "count": self.stacked_by(seat)})]

    def stacked_by(self, seat: int) -> int:
        return self.position.stacked.get(seat, 0)

    def stack(self, slots: Slots) -> None:
        self.position.blocks -= 1
        if slots["size"] == "big" and self.draw("weather") == "windy":
            self.tell("slid_off")
        else:
            self.position.stacked[self.seats.turn] = self.stacked_by(self.seats.turn) + 1
            self.position.height += STEPS_UP[slots["size"]]
            self.tell("stacked", size=slots["size"], count=self.position.height)

    def is_tall_enough(self) -> bool:
        return self.position.height >= HEIGHTS[str(self.settings.options["goal"])]

    def is_out_of_blocks(self) -> bool:
        return self.position.blocks == 0

    def cheer(self, slots: Slots) -> None:
        self.tell("won", goal=self.settings.options["goal"])

    def console(self, slots: Slots) -> None:
        self.tell("lost")
