"""What pyproject.toml declares, as an install of it would run it."""

import tomllib
from pathlib import Path

PROJECT = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PLUGIN = PROJECT["entry-points"]["pytest11"]["voicehost"]


def test_the_console_script(python):
    module, function = PROJECT["scripts"]["voicehost"].split(":")
    script = f"import sys\nfrom {module} import {function}\nsys.exit({function}())"
    assert "chess" in python("-c", script, "graph", "chess", status=2).stderr


def test_the_pytest_plug_in(python, tmp_path):
    files = {
        "site/voicehost-0.1.0.dist-info/METADATA": "Name: voicehost\nVersion: 0.1.0\n",
        "site/voicehost-0.1.0.dist-info/entry_points.txt": f"[pytest11]\nvoicehost = {PLUGIN}\n",
        "pyproject.toml": '[tool.pytest.ini_options]\nvoicehost_transcripts = ["talks"]\n',
        "talks/right.txt": "= asking game\n",
        "talks/wrong.txt": "= asking roll\n",
        "elsewhere/ignored.txt": "= asking game\n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    done = python(
        *("-m", "pytest", "-p", "voicehost"),
        path=[tmp_path / "site"],
        status=1,
        PYTEST_DISABLE_PLUGIN_AUTOLOAD="1",
    )
    assert "FAILED talks/wrong.txt::wrong" in done.stdout
    assert "1 failed, 1 passed" in done.stdout
