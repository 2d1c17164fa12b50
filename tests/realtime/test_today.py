"""A room's day, over the socket."""

import pytest

from tests.realtime.test_sweep import all_agree_with_the_database
from tests.support.playing import QUIT, ROLL
from tests.support.sockets import until

EASY = "cruncher-easy"


async def test_a_daily_played_alone_and_midnight_are_pushed(live):
    host, guest = await live.lobby(2, EASY)
    alone = await live.another_tab(guest)

    async def then_host_sees(part, field, value):
        await live.wait(2)
        await until(lambda: [line[field] for line in host.room["today"][part]] == value)
        await all_agree_with_the_database([host])

    game = await alone.move(await alone.ok("game.start", mode=EASY, deal="daily"), ROLL)
    await then_host_sees("played", "status", ["playing"])
    await alone.move(game, QUIT)
    await then_host_sees("played", "status", ["quit"])
    late = await host.move(await host.ok("game.start", mode=EASY, deal="daily"), ROLL)
    await then_host_sees("played", "status", ["quit", "playing"])
    live.clock.advance(hours=12)
    await then_host_sees("played", "status", [])
    await host.win(late)
    await then_host_sees("week", "points", [2, 0])


async def test_the_host_sets_the_daily_to_a_mode_that_exists(live):
    host, guest = await live.lobby()
    await host.refused("request.malformed", "room.set", daily="chess")
    await host.ok("room.set", daily="bunny-2")
    await guest.sees(daily="bunny-2")


@pytest.mark.parametrize("is_class", [False, True])
async def test_a_race_is_shared_with_its_rooms_link_unless_that_is_a_class(live, sam, is_class):
    room = await sam.ok("room.create", mode=EASY, deal="fresh", **{"class": is_class})
    racer = await live.joiner(sam)
    await live.go(sam)
    game = await racer.move(await racer.race_game(), QUIT)
    assert game["share"].endswith(f"/g/{game['id']}" if is_class else f"/r/{room['code']}")
    practice = await racer.move(await racer.ok("game.start", mode=EASY, deal="fresh"), QUIT)
    assert room["code"] not in practice["share"]
