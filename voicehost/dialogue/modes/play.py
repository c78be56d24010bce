"""One game, from its first move to "Shall we play again?". Moves go on to the game's own table."""

from typing import ClassVar

from voicehost.dialogue import remembering
from voicehost.dialogue.modes.confirm import propose
from voicehost.dialogue.stack import NO, YES, Dialogue, Level, Mode, Scene
from voicehost.games import engine
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import LOST, WON, Event, Move
from voicehost.games.registry import AnyGame

CHANGES_OF_GAME = ("choose", "other_game", "play_again", "old_game", "small_game")
_CALL_OUT_TIMEOUT = 3.0


class Play(Mode):
    FLOW = Flow(
        "playing",
        [
            Step("move", "playing", None, "is_live", "move"),
            *(Step(intent, "playing", None, "has_begun", "confirm_leaving") for intent in CHANGES_OF_GAME),
            Step(THEN, "playing", "again", "is_over", "look_for_way_on"),
            Step("move", "again", "playing", "has_way_on", "move"),
            Step("yes", "again", None, do="play_again"),
            Step("carry_on", "again", None, do="play_again"),
            Step("no", "again", None, do="finish"),
        ],
    )
    LEVEL = Level.PLAY
    ANSWERS: ClassVar = {"again": ("yes", "no", "play_again")}
    game: AnyGame

    def __init__(self, dialogue: Dialogue, game: AnyGame, match: str) -> None:
        super().__init__(dialogue)
        self.game = game
        self.match = match
        """Names its save."""
        self.way_on: list[Move] = []
        """What a game that is over still allows, such as digging for more worms."""

    # The question

    @property
    def asking(self) -> str:
        return self.game.state if self.state == "playing" else self.state

    def question(self) -> Event:
        if self.is_over() and not self.way_on:
            return Event("ask.again", {"players": list(self.game.seats.children)})
        name, details = self.game.question()
        return Event(f"ask.{name}", details)

    def ask(self, wording: str, before: Dialogue) -> None:
        dialogue, game, voice = self.dialogue, self.game, self.dialogue.voice
        if self.is_live() and wording == "fresh":
            if voice.manner.gentle and len(game.choices()) > 1:
                self.give_hint("unasked")
            if before.live_game and len(game.seats.present) > 1 and game.state == game.FLOW.initial:
                volume = voice.manner.volume * voice.softness
                dialogue.draft.parts += voice.narrator.sound(game.ID, "turn", volume)
        (dialogue.tell if self.is_live() or self.way_on else dialogue.tell_own)(self.question(), [wording])

    def choices(self) -> list[Move]:
        return engine.choices(self.game) if self.is_live() else [YES, NO, *self.way_on]

    def other_moves(self) -> list[Move]:
        """Legal, and of a kind that is being asked for, but not among the choices."""
        choices = self.game.choices()
        others = (move for move in self.game.legal_moves() if move not in choices)
        kinds = {choice.intent for choice in choices}
        return [engine.qualified(self.game.ID, move) for move in others if move.intent in kinds]

    def suggestion(self) -> Move:
        return engine.suggestion(self.game) if self.is_live() else YES

    def default(self) -> Move | None:
        move = self.game.DEFAULTS.get(self.game.state) if self.is_live() else None
        return move and engine.qualified(self.game.ID, move)

    def timeout(self) -> float | None:
        return self._unhurried(_CALL_OUT_TIMEOUT) if self.dialogue.any_word() else super().timeout()

    # Rows

    def is_over(self) -> bool:
        return engine.is_over(self.game)

    def is_live(self) -> bool:
        return not self.is_over()

    def has_begun(self) -> bool:
        return has_begun(self.dialogue)

    def has_way_on(self) -> bool:
        return bool(self.way_on)

    def move(self, move: Move) -> None:
        """Make a child's moves, which `move.slots["moves"]` lists, and any that follow by themselves."""
        dialogue, moves = self.dialogue, [engine.plain(each) for each in move.slots["moves"]]
        if moves[0].intent in self.game.ROLLS:
            dialogue.undo = None
        elif self.game.choices() != [moves[0]]:
            dialogue.checkpoint()
        dialogue.uncover(Level.PLAY)
        self.way_on, game = [], self.edit()
        for each in moves:
            self.narrate(engine.play(game, each))
        dialogue.draft.wording, dialogue.draft.counts = "fresh", True
        self._play_unasked()

    def confirm_leaving(self, move: Move) -> None:
        self.dialogue.uncover(Level.PLAY)
        propose(self.dialogue, Event("leave"), Move("leave", {"then": move}))

    def look_for_way_on(self, move: Move | None) -> None:
        self.way_on = engine.choices(self.game) if self.game.legal_moves() else []

    def play_again(self, move: Move) -> None:
        self.dialogue.draft.follow_up = (Move("play_again"),)

    def finish(self, move: Move) -> None:
        """ "Not now" leaves the host within call, where a plain no ends the program."""
        ending = Move("rest", move.slots) if move.slots else Move("stop")
        is_small = self.game.SMALL_GAME and not move.slots
        self.dialogue.draft.follow_up = (Move("other_game") if is_small else ending,)

    # For other modes

    def edit(self) -> AnyGame:
        """The game, as a fresh copy that may be changed."""
        self.game = engine.copy(self.game)
        remembering.remind(self.dialogue, self.game)
        return self.game

    def lacks_rival(self) -> bool:
        seats = self.game.seats
        return not seats.has_teddy and len(seats.present) <= self.game.needs_rival()

    def seat_teddy(self) -> None:
        seats = self.edit().seats
        # A child may be called Teddy too.
        others = [name.casefold() for seat, name in enumerate(seats.names) if seat != seats.teddy]
        names = self.dialogue.voice.prompts.words["teddy"].values()
        name = next((name for name in names if name.casefold() not in others), None)
        if name is None or len(seats.present) == self.game.MAX_PLAYERS:
            return self.dialogue.refuse("table_full")
        seats.sit(name, self.game.MAX_PLAYERS, teddy=True)
        return self.dialogue.say("teddy_joins", player=name)

    def catch_up(self) -> None:
        """After a change of manner or seats, pass whatever no longer needs asking."""
        self.edit().settings.gentle = self.dialogue.voice.manner.gentle
        self.narrate(engine.settle(self.game))
        self._play_unasked()

    def _play_unasked(self) -> None:
        """Teddy's turns, and the rolls that the child has left to the host."""
        game, host_rolls = self.game, self.dialogue.voice.manner.host_rolls
        while self.is_live() and game.state not in game.REPORTS:
            is_teddys = game.seats.turn == game.seats.teddy
            if not is_teddys and not (host_rolls and game.suggestion().intent in game.ROLLS):
                return
            if not is_teddys:
                self.dialogue.say("rolling_for")
            self.narrate(engine.play(game, game.suggestion()))

    def narrate(self, outcome: engine.Outcome) -> None:
        dialogue, game, draft = self.dialogue, self.game, self.dialogue.draft
        draft.steps += outcome.steps
        remembering.note_past(dialogue, game)
        for event, view in outcome.events:
            draft.scenes.append(Scene(event.name, event.details, view, len(draft.parts)))
            dialogue.tell(event)
            if event.name in game.FINAL_EVENTS and not game.settings.own_box:
                dialogue.undo = None
        if any(step.dest in (WON, LOST) for step in outcome.steps) and not dialogue.has("watching"):
            if dialogue.has_line("afterword"):
                dialogue.tell(Event("afterword"))
            if game.state == WON and (offer := game.next_level()):
                dialogue.tell(offer)

    def give_hint(self, *tags: str) -> None:
        draft, advice = self.dialogue.draft, self.game.hint()
        said = len(draft.parts)
        self.dialogue.tell(advice, tags)
        if len(draft.parts) > said:
            draft.hint = advice

    def recap(self) -> None:
        self.dialogue.say("recap", game=self.game.ID)
        self.dialogue.tell(self.game.score()[0])
        self.dialogue.draft.wording = "full"


