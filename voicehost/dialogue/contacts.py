"""The ways to a grown-up that the family has set."""

import re
from typing import NamedTuple

from voicehost.errors import VoicehostError

TELEPHONE_NUMBER = r"^[0-9]([ -]?[0-9]){1,14}\Z"


class Contacts(NamedTuple):
    notify: bool = True
    """Something will try to pass an `Alert` on."""
    emergency_number: str | None = None


def checked_contacts(notify: bool, emergency_number: str | int | None) -> Contacts:
    if emergency_number is None:
        return Contacts(notify)
    if not re.fullmatch(TELEPHONE_NUMBER, str(emergency_number)):
        raise VoicehostError('the emergency number must be 2 to 15 digits, as in "112"; mend it.')
    return Contacts(notify, str(emergency_number))
