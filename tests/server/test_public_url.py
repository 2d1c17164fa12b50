"""Noticing that DICEHOP_URL is not quite the address that players use."""

import pytest

from server.allowed_hosts import check_public_url


@pytest.fixture(autouse=True)
def _the_address_is_set(settings):
    settings.PUBLIC_URL = "https://dice.test"


@pytest.mark.parametrize("origin", ["https://dice.test:8443", "http://dice.test"])
def test_another_port_or_scheme_is_logged_once_with_both_addresses(caplog, origin):
    check_public_url(origin)
    check_public_url(origin)

    [line] = caplog.messages
    assert repr(origin) in line
    assert "lead to https://dice.test." in line
    assert "set DICEHOP_URL" in line


@pytest.mark.parametrize(
    "origin",
    ["https://dice.test", "HTTPS://Dice.test", "http://localhost:8000", "", "null", "://["],
)
def test_the_right_address_and_other_names_say_nothing_about_it(caplog, origin):
    check_public_url(origin)

    assert caplog.messages == []
