"""A thread that waits on the database, so that the event loop never does."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django import db
from django.utils.translation import gettext as _

from accounts.refusal import Refusal
from rooms.live.news import News, held_in

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Unavailable(Refusal):
    """The one refusal whose outcome is unknown: the commit may or may not have happened."""

    def __init__(self) -> None:
        super().__init__(
            "server.unavailable", _("The server can't save just now. Try again in a moment.")
        )


class DatabaseThread:
    """Runs jobs, and answers them, in the order given, on one connection that stays open."""

    def __init__(self, name: str, deliver: Callable[[News], None]) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._deliver = deliver
        self._failing = False

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return the job's result, or raise Unavailable. Its news follows a turn later."""
        loop = asyncio.get_running_loop()
        outbox: list[News] = []
        try:
            return await loop.run_in_executor(
                self._executor, self._call, partial(job, *args, **kwargs), outbox
            )
        finally:
            for news in outbox:
                loop.call_soon(self._deliver, news)

    async def close(self) -> None:
        await self.run(db.connections.close_all)
        self._executor.shutdown()

    def _call(self, job: Callable[[], T], outbox: list[News]) -> T:
        try:
            with held_in(outbox):
                result = job()
        except (db.OperationalError, db.InterfaceError) as error:
            if not self._failing:
                logger.error("The database is not answering: %s", " ".join(str(error).split()))
            self._failing = True
            _drop_connection()
            raise Unavailable from error
        self._failing = False
        return result


def _drop_connection() -> None:
    db.connection.close()
    # Left alone, the pool would find its other dead connections one slow failure at a time.
    if pool := getattr(db.connection, "pool", None):
        pool.check()
