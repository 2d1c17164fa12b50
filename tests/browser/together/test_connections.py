import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.driver import PHONE
from tests.support.processes.servers import Dicehop
from tests.support.strategy import good_move


def is_move(message):
    return message.get("op") == "move"


def drawn(person):
    return person.page.locator(".panel").aria_snapshot()


@pytest.mark.parametrize(
    "path", [pytest.param("/practice/cruncher-hard", marks=pytest.mark.thorough), "/play/bunny-2"]
)
def test_a_reload_on_any_move_brings_back_the_same_board(arrive, path):
    player = arrive().open_game(path)
    for _ in range(6):
        player.make(good_move(player.game))
        player.page.locator(".hud").get_by_text("…").wait_for(state="hidden")
        expect(player.page.locator("[aria-disabled=true]")).to_have_count(0)
        before, game = drawn(player), player.game
        player.page.reload()
        player.at_panel().until(lambda before=before: drawn(player) == before)
        assert player.game == game


def test_a_reload_does_not_reset_the_clock(arrive):
    player = arrive().open_game("/practice/cruncher-easy")
    player.press("Timer!")
    player.make({"do": "roll"})
    started_at = player.game["started_at"]
    expect(player.page.get_by_role("timer")).not_to_have_text("0:00")
    player.page.reload()
    assert player.at_panel().game["started_at"] == started_at
    assert player.page.get_by_role("timer").inner_text() != "0:00"


def test_a_double_tap_on_pass_passes_once_even_if_the_new_dice_came_between(arrive):
    player = arrive(PHONE).open_game("/practice/cruncher-easy")
    player.make({"do": "roll"})
    button = player.page.get_by_role("button", name="Pass!")
    expect(button).to_be_enabled()
    button.evaluate("""button => new Promise((resolve) => {
        const tray = document.querySelector(".tray .dice");
        new MutationObserver(() => resolve(button.click())).observe(tray, { childList: true });
        button.click();
        button.click();
    })""")
    expect(button).to_be_enabled()
    assert [m["move"]["do"] for m in player.sent if is_move(m)] == ["roll", "pass"]


def test_of_two_tabs_moves_on_one_roll_one_applies_and_the_other_tab_catches_up(arrive):
    first = arrive().open_game("/play/cruncher-hard")
    first.make({"do": "roll"})
    second = arrive(window_of=first)
    line = second.tap_the_line()
    line.loses_request = lambda message: message["op"] == "game.get"
    second.open_game("/play/cruncher-hard")

    first.make(good_move(first.game))
    second.make({"do": "pass"})
    second.sees("moved on")
    assert second.game == first.game
    expect(second.page.locator(".tile:disabled")).to_have_count(first.game["done"])


@pytest.mark.parametrize("lost", ["loses_request", "loses_answer"])
def test_a_win_is_claimed_only_once_the_server_has_it_and_is_stored_once(arrive, server, lost):
    player = arrive()
    line = player.tap_the_line()
    player.open_game("/play/cruncher-combo").play(
        until=lambda game: good_move(game).get("numbers") == game["state"]["open"]
    )
    seq = player.game["seq"]
    setattr(line, lost, lambda message: "game" in message)
    player.point(good_move(player.game))
    player.until(lambda: line.lost)
    line.blocked = True
    line.cut()
    player.sees("Reconnecting")
    expect(player.page.locator(".result")).to_have_count(0)

    setattr(line, lost, lambda message: False)
    line.blocked = False
    player.sees("All crunched!")
    stored = server.python(f"""
game = Game.objects.get(pk={player.game["id"]!r})
print(game.moves.count(), PlayerStats.objects.get(player=game.player).won)""")
    assert stored == f"{seq + 1} 1"


@pytest.mark.thorough
def test_a_page_whose_socket_stalled_in_silence_is_current_on_waking(arrive):
    sleeper, rival = arrive(), arrive()
    line = sleeper.tap_the_line()
    rival.join(sleeper.host_a_race("cruncher-combo")).rename("Bo")
    sleeper.start("daily")
    sleeper.at_panel()

    stalled = line.connections
    line.loses_request = line.loses_answer = lambda message: line.connections == stalled
    rival.at_panel().play()
    sleeper.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    sleeper.sees("To beat")
    assert line.connections == stalled + 1


def test_where_sockets_never_open_the_page_says_that_they_are_blocked(arrive):
    player = arrive()
    player.tap_the_line().blocked = True
    player.goto("/play/bunny-1").sees("Live connections are blocked")


def test_a_page_reloads_when_the_server_has_been_upgraded(arrive):
    player = arrive()
    line = player.tap_the_line()
    player.open_game("/play/bunny-1")
    player.page.evaluate("document.documentElement.dataset.build = 'older'")
    with player.page.expect_navigation():
        line.cut()
    assert player.at_panel().page.locator("html").get_attribute("data-build") != "older"


def test_while_the_database_is_locked_the_page_says_so_and_then_makes_the_move(arrive, server):
    player = arrive().open_game("/practice/cruncher-easy")
    with closing(sqlite3.connect(server.data_dir / "dicehop.sqlite3")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        player.press("Roll Dice")
        player.sees("The server is having trouble")
        assert player.game["seq"] == 0
    player.sees("What do the dice make?")
    expect(player.page.locator("#notice")).to_be_empty()


def test_a_page_comes_back_by_itself_from_a_restart_and_a_crash_in_mid_race(arrive):
    with Dicehop() as server:
        host = arrive(at=server.url)
        host.tolerate("ERR_CONNECTION_REFUSED")
        host.host_a_race("cruncher-hard")
        host.start("daily")
        host.at_panel().make({"do": "roll"})
        for stop, notice in (
            (server.stop, "restarting|Reconnecting"),
            (server.kill, "Reconnecting"),
        ):
            before = host.game
            stop()
            host.sees(re.compile(notice))
            host.point(good_move(before))
            server.start()
            host.until(lambda before=before: host.game["done"] > before["done"])
            assert (host.game["id"], host.game["seq"]) == (before["id"], before["seq"] + 1)
            expect(host.page.locator("#notice")).to_be_empty()
        host.context.close()
