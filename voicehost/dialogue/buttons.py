"""What a child who taps is offered beside the answers, and the words that each button stands for."""

from collections.abc import Iterator

from voicehost.dialogue import interpreting
from voicehost.dialogue.events import Button
from voicehost.dialogue.modes import play
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.stack import Dialogue
from voicehost.games.game import Move
from voicehost.games.registry import find_game, games_of_size
from voicehost.language.line_entries import PLACEHOLDER
from voicehost.language.understanding.matcher import Scope

_TO_LISTEN = ("story", "rhyme", "riddle", "joke", "lullaby")
_OWN = {"verse": Move("verse"), "goodnight": Move("lullaby", {"own": "own"})}


def on_offer(dialogue: Dialogue) -> list[Button]:
    """Only those that the host would act on, so that a recording of their words plays the same."""
    buttons = (Button(move, phrase_for(dialogue, move)) for move in _worth_offering(dialogue))
    scope = interpreting.scope(dialogue)
    return [button for button in buttons if _is_taken(dialogue, scope, button)]


def books(dialogue: Dialogue) -> list[Button]:
    """One for each story. A long story has one, which opens at the night that it has come to."""
    stories = dialogue.voice.prompts.stories.values()
    return [
        Button(Move("story", {"title": each.key}), phrase_for(dialogue, Move("story", {"title": each.title})))
        for each in stories
        if each.kind == "story" and not each.after
    ]


def phrase_for(dialogue: Dialogue, move: Move) -> str:
    if move.intent == "choose" and "count" not in move.slots:
        ((name, value),) = move.slots.items()
        return dialogue.voice.narrator.word(value if name == "game" else f"{name}_{value}", dialogue.game_id)
    template = dialogue.voice.prompts.words["screen.wishes"].get(" ".join([move.intent, *move.slots]), "")
    return PLACEHOLDER.sub(lambda found: str(move.slots.get(found[1], "")), template)


def _is_taken(dialogue: Dialogue, scope: Scope, button: Button) -> bool:
    move, said = button.move, interpreting.decide_within(scope, dialogue, button.words, by_meaning=False)
    if said.kind != "act" or len(said.moves) != 1:
        return False
    return said.moves[0].intent == move.intent and move.slots.items() <= said.moves[0].slots.items()


def _worth_offering(dialogue: Dialogue) -> Iterator[Move]:
    lobby, mode = Lobby.of(dialogue), dialogue.mode
    yield Move("repeat")
    # Anything else would be taken for a yes, or would lead a child away from calling.
    if dialogue.help.state != "idle":
        return
    yield Move("goodnight")
    yield from _things_to_hear(dialogue)
    if dialogue.game and not dialogue.live_game and dialogue.voice.replies_left is None:
        yield from _other_games(lobby, small=False)
    if mode.state == "dozing":
        return
    if not dialogue.has("watching") and not lobby.offered:
        yield Move("watch")
    if dialogue.allows("step_in"):
        yield Move("step_in")
        return
    if dialogue.undo:
        yield Move("undo")
    if mode.state == "playing" and len(mode.choices()) > 1:
        yield Move("hint")
    yield from _changes_of_game(lobby)
    if not lobby.offered:
        yield from _changes_of_players(lobby)


def _things_to_hear(dialogue: Dialogue) -> Iterator[Move]:
    voice = dialogue.voice
    if voice.replies_left != 0:
        yield from (Move("story", {"recording": title}) for title in voice.own_stories)
    yield from (_OWN[each.kind] for each in voice.narrator.recorded if each.kind in _OWN)
    yield from map(Move, ("lullaby",) if voice.replies_left == 0 else _TO_LISTEN)


def _other_games(lobby: Lobby, *, small: bool) -> list[Move]:
    return [Move("choose", {"game": game}) for game in games_of_size(small=small) if game != lobby.plan.game]


def _changes_of_game(lobby: Lobby) -> Iterator[Move]:
    plan = lobby.plan
    if plan.game or lobby.offered:
        yield Move("other_game")
    yield from _other_games(lobby, small=True)
    if lobby.has_old_game:
        yield Move("old_game")
    if play.has_begun(lobby.dialogue):
        yield Move("play_again")
    yield Move("not_gentle" if lobby.dialogue.voice.manner.gentle else "gentle")
    if plan.game and not lobby.offered:
        for name, values in find_game(plan.game).OPTIONS.items():
            now = plan.options.get(name, values[0])
            yield from (Move("choose", {name: value}) for value in values if value != now)


def _changes_of_players(lobby: Lobby) -> Iterator[Move]:
    plan, game = lobby.plan, lobby.dialogue.live_game
    if not plan.game:
        return
    most, children = find_game(plan.game).MAX_PLAYERS, game.seats.children if game else plan.players
    if game and len(game.seats.present) < most:
        teddy = None if game.seats.teddy is None else game.seats.names[game.seats.teddy]
        absent = dict.fromkeys(n for n in (*game.seats.names, *lobby.given.players) if n not in children)
        yield from (Move("join", {"player": name}) for name in absent if name != teddy)
        yield Move("join")
    elif not game and lobby.dialogue.mode.state != "players":
        yield from (Move("choose", {"count": n}) for n in range(1, most + 1) if n != len(children))
    if len(children) > 1:
        yield from (Move("depart", {"player": name}) for name in children)
    if game.seats.has_teddy if game else plan.teddy:
        yield Move("teddy_leaves")
    elif len(children) < most:
        yield Move("teddy_joins")
