"""Adding to the family's record, and putting it to use."""

from voicehost.dialogue.memory import Child, Memory
from voicehost.dialogue.stack import Dialogue
from voicehost.dialogue.voice import Voice
from voicehost.games import engine
from voicehost.games.game import WON, Past
from voicehost.games.registry import AnyGame, installed_games
from voicehost.language.narration.parts import Line

_TOLD_IN_TURN = ("fact", "joke")
_FILLS_THE_DAY = ("teddy_meanwhile", "tuck_in")
"""These and the games' lines keep their places. Those of other lines might tell of a child's health."""


def _place_name(line: str, tags: frozenset[str]) -> str:
    """A gentle wording shares its place with the usual one, since gentle play may mean a poorly child."""
    return " ".join([line, *sorted(tags - {"gentle", "unasked", "fresh"})])


def recall(voice: Voice, memory: Memory) -> None:
    """Each line goes on from the wording that it had come to."""
    for line in _TOLD_IN_TURN:
        for place in filter(str.isdecimal, memory.heard.get(line, ())[-1:]):
            voice.narrator.uses[line, frozenset()] = int(place[:9])
    for name, number in memory.places.items():
        entry = voice.prompts.lines.get(line := name.partition(" ")[0])
        sharing = (tags for tags, _ in (entry.variants if entry else ()) if _place_name(line, tags) == name)
        voice.narrator.uses |= {(line, tags): number for tags in sharing}


def remind(dialogue: Dialogue, game: AnyGame) -> None:
    memory, own = dialogue.memory, f"{game.ID}."
    drawn = {kind.removeprefix(own): had for kind, had in memory.heard.items() if kind.startswith(own)}
    kept = {
        (player, name.removeprefix(own)): number
        for player in game.seats.names
        for name, number in memory.child(player).kept.items()
        if name.startswith(own)
    }
    engine.remind(game, Past(drawn, kept))


def note_past(dialogue: Dialogue, game: AnyGame) -> None:
    past, memory, own = engine.past_of(game), dialogue.memory, f"{game.ID}."
    heard = {own + name: had for name, had in past.drawn.items() if had != memory.heard.get(own + name)}
    children: dict[str, Child] = {}
    for (player, name), number in past.kept.items():
        if player in game.seats.children and memory.child(player).kept.get(own + name) != number:
            children.setdefault(player, Child()).kept[own + name] = number
    if heard or children:
        dialogue.learn(Memory(children, heard))


def _note_places(dialogue: Dialogue) -> None:
    lines, known, places = dialogue.voice.prompts.lines, dialogue.memory.places, dict[str, int]()
    for (line, tags), uses in dialogue.voice.narrator.uses.items():
        if line in lines and (line in _FILLS_THE_DAY or line.partition(".")[0] in installed_games()):
            name = _place_name(line, tags)
            if len(dict(lines[line].variants).get(tags, ())) > 1 and uses > places.get(
                name, known.get(name, -1)
            ):
                places[name] = uses
    if places:
        dialogue.learn(Memory(places=places))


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
    # Not at every move, which would be a second file to write before each reply.
    is_playing = dialogue.live_game and not (dialogue.has("dozing") or dialogue.has("stopped"))
    told = (dialogue.voice.prompts.lines.get(p.id) for p in dialogue.draft.parts if isinstance(p, Line))
    has_moved_on = any(entry and entry.in_order for entry in told)
    if not is_playing or dialogue.game_id != before.game_id or has_moved_on:
        _note_places(dialogue)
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
