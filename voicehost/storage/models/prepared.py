"""Whatever is made from a model is made once, here, and from then on opened from the cache folder.

Building a network takes a second, needs the onnx library, and holds its weights three times over.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

import onnxruntime

from voicehost.errors import VoicehostError
from voicehost.folders import cache_folder
from voicehost.storage.models.manifest import LARGE, is_intact, write_contents

_NETWORK = "network.onnx"
_LORA_CODE = Path(__file__).with_name("lora.py")


def cache_entry(name: str, version: str) -> Path:
    return cache_folder() / f"{name}.{version}"


def prepared(name: str, version: str, make: Callable[[Path], None], *, thorough: bool = False) -> Path:
    """A folder that `make` has filled. It takes the place of a damaged one, and of other versions.

    Several processes may ask at once. `thorough` compares the checksums of large files too.
    """
    folder = cache_entry(name, version)
    if is_intact(folder, thorough):
        return folder
    try:
        for outdated in folder.parent.glob(f"{name}.*"):
            shutil.rmtree(outdated, ignore_errors=True)
        _make_whole(folder, make)
    except OSError as error:
        raise VoicehostError(
            f"cannot write to {folder.parent} ({error.strerror}); make room there, or set VOICEHOST_MODELS."
        ) from error
    return folder


def _make_whole(folder: Path, make: Callable[[Path], None]) -> None:
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        made = Path(scratch) / "made"
        made.mkdir()
        make(made)
        write_contents(made)
        # Or a power cut could leave weights that are the right size, and all zero.
        for path in made.iterdir():
            with path.open("r+b") as file:
                os.fsync(file.fileno())
        try:
            made.rename(folder)
        except OSError:
            # Another process may have been quicker.
            if not is_intact(folder, thorough=True):
                raise


def fingerprint(sources: Sequence[Path]) -> str:
    """Changes when any of these files does, or onnxruntime."""
    digest = hashlib.sha256(onnxruntime.__version__.encode())
    for path in sources:
        status = path.stat()
        is_large = status.st_size > LARGE
        digest.update(f"{status.st_size} {status.st_mtime_ns}".encode() if is_large else path.read_bytes())
    return digest.hexdigest()[:24]


def open_network(
    name: str, sources: Sequence[Path], build: Callable[[], bytes], threads: int = 1
) -> onnxruntime.InferenceSession:
    """`sources` are all the files that `build` depends on: the weights, and its own code."""

    def optimise(folder: Path) -> None:
        options = session_options(1)
        # The highest level would suit the file to this processor alone.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_EXTENDED
        options.optimized_model_filepath = str(folder / _NETWORK)
        options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "weights")
        open_session(build(), options)

    return open_session(prepared(name, fingerprint(sources), optimise) / _NETWORK, session_options(threads))


def open_with_lora(
    name: str, network: Path, lora: Path, threads: int = 1, *, scaled: bool = False
) -> onnxruntime.InferenceSession:
    def build() -> bytes:
        from voicehost.storage.models.lora import with_lora

        return with_lora(network, lora, scaled=scaled)

    return open_network(name, [network, lora, _LORA_CODE], build, threads)


def session_options(threads: int) -> onnxruntime.SessionOptions:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # A spinning thread would hold the core that is needed next, and the arena never gives memory back.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    return options


def open_session(model: Path | bytes, options: onnxruntime.SessionOptions) -> onnxruntime.InferenceSession:
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
