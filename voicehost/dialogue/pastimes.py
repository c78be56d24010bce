"""An idea for a child who is bored, or asks what there is to do."""

from voicehost.dialogue.memory import Memory
from voicehost.dialogue.modes.confirm import propose, shall_we
from voicehost.dialogue.modes.play import has_begun
from voicehost.dialogue.stack import Dialogue
from voicehost.games.game import Move
from voicehost.games.registry import games_of_size

_TO_HEAR = ("story", "riddle", "rhyme", "joke")


def suggest(dialogue: Dialogue, move: Move) -> None:
    """Whichever was suggested longest ago. A board game that is under way is not broken up."""
    ideas = {name: Move(name) for name in _TO_HEAR}
    if not (has_begun(dialogue) or "to_hear" in move.slots):
        small = (game for game in games_of_size(small=True) if game != dialogue.game_id)
        ideas = {game: Move("choose", {"game": game}) for game in small} | ideas
    had = dialogue.memory.heard.get("idea", ())
    idea = min(ideas, key=lambda name: had.index(name) if name in had else -1)
    dialogue.learn(Memory(heard={"idea": (idea,)}))
    propose(dialogue, shall_we(dialogue, ideas[idea]).question, ideas[idea])
