"""Doing a job at once when asked, and once more for all who ask in the meantime."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextvars import Context

logger = logging.getLogger(__name__)


class Coalescer:
    """Runs `job` soon after each `poke`, one run at a time and `pause()` seconds apart."""

    def __init__(
        self, job: Callable[[], Awaitable[None]], pause: Callable[[], float] = lambda: 0
    ) -> None:
        self._job = job
        self._pause = pause
        self._wanted = False
        self._closed = False
        self._not_before = 0.0
        self._task: asyncio.Task[None] | None = None

    def poke(self) -> None:
        self._wanted = True
        if self._task is None and not self._closed:
            # The job is for everyone, so it must not inherit the language of whoever asked first.
            self._task = asyncio.create_task(self._run(), context=Context())

    def close(self) -> None:
        self._closed = True
        if self._task:
            self._task.cancel()

    async def _run(self) -> None:
        while self._wanted:
            if (wait := self._not_before - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            self._wanted = False
            try:
                await self._job()
            except Exception:
                logger.exception("A background job failed.")
            self._not_before = time.monotonic() + self._pause()
        self._task = None
