"""Graceful shutdown: requests under way are answered, and sockets are told to reconnect."""

import asyncio
import os
from collections.abc import Callable, Collection
from threading import Timer
from typing import Any

from realtime.hub import get_hub, stop_hub

#: However stuck the database is, a process is gone this long after it was told to stop.
STOP_SECONDS = 10
ANSWERING_SECONDS = 5
#: A phone that is asleep never answers a close.
PARTING_SECONDS = 1

Tasks = Callable[[], Collection["asyncio.Task[Any]"]]


async def drain(requests: Tasks, everything: Tasks) -> None:
    """Call once nothing is listening. `requests` are the pages being served; the rest, sockets."""
    last_resort = Timer(STOP_SECONDS - 1, os._exit, [1])
    last_resort.daemon = True
    last_resort.start()

    farewells = asyncio.create_task(get_hub().send_everyone_away())
    await asyncio.wait([farewells, *requests()], timeout=ANSWERING_SECONDS)
    if tasks := everything():
        await asyncio.wait(tasks, timeout=PARTING_SECONDS)
    left = [farewells, *everything()]
    for task in left:
        task.cancel()
    await asyncio.gather(*left, return_exceptions=True)
    await stop_hub()
