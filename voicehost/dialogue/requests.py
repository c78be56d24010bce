"""The table at the bottom of the stack: what a child may ask for in any mode that lets it pass."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from voicehost.dialogue import care, follow_ups, levels, pastimes, players, talk
from voicehost.dialogue.help import Help
from voicehost.dialogue.modes import confirm, night, play, rest, story, watch
from voicehost.dialogue.modes.hearing_out import HearingOut
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.stack import ANYWHERE, SMALL_TALK, Dialogue, Mode
from voicehost.dialogue.voice import SPEEDS, VOLUMES
from voicehost.games.flow import THEN, Flow, Step
from voicehost.games.game import Event, Move

_ADJUSTMENTS = {
    "slower": ("speed", 0.88, SPEEDS),
    "faster": ("speed", 1 / 0.88, SPEEDS),
    "quieter": ("volume", 0.7, VOLUMES),
    "louder": ("volume", 1 / 0.7, VOLUMES),
}

# How the host speaks and plays


def set_manner(dialogue: Dialogue, move: Move) -> None:
    setting = "gentle" if move.intent in ("gentle", "not_gentle") else "host_rolls"
    dialogue.voice.manner = replace(dialogue.voice.manner, **{setting: move.intent == setting})
    dialogue.say(move.intent)
    care.apply_manner(dialogue)


def adjust_voice(dialogue: Dialogue, move: Move) -> None:
    voice, (setting, factor, (least, most)) = dialogue.voice, _ADJUSTMENTS[move.intent]
    before = getattr(voice.manner, setting)
    after = round(min(most, max(least, before * factor)), 2)
    voice.manner = replace(voice.manner, **{setting: after})
    was_soft = move.intent == "louder" and voice.softness < 1
    voice.softness = 1.0 if was_soft else voice.softness
    dialogue.say(move.intent if after != before or was_soft else "no_further")
    dialogue.aside()


def take_settings(dialogue: Dialogue, changes: Mapping[str, Any]) -> None:
    """From a grown-up, so nothing is said."""
    voice, lobby = dialogue.voice, Lobby.of(dialogue)
    voice.manner = replace(voice.manner, **{k: v for k, v in changes.items() if hasattr(voice.manner, k)})
    dialogue.contacts = changes.get("contacts", dialogue.contacts)
    voice.narrator.recorded = changes.get("recorded", voice.narrator.recorded)
    if dialogue.live_game:
        play.Play.of(dialogue).edit().settings.gentle = voice.manner.gentle
    if lobby.offered and "gentle" in changes:
        lobby.offered = lobby.offered._replace(manner=replace(lobby.offered.manner, gentle=changes["gentle"]))
    if "players" in changes:
        lobby.rename_children(changes["players"])


# About the open question


def repeat(dialogue: Dialogue, move: Move | None = None) -> None:
    if dialogue.voice.last_parts:
        dialogue.draft.parts += dialogue.voice.last_parts
        dialogue.draft.wording = None
    else:
        dialogue.aside()


def explain(dialogue: Dialogue, move: Move) -> None:
    top = dialogue.top
    if top.is_resting or top.proposal or story.open_page(dialogue):
        question = Event(top.asking)
    else:
        question = top.question()
    name = f"help.{question.name.removeprefix('ask.')}"
    dialogue.tell(Event(name if dialogue.has_line(name) else "help.anything", question.details))
    dialogue.aside()


def recite(dialogue: Dialogue, move: Move) -> None:
    """For requests that one line answers, such as how to play."""
    (dialogue.tell if move.intent == "how_to_play" else dialogue.tell_own)(Event(move.intent))
    dialogue.aside()


def choose_for_child(dialogue: Dialogue, move: Move) -> None:
    mode, declined = dialogue.mode, dialogue.tries.declined
    dialogue.progress()
    if len(mode.choices()) > 1 and mode.state != "watching":
        dialogue.say("i_choose")
    fair, others = mode.suggestion(), mode.choices() if mode.state == "playing" else ()
    dialogue.draft.follow_up = (next((each for each in (fair, *others) if each not in declined), fair),)


def _rows(
    intents: str, do: Callable[[Dialogue, Move], None], when: Callable[[Dialogue], bool] | None = None
) -> list[Step]:
    return [Step(intent, ANYWHERE, None, when, do) for intent in intents.split()]


REQUESTS = Flow(
    ANYWHERE,
    [
        *_rows("confide", care.hear_out),
        *_rows("worry", care.note_worry),
        *_rows("need", care.answer_need),
        *_rows("tell", care.tell),
        *_rows("wakeful", night.answer_waking),
        *_rows("poorly", care.poorly_child_starts, care.asks_who_starts),
        *_rows("poorly feel_bad", care.comfort),
        *_rows("sore_throat", care.sore_throat),
        *_rows("verse", care.say_verse),
        *_rows("no_verse", care.spare_verse),
        *_rows("better", care.be_glad),
        *_rows("not_gentle", levels.offer_harder, levels.is_not_gentle),
        *_rows("gentle not_gentle host_rolls child_rolls", set_manner),
        *_rows("slower faster quieter louder", adjust_voice),
        *_rows("repeat", repeat),
        *_rows("another", follow_ups.another, follow_ups.has_subject),
        *_rows("same_again", follow_ups.same_again, follow_ups.has_subject),
        *_rows("why", follow_ups.why),
        *_rows("help", explain),
        *_rows("you_choose", choose_for_child),
        *_rows("how_to_play greeting thanks sneeze", recite),
        *_rows("fact joke danger", pastimes.tell_one),
        *_rows(f"{SMALL_TALK} only_pretend i_am_here", talk.answer),
        *_rows("whose_turn", play.whose_turn),
        *_rows("how_many", play.holdings),
        *_rows("score", play.score),
        *_rows("hint", play.hint),
        *_rows("undo", play.take_back, play.can_take_back),
        *_rows("undo", play.cannot_take_back),
        *_rows("i_am", players.introduce),
        *_rows("be_animal", players.choose_animal),
        *_rows("join come_back", players.join, players.is_playing),
        *_rows("join", players.join_next_game),
        *_rows("depart", players.depart, players.is_playing),
        *_rows("depart", players.play_without),
        *_rows("teddy_joins", players.teddy_joins, players.is_playing),
        *_rows("teddy_leaves", players.teddy_leaves, players.is_playing),
        *_rows("teddy_joins teddy_leaves", players.invite_teddy),
        *_rows("story rhyme riddle", story.begin),
        *_rows("something_to_do", pastimes.suggest),
        *_rows("watch", watch.offer_story, watch.needs_hands),
        *_rows("watch", watch.begin),
        *_rows("wait", rest.pause),
        *_rows("carry_on", rest.carry_on),
        *_rows("limit", rest.set_limit),
        *_rows("lullaby", rest.lullaby),
        *_rows("goodnight tuck_in", rest.tuck_in),
        *_rows("drift_off", rest.drift_off),
        *_rows("rest", rest.take_a_rest),
        *_rows("stop", rest.stop),
        *_rows("missed", confirm.repair),
        *_rows("silence", rest.drift_off, confirm.has_gone_quiet),
        *_rows("silence", confirm.nudge),
    ],
)

_MODES: dict[str, type[Mode]] = {
    "help": Help,
    "confirm": confirm.Confirm,
    "night": night.Night,
    "hearing_out": HearingOut,
    "rest": rest.Rest,
    "story": story.Storytime,
    "watch": watch.Watch,
    "play": play.Play,
    "lobby": Lobby,
}
TABLES = {**{name: mode.FLOW for name, mode in _MODES.items()}, "requests": REQUESTS}
"""From the top of the stack down."""
ANSWERS = {question: tuple(intents) for mode in _MODES.values() for question, intents in mode.ANSWERS.items()}
"""Each of the host's questions, and the intents that it asks for."""
LISTENING = (*story.Storytime.ANSWERS, *watch.Watch.ANSWERS)
"""The questions that are put to a child who only listens."""
_UNSPOKEN = {THEN, "silence", "missed", "move", "leave", "rest", "tuck_in", "drift_off", "play_on"}
_UNSPOKEN |= {"helped", "play_alone", "quick_game", SMALL_TALK}
_TRIGGERS = (step.trigger for flow in TABLES.values() for step in flow.steps)
_PRESSING = ("emergency", "confide", "worry", "grown_up", "need", "wakeful", "poorly", "feel_bad")
INTENTS = tuple(each for each in dict.fromkeys((*_PRESSING, *_TRIGGERS)) if each not in _UNSPOKEN)
"""All that a child can ask of the host, the most pressing first."""
