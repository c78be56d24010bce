"""Fetch a pinned model, so that its folder appears whole or not at all."""

import os
import re
import shutil
import sys
import zipfile
from pathlib import Path

import pooch
import requests
from huggingface_hub.constants import ENDPOINT

from voicehost.errors import VoicehostError
from voicehost.storage.models.manifest import PinnedFile, PinnedModel, write_contents

_HUB = "https://huggingface.co"
_TIMEOUT_SECONDS = 60


def download(name: str, model: PinnedModel, folder: Path) -> None:
    """The caller holds the model's lock. If this fails, the files that were checked wait for the next try."""
    staging = whole = folder.with_name(f".{name}.part")
    print(f"Fetching the model {name} into {folder}", file=sys.stderr)
    _prepare(staging, model, folder)
    source = model.url.replace(_HUB, ENDPOINT)
    for file in model.files:
        _retrieve(name, source + file.path, file, staging)
        if file.is_archive:
            whole = _unpack(staging / file.name)
    if folder.exists():
        shutil.rmtree(folder)
    whole.rename(folder)
    shutil.rmtree(staging, ignore_errors=True)


def _prepare(staging: Path, model: PinnedModel, damaged: Path) -> None:
    """Gathers the model's files from an earlier try and from a damaged copy, and clears all else away."""
    staging.mkdir(exist_ok=True)
    names = {file.name for file in model.files}
    for left in list(staging.iterdir()):
        if left.is_dir():
            shutil.rmtree(left)
        elif left.name not in names:
            left.unlink()
    for name in names:
        if (damaged / name).is_file() and not (staging / name).exists():
            shutil.copyfile(damaged / name, staging / name)


def _retrieve(name: str, url: str, file: PinnedFile, staging: Path) -> None:
    """pooch leaves alone a file that is there with the right checksum, and never writes one without."""
    pooch.get_logger().setLevel("WARNING")
    downloader = pooch.HTTPDownloader(progressbar=True, timeout=_TIMEOUT_SECONDS, chunk_size=1 << 18)
    again = f"run `voicehost models get {name}`"
    try:
        pooch.retrieve(url, f"sha256:{file.sha256}", file.name, staging, downloader=downloader)
    except requests.RequestException as error:
        without_password = re.sub(r"//[^/]*@", "//", url)
        check = "HF_ENDPOINT and the connection" if "HF_ENDPOINT" in os.environ else "the internet connection"
        raise VoicehostError(
            f"could not download {without_password}; check {check}, then {again}."
        ) from error
    except ValueError as error:
        raise VoicehostError(f"{file.name} arrived with the wrong checksum; {again} to try again.") from error


def _unpack(archive: Path) -> Path:
    """Returns the one folder that the archive holds, which is named after it."""
    with zipfile.ZipFile(archive) as contents:
        contents.extractall(archive.parent)
    folder = archive.with_suffix("")
    write_contents(folder)
    return folder
