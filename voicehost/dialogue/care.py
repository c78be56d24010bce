"""What is wrong but no emergency: worries, things that are hard to tell, needs, aches and feelings."""

from msgspec.structs import replace

from voicehost.dialogue import follow_ups, pastimes
from voicehost.dialogue.effects import Alert
from voicehost.dialogue.help import Help
from voicehost.dialogue.modes import confirm, night, play, rest
from voicehost.dialogue.modes.hearing_out import HearingOut
from voicehost.dialogue.stack import CARRY_ON, TELL, Dialogue, Level
from voicehost.games.game import Event, Move

_CANNOT_WAIT = ("wet", "toilet")
"""A child may be too ashamed, or in too much of a hurry, to say yes."""
_ONE_SITTING = 4 * 3600.0
"""Seconds."""


def note_worry(dialogue: Dialogue, move: Move) -> None:
    """The note goes at once, so that no answer can bury it."""
    help_, worry = Help.of(dialogue), move.slots.get("worry")
    _attend(dialogue)
    help_.note_worry(move)
    # Its advice would be to stay put.
    dialogue.say("company" if help_.must_go else "worry", worry=worry)
    if worry == "despair" and not (help_.is_resting or dialogue.mode.is_private):
        dialogue.open(HearingOut(dialogue, is_private=False))
    if dialogue.contacts.notify and not help_.is_resting:
        confirm.offer_grown_up(dialogue, "shall.fetch")


def hear_out(dialogue: Dialogue, move: Move) -> None:
    """The grown-up may be the one that the child is telling of, so nothing goes without a yes."""
    help_ = Help.of(dialogue)
    is_more = isinstance(dialogue.mode, HearingOut) and dialogue.mode.is_private
    help_.has_confided, help_.words = True, ""
    _attend(dialogue)
    dialogue.say("confide", more=is_more)
    if not (help_.is_resting or is_more):
        dialogue.open(HearingOut(dialogue, is_private=True))
        confirm.offer_grown_up(dialogue, "shall.fetch")


def _attend(dialogue: Dialogue) -> None:
    if dialogue.has("stopped"):
        dialogue.uncover(Level.LISTENING)
    dialogue.withdraw_proposal()
    dialogue.aside()


def answer_need(dialogue: Dialogue, move: Move) -> None:
    dialogue.say("need", **move.slots)
    is_pressing = move.slots.get("need") in _CANNOT_WAIT
    confirm.offer_grown_up(dialogue, "shall.tell", Move(TELL.intent, move.slots), silence_agrees=is_pressing)


def tell(dialogue: Dialogue, move: Move) -> None:
    """With no need named, the message is the same whatever led to it."""
    help_, need = Help.of(dialogue), move.slots.get("need")
    dialogue.uncover(Level.REST)
    dialogue.voice.softness = 1.0
    help_.send(Alert(need, help_.words) if need else Alert("something"), "need")
    dialogue.tell_own(Event("telling"), [dialogue.mode.asking])
    if not dialogue.mode.is_resting:
        dialogue.open(rest.Rest(dialogue, "paused"))


def comfort(dialogue: Dialogue, move: Move) -> None:
    """The verse comes unasked once in a sitting, and only for an ache."""
    voice, is_a_feeling = dialogue.voice, "feeling" in move.slots
    dialogue.say("feeling" if is_a_feeling else "ache", **{move.intent: True, **move.slots})
    if move.intent == "poorly":
        voice.manner = replace(voice.manner, gentle=True)
    if dialogue.has("dozing"):
        return night.offer(dialogue) if is_a_feeling else confirm.offer_grown_up(dialogue, "shall.fetch")
    if move.slots.get("feeling") == "bored":
        return pastimes.suggest(dialogue, move)
    if not is_a_feeling:
        dialogue.progress()
        apply_manner(dialogue)
        if dialogue.draft.now - voice.verse_said_at > _ONE_SITTING:
            voice.verse_said_at = dialogue.draft.now
            return dialogue.say("comfort")
        dialogue.say("tell_grown_up")
    return confirm.propose(dialogue, Event("shall.verse"), Move("verse"))


def say_verse(dialogue: Dialogue, move: Move) -> None:
    dialogue.voice.verse_said_at = dialogue.draft.now
    dialogue.say("verse")
    follow_ups.note_subject(dialogue, "verse", Move("rhyme"))
    dialogue.aside()


def spare_verse(dialogue: Dialogue, move: Move) -> None:
    dialogue.voice.verse_said_at = dialogue.draft.now
    dialogue.say("all_right")
    dialogue.aside()


def asks_who_starts(dialogue: Dialogue) -> bool:
    return dialogue.mode.state == "first"


def poorly_child_starts(dialogue: Dialogue, move: Move) -> None:
    comfort(dialogue, move)
    dialogue.withdraw_proposal()
    dialogue.draft.wording, dialogue.draft.follow_up = "fresh", (Move("me"),)


def sore_throat(dialogue: Dialogue, move: Move) -> None:
    comfort(dialogue, move)
    game, is_rolling = dialogue.live_game, not (dialogue.voice.manner.host_rolls or dialogue.has("dozing"))
    if game and game.ROLLS and is_rolling and not game.settings.own_box:
        confirm.propose(dialogue, Event("shall.host_rolls"), Move("host_rolls"))


def be_glad(dialogue: Dialogue, move: Move) -> None:
    dialogue.say("better")
    dialogue.withdraw_proposal()
    dialogue.aside()
    dialogue.draft.follow_up = (CARRY_ON,) if isinstance(dialogue.mode, rest.Rest) else ()


def apply_manner(dialogue: Dialogue) -> None:
    """A gentler game may have a different question."""
    dialogue.aside()
    if before := dialogue.live_game:
        play.Play.of(dialogue).catch_up()
        if dialogue.live_game is None or dialogue.live_game.question() != before.question():
            dialogue.progress()
            dialogue.draft.wording = "fresh"
