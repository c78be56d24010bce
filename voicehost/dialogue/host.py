"""The host: events in, replies out. It touches no file, sound device, network or clock."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from voicehost.dialogue import from_afar, requests, turn
from voicehost.dialogue.effects import Alert, Delete, Effect, FindOldGame, Hold, Save, SavedGame
from voicehost.dialogue.events import (
    Amended,
    Back,
    Button,
    Closing,
    Control,
    Found,
    FromAfar,
    GameBroke,
    HostEvent,
    Interrupted,
    Lost,
    News,
    Refresh,
    Settings,
    Start,
    Talk,
    TimeUp,
    heard_in,
)
from voicehost.dialogue.help import ALERT, BELL, CHECK, FAINT_CHECK, URGENCY, Help
from voicehost.dialogue.modes import rest
from voicehost.dialogue.modes.hearing_out import HearingOut
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.modes.play import has_begun
from voicehost.dialogue.outlook import Outlook
from voicehost.dialogue.reply import Hint, Reply
from voicehost.dialogue.stack import CARRY_ON, Dialogue
from voicehost.dialogue.voice import SOFTEST
from voicehost.games import engine
from voicehost.games.game import Event, Move, table_view
from voicehost.games.registry import AnyGame
from voicehost.language.understanding.menu import SILENCE, Heard

# In seconds.
MAY_BE_ASLEEP, _JUST_NOW = 120.0, 2.0
_ONLY_A_HELLO = (None, "carry_on", "greeting", "repeat", "yes", "no", "torn")
"""From a child who has not heard the question, these ask for nothing but to be told it."""
_LEAVING = ("stop", "goodnight")


class _Table(NamedTuple):
    """What a game said of itself. It is asked only when it has changed, so a call for help never asks."""

    game: AnyGame | None = None
    shown: AnyGame | None = None
    facts: Mapping[str, Any] = {}
    view: Mapping[str, Any] = {}


class DialogueHost:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue = dialogue
        """A snapshot, which each event replaces."""
        self.reply: Reply | None = None
        self._last: tuple[Dialogue, HostEvent] | None = None
        """The last event, and the dialogue that it came to."""
        self._held: SavedGame | None = None
        self._table = _Table()
        self._heard_at = self._replied_at = 0.0

    def handle(self, event: HostEvent, now: float = 0.0, minutes_left: float | None = None) -> Reply | None:
        """None if the last reply stands. `now` is in seconds, on any steady clock.

        After a `BrokenGame` the host is as it was, and takes `GameBroke`.
        """
        before, old_game = self.dialogue, None
        if isinstance(event, Found) and self._last:
            old_game = event.saved
            before, event = self._last
        elif isinstance(event, Amended):
            if not (amendment := self._amendment(event.heard)):
                return None
            before, event = amendment
        with turn.blaming_its_game(after := before.branch(now)):
            after.draft.old_game, after.draft.minutes_left = old_game, minutes_left
            if self._take(after, event):
                turn.finish(after, before)
                return self._adopt(after, before, event)
        if isinstance(event, Settings):
            self.dialogue, self._last = after, None
        return None

    def _amendment(self, heard: Heard) -> tuple[Dialogue, HostEvent] | None:
        """Nothing takes a call back. After one, only a call that says more is heard, as a new turn."""
        if self.reply and not self._last:
            # The settings have changed since, so the first half cannot be taken back.
            return (self.dialogue, heard) if Outlook(self.dialogue).call_in(heard.text) else None
        if not (self._last and self.reply and heard_in(self._last[1])):
            return self.dialogue, heard
        (before, _), help_ = self._last, Help.of(self.dialogue)
        alerts = [effect for effect in self.reply.effects if isinstance(effect, Alert)]
        has_begun_checking = help_.is_checking and not help_.is_faint() and not Help.of(before).is_checking
        if not (alerts or has_begun_checking):
            return before, heard
        if not (call := Outlook(before).call_in(heard.text)) or call.move == FAINT_CHECK:
            return None
        is_alerted, move = any(not alert.need for alert in alerts), call.move
        if move.intent == CHECK.intent:
            is_stronger = not (is_alerted or has_begun_checking)
        else:
            says_more = bool(move.slots) or move.intent != ALERT.intent or not is_alerted
            is_stronger = says_more and move != Move(self.reply.intent or "", {**self.reply.slots})
        return (self.dialogue, call) if is_stronger else None

    def _take(self, dialogue: Dialogue, event: HostEvent) -> bool:
        """Whether it calls for a new reply."""
        help_, now = Help.of(dialogue), dialogue.draft.now
        match event:
            case Heard():
                turn.hear(dialogue, event)
            case Button(move, words):
                if not (wanted := help_.ring() if move == BELL else move):
                    return False
                turn.press(dialogue, wanted, words)
            case Lost() | Closing() | TimeUp():
                if isinstance(event, Lost):
                    self._replied_at = float("-inf")
                return help_.is_checking and self._take(dialogue, SILENCE)
            case News("bedtime" | "rested" as news):
                rest.note_time(dialogue, is_up=news == "bedtime")
                # Nothing is said yet, since the child is about to answer.
                dialogue.draft.wording = None
            case News("sent") if dialogue.has("dozing") and now - self._heard_at > MAY_BE_ASLEEP:
                return False
            case News("sent" | "failed" | "coming" as news, waited):
                return help_.pass_on(news, waited)
            case Interrupted(heard) | Back(_, heard) if heard and self._is_for_help(dialogue, heard):
                turn.hear(dialogue, heard)
            case Interrupted(heard):
                if help_.state == "idle" and not dialogue.mode.is_resting:
                    dialogue.perform(Move("wait"))
                else:
                    return heard is not None and self._take(dialogue, heard)
            case Back():
                return self._welcome_back(dialogue, event)
            case Start():
                _start(dialogue, event)
            case Settings(changes):
                is_about_players = "players" in changes and dialogue.top.state in ("players", "first")
                requests.take_settings(dialogue, changes)
                if is_about_players:
                    _wake(dialogue)
                return is_about_players
            case Refresh():
                dialogue.draft.wording = None
                return help_.state == "idle"
            case Control():
                return from_afar.control(dialogue, event)
            case Talk():
                from_afar.talk(dialogue, event)
            case GameBroke(during):
                self._leave_broken_game(dialogue, during)
        return True

    def _is_for_help(self, dialogue: Dialogue, heard: Heard) -> bool:
        is_mid_story = (
            isinstance(dialogue.mode, HearingOut) and dialogue.draft.now - self._heard_at < MAY_BE_ASLEEP
        )
        return (
            is_mid_story
            or dialogue.help.state != "idle"
            or Outlook(dialogue).menu.read(heard.text).urgency > 0
        )

    def _welcome_back(self, dialogue: Dialogue, back: Back) -> bool:
        """The one way to resume: say where we were, unless the child may be asleep."""
        help_, lobby, draft = Help.of(dialogue), Lobby.of(dialogue), dialogue.draft
        is_dozing = dialogue.has("dozing") or dialogue.has("stopped")
        if back.heard:
            _hear_after_a_gap(dialogue, back.heard)
        elif help_.state == "idle" and is_dozing and back.cause == "wake":
            _wake(dialogue)
        elif back.cause == "game":
            return (
                help_.state == "idle" and is_dozing and not dialogue.game and _take_up_game(dialogue, lobby)
            )
        elif draft.now - self._replied_at < _JUST_NOW:
            return False
        elif help_.is_resting and not dialogue.confirm:
            help_.encourage()
        elif help_.state != "idle":
            dialogue.aside()
        elif is_dozing or (back.cause == "link" and draft.now - self._heard_at > MAY_BE_ASLEEP):
            dialogue.open(rest.Rest(dialogue, "dozing"))
        elif (dialogue.confirm or dialogue.mode.is_resting) and not dialogue.mode.is_private:
            requests.repeat(dialogue)
        else:
            _wake(dialogue)
        return True

    def _leave_broken_game(self, dialogue: Dialogue, during: HostEvent) -> None:
        """Whatever was not meant for the game is then taken again."""
        Lobby.of(dialogue).drop_broken_game()
        heard = heard_in(during)
        if isinstance(during, Start):
            _start(dialogue, replace(during, saved=()))
        elif isinstance(during, News | FromAfar) or (
            isinstance(during, Button) and during.move.intent in URGENCY
        ):
            self._take(dialogue, during)
        elif heard and self._is_for_help(dialogue, heard):
            turn.hear(dialogue, heard)
        else:
            dialogue.say("broken_game")

    def _adopt(self, dialogue: Dialogue, before: Dialogue, event: HostEvent) -> Reply:
        lobby, draft, help_ = Lobby.of(dialogue), dialogue.draft, Help.of(dialogue)
        game, shown, table = dialogue.game or lobby.last_game, dialogue.game, self._table
        if lobby.offered and dialogue.mode is lobby:
            shown = lobby.offered.game
        if game is not table.game or shown is not table.shown:
            table = _Table(
                game, shown, engine.all_facts(game) if game else {}, table_view(shown) if shown else {}
            )
        held, keeping = _follow_saves(self._held, dialogue)
        understood, proposal = draft.understood and engine.plain(draft.understood), dialogue.proposal
        self.reply = Reply(
            asking=None if dialogue.has("stopped") else dialogue.top.asking,
            facts=dict(table.facts),
            intent=understood.intent if understood else None,
            slots=dict(understood.slots) if understood else {},
            parts=(*draft.talk, *draft.parts),
            outlook=Outlook(dialogue),
            hint=Hint(*draft.hint, game.suggestion()) if draft.hint and game else None,
            proposed=engine.plain(proposal.moves[0]) if proposal and proposal.moves else None,
            refused=_refused(understood, draft.refusal),
            timeout=dialogue.top.timeout(),
            help=help_.state,
            delivery=help_.delivery or ("" if dialogue.contacts.notify else "no_address"),
            is_private=draft.is_private or dialogue.mode.is_private or before.mode.is_private,
            cares=tuple(draft.cares),
            is_playing=help_.state == "idle" and not (dialogue.mode.is_resting or dialogue.has("dozing")),
            is_asleep=dialogue.modes[-1].state == "dozing" and dialogue.voice.softness == SOFTEST,
            game=shown.ID if shown else dialogue.game_id,
            view=table.view,
            scenes=tuple(draft.scenes),
            steps=tuple(draft.steps),
            amends=before is not self.dialogue,
            effects=(*draft.effects, *help_.effects_since(Help.of(self.dialogue)), *keeping),
        )
        self.dialogue, self._last, self._held, self._table = dialogue, (before, event), held, table
        self._replied_at = draft.now
        if isinstance(event, Start | Control) or _shows_a_child(event):
            self._heard_at = draft.now
        return self.reply


def _refused(asked: Move | None, why: Event | None) -> Move | None:
    """The reason fills in what "keep it" left unsaid."""
    return Move(asked.intent, {**why.details, **asked.slots}) if asked and why else None


def _shows_a_child(event: HostEvent) -> bool:
    return event.cause != "link" if isinstance(event, Back) else heard_in(event) not in (None, SILENCE)


def _start(dialogue: Dialogue, start: Start) -> None:
    lobby = Lobby.of(dialogue)
    lobby.start(start.name, start.saved)
    if start.opening == "greeting":
        lobby.greet("hello")
        if lobby.has_old_game:
            dialogue.say("game_kept")
    if start.opening == "waiting":
        Help.of(dialogue).take_up_call()
    elif start.opening != "greeting":
        dialogue.open(rest.Rest(dialogue, "dozing"))
    if start.opening == "listening":
        dialogue.say("news", news="listening")
        dialogue.say("call_if_needed")
    dialogue.settle()


def _wake(dialogue: Dialogue) -> None:
    dialogue.open(rest.Rest(dialogue, "dozing"))
    dialogue.perform(CARRY_ON)


def _hear_after_a_gap(dialogue: Dialogue, heard: Heard) -> None:
    """Say where we were, and then see to whatever the child came back for."""
    intent = Outlook(dialogue).menu.read(heard.text).intent
    if intent in _LEAVING:
        return turn.hear(dialogue, heard)
    if intent == "wakeful":
        # Somebody did ask for the host, so even a guess is worth a soft answer.
        return turn.hear(dialogue, Heard.words(heard.text))
    _wake(dialogue)
    parts, reminder = dialogue.draft.parts, len(dialogue.draft.parts)
    if Outlook(dialogue).menu.read(heard.text).meaning not in _ONLY_A_HELLO:
        turn.hear(dialogue, heard)
        if dialogue.has("dozing") or dialogue.has("stopped"):
            del parts[:reminder]
    return None


def _take_up_game(dialogue: Dialogue, lobby: Lobby) -> bool:
    """Whoever is playing it: the child, or a grown-up, may have changed the players."""
    lobby.offered = dialogue.draft.old_game or lobby.offered
    if lobby.offered:
        _wake(dialogue)
        dialogue.perform(CARRY_ON if dialogue.mode is lobby else None)
    else:
        dialogue.draft.effects.append(FindOldGame(put_aside=False))
    return True


def _follow_saves(held: SavedGame | None, dialogue: Dialogue) -> tuple[SavedGame | None, list[Effect]]:
    """The game that is now ours, and what brings the saves in step. Undo needs nothing special."""
    lobby, game = Lobby.of(dialogue), dialogue.live_game
    now = lobby.offered
    effects: list[Effect] = []
    if now is None and game and has_begun(dialogue):
        now = SavedGame(lobby.match, game, dialogue.voice.manner)
        if now != held:
            effects.append(Save(now))
    if held and (now is None or now.match != held.match):
        effects.append(
            Delete(held.match) if held.match == lobby.match else Save(held._replace(put_aside=True))
        )
    return now, [*effects, Hold(now.match if now and not dialogue.has("stopped") else None)]
