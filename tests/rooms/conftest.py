from functools import partial

import pytest

from rooms.classes import set_pupils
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
    lesson.do(set_pupils, "Amy\nBen\nCleo")
    return lesson
