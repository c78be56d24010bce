"""The plug-in, as another project's pytest finds it."""

import subprocess
import sys
from xml.etree import ElementTree

import pytest


@pytest.fixture
def project(tmp_path):
    files = {
        "talks/good.txt": "= asking game",
        "talks/deeper/bad.txt": "hedgehog\n= asking roll",
        "talks/typo.txt": "@plyers Mia",
        "talks/notes.md": "= asking roll",
        "tests/notes.txt": "= asking roll",
        "tests/test_other.py": "def test_other(): assert 1 + 1 == 2",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def run(setting, *arguments):
        (tmp_path / "pytest.ini").write_text(f"[pytest]\ntestpaths = tests\n{setting}\n")
        command = [sys.executable, "-m", "pytest", "-q", *arguments]
        done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    return run


def test_each_file_is_a_test_even_outside_testpaths(project):
    output = project("voicehost_transcripts = talks")
    assert "2 failed, 2 passed" in output
    assert "bad.txt:2: expected asking roll" in output
    assert "typo.txt:1: there is no setting '@plyers'" in output


def test_one_file_can_be_picked(project):
    assert "\n1 passed" in project("voicehost_transcripts = talks", "talks/good.txt")


def test_nothing_is_collected_unasked(project):
    assert "\n1 passed" in project("", ".")


def test_a_mistyped_folder_is_no_silent_pass(project):
    assert "tlaks does not exist" in project("voicehost_transcripts = tlaks")


def test_a_slip_fails_unless_the_setting_asks_for_a_warning(project, tmp_path):
    (tmp_path / "talks" / "good.txt").write_text("hedgehog # first\n")
    assert "1 passed, 1 warning" in project(
        "voicehost_transcripts = talks\nvoicehost_strict = false", "talks/good.txt"
    )
    project("voicehost_transcripts = talks", "talks/good.txt", "--junitxml=out.xml")
    (case,) = ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    assert case.get("name") == "good"
    assert "good.txt:1: 'hedgehog # first' is taken as speech" in case.find("failure").text
