"""Writing the starter game out under a new name."""

import re
import shutil
from pathlib import Path
from string import Template

from voicehost.api import Host
from voicehost.errors import VoicehostError
from voicehost.folders import shipped
from voicehost.games.registry import broken_games, installed_games
from voicehost.language.loading import load_prompts

_STARTER = Path(__file__).parent / "starter"
_ID = re.compile(r"[a-z][a-z0-9]*(?:_[a-z0-9]+)*")
_LONGEST_ID = 30


def game_id(name: str, reserved: set[str]) -> str:
    """ "Treasure Hunt" and treasure-hunt are both `treasure_hunt`."""
    game = re.sub(r"[\s_-]+", "_", name.strip().lower())
    if len(game) > _LONGEST_ID or not _ID.fullmatch(game):
        rule = f"use up to {_LONGEST_ID} plain letters, digits and hyphens, starting with a letter"
        raise VoicehostError(f"{name[:40]!r} cannot name a game; {rule}.")
    if game in installed_games() or game in broken_games():
        raise VoicehostError(f"a game called {game} is installed already; choose another name.")
    prompts = load_prompts()
    # A key that starts with a game's id belongs to that game, and a word of that name is the game's title.
    prefixes = {key.partition(".")[0] for key in (*prompts.lines, *prompts.words) if "." in key}
    if game in {*reserved, *prefixes, *prompts.words, "host", "game"}:
        raise VoicehostError(f"voicehost has another use for {game!r}; choose another, such as {game}-time.")
    return game


def write_game(game: str, folder: Path) -> None:
    title = game.replace("_", " ").title()
    # Words that mean something already, as "stop" and "hello" do, must go on meaning it.
    is_taken = any(Host(other, meaning=False).say(title).intent for other in (None, *installed_games()))
    values = {
        "game": game,
        "dashed": game.replace("_", "-"),
        "Class": f"{title.replace(' ', '')}Game",
        "title": f"the {title} Game" if is_taken else title,
        "phrase": f"[the] {title} Game" if is_taken else f"[the] {title} [game]",
    }
    try:
        folder.mkdir(parents=True)
    except FileExistsError:
        raise VoicehostError(f"{folder} exists already; move it, or choose another name.") from None
    except OSError as error:
        raise VoicehostError(f"cannot make {folder} ({error.strerror}); try another folder.") from error
    try:
        for source in _STARTER.rglob("*.in"):
            path = folder / str(source.relative_to(_STARTER).with_suffix("")).replace("GAME", game)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(Template(source.read_text("utf-8")).substitute(values), "utf-8")
        shutil.copyfile(shipped("prompts") / "schema.json", folder / f"voicehost_{game}/prompts/schema.json")
    except OSError as error:
        shutil.rmtree(folder, ignore_errors=True)
        raise VoicehostError(f"cannot write in {folder} ({error.strerror}); make room there.") from error
