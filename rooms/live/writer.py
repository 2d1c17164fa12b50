"""The process's one writer of moves."""

import asyncio

from accounts.refusal import Refusal
from games.models import Game
from games.moving import MoveRequest, make_moves
from rooms.live.coalescer import Coalescer
from rooms.live.database import DatabaseThread


class Writer:
    """Commits, as one batch, all the moves that arrived while the last batch was being written.

    A socket waits for one answer before it asks again, which bounds the batch.
    """

    def __init__(self, thread: DatabaseThread) -> None:
        self._thread = thread
        self._waiting: list[tuple[MoveRequest, asyncio.Future[Game]]] = []
        self._batches = Coalescer(self._write_batch)

    async def move(self, request: MoveRequest) -> Game:
        """Return the game once the move is committed, or raise its refusal."""
        answer: asyncio.Future[Game] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        self._batches.poke()
        return await answer

    async def close(self) -> None:
        self._batches.close()
        await self._thread.close()

    async def _write_batch(self) -> None:
        batch, self._waiting = self._waiting, []
        results: list[Game | Refusal] | list[Exception]
        try:
            results = await self._thread.run(make_moves, [request for request, _ in batch])
        except Exception as error:
            results = [error] * len(batch)
        for (_, answer), result in zip(batch, results, strict=True):
            if answer.cancelled():
                continue
            if isinstance(result, Exception):
                answer.set_exception(result)
            else:
                answer.set_result(result)
