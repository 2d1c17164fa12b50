import pytest

from tests.browser.driver import chromium, door
from tests.browser.situations import PINNED_DAILIES
from tests.support.clock import midday
from tests.support.processes import programs
from tests.support.processes.servers import Dicehop


# Playwright keeps an event loop running, so it must be gone before any other package's tests.
@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def server():
    programs.chromium()  # Without it, no server is needed.
    with Dicehop(DICEHOP_RATE_LIMITS="off", DICEHOP_TIME_ZONE=midday()) as server:
        server.python(PINNED_DAILIES)
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def arrive(browser, server):
    with door(browser, server.url) as arrive:
        yield arrive
