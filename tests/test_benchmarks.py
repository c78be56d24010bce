import importlib
import sys

import pytest

from benchmarks.latency import running
from tests.support.pulse import Pulse


@pytest.mark.linux
@pytest.mark.parametrize("captions", ["", "host: Hello"], ids=["at the start", "in play"])
def test_latency_says_how_a_host_exited_early(captions):
    command = (sys.executable, "-c", f"print({captions!r}, flush=True); exit('no microphone')")
    report = r"(?s)exited early, with status 1.*\nno microphone$"
    with Pulse() as pulse, pytest.raises(SystemExit, match=report), running(pulse, command, 0) as program:
        program.process.wait()
        raise TypeError("as on reading the memory of a process that has gone")


@pytest.mark.parametrize("name", ["talk", "week", "favourites", "second_game", "usual_pipeline"])
def test_a_benchmark_can_be_imported(name):
    assert importlib.import_module(f"benchmarks.{name}").__doc__
