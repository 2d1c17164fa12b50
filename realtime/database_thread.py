"""A thread that waits on the database, so that the event loop never does."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

from django import db
from django.utils.translation import get_language, override

from core.db.outages import ServerError, Unavailable, is_outage, note_outage
from realtime.events import Event, collecting_events

logger = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")
Item = TypeVar("Item")


class DatabaseThread:
    """Runs jobs, and answers them, in the order given, on one connection that stays open."""

    def __init__(self, name: str, deliver: Callable[[Event], None]) -> None:
        self._executor = ThreadPoolExecutor(max_workers=1, thread_name_prefix=name)
        self._deliver = deliver

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Return the job's result, or raise Unavailable. Its events are published after that.

        The job speaks its caller's language.
        """
        loop = asyncio.get_running_loop()
        outbox: list[Event] = []
        try:
            return await loop.run_in_executor(
                self._executor, self._call, partial(job, *args, **kwargs), get_language(), outbox
            )
        finally:
            for event in outbox:
                loop.call_soon(self._deliver, event)

    async def run_batch(
        self, job: Callable[[Sequence[Item]], Sequence[T]], items: Sequence[Item]
    ) -> list[T | ServerError]:
        """Run a job that answers each item, and that can be repeated. Raises Unavailable.

        A batch that meets a bug is halved until the items at fault stand alone. Only they fail.
        """
        try:
            return list(await self.run(job, items))
        except Unavailable:
            raise
        except Exception as error:
            bug = error
        if len(items) <= 1:
            logger.error("%s failed for %s.", job.__name__, items, exc_info=bug)
            return [ServerError() for _ in items]
        middle = len(items) // 2
        answers = await self.run_batch(job, items[:middle])
        answers += await self.run_batch(job, items[middle:])
        if not any(isinstance(answer, ServerError) for answer in answers):
            logger.error("%s failed for a batch, but not its halves.", job.__name__, exc_info=bug)
        return answers

    async def close(self) -> None:
        await self.run(db.connections.close_all)
        self._executor.shutdown()

    def _call(self, job: Callable[[], T], language: str | None, outbox: list[Event]) -> T:
        try:
            with override(language), collecting_events(outbox):
                return job()
        except db.Error as error:
            if not is_outage(error):
                db.connection.close()  # The bug may have left it in any state.
                raise
            note_outage(error)
            _drop_connection()
            raise Unavailable from error


def _drop_connection() -> None:
    db.connection.close()
    # Left alone, the pool would find its other dead connections one slow failure at a time.
    if pool := getattr(db.connection, "pool", None):
        pool.check()
