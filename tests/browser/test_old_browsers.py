"""Chromium, imitating what older browsers lack."""

from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.browser.situations import play_carelessly

WITHOUT_INERT = """
delete HTMLElement.prototype.inert;
const toggle = Element.prototype.toggleAttribute;
Element.prototype.toggleAttribute = function (name, force) {
    return toggle.call(this, name === "inert" ? "data-inert" : name, force);
};
"""


def review_of_a_game(server, person):
    person.open_game("/practice/cruncher-easy")
    return f"/g/{play_carelessly(server, person, 'cruncher-easy')}/review"


def test_every_page_that_is_drawn_by_a_script_tells_a_browser_that_it_is_too_old(arrive, server):
    person = arrive(PHONE)
    code = person.host_a_race()
    review = review_of_a_game(server, person)
    person.page.add_init_script("delete AbortSignal.prototype.throwIfAborted")
    person.tolerate(".")  # The page's own script fails, in whatever way.

    for path in ("/play/bunny-1", f"/r/{code}", f"/r/{code}/screen", review):
        person.goto(path).sees("This browser is too old")
        expect(person.page.locator("main > *")).to_have_id("too-old")


def test_a_reviews_board_takes_no_keys_in_a_browser_without_inert(arrive, server):
    person = arrive()
    review = review_of_a_game(server, person)
    person.page.add_init_script(WITHOUT_INERT)
    expect(person.goto(review).tile(0)).to_be_visible()

    person.page.locator("#next").press("Tab")

    expect(person.page.locator("#board :focus")).to_have_count(0)
    expect(person.page.locator("#board").get_by_role("button")).to_have_count(0)
