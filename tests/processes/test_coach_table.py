"""Hard's table, as real servers build, share and mend it."""

import asyncio
from contextlib import suppress

import psutil
import pytest

from tests.support.processes import hard_table
from tests.support.processes.scripted import Player, RefusedError
from tests.support.processes.servers import Dicehop, cluster, is_alive, wait_for

GIGABYTE = 10**9


def builders(*servers):
    children = (psutil.Process(server.process.pid).children() for server in servers)
    return [child for own in children for child in own]


def wait_until_halfway(server):
    """It is well into the solving once it holds the table's worth of memory twice over."""
    [builder] = wait_for(lambda: builders(server), what="the builder")
    wait_for(lambda: builder.memory_info().rss > 130e6, 120, "the solving")
    return builder


async def review(player, game):
    with suppress(RefusedError):
        return await player.ask("game.review", game=game["id"])


@pytest.mark.thorough
async def test_killing_the_builder_or_the_server_halfway_leaves_nothing_broken():
    with Dicehop(lend_table=False, DICEHOP_RATE_LIMITS="off") as server:
        builder = wait_until_halfway(server)
        assert builder.nice() == 19
        server.kill()
        wait_for(lambda: not is_alive(builder))

        server.start()
        async with Player(server.url) as sam:
            game = await sam.finish(await sam.start(hard_table.MODE))
            (await asyncio.to_thread(wait_until_halfway, server)).kill()
            assert await review(sam, game) is None
            assert not list(server.data_dir.glob("tables/*.table"))

            most_memory = 0
            async with asyncio.timeout(300):
                while not (found := await review(sam, game)):
                    with suppress(psutil.NoSuchProcess):
                        sizes = [each.memory_info().rss for each in builders(server)]
                        most_memory = max([most_memory, *sizes])
                    await asyncio.sleep(0.1)

        assert found["par"] > 0
        assert 0 < most_memory < GIGABYTE
        [table] = server.data_dir.glob("tables/cruncher-hard.*")
        assert table.read_bytes() == hard_table.built().read_bytes()
        [complaint] = server.complaints
        assert "will be tried again" in complaint


def test_a_server_that_is_stopped_ends_its_builder_first():
    with Dicehop(lend_table=False) as server:
        [builder] = wait_for(lambda: builders(server), what="the builder")
        builder.suspend()  # So that it cannot end by itself, as one that is starting cannot.
        try:
            server.stop()
            assert not is_alive(builder)
        finally:
            with suppress(psutil.NoSuchProcess):
                builder.kill()
        assert server.complaints == []


async def test_processes_share_one_table_and_a_damaged_one_is_noticed_and_built_again():
    with cluster(2) as servers:
        table = servers[0].data_dir / "tables" / hard_table.built().name
        for server in servers:
            maps = psutil.Process(server.process.pid).memory_maps
            file = str(table.resolve())
            wait_for(lambda m=maps, f=file: f in {each.path for each in m()}, what="the map")
        assert builders(*servers) == []

        async with Player(servers[0].url) as sam:
            game = await sam.finish(await sam.start(hard_table.MODE))
            damaged = table.with_name("damaged")
            damaged.write_bytes(bytes(table.stat().st_size))
            damaged.replace(table)

            assert await review(sam, game) is None
            await asyncio.to_thread(wait_for, lambda: builders(*servers), what="a builder")
