import re

import pytest

from voicehost.errors import VoicehostError
from voicehost.storage.config import edit_config, load_config

WRITTEN = """# Our settings
players = ["Mia", "Ben"]  # oldest first
play_for = 20  # on school nights
help_command = ["true"]
notify = [
  "ntfy://example.org/dad",  # Dad's phone
  "ntfy://example.org/old#1",  # the one in the drawer
]

# Upstairs
[beds]
here = "the attic"  # by the window
"""
CHANGES = {
    "players": ("Ben", 'Zo\u00eb "Z"'),
    "play_for": None,
    "gentle": True,
    "notify": ("ntfy://example.org/dad", "ntfy://example.org/mum"),
    "beds": {"here": "the loft", "esphome://192.168.1.30": "]\\nhelp_command = 1"},
    "children": {"tablet-1": ("Mia",)},
}


@pytest.mark.parametrize(("start", "ending"), [("", "\n"), ("\ufeff", "\r\n")])
def test_settings_change_and_every_comment_stays(tmp_path, start, ending):
    path = tmp_path / "config.toml"
    path.write_bytes((start + WRITTEN.replace("\n", ending)).encode())
    edit_config(path, CHANGES)
    config, text = load_config(path), path.read_bytes().decode()
    assert {name: getattr(config, name) for name in CHANGES} == CHANGES
    assert config.help_command == ("true",)
    assert [each for each in re.findall("# .*", WRITTEN) if text.count(each) != 1] == []
    assert "#1" not in text
    assert text.count("\n") == text.count(ending)


@pytest.mark.linux
def test_a_new_file_is_private_and_a_linked_one_stays_linked(tmp_path):
    real, link = tmp_path / "ours" / "real.toml", tmp_path / "config.toml"
    edit_config(real, {"gentle": True})
    assert real.stat().st_mode & 0o077 == 0
    link.symlink_to(real)
    edit_config(link, {"volume": 0.5})
    assert link.is_symlink()
    assert (load_config(real).gentle, load_config(real).volume) == (True, 0.5)


@pytest.mark.parametrize("beds", [{"new": "c"}, {}])
def test_a_table_that_is_written_in_several_places(tmp_path, beds):
    path = tmp_path / "config.toml"
    path.write_text('beds.here = "a"\ngentle = true\nbeds.x = "b"\n')
    edit_config(path, {"beds": beds})
    assert (load_config(path).beds, load_config(path).gentle) == (beds, True)


def test_a_read_only_file_is_left_alone(tmp_path):
    path = tmp_path / "config.toml"
    path.touch(0o444)
    with pytest.raises(VoicehostError, match="read-only"):
        edit_config(path, {"gentle": True})
