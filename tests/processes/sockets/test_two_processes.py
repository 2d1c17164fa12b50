"""Two separate server processes on one Redis and one database."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.processes.rivals import IMPOSSIBLE_SEQ, eavesdrop, hears_redis, racing, sees_each_move
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Redis, cluster, wait_for
from tests.support.strategy import good_move


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture(
    scope="module", params=[pytest.param("SQLite", marks=pytest.mark.quick), "PostgreSQL"]
)
def pair(request, redis):
    url = "" if request.param == "SQLite" else request.getfixturevalue("postgres").new_database()
    with cluster(2, first_start=True, DATABASE_URL=url, REDIS_URL=redis.url) as servers:
        yield servers


def test_started_together_on_an_empty_database_both_come_up_and_use_redis(pair):
    for server in pair:
        assert server.get("/").status_code == 200
        assert "Redis:          in use" in server.log
        assert server.complaints == []


async def test_a_racer_on_each_sees_the_others_lane_come_through_redis_to_the_end(pair, redis):
    async with racing(pair) as (sam, kim, games):
        for mover, rival in ((sam, kim), (kim, sam)):
            with eavesdrop(redis) as overheard:
                games[mover] = await sees_each_move(rival, mover, games[mover])
                await overheard.lane(games[mover])

        await kim.finish(games[kim])
        await sam.until(lambda: sam.row(kim)["status"] == "won")
        await sam.finish(games[sam])
        await asyncio.gather(sam.until_phase("finished"), kim.until_phase("finished"))

        assert [(row["name"], row["place"]) for row in sam.room["rows"]] == [("Kim", 1), ("Sam", 2)]
        for player in (sam, kim):
            held = player.room
            fresh = await player.join(held["code"])  # Joining is itself a new version.
            assert fresh | {"version": held["version"]} == held
    assert [server.complaints for server in pair] == [[], []]


async def test_each_process_passes_on_what_it_hears_from_redis_alone(pair, redis):
    async with racing(pair) as (sam, kim, games):
        await hears_redis(redis, kim, sam, games[sam])
        await hears_redis(redis, sam, kim, games[kim])

        assert kim.row(sam)["seq"] == sam.row(kim)["seq"] == IMPOSSIBLE_SEQ


async def winning_moves(server, mode):
    async with Player(server.url) as scout:
        game, moves = await scout.start(mode, "daily"), []
        while game["status"] == "playing":
            moves.append(good_move(game))
            game = await scout.move(game, moves[-1])
    return moves


async def test_two_rooms_of_30_that_finish_at_once_each_get_their_own_30_results(pair):
    *opening, last = await winning_moves(pair[0], "bunny-1")

    async def gather_room(stack):
        players = [Player(pair[number % 2].url) for number in range(30)]
        host, *guests = await asyncio.gather(*map(stack.enter_async_context, players))
        code = await host.create("bunny-1", deal="daily")
        await asyncio.gather(*(guest.join(code) for guest in guests))
        await host.ask("room.start")
        return code, players

    async def all_but_the_last_move(player):
        game = await player.race_game()
        for move in opening:
            game = await player.move(game, move)
        return game

    async with AsyncExitStack() as stack:
        rooms = dict(await asyncio.gather(gather_room(stack), gather_room(stack)))
        everyone = [player for players in rooms.values() for player in players]
        games = await asyncio.gather(*map(all_but_the_last_move, everyone))

        await asyncio.gather(*(p.move(game, last) for p, game in zip(everyone, games, strict=True)))
        await asyncio.gather(*(player.until_phase("finished") for player in everyone))

        for code, players in rooms.items():
            ids = {player.id for player in players}
            results = players[0].room["rows"]
            assert sorted(row["player"] for row in results) == sorted(ids)
            assert all(row["status"] == "won" and 1 <= row["place"] <= 30 for row in results)
            for player in players:
                assert player.room["rows"] == results
                told = [push.get("room", push) for push in player.pushes]
                assert {push["code"] for push in told} == {code}
                assert {row["player"] for push in told for row in push["rows"]} == ids
    assert [server.complaints for server in pair] == [[], []]


def listeners(redis, kind):
    """Map the id of each room or player that has a channel to how many processes listen to it."""
    with redis.client() as client:
        counts = client.pubsub_numsub(*client.pubsub_channels(f"*.{kind}.*"))
    return {channel.decode().rpartition(".")[2]: count for channel, count in counts}


async def until_listeners(redis, kind, counts):
    await asyncio.to_thread(wait_for, lambda: sorted(listeners(redis, kind).values()) == counts)


async def test_a_process_listens_only_for_the_rooms_and_players_that_it_serves(pair, redis):
    async with Player(pair[0].url) as sam, Player(pair[1].url) as kim:
        code = await sam.create("bunny-1")
        await kim.create("bunny-1")
        await until_listeners(redis, "room", [1, 1])
        assert listeners(redis, "player") == {sam.id: 1, kim.id: 1}

        await kim.join(code)
        await until_listeners(redis, "room", [2])
    for kind in ("room", "player"):
        await until_listeners(redis, kind, [])
