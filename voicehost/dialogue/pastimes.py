"""Jokes and facts, and an idea for a child who is bored."""

from voicehost.dialogue import follow_ups
from voicehost.dialogue.memory import Memory
from voicehost.dialogue.modes.confirm import propose, shall_we
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import has_begun
from voicehost.dialogue.stack import Dialogue
from voicehost.games.game import Event, Move
from voicehost.games.registry import games_of_size

_TO_HEAR = ("story", "riddle", "rhyme", "joke")


def tell_one(dialogue: Dialogue, move: Move) -> None:
    """A favourite is told out of turn, and the next after it is still a new one."""
    uses, key = dialogue.voice.narrator.uses, (move.intent, frozenset[str]())
    before = dict(uses)
    Lobby.of(dialogue).clear_away_small_game()
    if "place" in move.slots:
        uses[key] = move.slots["place"] - 1
    dialogue.tell_own(Event(move.intent))
    if "place" in move.slots:
        dialogue.voice.narrator.uses = before
    follow_ups.note_subject(dialogue, move.intent, Move(move.intent))
    dialogue.aside()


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
