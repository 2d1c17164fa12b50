import pytest
from hypothesis import settings as hypothesis_settings

from tests.support import programs
from tests.support.servers import Postgres, Redis

hypothesis_settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _the_test_client_is_local(settings):
    """Django's test client calls itself "testserver" unless told that this is our address."""
    settings.PUBLIC_URL = "http://testserver"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def redis_server():
    with Redis() as server:
        yield server


def pytest_terminal_summary(terminalreporter):
    for program, how in programs.missing.items():
        terminalreporter.write_line(f"Left out: the tests that need {program}. To run them: {how}.")
