"""Ghosts, bots, rivals' boards and reactions."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.support.strategy import good_move


def lane(viewer, name):
    return viewer.page.locator(".lane", has_text=name)


@pytest.mark.thorough
def test_someone_who_played_earlier_runs_as_a_ghost_both_alone_and_in_a_race(arrive):
    early, racer, loner = arrive(), arrive(), arrive(PHONE)
    code = racer.host_a_race("cruncher-combo")
    early.join(code).rename("Gran")
    loner.join(code)
    early.open_game("/play/cruncher-combo").play(keyboard=True)
    won = f"{early.game['count']} rolls"

    loner.open_game("/play/cruncher-combo")
    expect(lane(loner, "Ghost: Gran").get_by_role("img")).to_have_accessible_name("0 of 13")
    loner.make({"do": "roll"})
    expect(lane(loner, "Ghost: Gran")).to_contain_text(won)

    early.goto(f"/r/{code}")
    expect(racer.page.locator("#today ol").first).to_contain_text("Gran")
    racer.start("daily")
    expect(lane(racer, "Ghost: Gran")).to_contain_text("0 rolls")
    early.sees("You played this daily earlier")
    expect(lane(racer, "Ghost: Gran")).to_contain_text(won)


def test_one_person_can_race_a_bot_at_once(arrive):
    host = arrive(PHONE)
    host.host_a_race("bunny-1")
    host.choose(Bots="3")
    host.start("daily")
    expect(lane(host, "Brainy Bot").get_by_role("img")).to_have_accessible_name("1 of 4")
    host.at_panel().quit()
    host.sees("Brainy Bot wins!")
    host.sees("(computer)")


def test_the_first_to_finish_watches_real_boards_reacts_and_practises(arrive):
    quick, slow = arrive(), arrive()
    slow.join(quick.host_a_race("cruncher-combo")).rename("Slow")
    quick.start("daily")
    quick.at_panel().play(keyboard=True).sees("Slow can still beat you")
    expect(slow.page.locator(".rivals")).to_be_hidden()

    slow.at_panel().make({"do": "roll"})
    slow.make(good_move(slow.game))
    expect(quick.page.locator(".mini-cruncher .gone")).to_have_count(slow.game["done"])
    asked_for = {game for sent in quick.sent for game in sent.get("games", [])}
    assert asked_for == {slow.game["id"]}
    quick.press(quick.page.get_by_text("Say something"))
    quick.press("Nice!")
    expect(slow.page.locator("#bubbles")).to_contain_text("Nice!")

    quick.press("Practise while you wait")
    quick.until(lambda: quick.game["date"] is None)
    quick.make({"do": "roll"})
    slow.quit()
    quick.sees("You win!")
    quick.play().press("See the standings")
    quick.sees("Debrief")


def test_a_finisher_sees_rivals_boards_after_a_reload_and_after_a_reconnection(arrive):
    quick, slow = arrive(), arrive()
    line = quick.tap_the_line()
    slow.join(quick.host_a_race("cruncher-combo"))
    quick.start("daily")
    quick.at_panel().quit()
    slow.at_panel().make({"do": "roll"})
    for interrupt in (quick.page.reload, line.cut):
        interrupt()
        slow.play(until=lambda game, before=slow.game["done"]: game["done"] > before)
        expect(quick.page.locator(".mini-cruncher .gone")).to_have_count(slow.game["done"])


def test_a_new_code_and_name_reach_every_page_and_the_old_code_stops_working(arrive):
    host, member, stranger = arrive(), arrive(), arrive()
    code = host.host_a_race()
    member.join(code)
    host.menu("Settings", "Change the code", "Change it")
    host.menu("Settings", "Name this room")
    host.submit("Save", **{"Room name": "The Burrow"})
    expect(member.page.get_by_role("heading", level=1)).to_have_text("The Burrow")
    new_code = member.page.locator("#room-code").inner_text()
    assert code != new_code == member.page.url.rpartition("/")[2]

    stranger.tolerate("status of 404")
    stranger.goto(f"/r/{code}").sees("can't find that room")
