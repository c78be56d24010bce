import pytest

from tests.support.import_contract import private_imports


@pytest.mark.parametrize(
    ("source", "is_refused"),
    [
        ("from voicehost.dialogue.modes.confirm import _climb", True),
        ("from voicehost.cli._anything import main", True),
        ("import voicehost.cli._anything", True),
        ("from voicehost.runtime.exchanges import _EXPECTED_FOR", False),
        ("from voicehost.dialogue.modes.confirm import repair", False),
    ],
)
def test_a_private_name_stays_in_its_package(source, is_refused):
    assert bool(list(private_imports(["voicehost", "runtime"], source))) == is_refused
