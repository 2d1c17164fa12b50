"""A thread that waits on the database, so that the event loop never does."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django import db

from core.db.outages import OUTAGES, Unavailable, note_outage
from realtime.events import Event, collecting_events

P = ParamSpec("P")
T = TypeVar("T")


class DatabaseThread:
    """Runs jobs, and answers them, in the order given, on one connection that stays open."""

    def __init__(self, name: str, deliver: Callable[[Event], None]) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._deliver = deliver

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return the job's result, or raise Unavailable. Its events are published after that."""
        loop = asyncio.get_running_loop()
        outbox: list[Event] = []
        try:
            return await loop.run_in_executor(
                self._executor, self._call, partial(job, *args, **kwargs), outbox
            )
        finally:
            for event in outbox:
                loop.call_soon(self._deliver, event)

    async def close(self) -> None:
        await self.run(db.connections.close_all)
        self._executor.shutdown()

    def _call(self, job: Callable[[], T], outbox: list[Event]) -> T:
        try:
            with collecting_events(outbox):
                return job()
        except OUTAGES as error:
            note_outage(error)
            _drop_connection()
            raise Unavailable from error


def _drop_connection() -> None:
    db.connection.close()
    # Left alone, the pool would find its other dead connections one slow failure at a time.
    if pool := getattr(db.connection, "pool", None):
        pool.check()
