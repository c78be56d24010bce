"""The host as programs see it. It reads no file but its prompts and the model."""

import os
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from voicehost.dialogue import remembering
from voicehost.dialogue.contacts import checked_contacts
from voicehost.dialogue.events import HostEvent, Start
from voicehost.dialogue.help import Help
from voicehost.dialogue.host import DialogueHost
from voicehost.dialogue.memory import as_record, from_record
from voicehost.dialogue.modes.lobby import Lobby
from voicehost.dialogue.plan import checked_plan, checked_scripts
from voicehost.dialogue.reply import Reply
from voicehost.dialogue.requests import REQUESTS
from voicehost.dialogue.stack import Dialogue
from voicehost.dialogue.voice import Voice, checked_manner
from voicehost.games.chance import Chance
from voicehost.games.registry import installed_games
from voicehost.language.loading import load_prompts
from voicehost.language.narration.narrator import Narrator
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.matcher import matcher_for
from voicehost.language.understanding.menu import SILENCE, UNHEARD, Heard

if TYPE_CHECKING:
    from voicehost.language.understanding.meaning import Meaning


def meaning_for(prompts: Prompts) -> "Meaning":
    # Its libraries are slow to import, and its model may have to be fetched.
    from voicehost.storage.meaning_model import load_meaning

    return load_meaning(prompts)


class Host(DialogueHost):
    """A conversation about board games. It saves nothing, and touches no sound device or clock.

    Whatever is not given here is asked for. `options` holds a game's own settings, such as
    `{"bridges": 2}`. `chance` scripts the dice, as in `{"dice": ["apple", "robin"]}`, and `seed`
    takes over when a script runs out. A model reads a child's own words, and is loaded, or fetched, at
    the first of those; `meaning=False` keeps to the listed phrases. `memory` is the family's record,
    or `{}` to begin one. With `notify=False` the host knows that no message can be sent, and calls out
    itself. Settings that do not fit raise `VoicehostError`.
    """

    def __init__(
        self,
        game: str | None = None,
        *,
        players: Sequence[str] = (),
        first: str | None = None,
        options: Mapping[str, str | int | None] | None = None,
        gentle: bool = False,
        own_box: bool = False,
        seed: int = 0,
        chance: Mapping[str, Sequence[str | int]] | None = None,
        prompts: str | os.PathLike[str] | Prompts | None = None,
        speed: float = 1.0,
        volume: float = 1.0,
        meaning: bool = True,
        memory: Mapping[str, Any] | None = None,
        notify: bool = True,
        emergency_number: str | int | None = None,
    ) -> None:
        if not isinstance(prompts, Prompts):
            prompts = load_prompts(None if prompts is None else Path(prompts))
        plan = checked_plan(game, players, first, options or {}, own_box)
        if prompts.overrides and prompts.has_added_templates:
            # A faulty template is better found now than in the middle of a game.
            for game_id in installed_games():
                matcher_for(prompts, game_id)
        dice = Chance(seed, checked_scripts(chance or {}))
        voice = Voice(prompts, Narrator(prompts, seed), checked_manner(gentle, speed, volume))
        dialogue = Dialogue(REQUESTS, Help, voice, None if memory is None else from_record(memory))
        dialogue.contacts = checked_contacts(notify, emergency_number)
        dialogue.open(Lobby(dialogue, plan, dice))
        remembering.recall(voice, dialogue.memory)
        dialogue.meaning = partial(meaning_for, prompts) if meaning else None
        super().__init__(dialogue)
        self._opening: Reply | None = None

    def start(self) -> Reply:
        """The greeting and the first question. The other methods call this if you have not."""
        self._opening = self._opening or self.reply or self._answer(Start())
        return self._opening

    def say(self, words: str) -> Reply:
        """A player says these words."""
        return self.hear(Heard.words(words))

    def unsure(self, guess: str) -> Reply:
        """A recogniser only guessed these words."""
        return self.hear(Heard.unsure(guess))

    def unheard(self) -> Reply:
        """Somebody spoke, and a recogniser made nothing of it."""
        return self.hear(UNHEARD)

    def silence(self) -> Reply:
        """Nobody answered."""
        return self.hear(SILENCE)

    @property
    def memory(self) -> dict[str, Any] | None:
        """The family's record as it now stands, in JSON's types. None unless one was passed in."""
        return as_record(self.dialogue.memory) if self.dialogue.keeps_memory else None

    def hear(self, heard: Heard) -> Reply:
        self.start()
        return self._answer(heard)

    def _answer(self, event: HostEvent) -> Reply:
        reply = self.handle(event)
        assert reply is not None
        return reply
