import pytest

from tests.support.screen import Tablet, chromium
from voicehost.channels.screen.server import Address, Screen
from voicehost.language.loading import load_prompts


@pytest.fixture
def screen():
    with Screen(Address(), load_prompts()) as serving:
        yield serving


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def open_tablet(browser):
    """Every test that opens a page also checks that it logged no error and asked nobody else for anything."""
    opened = []

    def open_one(url, **settings):
        opened.append((Tablet(browser, url, **settings), url))
        return opened[-1][0]

    yield open_one
    for tablet, url in opened:
        tablet.context.close()
        assert tablet.errors == []
        assert [request for request in tablet.requests if not request.startswith(url)] == []
