"""A voice's files: its own, and the stages that are cut from it."""

import hashlib
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from voicehost.storage.models.manifest import is_intact, manifest
from voicehost.storage.models.prepared import UnwritableCache, cache_entry, fingerprint, prepared
from voicehost.storage.models.store import find_model, loading, own_voices
from voicehost.text_files import read_text

_STAGES_CODE = Path(__file__).with_name("stages.py")


def installed_voices() -> list[str]:
    """Every name that `voice` may be set to without a download."""
    pinned = [name for name, model in manifest().items() if model.kind == "voice" and find_model(name)]
    return list(dict.fromkeys([*pinned, *own_voices()]))


class VoiceFiles:
    def __init__(self, model: Path) -> None:
        self.model = model
        with loading(model.parent):
            settings, status = read_text(model.with_suffix(".onnx.json")), model.stat()
            self.settings: dict[str, Any] = json.loads(settings)
        stamp = f"{model.name} {status.st_size} {status.st_mtime_ns} {settings}"
        self.identity = hashlib.sha256(stamp.encode(errors="replace")).hexdigest()[:24]
        """Changes when either file does."""
        self._entry = f"voice-{self.identity}", fingerprint([_STAGES_CODE])

    def has_stages(self) -> bool:
        return is_intact(cache_entry(*self._entry))

    def stages(self) -> Path | None:
        """Cut afresh if they are missing or damaged. None if the voice cannot be cut, or stored."""
        try:
            return prepared(*self._entry, self._cut, thorough=True)
        except (UnwritableCache, subprocess.CalledProcessError):
            return None

    def _cut(self, folder: Path) -> None:
        program = [sys.executable, "-P", "-m", f"{__package__}.stages", str(self.model), str(folder)]
        subprocess.run(program, check=True, capture_output=True, stdin=subprocess.DEVNULL)
