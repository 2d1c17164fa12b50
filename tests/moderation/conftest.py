import pytest

from accounts.models import Player
from tests.moderation.staff import Browser, new_moderator
from tests.realtime.conftest import live  # noqa: F401 - a fixture


@pytest.fixture
def mo(db, clock, repeatable_deals):
    """A moderator's browser."""
    return Browser(new_moderator())


@pytest.fixture
def head(db, clock):
    """An administrator's browser."""
    return Browser(Player.objects.create_superuser("head", "secret"))


@pytest.fixture
def sam(db, clock):
    return Player.objects.create_guest("Sam")


@pytest.fixture
def kim(db, clock):
    return Player.objects.create_guest("Kim")
