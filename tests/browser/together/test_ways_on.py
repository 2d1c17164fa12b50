"""Whoever is kept out, left behind or interrupted has a way on."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, PROJECTOR


def pair(arrive, mode="cruncher-combo"):
    host, friend = arrive(), arrive(PHONE)
    code = host.host_a_race(mode)
    friend.join(code).rename("Bo")
    return host, friend, code


def test_someone_at_a_locked_room_goes_in_when_it_is_unlocked(arrive):
    host, late = arrive(), arrive(PHONE)
    code = host.host_a_race()
    host.menu("Settings")
    lock = host.page.get_by_role("checkbox", name="Locked")
    lock.check()
    expect(host.page.locator("#people .sign")).to_contain_text("Locked")
    late.goto(f"/r/{code}").sees("This room is locked")
    lock.uncheck()
    late.sees("2 people are here")


def test_a_tv_that_joined_by_the_code_can_stop_being_a_racer(arrive):
    host, _friend, code = pair(arrive)
    tv = arrive(PROJECTOR).join(code)
    host.sees("3 people are here")
    tv.menu("This is the projector", "Big screen").sees("2 racers")
    host.sees("2 people are here")
    host.start()
    expect(tv.page.locator(".lane")).to_have_count(2)


def test_someone_reading_the_results_gets_a_lane_and_is_told_of_the_race(arrive):
    host, friend, _code = pair(arrive)
    friend.menu("Results")
    host.sees("away")
    host.start()
    expect(host.page.locator(".lane")).to_have_count(2)
    friend.follow("Join the race")
    friend.at_panel()


def test_someone_playing_the_daily_is_told_of_a_race_on_it_and_carries_on_there(arrive):
    host, friend, _code = pair(arrive)
    friend.follow("Play today's daily")
    friend.at_panel().make({"do": "roll"})
    begun = friend.game["id"]
    host.start("daily")
    friend.follow("Join the race")
    expect(friend.page.locator("#race .panel")).to_be_visible()
    friend.play()
    assert friend.game["id"] == begun


def test_someone_reviewing_the_rooms_daily_is_told_of_a_race(arrive):
    host, friend, _code = pair(arrive)
    friend.follow("Play today's daily")
    friend.at_panel().play().press("More")
    friend.follow("Review")
    friend.sees("Go to the room")
    host.start()
    friend.follow("Join the race")
    expect(friend.page.locator("#race .panel")).to_be_visible()


def test_someone_who_has_left_in_another_tab_is_no_longer_told_of_the_race(arrive):
    host, friend, code = pair(arrive)
    friend.follow("Play today's daily")
    host.start()
    join = friend.page.get_by_role("link", name="Join the race")
    expect(join).to_be_visible()
    arrive(PHONE, window_of=friend).goto(f"/r/{code}").at_panel().menu("Leave the room", "Leave")
    expect(join).to_be_hidden()


def test_a_rooms_daily_is_timed_until_its_player_turns_that_off(arrive):
    player = arrive(PHONE)
    player.host_a_race()
    player.follow("Play today's daily")
    timer = player.at_panel().page.get_by_role("button", name="Timer!")
    expect(timer).to_have_attribute("aria-pressed", "true")
    player.press(timer)
    expect(timer).to_have_attribute("aria-pressed", "false")
    player.page.reload()
    expect(timer).to_have_attribute("aria-pressed", "false")


def test_a_race_stops_waiting_for_someone_who_leaves_the_room(arrive):
    host, friend, _code = pair(arrive)
    host.start()
    friend.at_panel().make({"do": "roll"})
    host.at_panel().quit()
    friend.menu("Leave the room", "Leave")
    host.sees("Race again")


@pytest.mark.thorough
def test_a_game_is_finished_inside_the_room_and_the_next_race_still_reaches_it(arrive):
    host, friend, code = pair(arrive)
    host.start()
    friend.at_panel().make({"do": "roll"})
    host.confirm("End race")
    friend.press("Finish my game")
    friend.play().sees("All crunched!")
    assert friend.page.url.endswith(f"/r/{code}")
    host.press("Race again")
    friend.sees("Roll Dice")


def test_a_dialog_keeps_its_text_when_a_race_starts_and_ends_and_says_so(arrive):
    host, friend, _code = pair(arrive)
    friend.menu("My name and animal")
    name = friend.page.get_by_role("textbox", name="Your name")
    name.fill("Bobby")
    host.start()
    friend.sees("A race has started!")
    host.at_panel().confirm("End race")
    expect(friend.page.locator("dialog[open]")).to_contain_text("The race is over.")
    expect(name).to_have_value("Bobby")


def test_a_host_can_keep_a_refused_name_and_its_owner_is_told_that_it_stays(arrive):
    host, friend, _code = pair(arrive)
    host.manage("Bo", "Rename")
    host.page.get_by_role("textbox").fill("Kike")
    host.press("Save")
    host.press("Keep it")
    friend.sees("Kike")
    friend.menu("My name and animal")
    friend.sees("The host has named you Kike in this room")
