"""Losing Redis delays rivals' lanes, and nothing else."""

import asyncio
from contextlib import closing

from tests.processes.rivals import hears_redis, racing, sees_each_move
from tests.support.processes.servers import Redis, cluster, wait_for


async def until_both_say(pair, words, times):
    def said():
        return all(server.log.count(words) == times for server in pair)

    await asyncio.to_thread(wait_for, said, what=f"both servers to say {words!r}")


async def test_a_race_on_two_processes_needs_no_redis_and_uses_it_once_it_is_there():
    with closing(Redis()) as redis, cluster(2, REDIS_URL=redis.url) as pair:
        async with racing(pair) as (sam, kim, games):
            games[sam] = await sees_each_move(kim, sam, games[sam])
            assert all("set by REDIS_URL, but not answering" in server.log for server in pair)

            redis.start()
            await until_both_say(pair, "Redis is answering again", 1)

            await hears_redis(redis, kim, sam, games[sam])
        assert [len(server.complaints) for server in pair] == [2, 2]


async def test_a_race_goes_on_while_redis_restarts_and_ends_while_it_is_stopped(postgres):
    with (
        Redis() as redis,
        cluster(2, DATABASE_URL=postgres.migrated_database(), REDIS_URL=redis.url) as pair,
    ):
        async with racing(pair) as (sam, kim, games):
            redis.kill()
            games[sam] = await sam.move(games[sam])
            await until_both_say(pair, "is not answering", 1)
            redis.start()
            await kim.until(lambda: kim.row(sam)["seq"] == games[sam]["seq"])
            await until_both_say(pair, "Redis is answering again", 1)
            games[kim] = await hears_redis(redis, sam, kim, games[kim])

            redis.stop()
            games[sam] = await sees_each_move(kim, sam, games[sam])
            await sam.finish(games[sam])
            await kim.finish(games[kim])
            await asyncio.gather(sam.until_phase("finished"), kim.until_phase("finished"))

            assert [(row["name"], row["place"]) for row in kim.room["rows"]] == [
                ("Sam", 1),
                ("Kim", 2),
            ]
        assert all("Redis" in line for server in pair for line in server.complaints)
