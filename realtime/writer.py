"""The process's one writer of moves."""

import asyncio
import time

from prometheus_client import Counter

from core.db.outages import ServerError, Unavailable
from core.refusals import Refusal
from games.actions.moves import MoveRequest, make_moves
from games.models import Game
from realtime import metrics
from realtime.coalescer import Coalescer
from realtime.database_thread import DatabaseThread

#: A batch costs much the same whatever its size, so a busy writer lets the next one fill a little.
GATHER_SECONDS = 0.004
BUSY_BATCH = 4


class Writer:
    """Commits, as one batch, all the moves that arrived while the last batch was being written.

    A socket waits for one answer before it asks again, which bounds the batch.
    """

    def __init__(self, thread: DatabaseThread) -> None:
        self._thread = thread
        self._waiting: list[tuple[MoveRequest, asyncio.Future[Game]]] = []
        self._waiting_since = 0.0
        self._is_busy = False
        self._batches = Coalescer(self._write_batch, lambda: GATHER_SECONDS * self._is_busy)

    async def move(self, request: MoveRequest) -> Game:
        """Return the game once the move is committed, or raise its refusal."""
        answer: asyncio.Future[Game] = asyncio.get_running_loop().create_future()
        if not self._waiting:
            self._waiting_since = time.monotonic()
        self._waiting.append((request, answer))
        self._batches.poke()
        return await answer

    async def close(self) -> None:
        self._batches.close()
        await self._thread.close()

    async def _write_batch(self) -> None:
        batch, self._waiting, since = self._waiting, [], self._waiting_since
        self._is_busy = len(batch) >= BUSY_BATCH
        if not batch:
            return
        try:
            results = await self._thread.run_batch(make_moves, [request for request, _ in batch])
        except Unavailable as error:
            # Those that came in meanwhile would only wait as long again for the same answer.
            batch, self._waiting = batch + self._waiting, []
            metrics.UNAVAILABLE.inc(len(batch))
            for _, answer in batch:
                _settle(answer, error)
            return
        metrics.COMMIT_DELAY.observe(time.monotonic() - since)
        for (_, answer), result in zip(batch, results, strict=True):
            _counter_of(result).inc()
            _settle(answer, result)


def _counter_of(result: Game | Refusal) -> Counter:
    if isinstance(result, Game):
        return metrics.ACCEPTED
    return metrics.FAILED if isinstance(result, ServerError) else metrics.REFUSED


def _settle(answer: asyncio.Future[Game], result: Game | Refusal) -> None:
    if answer.cancelled():
        return
    if isinstance(result, Refusal):
        answer.set_exception(result)
    else:
        answer.set_result(result)
