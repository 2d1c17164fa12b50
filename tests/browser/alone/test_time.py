import signal
import time
from datetime import UTC, datetime, timedelta

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.driver import door
from tests.support.processes.servers import HTTP, Dicehop


def seconds_on(timer):
    expect(timer).to_contain_text(":")
    parts = reversed(timer.inner_text().split(":"))
    return sum(int(part) * 60**power for power, part in enumerate(parts))


def server_seconds(person):
    # On a new connection, since a jump of the clock makes the server close any that was kept.
    today = httpx.get(f"{person.url}/api/today", **HTTP).json()
    return today["now"] / 1000, today["ends_at"] / 1000


def assert_shows(person, timer, expected):
    """The timer reads what the server's clock gave between just before and just after."""

    def agrees():
        before = expected(*server_seconds(person))
        shown = seconds_on(timer)
        after = expected(*server_seconds(person))
        return min(before, after) - 2 <= shown <= max(before, after) + 2

    person.until(agrees, seconds=1)


def test_browsers_in_far_apart_time_zones_get_the_same_daily(arrive):
    games = []
    for zone in ("Pacific/Auckland", "Asia/Kolkata", "America/Los_Angeles"):
        player = arrive(timezone_id=zone).open_game("/play/cruncher-hard")
        player.make({"do": "roll"})
        games.append((player.game["date"], player.game["number"], player.game["state"]))
    assert games[0] == games[1] == games[2]


@pytest.mark.parametrize("error", [timedelta(minutes=-5), timedelta(days=1)])
def test_a_wrong_device_clock_changes_neither_the_countdown_nor_the_timer(arrive, error):
    player = arrive()
    player.page.add_init_script(
        f"const now = Date.now; Date.now = () => now() + {error.total_seconds() * 1000};"
    )
    player.goto("/")
    assert_shows(player, player.page.locator("#countdown"), lambda now, midnight: midnight - now)

    player.host_a_race()
    player.start("daily")
    player.sees("Get ready")
    player.at_panel().make({"do": "roll"})
    go = player.game["started_at"] / 1000
    assert_shows(player, player.page.get_by_role("timer"), lambda now, midnight: now - go)
    assert not [m for m in player.received if m.get("error") == "race.not_started"]


@pytest.fixture
def travelling(browser):
    noon = datetime(2027, 5, 1, 12, tzinfo=UTC)
    with Dicehop.at(noon) as server, door(browser, server.url) as arrive:
        yield server, arrive


def sleep_through_a_day(server, person):
    """The page's own clocks stand still, as in a frozen tab, while the server's moves on."""
    before, _ = server_seconds(person)
    server.process.send_signal(signal.SIGUSR1)
    person.until(lambda: server_seconds(person)[0] > before + 86_000)
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_a_frozen_tab_shows_the_true_time_and_keeps_its_deal_past_midnight(travelling):
    server, arrive = travelling
    player = arrive().open_game("/play/cruncher-easy")
    player.press("Timer!")
    player.make({"do": "roll"})
    game = player.game

    sleep_through_a_day(server, player)
    expect(player.page.get_by_role("timer")).to_contain_text("24:00:")
    player.page.reload()
    assert (player.at_panel().game["id"], player.game["state"]) == (game["id"], game["state"])
    player.goto("/").sees("Left from yesterday")


def test_a_daily_opened_but_not_begun_gives_way_to_the_next_days(travelling):
    server, arrive = travelling
    player = arrive().open_game("/play/cruncher-easy")
    sleep_through_a_day(server, player)
    player.until(lambda: player.game["number"] == 2)
    assert player.game["ranked"]


def test_a_shared_daily_that_midnight_makes_old_says_so_and_offers_todays(travelling):
    server, arrive = travelling
    player = arrive()
    player.page.clock.install(time=time.time())
    with player.page.expect_response("**/api/today") as asked:
        player.open_game("/play/cruncher-easy/2027-05-01")
    asked.value.finished()
    player.press("Timer!")
    player.until(lambda: player.game["timed"])
    warning = player.page.locator("#old-daily")
    expect(warning).to_be_hidden()

    server.process.send_signal(signal.SIGUSR1)
    player.until(lambda: server_seconds(player)[0] > asked.value.json()["ends_at"] / 1000)
    player.page.clock.fast_forward("12:00:00")
    expect(warning).to_contain_text("not for leaderboards or your streak")
    expect(warning).to_be_visible()
    player.page.reload()
    expect(warning).to_be_visible()
    player.make({"do": "roll"})
    expect(warning).to_be_hidden()
    player.quit()
    player.sees("An old daily doesn't count")
    player.follow("Today's daily")
    player.until(lambda: player.game["number"] == 2)


def test_a_home_page_left_open_moves_on_to_the_new_day_by_itself(travelling):
    server, arrive = travelling
    visitor = arrive()
    visitor.page.clock.install(time=time.time())
    visitor.goto("/").sees("Daily #1")
    server.process.send_signal(signal.SIGUSR1)
    visitor.until(
        lambda: visitor.page.request.get(f"{server.url}/api/today").json()["date"] == "2027-05-02"
    )
    visitor.page.clock.fast_forward("12:00:00")
    visitor.sees("Daily #2")
