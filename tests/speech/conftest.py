import pytest

from voicehost.speech.recognition.loading import load_recogniser


@pytest.fixture(scope="session")
def moonshine():
    """Shared, since it remembers each phrase's prior, and working those out is most of a first hearing."""
    return load_recogniser("moonshine")
