""" "Make it harder"."""

from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import has_begun
from voicehost.dialogue.stack import Dialogue, Level
from voicehost.games.game import Event, Move
from voicehost.games.registry import find_game


def is_not_gentle(dialogue: Dialogue) -> bool:
    return not dialogue.voice.manner.gentle


def offer_harder(dialogue: Dialogue, move: Move) -> None:
    plan = Lobby.of(dialogue).plan
    dialogue.aside()
    if "usual" in move.slots:
        return dialogue.say("all_right")
    if not plan.game:
        return dialogue.say("harder_needs_a_game")
    levels = find_game(plan.game).HARDER_LEVELS
    reached = max(
        (at for at, level in enumerate(levels, 1) if level.items() <= plan.options.items()), default=0
    )
    if reached == len(levels):
        return dialogue.say("hardest")
    choice, line = Move("choose", dict(levels[reached])), f"{plan.game}.shall.harder"
    dialogue.uncover(Level.PLAY)
    if is_under_way := has_begun(dialogue):
        dialogue.say("harder_is_a_new_game")
    question = Event(line if dialogue.has_line(line) else "shall.harder", choice.slots)
    return propose(dialogue, question, Move("leave", {"then": choice}) if is_under_way else choice)
