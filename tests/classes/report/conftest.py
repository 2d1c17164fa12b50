import pytest

from tests.support.pupils import Model
from tests.support.terms import Term


@pytest.fixture
def term(school, clock):
    """Ann is sound, Ben cannot multiply, and Cy errs often and is too slow to finish a race."""
    models = {"Ann": Model(), "Ben": Model(signs="+−"), "Cy": Model(errs=0.3, seconds=15)}
    return Term(school.room, clock, models)
