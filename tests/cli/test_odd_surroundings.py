"""What is wrong around the command gets one sentence, and no traceback."""

import subprocess
import sys
from importlib.metadata import version

import pytest

from tests.support.command import voicehost


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ('prompts = "~no-such-user-here/words"', "~no-such-user-here, who is no user here"),
        ('prompts = "~a\\u0000"', "prompts holds a NUL"),
        ('help_command = ["true", "a\\u0000b"]', "help_command holds a NUL"),
        ("players = " + "[" * 5000 + "]" * 5000, "nested too deeply"),
        ("beds = " + "{a = " * 5000 + "1" + "}" * 5000, "nested too deeply"),
        ("speed = " + "9" * 5000, "config.toml"),
    ],
    ids=lambda value: value[:20],
)
@pytest.mark.parametrize("command", [("play", "--text"), ("check",)])
def test_an_odd_config(home, command, config, words):
    (home / "config.toml").write_text(config)
    status, _, error = voicehost(*command)
    assert (status, error.count("\n")) == (2, 1)
    assert words in error


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("graph host >/dev/full", "cannot write the output (No space left"),
        ("replay --help >/dev/full", "cannot write the output (No space left"),
        ("--text </dev/null >/dev/full", "cannot write the output (No space left"),
        ("--text <&-", "standard input is closed"),
        ("--text 0>/dev/null", "cannot read the standard input"),
    ],
)
def test_an_odd_stream(command, words):
    shell = ["sh", "-c", f'PYTHONUNBUFFERED= "$0" -m voicehost {command}', sys.executable]
    done = subprocess.run(shell, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1), done.stderr
    assert words in done.stderr


def test_the_version():
    assert voicehost("--version") == (0, f"voicehost {version('voicehost')}\n", "")


def test_the_help_lists_each_game_with_its_options(capsys):
    from voicehost.cli import main

    with pytest.raises(SystemExit):
        main(["play", "--help"])
    assert "variant=classic|race|champion  side=a|b" in capsys.readouterr().out
