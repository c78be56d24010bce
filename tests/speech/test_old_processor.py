"""The Celerons of small home servers have no AVX, and a library that assumes it kills the process."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.voices import recordings

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
WITHOUT_AVX = ["qemu-x86_64", "-cpu", "Nehalem", sys.executable]


def run(*arguments):
    return subprocess.run([*WITHOUT_AVX, *arguments], cwd=ROOT, capture_output=True, text=True, check=False)


@pytest.mark.skipif(
    os.environ.get("OPENBLAS_CORETYPE", "Nehalem") != "Nehalem",
    reason="OPENBLAS_CORETYPE ties numpy to this computer's instructions, which the emulated processor lacks",
)
@pytest.mark.lengthy
@pytest.mark.timeout(900)
def test_spoken_play_works_on_a_processor_without_avx(tmp_path):
    np.save(tmp_path / "answer.npy", recordings(["keep it"])["keep it"])
    done = run("-X", "faulthandler", "-m", "tests.support.one_exchange", tmp_path / "answer.npy")
    assert done.returncode == 0, done.stderr
    spoke, echo, heard, meant = done.stdout.splitlines()
    assert (spoke, echo, meant) == ("spoke: True", "cancelled: True", "meant: grown_up")
    assert "keep" in heard
