"""Choosing the game, the players and who starts; leaving a game and coming back to one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import ClassVar

from msgspec.structs import replace as replace_fields

from voicehost.dialogue import follow_ups, remembering
from voicehost.dialogue.effects import FindOldGame, SavedGame
from voicehost.dialogue.modes.play import Play, has_begun
from voicehost.dialogue.plan import Plan, checked_names, games_with
from voicehost.dialogue.stack import Dialogue, Level, Mode
from voicehost.games import engine
from voicehost.games.chance import Chance
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import LENGTH, QUICK, Event, Move, Settings, Slots
from voicehost.games.registry import AnyGame, find_game, games_of_size, installed_games
from voicehost.games.seats import Seats

_NOT_OPTIONS = ("game", "count", "box", "companion")
_MOST_CHOICES = 4
_ALL = ("game", "players", "first", "resume", "begun")


class Lobby(Mode):
    """A change of plan goes back to `game`, and from there on past whatever is known."""

    FLOW = Flow(
        "game",
        [
            Step(THEN, "game", "resume", "has_offer"),
            Step(THEN, "game", "begun", "has_small_game", "begin_small_game"),
            Step(THEN, "game", "players", "has_game"),
            Step(THEN, "players", "first", "has_players"),
            Step(THEN, "first", "begun", "has_starter", "begin"),
            Step("choose", _ALL, "game", do="choose"),
            Step("starts", "first", "game", do="name_starter"),
            Step("starts", "begun", "game", "is_about_to_begin", "name_starter"),
            Step("me", "first", "game", do="name_starter"),
            Step("nobody", "first", "game", do="name_starter"),
            Step("play_alone", _ALL, "game", do="play_alone"),
            Step("yes", "resume", "begun", do="take_up"),
            Step("carry_on", "resume", "begun", do="take_up"),
            Step("no", "resume", "game", do="start_again"),
            Step("play_again", _ALL, "game", do="start_again"),
            Step("other_game", _ALL, "game", do="other_game"),
            Step("small_game", _ALL, "game", do="offer_small_games"),
            Step("yes", "game", None, "has_just_told", "tell_another"),
            Step("no", "game", None, "is_on_top", "offer_others"),
            Step("old_game", _ALL, "begun", "has_old_game_at_hand", "take_up"),
            Step("old_game", _ALL, None, do="look_for_old_game"),
            Step("leave", "begun", None, do="leave"),
            Step("quick_game", _ALL, "begun", do="begin_quick_game"),
        ],
    )
    LEVEL = Level.LOBBY
    ANSWERS: ClassVar = {
        "game": ("choose", "no"),
        "players": ("choose",),
        "first": ("starts", "me", "nobody"),
        "resume": ("yes", "no", "carry_on"),
    }

    def __init__(self, dialogue: Dialogue, plan: Plan, chance: Chance) -> None:
        super().__init__(dialogue)
        self.plan = plan
        self.given = plan
        """A grown-up's names and options, whoever is playing now, and whichever game."""
        self.has_new_names = False
        """They have been changed, so an old game does not bring the old ones back for the next."""
        self.chance = chance
        """Where the next game's dice begin."""
        self.offered: SavedGame | None = None
        self.has_old_game = False
        """One has been put aside, as far as this host knows."""
        self.last_game: AnyGame | None = None
        """Its facts stand until the next begins."""
        self.small_games: list[str] = []
        """Those on offer in place of the board games."""
        self.newcomer: str | None = None
        """A child who has come in and may yet pick an animal. Empty if they have no seat so far."""
        self._name, self._begun = "", 0

    def start(self, name: str, saved: Iterable[SavedGame]) -> None:
        self._name = name
        for each in (each for each in saved if not each.put_aside):
            self.has_old_game = not _fits(each, self.plan)
            if not self.has_old_game:
                self.offered = each
                return

    @property
    def game_id(self) -> str | None:
        return self.plan.game

    @property
    def match(self) -> str:
        """Of the game in hand or on offer, if there is one."""
        holder = self.offered or Play.find(self.dialogue)
        return holder.match if holder else ""

    @property
    def players(self) -> tuple[str, ...]:
        game = self.dialogue.game
        return tuple(game.seats.names) if game else self.plan.players

    def names_to_call(self) -> list[str]:
        """The players, or before there are any, the last child to choose an animal."""
        return list(self.plan.players) or self.dialogue.memory.chosen_animals()[:1]

    def animal_names(self) -> tuple[str, ...]:
        ours = (
            name for form, name in self.dialogue.voice.prompts.words["animals"].items() if form.isdecimal()
        )
        return tuple(dict.fromkeys([*self.dialogue.memory.chosen_animals(), *ours]))

    def greet(self, line: str) -> None:
        is_busy = self.dialogue.live_game or self.offered or self.dialogue.has("story_page")
        remembering.greet(
            self.dialogue, line, self.names_to_call(), self.given.players, is_busy=bool(is_busy)
        )
        if not self.dialogue.contacts.notify and "no_address" not in self.dialogue.voice.narrator.told:
            self.dialogue.say("no_address")

    # The question

    def question(self) -> Event:
        if self.offered:
            return Event("ask.resume", {"game": self.offered.game.ID})
        details: dict[str, object] = {"games": self._games_on_offer, "players": list(self.players)}
        if self.state == "game":
            details |= {"small": bool(self.small_games), "just_told": self.has_just_told()}
        return Event(f"ask.{self.state}", details)

    @property
    def _games_on_offer(self) -> list[str]:
        return self.small_games or games_of_size(small=False)

    def choices(self) -> list[Move]:
        match self.state:
            case "game":
                return [Move("choose", {"game": game}) for game in self._games_on_offer]
            case "players":
                most = find_game(self.plan.game or "").MAX_PLAYERS
                return [Move("choose", {"count": count}) for count in range(1, most + 1)]
            case "first":
                return [Move("starts", {"player": name}) for name in self.plan.players]
        return super().choices()

    def default(self) -> Move | None:
        return Move("nobody") if self.state == "first" else None

    # Conditions

    def has_offer(self) -> bool:
        return self.offered is not None

    def has_just_told(self) -> bool:
        return self.is_on_top() and follow_ups.has_subject(self.dialogue)

    def has_game(self) -> bool:
        return self.plan.game is not None

    def has_small_game(self) -> bool:
        return self.plan.game in games_of_size(small=True)

    def has_players(self) -> bool:
        return bool(self.plan.players)

    def has_starter(self) -> bool:
        return self.plan.first is not None or len(self.plan.players) == 1

    def is_about_to_begin(self) -> bool:
        return bool(self.dialogue.live_game) and not has_begun(self.dialogue) and len(self.plan.players) > 1

    def has_old_game_at_hand(self) -> bool:
        return bool(self.offered or self.dialogue.draft.old_game)

    # Choosing

    def objection(self, slots: Slots) -> Event | None:
        """Why a choice of game, settings and players cannot be had."""
        if not (games := _games_for(self.plan, slots)):
            owners = games_with(_options_in(slots))
            return Event("other_games_setting", {"game": owners[0].ID}) if owners else Event("one_at_a_time")
        most = max(installed_games()[game].MAX_PLAYERS for game in games)
        if slots.get("count", 0) > most:
            return Event("too_many", {"count": most})
        if self.dialogue.live_game and self._revised(slots) == self.plan:
            return Event("already_playing", {"game": self.dialogue.live_game.ID})
        return None

    def _revised(self, slots: Slots) -> Plan:
        plan, games = self.plan, _games_for(self.plan, slots)
        if len(games) == 1 and games[0] != plan.game:
            known = find_game(games[0]).OPTIONS
            wanted = (*self.given.options.items(), *plan.options.items())
            options = {name: value for name, value in wanted if value in known.get(name, ())}
            plan = replace(plan, game=games[0], options=options)
        elif plan.game not in games:
            # "A quick game", in one that has no such thing, means another.
            plan = replace(plan, game=None)
        if slots.get("count", len(plan.players)) != len(plan.players):
            plan = replace(plan, players=self.animal_names()[: slots["count"]], first=None)
        return replace(
            plan,
            options={**plan.options, **_options_in(slots)},
            own_box=slots["box"] == "own" if "box" in slots else plan.own_box,
            teddy=plan.teddy or "companion" in slots,
        )

    def choose(self, move: Move) -> None:
        say, before, plan = self.dialogue.say, self.plan, self._revised(move.slots)
        self._change_plan(plan)
        if plan.game and (plan.game != before.game or "game" in move.slots):
            say("chosen", game=plan.game)
        for name, value in _options_in(move.slots).items():
            say("option", option=f"{name}_{value}", setting=name)
        if plan.own_box != before.own_box:
            say("own_box" if plan.own_box else "no_box")
        if plan.players != before.players:
            say("named", players=list(plan.players), count=len(plan.players))
            if self.given.players:
                say("say_your_name")
        self._fit_players()

    def _fit_players(self) -> None:
        if not self.plan.game or self.has_small_game():
            return
        if len(self.plan.players) > (most := find_game(self.plan.game).MAX_PLAYERS):
            self.dialogue.say("too_many", count=most)
            self.plan = replace(self.plan, players=(), first=None)

    def name_starter(self, move: Move) -> None:
        """We cannot tell who said "me", so the first name goes to them."""
        named = move.slots.get("player")
        first = named if named in self.plan.players else self.plan.players[0]
        self._change_plan(replace(self.plan, first=first))
        takes_name = move.intent == "me" and first in self.animal_names()
        self.dialogue.say("you_start" if takes_name else "starter", player=first)

    def play_alone(self, move: Move) -> None:
        self._change_plan(replace(self.plan, players=(move.slots["player"],), first=None))
        self.dialogue.say("play_alone", **move.slots)

    def other_game(self, move: Move) -> None:
        """Each size of game leads to the other, and the size that is not offered is mentioned."""
        plan, small = self.plan, games_of_size(small=True)
        was_asking = not (plan.game or self.offered)
        wants_small = plan.game in small or (was_asking and not self.small_games)
        self._unchoose_game()
        self.small_games = [game for game in small if wants_small and game != plan.game][:_MOST_CHOICES]
        if not was_asking:
            self.dialogue.say("other_games", small=not wants_small)

    def offer_small_games(self, move: Move) -> None:
        self._unchoose_game()
        self.small_games = games_of_size(small=True)[:_MOST_CHOICES]

    def clear_away_small_game(self) -> None:
        """One that is over, so that a child who has gone on to jokes is not asked to play it again."""
        if self.has_small_game() and self.dialogue.mode.state == "again":
            self._unchoose_game()
            self.state = "game"

    def offer_others(self, move: Move) -> None:
        """After a no to the board games, the small ones; and after those, something to hear."""
        dialogue, is_about_a_joke = self.dialogue, self.has_just_told()
        dialogue.subject = None
        dialogue.progress()
        dialogue.say("all_right")
        if self.small_games and not is_about_a_joke:
            self.small_games, dialogue.draft.follow_up = [], (Move("something_to_do", {"to_hear": True}),)
        elif not is_about_a_joke:
            self.offer_small_games(move)

    def tell_another(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (Move("another"),)

    def start_again(self, move: Move) -> None:
        self._change_plan(self.plan)

    def _unchoose_game(self) -> None:
        self._change_plan(replace(self.plan, game=None, options={}))

    def _change_plan(self, plan: Plan) -> None:
        self.dialogue.checkpoint()
        if self.offered or has_begun(self.dialogue):
            self.dialogue.say("game_kept")
            self.has_old_game = True
        if game := self.dialogue.game:
            self.last_game, self.chance = game, engine.chance_of(game)
        self.plan, self.offered, self.small_games = plan, None, []
        self.dialogue.uncover(Level.LOBBY)

    def rename_children(self, names: Sequence[str]) -> None:
        """For a grown-up. A game in hand keeps its players."""
        self.given, self.has_new_names = replace(self.given, players=checked_names(names)), True
        self.plan, self.dialogue.undo = replace(self.plan, players=self.given.players, first=None), None
        self._fit_players()
        self.state = "players" if self.state == "first" else self.state

    def drop_broken_game(self) -> None:
        self.plan = replace(self.plan, game=None, options={})
        self.state, self.offered, self.last_game, self.dialogue.undo = "game", None, None, None
        self.dialogue.modes = [mode for mode in self.dialogue.modes if mode is self or mode.is_resting]
        self.dialogue.progress()

    # Beginning

    def begin(self, move: Move | None) -> None:
        dialogue, plan = self.dialogue, self.plan
        seats = Seats(list(plan.players), plan.players.index(plan.first) if plan.first else 0)
        settings = Settings(dict(plan.options), dialogue.voice.manner.gentle, plan.own_box)
        game = engine.copy(find_game(plan.game or "")(settings, seats, self.chance))
        self._begun += 1
        dialogue.modes.append(play := Play(dialogue, game, f"{self._name}+{self._begun}"))
        remembering.skip_lessons(dialogue, seats.children)
        options, box = game.settings.options, "own_box" if plan.own_box else "no_box"
        details = {"variant": options.get("variant", ""), "length": options.get(LENGTH, ""), "box": box}
        dialogue.tell(Event("begin", details))
        if self._begun == 1 and remembering.has_won(dialogue, game):
            dialogue.say("won_before")
            if offer := game.next_level():
                dialogue.tell(offer)
        if plan.teddy or play.lacks_rival():
            play.seat_teddy()
        play.catch_up()

    def begin_small_game(self, move: Move | None) -> None:
        """It is for whoever is there, and leaves the next board game's questions open."""
        plan, most = self.plan, find_game(self.plan.game or "").MAX_PLAYERS
        players = (plan.players or self.animal_names()[:1])[:most]
        first = plan.first if plan.first in players else None
        self.plan = replace(plan, players=players, first=first, own_box=False, teddy=False)
        self.begin(move)
        self.plan = plan

    def begin_quick_game(self, move: Move) -> None:
        """For a child who only listens: nobody wants to hear seventy turns."""
        plan = self.plan
        boards = games_of_size(small=False)
        game = plan.game if plan.game in boards else self.chance.peek("watching", self._begun, boards)
        rules = find_game(game)
        players = (plan.players or self.animal_names()[:1])[: rules.MAX_PLAYERS]
        first = plan.first if plan.first in players else players[0]
        plan = replace(plan, game=game, players=players, first=first)
        quick = {LENGTH: QUICK} if QUICK in rules.OPTIONS.get(LENGTH, ()) else {}
        self._change_plan(replace(plan, options={**quick, **plan.options}))
        self.begin(move)
        self.plan = plan

    # Leaving, and coming back

    def leave(self, move: Move) -> None:
        self.take(move.slots["then"])

    def look_for_old_game(self, move: Move) -> None:
        self.dialogue.draft.effects.append(FindOldGame(self.match, game=move.slots.get("game")))
        self.dialogue.refuse("no_old_game")
        self.has_old_game = False
        self.dialogue.aside()

    def take_up(self, move: Move) -> None:
        dialogue, voice, saved = (
            self.dialogue,
            self.dialogue.voice,
            self.offered or self.dialogue.draft.old_game,
        )
        assert saved is not None
        game, settings, names = saved.game, saved.game.settings, self.given.players
        self.offered, self.has_old_game, dialogue.undo = None, has_begun(dialogue), None
        gentle = voice.manner.gentle or saved.manner.gentle
        voice.manner = replace_fields(voice.manner, gentle=gentle, host_rolls=saved.manner.host_rolls)
        are_new = self.has_new_names and 0 < len(names) <= game.MAX_PLAYERS
        children = names if are_new else tuple(game.seats.children)
        self.plan = Plan(
            game.ID, children, children[0], settings.options, settings.own_box, game.seats.has_teddy
        )
        dialogue.open(play := Play(dialogue, game, saved.match))
        remembering.skip_lessons(dialogue, game.seats.children)
        play.recap()
        play.catch_up()


def _options_in(slots: Slots) -> dict[str, str | int]:
    return {name: value for name, value in slots.items() if name not in _NOT_OPTIONS}


def _games_for(plan: Plan, slots: Slots) -> list[str]:
    games = [rules.ID for rules in games_with(_options_in(slots))]
    if "game" in slots:
        return [game for game in games if game == slots["game"]]
    return [game for game in games if game == plan.game] or games


def _fits(saved: SavedGame, plan: Plan) -> bool:
    """Whether a grown-up's settings leave room for this game to be the one that they mean."""
    game = saved.game
    return (
        plan.game in (None, game.ID)
        and set(plan.players) <= set(game.seats.names)
        and plan.options.items() <= game.settings.options.items()
        and game.settings.own_box >= plan.own_box
    )
