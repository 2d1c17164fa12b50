"""An installation with races going on in it, and the checks that follow each fault."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from random import Random
from statistics import median
from typing import NamedTuple

import psutil

from tests.faults import faults
from tests.faults.audit import audit
from tests.faults.racer import Racer
from tests.faults.small_disk import OnSmallDisk
from tests.faults.wire import Wire
from tests.support.processes.servers import Dicehop, Postgres, Redis

PATIENCE_SECONDS = 60
ROOMS = ["cruncher-hard", "bunny-1", "cruncher-combo"]
RACERS_IN_A_ROOM = 4


class Setup(NamedTuple):
    workers: int = 1
    postgres: bool = False
    small_disk: bool = False


class Blow(NamedTuple):
    fault: str
    #: From the cause going away until the last racer has had a new move accepted.
    recovery_seconds: float
    #: While Redis was down: the median wait for a move's answer, and then for the lanes to agree.
    answer_seconds: float | None
    catch_up_seconds: float | None


class Trial:
    def __init__(self, seed):
        self.luck = Random(seed)
        self.racers, self._tasks = [], []

    @property
    def acknowledged(self):
        return [each for racer in self.racers for each in racer.acknowledged]

    @property
    def troubles(self):
        return sum((racer.troubles for racer in self.racers), Counter())

    async def until(self, condition, what):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            for task in self._tasks:
                if task.done():
                    task.result()
            assert time.monotonic() < deadline, (
                f"gave up waiting for {what}\n{self.server.log[-5000:]}"
            )
            await asyncio.sleep(0.01)

    async def everyone_moves(self):
        now = time.monotonic()
        await self.until(lambda: all(r.has_moved_since(now) for r in self.racers), "every racer")
        return time.monotonic() - now

    async def next_phase(self, phase):
        """Wait for the first room to enter a phase anew."""
        await self.until(lambda: self.racers[0].room["phase"] != phase, f"a {phase} to end")
        await self.until(lambda: self.racers[0].room["phase"] == phase, f"a {phase}")

    def busiest_worker(self):
        def sockets(worker):
            with suppress(psutil.Error):
                return sum(c.laddr.port == self.server.port for c in worker.net_connections("tcp"))
            return 0

        return max(self.server.workers(), key=sockets)

    def answer_seconds(self, since):
        return median(a.answered_at - a.sent_at for a in self.acknowledged if a.sent_at > since)

    async def strike(self, fault, longest_seconds=0.5):
        await asyncio.sleep(self.luck.uniform(0, longest_seconds))
        answer = catch_up = None
        refused = self.troubles["move unavailable"]
        async with fault(self):
            began, troubles = time.monotonic(), self.troubles
            await asyncio.sleep(self.luck.uniform(0, longest_seconds))
            if fault in faults.DATABASE_FAULTS:
                await self.until(lambda: self.troubles["move unavailable"] > refused, "a refusal")
            if fault in faults.REDIS_FAULTS:
                await self.everyone_moves()
                answer = self.answer_seconds(began)
                async with self.resting() as catch_up:
                    assert self.troubles == troubles
        recovery = await self.everyone_moves()
        async with self.resting():
            return Blow(fault.__name__, recovery, answer, catch_up)

    @asynccontextmanager
    async def resting(self):
        """Stop the play, and wait until every racer's lanes show what the others were told."""
        for racer in self.racers:
            racer.rest()
        await self.until(lambda: all(racer.is_resting for racer in self.racers), "the last answers")
        began, latest = time.monotonic(), {each.game: each.after for each in self.acknowledged}

        def lanes_agree(racer):
            fellows = [other for other in self.racers if other.code == racer.code]
            rows = racer.room["rows"]
            truth = [latest.get(row["game"], {"seq": 0, "done": 0}) for row in rows]
            return (
                all(other.room["race"] == racer.room["race"] for other in fellows)
                and {row["player"] for row in rows} == {other.id for other in fellows}
                and [(r["seq"], r["done"]) for r in rows] == [(t["seq"], t["done"]) for t in truth]
            )

        await self.until(lambda: all(map(lanes_agree, self.racers)), "the lanes to catch up")
        yield time.monotonic() - began
        for racer in self.racers:
            racer.carry_on()

    async def finish(self):
        """Let every room finish the race that it is in, and then audit."""
        races = {racer: racer.room["race"] for racer in self.racers}
        await self.until(lambda: all(r.room["race"] > n for r, n in races.items()), "the races")
        async with self.resting():
            return await asyncio.to_thread(audit, self.server, self.acknowledged)

    async def open_room(self, stack, mode, match=None):
        racers = [Racer(self.wire.url, Random(self.luck.random())) for _ in range(RACERS_IN_A_ROOM)]
        for racer in racers:
            await stack.enter_async_context(racer)
        code = await racers[0].create(mode, deal="fresh")
        for racer in racers:
            racer.code, racer.match = code, match
            await racer.join(code)
        self.racers += racers

    @asynccontextmanager
    async def playing(self):
        self._tasks = [asyncio.create_task(racer.run()) for racer in self.racers]
        try:
            await self.everyone_moves()
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)


@asynccontextmanager
async def trial_of(setup, seed, rooms=ROOMS, matches=()):
    """Each of `rooms` races one mode over and over, and each of `matches` a list of them."""
    trial, variables = Trial(seed), {"DICEHOP_RATE_LIMITS": "off"}
    async with AsyncExitStack() as stack:
        if setup.workers > 1:
            trial.redis = stack.enter_context(Redis())
            variables["REDIS_URL"] = trial.redis.url
        if setup.postgres:
            trial.postgres = stack.enter_context(Postgres())
            variables["DATABASE_URL"] = trial.postgres.url()
        kind = OnSmallDisk if setup.small_disk else Dicehop
        trial.server = stack.enter_context(kind("--workers", str(setup.workers), **variables))
        trial.wire = await stack.enter_async_context(Wire(trial.server.port, Random(seed)))
        for mode in rooms:
            await trial.open_room(stack, mode)
        for modes in matches:
            await trial.open_room(stack, modes[0], modes)
        await stack.enter_async_context(trial.playing())
        yield trial
        assert "Traceback" not in trial.server.log, trial.server.log
