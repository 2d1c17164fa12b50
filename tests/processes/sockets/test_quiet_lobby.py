import asyncio

import pytest

from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop, wait_for

QUIET_SECONDS = 30


@pytest.mark.thorough
async def test_a_quiet_lobby_on_redis_loses_no_connection_and_makes_no_new_one(redis_server):
    with Dicehop(REDIS_URL=redis_server.url) as server, redis_server.client() as redis:

        def connections_made():
            return redis.info("stats")["total_connections_received"]

        async with Player(server.url) as sam, Player(server.url) as kim:
            await kim.join(await sam.create("bunny-1"))
            await sam.until(lambda: len(sam.room["rows"]) == 2)
            wait_for(lambda: {"publish", "subscribe"} <= {c["cmd"] for c in redis.client_list()})
            made, version = connections_made(), sam.room["version"]

            await asyncio.sleep(QUIET_SECONDS)

            assert connections_made() == made
            assert sam.room["version"] == kim.room["version"] == version
            # A scripted player never reconnects, so these are the sockets that it began with.
            await sam.ask("room.start")
            await kim.until_phase("countdown", "racing")
        assert server.complaints == []
