"""The ways to hurt an installation. Each strikes on entry, and takes the cause away on exit."""

import asyncio
import signal
import sqlite3
from contextlib import asynccontextmanager, closing

import psutil

from tests.support.processes.servers import is_alive


@asynccontextmanager
async def worker_killed(trial):
    await trial.until(lambda: len(trial.server.workers()) == 2, "both workers")
    victim = trial.busiest_worker()
    victim.kill()
    await trial.until(lambda: not is_alive(victim), "the worker to die")
    yield


@asynccontextmanager
async def worker_frozen(trial):
    victim = trial.busiest_worker()
    victim.suspend()
    try:
        yield
    finally:
        victim.resume()


@asynccontextmanager
async def server_killed(trial):
    everyone = [psutil.Process(trial.server.process.pid), *trial.server.workers()]
    for process in everyone:
        process.kill()
    trial.server.process.wait()
    await trial.until(lambda: not any(map(is_alive, everyone)), "the server to die")
    yield
    trial.server.launch()


@asynccontextmanager
async def server_restarted(trial):
    await asyncio.to_thread(trial.server.stop)
    assert trial.server.process.returncode == 0
    yield
    trial.server.launch()


@asynccontextmanager
async def redis_killed(trial):
    trial.redis.kill()
    yield
    await asyncio.to_thread(trial.redis.start)


@asynccontextmanager
async def redis_frozen(trial):
    trial.redis.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        trial.redis.process.send_signal(signal.SIGCONT)


@asynccontextmanager
async def redis_flushed(trial):
    with trial.redis.client() as client:
        client.flushall()
        client.client_kill_filter(_type="pubsub")
    yield


@asynccontextmanager
async def redis_absent_at_start_up(trial):
    async with redis_killed(trial):
        async with server_killed(trial):
            pass
        await trial.everyone_moves()
        yield


@asynccontextmanager
async def postgresql_restarted(trial):
    """SIGQUIT is PostgreSQL's crash: it writes nothing out, and recovers from its log."""
    await asyncio.to_thread(trial.postgres.stop, trial.luck.choice([signal.SIGINT, signal.SIGQUIT]))
    yield
    await asyncio.to_thread(trial.postgres.start)


@asynccontextmanager
async def sqlite_locked(trial):
    path = trial.server.data_dir / "dicehop.sqlite3"
    with closing(sqlite3.connect(path, timeout=60, check_same_thread=False)) as other_program:
        await asyncio.to_thread(other_program.execute, "BEGIN EXCLUSIVE")
        yield


@asynccontextmanager
async def disk_full(trial):
    with trial.server.filled():
        yield


@asynccontextmanager
async def connections_cut(trial):
    cuts, trial.wire.fragility = trial.wire.cuts, 0.1
    await trial.until(lambda: trial.wire.cuts >= cuts + len(trial.racers), "the cuts")
    yield
    trial.wire.fragility = 0


#: While one of these lasts, play must go on untroubled.
REDIS_FAULTS = [redis_killed, redis_frozen, redis_flushed, redis_absent_at_start_up]
#: While one of these lasts, moves must be refused.
DATABASE_FAULTS = [postgresql_restarted, sqlite_locked, disk_full]
