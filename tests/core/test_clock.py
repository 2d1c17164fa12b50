import pytest

from core.clock import is_own_zone


@pytest.mark.parametrize(
    ("own", "other", "is_same"),
    [
        ("UTC", "Etc/UTC", True),
        ("Asia/Kolkata", "Asia/Calcutta", True),
        ("UTC", "Europe/London", False),
        ("UTC", "Nowhere/Land", False),
    ],
)
def test_a_zone_under_another_name_is_the_same_zone(settings, own, other, is_same):
    settings.TIME_ZONE = own
    assert is_own_zone(other) is is_same
