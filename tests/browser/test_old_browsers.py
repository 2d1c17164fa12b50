"""Chromium, imitating what older browsers lack."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


def test_the_socket_opens_where_self_does_not_cover_it_as_in_safari_15(arrive):
    person = arrive(PHONE)

    def narrow_self(route):
        response = route.fetch()
        policy = response.headers["content-security-policy"].replace("'self'", person.url)
        route.fulfill(response=response, headers={"content-security-policy": policy})

    person.page.route("**/play/*", narrow_self)

    person.open_game("/play/cruncher-easy").make({"do": "roll"})


@pytest.mark.parametrize("feature", ["window.HTMLDialogElement", "Array.prototype.at"])
def test_a_browser_that_is_too_old_is_told_so(arrive, feature):
    person = arrive(PHONE)
    person.page.add_init_script(f"delete {feature}")
    person.tolerate(".")  # The game's own script fails, in whatever way.

    person.goto("/play/cruncher-easy").sees("This browser is too old")

    expect(person.page.get_by_text("Getting the dice ready")).to_have_count(0)
