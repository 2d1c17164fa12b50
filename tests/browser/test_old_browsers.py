"""Chromium, imitating what older browsers lack."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


@pytest.mark.parametrize("feature", ["window.HTMLDialogElement", "Array.prototype.at"])
def test_a_browser_that_is_too_old_is_told_so(arrive, feature):
    person = arrive(PHONE)
    person.page.add_init_script(f"delete {feature}")
    person.tolerate(".")  # The game's own script fails, in whatever way.

    person.goto("/play/cruncher-easy").sees("This browser is too old")

    expect(person.page.get_by_text("Getting the dice ready")).to_have_count(0)
