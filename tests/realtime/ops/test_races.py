import asyncio
from datetime import timedelta

import pytest

from games.registry import MODES
from tests.support.playing import PASS, QUIT, ROLL
from tests.support.sockets import until, until_quiet
from tests.support.strategy import good_move


@pytest.mark.parametrize("mode", MODES)
async def test_two_players_race_the_daily_to_the_end(live, mode):
    host, guest = await live.race(mode=mode, deal="auto")
    hosts, guests = await host.race_game(), await guest.race_game()

    hosts = await host.move(hosts, good_move(hosts))
    await guest.sees_row(host, seq=1, status="playing")
    await live.wait(20)
    guests = await guest.win(guests)
    await host.sees_row(guest, status="won", place=1, elapsed_ms=20_000)
    assert host.room["phase"] == "racing"

    await live.wait(5)
    hosts = await host.win(hosts)
    assert (hosts["state"], hosts["ranked"]) == (guests["state"], True)
    for socket in (host, guest):
        await socket.sees(phase="finished")
        assert [(row["player"], row["place"]) for row in socket.room["rows"]] == [
            (guest.player, 1),
            (host.player, 2),
        ]
        assert {(row["done"], row["count"]) for row in socket.room["rows"]} == {
            (MODES[mode].rules.size, hosts["count"])
        }


async def test_go_is_announced_without_anyone_asking(live, monkeypatch):
    monkeypatch.setattr("rooms.actions.racing.starting.COUNTDOWN", timedelta(milliseconds=50))
    host, guest = await live.lobby()
    await host.ok("room.start")
    await guest.sees(phase="countdown")
    live.clock.advance(0.05)
    await until(lambda: guest.room["phase"] == "racing")


async def test_a_lane_moves_by_a_push_of_values(live):
    host, guest = await live.race()
    await host.move(await host.race_game(), ROLL)
    [push] = await until(lambda: guest.pushes("rows"))
    [row] = push["rows"]
    assert (push["code"], push["race"]) == (host.room["code"], 1)
    expected = {"player": host.player, "game": host.row(host)["game"], "seq": 1}
    assert (expected | {"status": "playing", "done": 0, "count": 1}).items() <= row.items()


async def test_a_reply_goes_out_before_the_broadcast_of_what_it_did(live):
    def carries(message, seq):
        if "game" in message:
            return message["game"]["seq"] == seq
        rows = message.get("room", message).get("rows", [])
        return any(row["game"] and row["seq"] == seq for row in rows)

    [host] = await live.race(1)
    game = await host.race_game()
    for seq, move in enumerate([ROLL, PASS, QUIT], start=1):
        game = await host.move(game, move)
        await host.sees_row(host, seq=seq)
        await until_quiet()
    for seq in (0, 1, 2, 3):
        first, *later = [message for message in host.messages if carries(message, seq)]
        assert "id" in first
        assert any("push" in message for message in later)


async def test_the_time_limit_finishes_a_race_for_everyone(live):
    sockets = await live.race()
    await live.wait(15 * 60)
    for socket in sockets:
        await socket.sees(phase="finished")
        assert [row["place"] for row in socket.room["rows"]] == [1, 1]


async def test_a_minute_of_absence_finishes_a_race_whose_host_has_gone(live):
    host, guest = await live.race()
    await host.close()
    await guest.move(await guest.race_game(), QUIT)
    await guest.sees_row(host, online=False)
    await guest.sees_row(guest, place=1)
    assert guest.room["phase"] == "racing"
    await live.wait(60)
    await guest.sees(phase="finished")


async def test_a_lane_stands_still_once_the_race_is_over(live):
    host, guest = await live.race()
    game = await guest.move(await guest.race_game(), ROLL)
    await host.ok("room.end")
    await guest.win(game)
    await live.wait(2)
    await host.ok("room.choose", mode="bunny-1")
    await host.sees(mode="bunny-1")
    assert (host.row(guest)["seq"], host.row(guest)["status"]) == (1, "playing")


async def test_the_lobby_hears_when_the_daily_is_spent_and_when_midnight_renews_it(live):
    host, guest = await live.lobby(deal="auto")
    await host.sees(next_deal="daily")
    await guest.move(await guest.ok("game.start", mode="cruncher-easy", deal="daily"), ROLL)
    await live.wait(2)
    await host.sees(next_deal="fresh")
    await live.wait(12 * 60 * 60)
    await host.sees(next_deal="daily")


async def test_two_rooms_that_finish_at_once_keep_their_own_results(live):
    rooms = [await live.race(5, deal="daily") for _ in range(2)]
    sockets = [socket for room in rooms for socket in room]
    games = [await socket.race_game() for socket in sockets]
    await asyncio.gather(
        *(s.move(game, ROLL, QUIT) for s, game in zip(sockets, games, strict=True))
    )
    for room, others in (rooms, rooms[::-1]):
        for socket in room:
            await socket.sees(phase="finished")
            assert [row["place"] for row in socket.room["rows"]] == [1] * 5
            assert not any(other.player in str(socket.messages) for other in others)
