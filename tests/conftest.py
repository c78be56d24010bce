import gc
import os
import signal
import sys
import tempfile

import pytest

# The tests fill the cores already, and OpenBLAS's spare threads spin in every program that they start.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# They also hand each large array back to the system, and fault it in again, unless glibc may keep it.
os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(32 * 2**20))
os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(256 * 2**20))

# Importing it turns onnxruntime's telemetry off, before any test can load that library.
import voicehost.speech  # noqa: F401

# isort: split
import onnxruntime

# Without bytecode, every program that the tests start would compile voicehost afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

# A background job ignores Ctrl-C, and the programs that the tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# Fixtures that outlast a test are set up before `home`, and must not reach a real family's files either.
_SHARED_HOME = tempfile.TemporaryDirectory(prefix="voicehost-")
os.environ["VOICEHOST_HOME"] = _SHARED_HOME.name


def pytest_collection_modifyitems(items):
    items.sort(key=lambda item: item.get_closest_marker("lengthy") is None)


def pytest_collection_finish():
    """As the command does, or every search for garbage goes through all the libraries and prompts."""
    gc.freeze()
    gc.set_threshold(10_000)


def pytest_sessionfinish():
    """pytest then searches for garbage several times over, which takes seconds with all that is cached."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def same_synthetic_voices():
    """Piper draws its noise from the seed that was set when it loaded."""
    onnxruntime.set_seed(0)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test sees a real family's saves or config. The models stay shared."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("VOICEHOST_HOME", str(folder))
    return folder
