"""Adding to the family's record, and putting it to use."""

from voicehost.dialogue.memory import Child, Memory
from voicehost.dialogue.stack import Dialogue
from voicehost.games.game import WON
from voicehost.games.registry import AnyGame
from voicehost.language.narration.narrator import Narrator

_TOLD_IN_TURN = ("fact", "joke")


def recall(narrator: Narrator, memory: Memory) -> None:
    """Go on from the last fact and the last joke."""
    for line in _TOLD_IN_TURN:
        for place in filter(str.isdecimal, memory.heard.get(line, ())[-1:]):
            narrator.uses[line, frozenset()] = int(place[:9])


def greet(dialogue: Dialogue, line: str, names: list[str], given: tuple[str, ...], *, is_busy: bool) -> None:
    """`given` are the names that a grown-up gave."""
    memory, voice = dialogue.memory, dialogue.voice
    if not (dialogue.keeps_memory and (memory.children or memory.heard)):
        return dialogue.say(line)
    animal = memory.child(names[0]).animal if len(names) == 1 and names[0] in given else None
    details = {"known": True, "players": names, "animal": animal}
    dialogue.say(line, **{name: value for name, value in details.items() if value})
    stories = {story.name for story in voice.prompts.stories.values() if story.kind == "story"}
    if stories - set(memory.heard.get("story", ())) and not (is_busy or "new_story" in voice.narrator.told):
        dialogue.say("new_story")
    return None


def skip_lessons(dialogue: Dialogue, children: list[str]) -> None:
    """A lesson is left out only if every child here has had it."""
    lessons = (set(dialogue.memory.child(name).taught) for name in children)
    dialogue.voice.narrator.told |= set.intersection(*lessons)


def has_won(dialogue: Dialogue, game: AnyGame) -> bool:
    return dialogue.keeps_memory and all(
        _level(game) in dialogue.memory.child(name).won for name in game.seats.children
    )


def _level(game: AnyGame) -> str:
    options = game.settings.options.items()
    return " ".join(
        [game.ID, *(f"{name}={value}" for name, value in options if value != game.OPTIONS[name][0])]
    )


def note_turn(dialogue: Dialogue, before: Dialogue) -> None:
    if not dialogue.keeps_memory:
        return
    narrator, game = dialogue.voice.narrator, dialogue.game
    for line in _TOLD_IN_TURN:
        key = (line, frozenset[str]())
        if narrator.uses.get(key) != before.voice.narrator.uses.get(key):
            count = len(dialogue.voice.prompts.lines[line].variants[-1][1])
            dialogue.learn(Memory(heard={line: (str(narrator.uses[key] % count),)}))
    if game is None:
        return
    if dialogue.has("watching") or before.has("watching"):
        # The child may be asleep.
        narrator.taught = before.voice.narrator.taught
        return
    is_won = game.state == WON and before.live_game is not None
    for name in game.seats.children:
        known = dialogue.memory.child(name)
        taught = tuple(sorted(narrator.taught - set(known.taught)))
        won = (_level(game),) if is_won and _level(game) not in known.won else ()
        if taught or won:
            dialogue.learn(Memory({name: Child(taught=taught, won=won)}))
