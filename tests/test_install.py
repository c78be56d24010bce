"""Installed the way a user would, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
import tomllib
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from tests.support.home import HomeCommand
from tests.support.speakers.processes import Program
from tests.support.speakers.scripted_satellite import ScriptedSatellite
from tests.support.speakers.wyoming_client import Client
from tests.support.visitor import Visitor, fetch
from tests.support.voices import recordings

ROOT = Path(__file__).parent.parent
pytestmark = pytest.mark.slow
SYSTEMS = [
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
]
IMPORT_EVERYTHING = """
import importlib, pkgutil, voicehost
for module in pkgutil.walk_packages(voicehost.__path__, "voicehost."):
    if not module.name.endswith(("__main__", "pytest_plugin")):
        importlib.import_module(module.name)
"""


def run(*command, cwd, typed=""):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, input=typed, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_plays(tmp_path, home, source, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    if source == "wheel":
        run("uv", "build", "--out-dir", tmp_path, cwd=ROOT)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run("uv", "venv", "env", "--python", ROOT / ".venv/bin/python", cwd=tmp_path)
    run(
        "uv", "pip", "install", "--python", "env", "-c", ROOT / "requirements/play.txt", package, cwd=tmp_path
    )
    voicehost = tmp_path / "env/bin/voicehost"

    typed = "Doctor Hedgehog\njust me\n" + "you choose\n" * 90
    assert "play again?" in run(voicehost, "--text", "--seed", "1", cwd=tmp_path, typed=typed)
    assert "moonshine" in run(voicehost, "models", cwd=tmp_path)

    # Each way to play needs its modules, their libraries, and files such as the tablet's page.
    python = tmp_path / "env/bin/python"
    run(python, "-c", IMPORT_EVERYTHING, cwd=tmp_path)
    (installed,) = tmp_path.glob("env/lib/*/site-packages")
    committed = run("git", "ls-tree", "-r", "--name-only", "HEAD", "voicehost", cwd=ROOT).splitlines()
    assert [name for name in committed if (ROOT / name).exists() and not (installed / name).exists()] == []

    with closing(ScriptedSatellite()) as satellite:
        (home / "config.toml").write_text(f'speakers = ["{satellite.address}"]')
        with HomeCommand(python=python, cwd=tmp_path) as command:
            assert fetch(command.printed("grown-up")[0] + "warning.svg").status == 200
            with Visitor(command.printed("screen")[0].split()[0]) as tablet:
                pictures = [f"{tablet.url}games/{game}/index.js" for game in tablet.greeting["pictured"]]
                assert {fetch(url).status for url in (tablet.url, *pictures)} == {200}
                assert len(pictures) == len(list(ROOT.glob("voicehost/games/*/pictures")))
                assert tablet.say("speak", form=2, cause="wake")["taken"]
                command.wait_for(lambda: len(tablet.post("sound", b"", way="down").content) > 1000)
            satellite.wait_for_run()
            satellite.until(lambda: "is listening" in command.output)

    with Program(voicehost, "serve", "--uri", "tcp://127.0.0.1:0") as server:
        client = Client(int(server.wait_for(r"serving on tcp://127\.0\.0\.1:(\d+)")[1]))
        assert client.say("Spunky Sparrows").continue_conversation
        assert client.speak("Hello.").any()

    run(voicehost, "new-game", "treasure", cwd=tmp_path)
    run("uv", "pip", "install", "--python", "env", "--no-deps", "./treasure", cwd=tmp_path)
    run(voicehost, "replay", "treasure/transcripts", cwd=tmp_path)

    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    np.save(tmp_path / "answer.npy", recordings(["keep it"])["keep it"])
    assert "heard: keep" in run(python, "-m", "tests.support.one_exchange", "answer.npy", cwd=tmp_path)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_locked_package_has_a_wheel(system, tmp_path, monkeypatch):
    """For each Python that set-up may choose. docs/install.md has the table that this holds true."""
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "14.0")
    allowed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["requires-python"]
    minors = range(*map(int, re.findall(r"3\.(\d+)", allowed)))
    assert sys.version_info.minor in minors
    # srt, which vosk asks for, is plain Python, and has no wheel for any system.
    install = "uv pip install --dry-run --require-hashes --only-binary :all: --no-binary srt"
    for minor in minors:
        where = ["--python", sys.executable, "--target", tmp_path, "--python-platform", system]
        run(*install.split(), *where, f"--python-version=3.{minor}", "-r", "requirements/dev.txt", cwd=ROOT)


def test_players_get_the_versions_that_are_tested():
    play, dev = (
        set(re.findall(r"^[\w.-]+==\S+", (ROOT / f"requirements/{name}.txt").read_text(), re.MULTILINE))
        for name in ("play", "dev")
    )
    assert play
    assert play < dev