def has_begun(dialogue: Dialogue) -> bool:
    """Whether there is a game that it would be a pity to lose."""
    game = dialogue.live_game
    return game is not None and not game.SMALL_GAME and bool(engine.moves_made(game))


def afterword_for(dialogue: Dialogue, intent: str) -> Event | None:
    """A game's own answer to a move that is offered when it is over."""
    game, line = dialogue.game, f"after.{intent.rpartition('.')[2]}"
    has_answer = game and dialogue.mode.state == "again" and dialogue.has_line(line)
    return Event(line, {"outcome": game.state}) if game and has_answer else None


# Requests about the game


def can_take_back(dialogue: Dialogue) -> bool:
    return dialogue.undo is not None


def take_back(dialogue: Dialogue, move: Move) -> None:
    """The dice go back too, so whatever was rolled since will be rolled again."""
    assert dialogue.undo is not None
    dialogue.modes, dialogue.undo = [mode.copy(dialogue) for mode in dialogue.undo.modes], None
    dialogue.uncover(Level.PLAY)
    dialogue.say("taken_back")
    dialogue.draft.wording = "full"
    if dialogue.live_game:
        Play.of(dialogue).catch_up()


def cannot_take_back(dialogue: Dialogue, move: Move) -> None:
    has_moved = dialogue.game and engine.moves_made(dialogue.game)
    dialogue.refuse("too_late" if has_moved else "nothing_to_take_back")
    dialogue.aside()


def whose_turn(dialogue: Dialogue, move: Move) -> None:
    dialogue.say("whose_turn" if dialogue.live_game else "not_playing")
    dialogue.aside()


def score(dialogue: Dialogue, move: Move) -> None:
    if dialogue.live_game:
        for event in dialogue.live_game.score():
            dialogue.tell(event)
    elif dialogue.game:
        facts = engine.all_facts(dialogue.game)
        dialogue.say("result", outcome=facts["outcome"], players=facts["winners"])
    else:
        dialogue.say("not_playing")
    dialogue.aside()


def holdings(dialogue: Dialogue, move: Move) -> None:
    if not (game := dialogue.game):
        return score(dialogue, move)
    seats, named = game.seats, move.slots.get("player")
    # We cannot tell who is asking, so everybody hears their own.
    asked = (
        [seats.names.index(named)] if named in seats.names else [s for s in seats.present if s != seats.teddy]
    )
    events = [event for seat in asked for event in game.holdings(seat)]
    for index, event in enumerate(events):
        if event not in events[:index]:
            dialogue.tell(event)
    return dialogue.aside()


def hint(dialogue: Dialogue, move: Move) -> None:
    if dialogue.live_game:
        Play.of(dialogue).give_hint()
    else:
        dialogue.say("no_hint")
    dialogue.aside()
