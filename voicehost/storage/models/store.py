"""The model store: where each model is, and whether it is sound."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock

from voicehost.errors import VoicehostError
from voicehost.folders import model_folders
from voicehost.storage.models.manifest import PinnedModel, manifest

DEFAULT_VOICE = "en_US-ljspeech-medium"
ENCODER = "minilm"
State = Literal["installed", "missing", "damaged"]


def model_folder(name: str, *, fetch: bool = True) -> Path:
    """A pinned model's folder. The network is touched only when the model is missing."""
    folder = find_model(name)
    if folder is None and fetch:
        return fetch_model(name)
    if folder is None:
        raise VoicehostError(f"the model {name} is not installed; run `voicehost models get {name}`.")
    if not _pinned(name).is_sound(folder, thorough=False):
        raise _damaged(folder)
    return folder


def find_model(name: str) -> Path | None:
    _pinned(name)
    return next((root / name for root in model_folders() if (root / name).is_dir()), None)


def model_state(name: str) -> State:
    """Reads every file, to compare its checksum."""
    folder = find_model(name)
    if folder is None:
        return "missing"
    return "installed" if _pinned(name).is_sound(folder, thorough=True) else "damaged"


def fetch_model(name: str) -> Path:
    """Fetch a model that is missing or damaged. Several processes may ask at once."""
    folder = find_model(name) or model_folders()[0] / name
    if model_state(name) == "installed":
        return folder
    # Only a download needs the HTTP libraries, which are slow to import.
    from voicehost.storage.models.download import download

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{name}.lock")):
            if model_state(name) != "installed":
                download(name, _pinned(name), folder)
    except OSError as error:
        raise VoicehostError(
            f"cannot write to {folder.parent} ({error.strerror}); "
            "make room there, or set VOICEHOST_MODELS to another folder."
        ) from error
    return folder


def voice_file(name: str | None = None, *, fetch: bool = True) -> Path:
    """The .onnx file of a Piper voice: a pinned one, one in a models folder, or one named by its path."""
    name = name or DEFAULT_VOICE
    pinned = [key for key, model in manifest().items() if model.kind == "voice"]
    own = own_voices()
    if name in own:
        return own[name]
    if name in pinned:
        return model_folder(name, fetch=fetch) / f"{name}.onnx"
    if _is_voice(path := Path(os.path.expanduser(name))):  # noqa: PTH111  It does not raise for ~nobody.
        return path
    raise VoicehostError(
        f"there is no voice called {name!r}; choose from {', '.join([*pinned, *own])}, "
        f"or put a Piper voice's .onnx and .onnx.json files in {model_folders()[0]}."
    )


def own_voices() -> dict[str, Path]:
    """Piper voices that the user has put in a models folder, loose or in a folder of their own."""
    files = [
        file
        for root in reversed(model_folders())
        for file in (*sorted(root.glob("[!.]*/*.onnx")), *sorted(root.glob("*.onnx")))
    ]
    return {file.stem: file for file in files if _is_voice(file) and file.parent.name not in manifest()}


def vosk_models() -> list[Path]:
    """Every Vosk model in the models folders, the user's own before the pinned one."""
    found = [
        folder
        for root in model_folders()
        for pattern in ("[!.]*", "[!.]*/*")  # Unzipping often makes a folder within a folder.
        for folder in sorted(root.glob(pattern))
        if _is_vosk_model(folder)
    ]
    return sorted(found, key=lambda folder: folder.name in manifest())


def vosk_folder(*, fetch: bool = True) -> Path:
    own = [folder for folder in vosk_models() if folder.name != "vosk"]
    return own[0] if own else model_folder("vosk", fetch=fetch)


@contextmanager
def loading(folder: Path) -> Iterator[None]:
    """Turn a library's failure to open a model into a plain sentence."""
    try:
        yield
    except VoicehostError:
        raise
    except Exception as error:  # onnxruntime, tokenizers and vosk share no narrower class.
        raise _damaged(folder) from error


def _damaged(folder: Path) -> VoicehostError:
    fix = f"run `voicehost models get {folder.name}`" if folder.name in manifest() else "copy it there afresh"
    return VoicehostError(f"the model in {folder} is damaged; {fix}.")


def _pinned(name: str) -> PinnedModel:
    if name not in manifest():
        raise VoicehostError(f"there is no model called {name!r}; choose from {', '.join(manifest())}.")
    return manifest()[name]


def _is_voice(file: Path) -> bool:
    return file.suffix == ".onnx" and file.is_file() and file.with_suffix(".onnx.json").is_file()


def _is_vosk_model(folder: Path) -> bool:
    return (folder / "am" / "final.mdl").is_file()
