"""Finding the prompts: ours, each plugged-in game's, and a family's overrides on top."""

from functools import lru_cache
from pathlib import Path

from voicehost.errors import VoicehostError
from voicehost.folders import shipped
from voicehost.games.registry import AnyGame, installed_games, leave_out
from voicehost.language.prompts import Prompts
from voicehost.language.understanding.grammar import Grammar, Tree
from voicehost.language.yaml_files import yaml_files

LANGUAGE = "en"


def _plugged_in_folders() -> dict[type[AnyGame], Path]:
    return {rules: rules.PROMPTS / LANGUAGE for rules in installed_games().values() if rules.PROMPTS}


def shipped_folders() -> list[Path]:
    return [shipped("prompts") / LANGUAGE, *_plugged_in_folders().values()]


def load_prompts(overrides: Path | None = None) -> Prompts:
    stamps = tuple((path, path.stat().st_mtime_ns) for path in yaml_files(overrides)) if overrides else ()
    return _load(overrides, stamps)


@lru_cache(maxsize=8)
def _load(overrides: Path | None, stamps: object) -> Prompts:
    """A game whose prompts are at fault is left out."""
    folders = _plugged_in_folders()
    try:
        prompts = Prompts(shipped_folders(), overrides)
        for rules, folder in folders.items():
            _try_templates(prompts, rules.ID, folder)
    except VoicehostError as error:
        # Every fault of prompts names its file.
        culprit = next((rules for rules, folder in folders.items() if str(folder) in str(error)), None)
        if culprit is None:
            raise
        leave_out(culprit, error)
        return _load(overrides, stamps)
    return prompts


def _try_templates(prompts: Prompts, game: str, folder: Path) -> None:
    """At once, since some of a game's serve every game. Raises for the first that cannot be read."""
    grammar = Grammar(prompts)
    groups = [
        *(phrases.templates for phrases in prompts.phrases.values()),
        *prompts.markers.values(),
        # A game's own lists and rules are read through the phrases that use them.
        *(each for key, values in prompts.lists.items() if "." not in key for each in values.values()),
        *(each for key, each in prompts.rules.items() if "." not in key),
    ]
    files = {template.file for group in groups for template in group}
    own_files = {file for file in files if file.is_relative_to(folder)}
    for template in (each for group in groups for each in group if each.file in own_files):
        if template.key.rpartition(".")[0] in ("", game):
            grammar.grow(Tree(), [template], None)
