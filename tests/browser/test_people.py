import signal
from datetime import UTC, datetime

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE, door
from tests.support.processes.servers import Dicehop

NAMES = ["Cassie", "Hancock", "José", "O'Neil", "Zoë", "李明", "محمد", "<img src=x>", "=1+1"]


def figure(person, label):
    return person.page.locator(f".figures > div:has(dt:text-is('{label}')) dd")


def test_three_days_as_a_guest_follow_a_player_to_a_new_phone(browser):
    noon = datetime(2027, 5, 1, 12, tzinfo=UTC)
    with Dicehop.at(noon) as server, door(browser, server.url) as arrive:
        old_phone = arrive()
        for number in (1, 2, 3):
            if number > 1:
                server.process.send_signal(signal.SIGUSR1)
            old_phone.until(lambda n=number: f"Daily #{n}" in old_phone.goto("/").page.content())
            old_phone.open_game("/play/bunny-1").play(keyboard=True)
        old_phone.sign_up("Sam")

        new_phone = arrive(PHONE).log_in("SAM")
        new_phone.sees("3-day streak")
        new_phone.goto("/stats/bunny-1")
        for label in ("Played", "Won", "Streak"):
            expect(figure(new_phone, label)).to_have_text("3")
        expect(new_phone.page.locator(".calendar .won")).to_have_count(3)


@pytest.mark.thorough
def test_real_names_and_markup_are_shown_intact_everywhere(arrive):
    player, friend = arrive(), arrive()
    player.open_game("/play/bunny-1").play(keyboard=True)
    code = player.host_a_race()
    friend.join(code)
    viewer = arrive(window_of=friend)
    for name in NAMES:
        player.rename(name)
        expect(friend.page.locator("#people li:not(.you) bdi")).to_have_text(name)
        viewer.goto(f"/boards/bunny-1?room={code}")
        expect(viewer.page.locator(".ranking bdi")).to_have_text([name])
        expect(viewer.goto("/").page.locator(".room-link small bdi")).to_have_text([name])


def test_after_removing_or_logging_out_nothing_of_the_last_person_is_left(arrive):
    for username, button in ((None, "Remove from this device"), ("leaver", "Log out")):
        last = arrive()
        code = last.host_a_race()
        last.rename("Lastly")
        if username:
            last.sign_up(username)
        last.open_game("/play/cruncher-easy").make({"do": "roll"})

        window = arrive(window_of=last)
        window.goto("/account/logout" if username else f"/players/{last.id}/remove")
        window.press(button)
        expect(last.page).to_have_url(f"{last.url}/")
        window.page.go_back()
        window.tolerate("status of 404")
        for viewer in (last, window, arrive(window_of=last).goto("/stats")):
            viewer.page.wait_for_load_state()
            for trace in ("Lastly", code, "Carry on", "Recent games"):
                expect(viewer.page.get_by_text(trace)).to_have_count(0)


def test_signing_up_in_one_window_keeps_the_room_open_in_another(arrive):
    host = arrive()
    code = host.host_a_race()
    with host.page.expect_navigation():
        arrive(window_of=host).sign_up("stayer")
    host.sees("1 person is here")
    assert host.page.url.endswith(code)


def test_a_parent_and_a_child_share_a_tablet_and_each_plays_the_daily(arrive):
    tablet = arrive(PHONE).goto("/players/add").submit("Start playing", Name="Mum")
    tablet.sees("You are playing as Mum")
    mums_tabs = [arrive(window_of=tablet).goto("/stats"), arrive(window_of=tablet)]
    mums_tabs[1].open_game("/play/bunny-1").play(keyboard=True)

    tablet.goto("/").follow("Who's playing?")
    tablet.follow("Add someone")
    tablet.page.get_by_role("group", name="Your animal").get_by_text("Owl").click()
    tablet.submit("Start playing", Name="Kit").sees("You are playing as Kit")
    expect(tablet.page.locator(".who .animal")).to_have_attribute("data-animal", "owl")
    for tab in mums_tabs:
        expect(tab.page).to_have_url(f"{tab.url}/")
    expect(tablet.page.locator(".streak")).to_have_count(0)
    assert tablet.open_game("/play/bunny-1").game["seq"] == 0

    tablet.goto("/").press("Mum")
    tablet.sees("1-day streak")


def test_a_guest_is_offered_a_card_and_is_themselves_again_on_a_new_phone(arrive):
    old = arrive(PHONE).open_game("/play/bunny-1").play(keyboard=True)
    old.goto("/").sees("before you add Dicehop to your home screen")
    old.follow("Get my card")
    old.press("Make my card")

    new = arrive(PHONE).goto("/")
    new.follow("I have a card")
    new.submit("Next", **{"The code on your card": old.page.locator(".digits").inner_text()})
    new.press("Yes, that's me")
    new.sees("1-day streak")
    assert new.id == old.id

    new.open_game("/play/bunny-2")
    old.press(old.page.get_by_text("Is it lost?"))
    old.press("Make a new card")
    expect(new.page.get_by_role("link", name="Log in")).to_be_visible()


def test_a_game_goes_on_after_another_site_has_overwritten_the_session_cookie(arrive):
    player = arrive()
    line = player.tap_the_line()
    player.tolerate("already in CLOSING")  # The line passes requests on to a refused socket.
    player.open_game("/play/cruncher-easy").make({"do": "roll"})
    game = player.game["id"]
    player.context.add_cookies([{"name": "sessionid", "value": "elsewhere", "url": player.url}])
    with player.page.expect_navigation():
        line.cut()
    player.at_panel().quit()
    assert player.game["id"] == game
