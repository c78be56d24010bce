"""What a family's host is likely to say, found by playing games in text, the most needed first."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from random import Random

from voicehost.api import Host
from voicehost.dialogue.lines import LINES
from voicehost.games.faults import BrokenGame
from voicehost.games.registry import games_of_size
from voicehost.language.line_entries import PLACEHOLDER
from voicehost.language.loading import load_prompts
from voicehost.language.narration.narrator import pace_of
from voicehost.language.narration.parts import Line
from voicehost.speech.synthesis.sentences import sentences
from voicehost.speech.synthesis.synthesiser import Sentence
from voicehost.storage.config import Config

_FIRST_GAMES, _GAMES, _MOST_TURNS = 9, 45, 200
_SLIPS = 0.08
_MOST_LETTERS = 60_000
"""At ordinary speed. They fill about two thirds of the store, so that filling never drives out its own."""


def likely_sentences(config: Config) -> Iterator[Sentence]:
    seen: set[Sentence] = set()
    letters = 0.0
    for line in _lines(config):
        for text in sentences(line.text):
            if (text, line.speed) not in seen:
                seen.add((text, line.speed))
                letters += len(text) / line.speed
                if letters > _MOST_LETTERS:
                    return
                yield text, line.speed


def _lines(config: Config) -> Iterator[Line]:
    games = enumerate(islice(cycle([*games_of_size(small=False) * 3, *games_of_size(small=True)]), _GAMES))
    for seed, game in islice(games, _FIRST_GAMES):
        yield from _played(config, game, seed)
    openings = list(_fixed_lines(config, openings=True))
    yield from (line for line in openings if line.id in LINES or line.id.startswith("verse"))
    for seed, game in games:
        yield from _played(config, game, seed)
    yield from openings
    yield from _fixed_lines(config, openings=False)


def _host(config: Config, seed: int, players: tuple[str, ...] = ()) -> Host:
    return Host(
        players=players,
        gentle=config.gentle,
        prompts=config.prompts,
        speed=config.speed,
        seed=seed,
        meaning=False,
    )


def _played(config: Config, game: str, seed: int) -> Iterator[Line]:
    host, child = _host(config, seed, config.players), Random(seed)
    reply = host.start()
    for _ in range(_MOST_TURNS):
        yield from reply.lines
        offered = (*reply.choices, *(reply.outlook.requests() if reply.asking == "game" else ()))
        choices = [each for each in offered if reply.asking != "game" or each.slots.get("game") == game]
        if reply.asking == "again" or not choices:
            return
        # It is reported when a child meets it.
        with suppress(BrokenGame):
            if child.random() < _SLIPS:
                reply = child.choice([host.silence, host.unheard])()
            else:
                reply = host.say(child.choice(choices).phrase)


def _fixed_lines(config: Config, *, openings: bool) -> Iterator[Line]:
    """Sentences with no placeholder. Only a wording's first can keep a child waiting."""
    (usual, *_) = _host(config, 0).start().lines
    for key, entry in load_prompts(Path(config.prompts) if config.prompts else None).lines.items():
        for wording in (wording for _, wordings in entry.variants for wording in wordings):
            for text in sentences(wording)[: 1 if openings else None]:
                if not PLACEHOLDER.search(text):
                    yield Line(key, text, pace_of(entry, usual.speed))
