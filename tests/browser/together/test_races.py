import re

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE


def lane(viewer, name):
    return viewer.page.locator(".lane", has=viewer.page.get_by_text(name, exact=True)).get_by_role(
        "img"
    )


@pytest.mark.parametrize(
    "mode", [pytest.param("cruncher-combo", marks=pytest.mark.quick), "bunny-1"]
)
def test_two_browsers_race_to_the_end_and_both_see_the_standings(arrive, mode):
    host, friend = arrive(PHONE), arrive()
    code = host.host_a_race(mode)
    host.rename("Ada")
    friend.join(f" {code[:3].lower()}-{code[3:]} ").rename("<b>Bo</b>")
    host.sees("<b>Bo</b>")
    expect(friend.page.locator("#start-daily")).to_be_hidden()

    host.start("daily")
    friend.sees("Get ready")
    host.at_panel().play(until=lambda game: game["done"] > 0)
    progress = f"{host.game['done']} of {host.game['of']}"
    expect(lane(friend, "Ada")).to_have_accessible_name(progress)
    host.play()
    friend.at_panel().play(keyboard=True)

    assert host.game["state"] == friend.game["state"]
    host.sees("You win!")
    friend.sees("Ada wins!")
    for viewer in (host, friend):
        rows = viewer.page.locator("#standings li")
        expect(rows).to_have_text([re.compile("^1Ada"), re.compile("^2<b>Bo</b>")])
        number, par = viewer.game["number"], viewer.game["par"]
        viewer.sees(f"Daily #{number}")
        viewer.sees(f"Par, the coach's score: {par} r")
        review = viewer.page.get_by_role("link", name="Review")
        expect(review).to_have_attribute("href", f"/g/{viewer.game['id']}/review")

    host.press("Race again")
    friend.sees("Get ready")


def test_a_reload_in_a_race_keeps_the_seat_the_board_and_the_role(arrive):
    host = arrive()
    host.host_a_race("cruncher-hard")
    host.start("daily")
    before = host.at_panel().play(until=lambda game: game["done"] > 2).game
    host.page.reload()
    host.at_panel().menu().sees("End race")
    assert (host.game["id"], host.game["state"]) == (before["id"], before["state"])


def test_a_second_window_is_told_that_it_is_the_same_player(arrive):
    first = arrive()
    code = first.host_a_race()
    first.rename("Sam")
    second = arrive(window_of=first).goto(f"/r/{code}")
    second.sees("You are already here as Sam")
    second.sees("private window")
    second.sees("1 person is here")
    expect(first.page.locator("#twin")).to_be_hidden()


def test_a_removed_player_is_told_and_cannot_come_back_until_the_host_lets_them(arrive):
    host, pest = arrive(), arrive()
    code = host.host_a_race()
    pest.join(code).rename("Pest")
    host.manage("Pest", "Remove", "Remove")
    pest.sees("You have been removed")
    pest.page.reload()
    pest.sees("You can't join this room")
    host.sees("1 person is here")

    host.menu("All members", "Let Pest back in")
    host.sees("Pest can come back in")
    pest.sees("2 people are here")


def test_rivals_moves_neither_take_the_focus_nor_reach_the_live_region(arrive):
    host, friend = arrive(), arrive()
    friend.join(host.host_a_race("cruncher-easy")).rename("Bo")
    host.start("daily")
    host.at_panel().make({"do": "roll"})
    host.tile(7).focus()
    said = host.page.locator("#announcer p").last.element_handle()

    friend.at_panel().play(until=lambda game: game["done"] >= 3)
    expect(lane(host, "Bo")).to_have_accessible_name(f"{friend.game['done']} of 13")
    expect(host.tile(7)).to_be_focused()
    assert said.evaluate("node => node.isConnected && !node.nextSibling")


def test_arrivals_and_finishes_are_announced(arrive):
    host, friend = arrive(), arrive()
    friend.join(host.host_a_race())
    expect(host.page.locator("#announcer")).to_contain_text("Just arrived")
    friend.rename("Bo")
    host.start("daily")
    host.at_panel()
    friend.at_panel().quit()
    expect(host.page.locator("#announcer p").last).to_have_text("Bo: Stopped at the start")
