import signal
from datetime import UTC, datetime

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


def test_real_names_and_markup_are_shown_intact_everywhere(arrive):
    player, friend = arrive(), arrive()
    player.open_game("/play/bunny-1").play(keyboard=True)
    code = player.host_a_race()
    friend.join(code)
    viewer = arrive(window_of=friend)
    for name in NAMES:
        player.rename(name)
        expect(friend.page.locator("#people .name bdi").first).to_have_text(name)
        viewer.goto(f"/boards/bunny-1?room={code}")
        expect(viewer.page.locator(".ranking bdi")).to_have_text([name])
        expect(viewer.goto("/").page.locator(".room-link small bdi")).to_have_text([name])


def test_after_not_you_or_logging_out_nothing_of_the_last_person_is_left(arrive):
    for username, button in ((None, "Start as someone new"), ("leaver", "Log out")):
        last = arrive()
        code = last.host_a_race()
        last.rename("Lastly")
        if username:
            last.sign_up(username)
        last.open_game("/play/cruncher-easy").make({"do": "roll"})

        window = arrive(window_of=last).goto("/account/logout")
        window.press(button)
        expect(last.page).to_have_url(f"{last.url}/")
        window.page.go_back()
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
