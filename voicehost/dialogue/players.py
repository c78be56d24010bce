"""Who is playing: children and Teddy coming and going, and what each child is called.

A child has a name that a grown-up gave, or an animal of their choice. A recogniser cannot be trusted with
a name that it was never told, so there is no other kind.
"""

from dataclasses import replace

from voicehost.dialogue.memory import Child, Memory
from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import Play, has_begun
from voicehost.dialogue.stack import Dialogue
from voicehost.games import engine
from voicehost.games.game import Event, Move
from voicehost.games.registry import AnyGame, installed_games


def is_playing(dialogue: Dialogue) -> bool:
    return dialogue.live_game is not None


# Between games


def invite_teddy(dialogue: Dialogue, move: Move) -> None:
    lobby = Lobby.of(dialogue)
    lobby.plan = replace(lobby.plan, teddy=move.intent == "teddy_joins")
    if lobby.state == "players" and lobby.plan.teddy:
        lobby.plan = replace(lobby.plan, players=lobby.animal_names()[:1])
    dialogue.say("teddy_will_play" if lobby.plan.teddy else "teddy_leaves")
    dialogue.aside()


def join_next_game(dialogue: Dialogue, move: Move) -> None:
    lobby, players = Lobby.of(dialogue), Lobby.of(dialogue).plan.players
    name = move.slots.get("player") or next(
        (each for each in lobby.animal_names() if each not in players), ""
    )
    most = max(
        rules.MAX_PLAYERS for game, rules in installed_games().items() if lobby.plan.game in (None, game)
    )
    if not players or lobby.offered:
        dialogue.say("all_welcome")
    elif name in players:
        dialogue.say("already_here", player=name)
    elif not name or len(players) >= most:
        dialogue.refuse("table_full")
    else:
        lobby.plan, lobby.newcomer = replace(lobby.plan, players=(*players, name), first=None), name
        dialogue.say("joined", player=name)
    dialogue.withdraw_proposal()
    dialogue.aside()


def play_without(dialogue: Dialogue, move: Move) -> None:
    lobby, name = Lobby.of(dialogue), move.slots.get("player")
    plan, others = lobby.plan, tuple(player for player in lobby.plan.players if player != name)
    if name in plan.players and others:
        lobby.plan = replace(plan, players=others, first=plan.first if plan.first in others else None)
        dialogue.say("departed", player=name)
    else:
        dialogue.refuse("not_now")
    dialogue.aside()


# In the middle of a game


def teddy_joins(dialogue: Dialogue, move: Move) -> None:
    play = Play.of(dialogue)
    if play.game.seats.has_teddy:
        dialogue.say("teddy_is_here")
    else:
        dialogue.checkpoint()
        play.seat_teddy()
    _note_seats(play)


def teddy_leaves(dialogue: Dialogue, move: Move) -> None:
    play = Play.of(dialogue)
    seats = play.game.seats
    if seats.teddy is None or not seats.has_teddy:
        dialogue.say("teddy_leaves")
    elif play.game.needs_rival() and len(seats.children) == 1:
        dialogue.say("teddy_must_stay")
    else:
        dialogue.checkpoint()
        dialogue.say("teddy_leaves")
        _stand_up(play, seats.teddy)
    _note_seats(play)


def join(dialogue: Dialogue, move: Move) -> None:
    play, name = Play.of(dialogue), move.slots.get("player")
    seats, most = play.game.seats, play.game.MAX_PLAYERS
    away = [seats.names[seat] for seat in seats.away if seat != seats.teddy]
    if name is None and move.intent == "come_back":
        name = away[-1] if away else seats.children[0]
    if name in seats.names and seats.names.index(name) == seats.teddy:
        return teddy_joins(dialogue, move)
    if name in seats.children:
        dialogue.say("already_here", player=name)
    elif len(seats.present) == most:
        dialogue.refuse("table_full")
    else:
        dialogue.checkpoint()
        animals = (animal for animal in Lobby.of(dialogue).animal_names() if animal not in seats.names)
        newcomer = name or next(animals, None) or away[0]
        play.edit().seats.sit(newcomer, most, teddy=False)
        Lobby.of(dialogue).newcomer = newcomer
        dialogue.say("welcome_back" if newcomer in away else "joined", player=newcomer)
    return _note_seats(play)


def depart(dialogue: Dialogue, move: Move) -> None:
    play, name = Play.of(dialogue), move.slots.get("player")
    seats = play.game.seats
    if name in seats.names and seats.names.index(name) == seats.teddy:
        return teddy_leaves(dialogue, move)
    if name is not None and name not in seats.children:
        dialogue.say("departed", player=name)
        return dialogue.aside()
    if len(seats.children) == 1:
        return propose(dialogue, Event("shall.stop"), Move("stop"))
    if name is None:
        # We cannot tell who spoke, so we ask.
        guess = {"player": seats.current if seats.current in seats.children else seats.children[0]}
        return propose(dialogue, Event("shall.depart", guess), Move("depart", guess))
    dialogue.checkpoint()
    dialogue.say("departed", player=name)
    _stand_up(play, seats.names.index(name))
    if play.lacks_rival():
        play.seat_teddy()
    return _note_seats(play)


