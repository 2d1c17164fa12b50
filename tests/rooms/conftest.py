from functools import partial

import pytest

from tests.support.races import Party


@pytest.fixture
def party_of(db, clock, repeatable_deals):
    return partial(Party, clock)


@pytest.fixture
def party(party_of):
    """A lobby for Easy on fresh dice. Ann is its host."""
    return party_of("Ann", "Bob", "Cy")
