"""Fixtures for the tests of any app that needs a room."""

from functools import partial

import pytest

from accounts.models import Player
from tests.support.class_lists import paste_list
from tests.support.devices import School
from tests.support.races import Party


@pytest.fixture
def party_of(db, clock, repeatable_deals):
    return partial(Party, clock)


@pytest.fixture
def party(party_of):
    """A lobby for Easy on fresh dice. Ann is its host."""
    return party_of("Ann", "Bob", "Cy")


@pytest.fixture
def lesson(party_of):
    """A class with a list of three names, and two tablets on which nobody has tapped one yet."""
    lesson = party_of("Teacher", "Red", "Blue", deal=None, is_class=True)
    lesson.do(paste_list, "Amy\nBen\nCleo")
    return lesson


@pytest.fixture
def school(db, clock, repeatable_deals):
    """A class of Ann, Ben and Cy, whose teacher is in the room. Nobody has tapped a name yet."""
    return School(clock)


@pytest.fixture
def visit(client):
    """Get a page as one of a party's players. A path that is not absolute is under the room's."""

    def visit(party, name, path="results"):
        client.force_login(Player.objects.get(pk=party.player(name)))
        return client.get(path if path.startswith("/") else f"/r/{party.room.code}/{path}")

    return visit
