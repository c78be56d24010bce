"""All the checks, in an order that keeps one fault from showing up as many."""

import re
from difflib import get_close_matches
from pathlib import Path

from voicehost.devtools.check.ambiguity import AmbiguityFinder
from voicehost.devtools.check.examples import check_examples
from voicehost.devtools.check.lines import LineChecker
from voicehost.devtools.check.phrases import ClashFinder, GamePhrases
from voicehost.devtools.check.problems import PatientPrompts, Problems
from voicehost.devtools.check.rehearsal import Notes, rehearse
from voicehost.devtools.vocabulary import advice, without_game
from voicehost.games.faults import first_misfit
from voicehost.games.registry import AnyGame, broken_games, installed_games, plugged_in_games
from voicehost.language.line_entries import PLACEHOLDER
from voicehost.language.loading import load_prompts, shipped_folders
from voicehost.language.prompts import Prompts


def check_prompts(folder: Path | None = None, *, complete: bool = False) -> tuple[Prompts, list[str]]:
    """`folder` is laid over the shipped prompts or, if `complete`, stands in for voicehost's own."""
    problems, (base, *plugged_in) = Problems(), shipped_folders()
    if complete and folder:
        base, folder = folder, None
    prompts = PatientPrompts([base, *plugged_in], folder, problems)
    for problem in prompts.silenced:
        problems.note(f"{problem}.")
    for fault in broken_games().values():
        problems.note(str(fault))
    misfits = list(filter(None, map(first_misfit, plugged_in_games())))
    for misfit in misfits:
        problems.note(f"{misfit}.")
    if misfits or not prompts.is_whole:
        return prompts, list(problems)
    sayings, ambiguity = {}, AmbiguityFinder()
    for rules in _worth_playing(prompts):
        phrases = GamePhrases(prompts, rules, problems)
        phrases.check_names(base)
        if phrases.can_be_read():
            ClashFinder(prompts, rules, ambiguity).check(phrases.templates, problems, base)
            sayings[rules] = phrases.sayings()
    games = len(installed_games())
    load_prompts()
    if len(installed_games()) < games:
        # Play leaves out a game whose templates cannot be read, so it cannot be rehearsed.
        return prompts, list(problems)
    notes = rehearse(prompts, sayings, problems)
    for game, question, intent in notes.unanswerable:
        for key in {f"{game}.{intent}", intent} & prompts.phrases.keys():
            for template in prompts.phrases[key].templates[:1]:
                problem = f"a recogniser has no phrase for it at {question!r}; add one under `listen`."
                problems.add(template.file, key, problem)
    LineChecker(prompts, notes, problems, base).check()
    _check_new_names(prompts, notes, problems)
    check_examples(prompts, problems)
    return prompts, list(problems)


def _worth_playing(prompts: PatientPrompts) -> list[type[AnyGame]]:
    """Somebody who checks their own words or game need not wait for our small games, unless they name one."""
    added = [key for key, entry in prompts.lines.items() if prompts.is_added(entry.file)]
    added += [t.key for each in prompts.phrases.values() for t in each.templates if prompts.is_added(t.file)]
    named, plugged_in = {key.partition(".")[0] for key in added}, plugged_in_games()
    is_all_ours = not (prompts.overrides or plugged_in)
    games = installed_games().values()
    return [g for g in games if is_all_ours or not g.SMALL_GAME or g in plugged_in or g.ID in named]


def _check_new_names(prompts: PatientPrompts, notes: Notes, problems: Problems) -> None:
    """Words, lists, rules and markers that an override adds and nothing uses: mostly ours, misspelt."""
    used = _used_names(prompts, notes)
    for (section, key), file in prompts.new_names.items():
        ours = [name for name in getattr(prompts, section) if (section, name) not in prompts.new_names]
        if not {key, without_game(key)} & {*used[section], *ours}:
            alike = get_close_matches(without_game(key), map(without_game, ours), n=1)
            hint = advice(next((name for name in ours if without_game(name) in alike), key), ours)
            problems.add(file, key, f"nothing uses this name under `{section}`; {hint}")


def _used_names(prompts: PatientPrompts, notes: Notes) -> dict[str, set[str]]:
    groups = [
        *(phrases.templates for phrases in prompts.phrases.values()),
        *(templates for values in prompts.lists.values() for templates in values.values()),
        *prompts.rules.values(),
        *prompts.markers.values(),
    ]
    # Our own templates and a game's own words never reach a new name: the game's comes first.
    folders = set(shipped_folders())
    templates = "\n".join(t.text for group in groups for t in group if folders.isdisjoint(t.file.parents))
    hidden = {without_game(k) for k in prompts.words if ("words", k) not in prompts.new_names}
    wordings = "\n".join(
        text for line in prompts.lines.values() for _, texts in line.variants for text in texts
    )
    forms = {match[2] for match in PLACEHOLDER.finditer(wordings)}
    values = {value for values in prompts.lists.values() for value in values}
    return {
        "words": {*forms, *values, *notes.symbols, *filter(str.isdecimal, prompts.words)} - hidden,
        "lists": set(re.findall(r"{\s*([\w.]+)", templates)),
        "rules": set(re.findall(r"<\s*([\w.]+)", templates)),
        # Only the matcher gives a marker a meaning.
        "markers": set(),
    }
