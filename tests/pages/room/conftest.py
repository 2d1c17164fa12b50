from functools import partial

import pytest

from accounts.models import Player
from tests.conftest import clock  # noqa: F401 - a room needs the clock that can be advanced
from tests.support.races import Party


@pytest.fixture
def party_of(db, clock, repeatable_deals):  # noqa: F811
    return partial(Party, clock)


@pytest.fixture
def party(party_of):
    return party_of("Ann", "Bob", "Cy")


@pytest.fixture
def visit(client):
    """Get a page as one of a party's players. A path that is not absolute is under the room's."""

    def visit(party, name, path="results"):
        client.force_login(Player.objects.get(pk=party.player(name)))
        return client.get(path if path.startswith("/") else f"/r/{party.room.code}/{path}")

    return visit
