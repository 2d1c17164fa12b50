import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PASSWORD, door
from tests.support.processes.servers import cluster


@pytest.fixture
def two_processes(browser, redis_server):
    with cluster(2, REDIS_URL=redis_server.url) as servers, door(browser, servers[0].url) as arrive:
        yield servers, arrive


def test_a_ban_in_mid_race_from_another_process_changes_every_screen(two_processes):
    (_racing, other), arrive = two_processes
    moderator = arrive(at=other.url).goto(re.search(r"/setup/\w+", other.log)[0])
    moderator.submit("Make me the administrator", Username="volunteer", Password=PASSWORD)
    moderator.sees("What needs attention")

    host, pest = arrive(), arrive()
    code = host.host_a_race()
    pest.join(code).rename("Pest")
    screen = arrive().goto(f"/r/{code}/screen")
    host.manage("Pest", "Report", "Send")
    host.sees("A moderator will look at it")
    host.start("daily")
    pest.at_panel().make({"do": "roll"})
    for viewer in (host, screen):
        expect(viewer.page.locator(".lane", has_text="Pest")).to_be_visible()

    pest.tolerate("status of 403")
    moderator.goto("/admin/").press("Ban")
    moderator.submit("Ban the player", **{"Why?": "Rude name"})
    moderator.sees("None. All is well.")
    pest.sees("You have been banned from this server. The reason: Rude name")
    for viewer in (host, screen):
        expect(viewer.page.locator(".lane")).to_have_count(1)
    host.at_panel().make({"do": "roll"})


@pytest.mark.thorough
def test_a_new_name_reaches_the_question_that_is_on_the_big_screen(arrive):
    host, pest = arrive(), arrive()
    code = host.host_a_race()
    pest.join(code).rename("Pest")
    host.start()
    for racer in (host, pest):
        racer.at_panel().play(keyboard=True)
    screen = arrive().goto(f"/r/{code}/screen")
    screen.press("A question")
    tallies = screen.page.locator(".question-tallies")
    expect(tallies).to_contain_text("Pest")

    pest.goto("/account/").submit("Save", **{"Your name": "Robin"})

    expect(tallies).to_contain_text("Robin")
