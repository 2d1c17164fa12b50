"""`serve --workers`, and the metrics that are summed over them."""

import asyncio
import signal
from contextlib import AsyncExitStack, ExitStack, closing

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families
from websockets.exceptions import ConnectionClosed

from tests.support.processes.scripted import Player, RefusedError
from tests.support.processes.servers import Dicehop, Redis, is_alive, wait_for

TOKEN = "a-token-for-prometheus"


@pytest.fixture(scope="module")
def redis():
    with Redis() as server:
        yield server


@pytest.fixture
def two(redis):
    with Dicehop("--workers", "2", REDIS_URL=redis.url, DICEHOP_METRICS_TOKEN=TOKEN) as server:
        yield server


def metrics(server):
    text = server.get("/metrics", headers={"Authorization": f"Bearer {TOKEN}"}).text
    samples = (sample for each in text_string_to_metric_families(text) for sample in each.samples)
    return {" ".join([sample.name, *sample.labels.values()]): sample.value for sample in samples}


async def one_on_each_worker(stack, server):
    """Whichever worker wakes first takes a connection, so Kim knocks until the other does."""

    def owner(player):
        port = player.socket.local_address[1]
        held = ((w, w.net_connections("tcp")) for w in server.workers())
        return next(w for w, own in held if any(c.raddr and c.raddr.port == port for c in own))

    sam, kim = [await stack.enter_async_context(Player(server.url)) for _ in range(2)]
    async with asyncio.timeout(60):
        while owner(sam) == owner(kim):
            await kim.connect()
    await asyncio.gather(sam.ask("ping"), kim.ask("ping"))
    return sam, kim


async def test_metrics_are_summed_over_the_workers_and_outlive_one_that_is_replaced(two):
    async with AsyncExitStack() as stack:
        sam, kim = await one_on_each_worker(stack, two)
        await kim.join(await sam.create("bunny-1", deal="fresh"))
        await sam.ask("room.start")
        games = [await player.move(await player.race_game()) for player in (sam, kim)]
        with pytest.raises(RefusedError):
            await sam.move(games[0], {"do": "roll"})
        await sam.until(lambda: all(row["seq"] == 1 for row in sam.room["rows"]))

        found = metrics(two)
        assert (found["dicehop_sockets"], found["dicehop_rooms"]) == (2, 2)
        assert (found["dicehop_moves_total ok"], found["dicehop_moves_total refused"]) == (2, 1)
        assert found["dicehop_commit_delay_seconds_count"] == 3
        assert found["dicehop_broadcast_delay_seconds_count"] > 0
        assert found["dicehop_loop_lag_seconds_count"] > 0

        victim, survivor = two.workers()
        victim.kill()
        wait_for(lambda: len({*two.workers()} - {victim}) == 2, what="a replacement")
        found = metrics(two)
        assert (found["dicehop_sockets"], found["dicehop_moves_total ok"]) == (1, 2)

        assert len(await one_on_each_worker(stack, two)) == 2
    assert survivor in two.workers()
    [complaint] = two.complaints
    assert "A worker died (signal 9)" in complaint


@pytest.mark.parametrize("by", [signal.SIGTERM, signal.SIGKILL], ids=lambda by: by.name)
async def test_no_worker_outlives_the_parent_and_each_tells_its_clients_to_reconnect(two, by):
    async with AsyncExitStack() as stack:
        players, workers = await one_on_each_worker(stack, two), two.workers()

        await asyncio.to_thread(two.stop, by)

        for player in players:
            with pytest.raises(ConnectionClosed):
                await player.until(lambda: False)
            assert player.socket.close_code == 4012
    wait_for(lambda: not any(map(is_alive, workers)), what="the workers to end")
    assert two.process.returncode == (0 if by == signal.SIGTERM else -by)
    assert two.complaints == []
    with pytest.raises(httpx.ConnectError):
        two.get("/")


def test_metrics_are_for_the_holder_of_the_token_alone(server):
    assert server.get("/metrics").status_code == 404
    with Dicehop(DICEHOP_METRICS_TOKEN=TOKEN) as guarded:
        for given in ("", "Bearer", "Bearer wrong", f"Basic {TOKEN}", "Bearer é".encode()):
            assert guarded.get("/metrics", headers={"Authorization": given}).status_code == 401
        assert metrics(guarded)["dicehop_sockets"] == 0
        assert TOKEN not in guarded.log


def test_machines_that_start_together_on_an_empty_database_migrate_it_once(postgres, redis):
    shared = {"DATABASE_URL": postgres.migrated_database(), "REDIS_URL": redis.url}
    with ExitStack() as stack:
        machines = [
            stack.enter_context(closing(Dicehop(DICEHOP_SECRET_KEY=TOKEN * 3, **shared))).launch()
            for _ in range(3)
        ]
        assert [machine.wait_until_ready().complaints for machine in machines] == [[], [], []]
        counts = machines[0].python("""
from django.db.migrations.recorder import MigrationRecorder
applied = MigrationRecorder.Migration.objects.values_list("app", "name")
print(len(applied) - len(set(applied)), Installation.objects.count())""")
    assert counts == "0 1"
