import pytest

from games.installation import get_installation
from tests.support.players import new_player


@pytest.fixture
def sam(db, clock, repeatable_deals):
    """A player, on a server whose first day is today."""
    get_installation()
    return new_player("Sam")


@pytest.fixture
def kim(sam):
    return new_player("Kim")