def _stand_up(play: Play, seat: int) -> None:
    """The next player takes over a turn that was under way."""
    seats = play.edit().seats
    seats.away.append(seat)
    if seats.turn == seat:
        seats.pass_turn()


def _note_seats(play: Play) -> None:
    seats, lobby = play.game.seats, Lobby.of(play.dialogue)
    children = tuple(seats.children)
    first = lobby.plan.first if lobby.plan.first in children else children[0]
    lobby.plan = replace(lobby.plan, players=children, first=first, teddy=seats.has_teddy)
    play.dialogue.progress()
    play.dialogue.aside()
    play.catch_up()


# Names


def introduce(dialogue: Dialogue, move: Move) -> None:
    lobby, name = Lobby.of(dialogue), move.slots["player"]
    given, players = lobby.given.players, lobby.plan.players
    stand_ins = [each for each in _likeliest_speakers(lobby) if each not in given]
    if name in given and name not in lobby.players and stand_ins:
        _rename(lobby, stand_ins[0], name)
    elif name in given and not players:
        lobby.plan = replace(lobby.plan, players=(name,))
    elif name not in lobby.players and dialogue.mode.state == "playing":
        dialogue.draft.follow_up = (Move("join", move.slots),)
        return
    elif name in players and len(players) > 1 and not has_begun(dialogue):
        propose(dialogue, Event("shall.play_alone", move.slots), Move("play_alone", move.slots))
    dialogue.say("introduced", player=name)
    dialogue.aside()


def choose_animal(dialogue: Dialogue, move: Move) -> None:
    lobby, animal = Lobby.of(dialogue), move.slots["animal"]
    name, speakers = animal.capitalize(), _likeliest_speakers(lobby)
    newcomer, lobby.newcomer = lobby.newcomer, None
    if (newcomer == "" or "joining" in move.slots) and speakers and name not in speakers:
        return _seat_newcomer(lobby, name, animal)
    chosen = {each: dialogue.memory.child(each).animal for each in speakers}
    speakers.sort(key=lambda each: (each != newcomer, chosen[each] != animal, bool(chosen[each])))
    child = name if name in (*lobby.players, *speakers) or not speakers else speakers[0]
    if child in lobby.given.players:
        dialogue.say("animal_for_name", player=child, animal=animal)
        name = child
    else:
        dialogue.say("animal_chosen", player=name)
    if child != name:
        _rename(lobby, child, name)
    dialogue.learn(Memory({name: Child(animal)}))
    return dialogue.aside()


def note_stranger(dialogue: Dialogue) -> None:
    """Somebody has given a name that we do not know, so is none of the children who have one."""
    lobby = Lobby.of(dialogue)
    if all(
        name in lobby.given.players or dialogue.memory.child(name).animal
        for name in _likeliest_speakers(lobby)
    ):
        lobby.newcomer = ""


def _seat_newcomer(lobby: Lobby, name: str, animal: str) -> None:
    dialogue = lobby.dialogue
    dialogue.learn(Memory({name: Child(animal)}))
    (join if dialogue.live_game else join_next_game)(dialogue, Move("join", {"player": name}))
    lobby.newcomer = None


def _likeliest_speakers(lobby: Lobby) -> list[str]:
    """We cannot tell voices apart, but the child whose turn it is speaks most."""
    game = lobby.offered.game if lobby.offered else lobby.dialogue.live_game
    return sorted(
        game.seats.children if game else lobby.plan.players,
        key=lambda name: not game or name != game.seats.current,
    )


def _rename(lobby: Lobby, old: str, new: str) -> None:
    dialogue, plan = lobby.dialogue, lobby.plan
    players = tuple(new if name == old else name for name in plan.players)
    lobby.plan = replace(plan, players=players, first=new if plan.first == old else plan.first)
    dialogue.undo = None
    if lobby.offered:
        lobby.offered = lobby.offered._replace(game=_renamed(lobby.offered.game, old, new))
    elif play := Play.find(dialogue):
        play.game = _renamed(play.game, old, new)
    if dialogue.memory.child(old).animal:
        dialogue.learn(Memory({old: Child("")}))


def _renamed(game: AnyGame, old: str, new: str) -> AnyGame:
    twin, names = engine.copy(game), game.seats.names
    twin.seats.names = [new if name == old and new not in names else name for name in names]
    return twin
