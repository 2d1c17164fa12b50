import pytest

from tests.support.processes.servers import Dicehop


@pytest.fixture(scope="package")
def server():
    """One server on default settings, for the tests that leave it running as they found it."""
    with Dicehop() as server:
        yield server
