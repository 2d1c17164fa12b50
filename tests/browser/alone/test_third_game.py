"""A game that is registered in one line is played, raced, ranked and counted like the others."""

import re
import sys

import pytest
from playwright.sync_api import expect

from tests.support.clock import midday
from tests.support.processes.servers import Dicehop

MODE = "ladder-short"


@pytest.fixture(scope="module")
def server(browser):
    program = sys.executable, "-m", "tests.games.toy"
    with Dicehop(program=program, DICEHOP_TIME_ZONE=midday()) as server:
        yield server
        assert server.complaints == []


def move(person, word):
    seq = person.game["seq"]
    person.page.wait_for_timeout(250)  # A win at a script's pace would be held for a moderator.
    person.press(word)
    person.until(lambda: person.game["seq"] > seq)


def climb(person):
    while person.game["status"] == "playing":
        move(person, "climb")
    return person.game["count"]


def test_its_daily_is_played_reviewed_ranked_and_counted(arrive):
    sam = arrive().goto("/")
    sam.sees("Reach the top in as few throws as you can.")
    sam.open_game(f"/play/{MODE}")
    move(sam, "wait")
    throws = climb(sam)
    sam.sees("At the top!")
    assert f"Won in {throws} throws" in sam.game["share"]

    sam.goto(f"/g/{sam.game['id']}/review").sees("Waiting never helps.")
    sam.goto(f"/boards/{MODE}").sees(f"{throws} throws")
    sam.goto(f"/stats/{MODE}").sees("Waits in all: 1")
    for figure, value in (("Won", 1), ("Streak", 1), ("Best", throws)):
        assert sam.page.locator(f"dt:text-is('{figure}') + dd").inner_text() == str(value)


@pytest.mark.thorough
def test_it_is_raced_placed_and_debriefed(arrive):
    host, friend = arrive(), arrive()
    code = host.host_a_race(MODE)
    host.rename("Ada")
    friend.join(code).rename("Bo")
    host.start("daily")

    climb(host.at_panel())
    move(friend.at_panel(), "wait")
    friend.quit()

    friend.sees("Ada wins!")
    rows = friend.page.locator("#standings li")
    expect(rows).to_have_text([re.compile(r"^1Ada.*\d throws"), re.compile("^2Bo")])
    host.goto(f"/r/{code}/debrief/1").sees("Rungs, throw by throw")
    host.sees("Waited")
    assert "Ladder · Short" in host.page.request.get(f"{host.url}/r/{code}/results.csv").text()
