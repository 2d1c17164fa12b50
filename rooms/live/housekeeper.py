"""Runs the housekeeping from inside the server, so that a host needs no cron job."""

import asyncio
import logging
from collections.abc import Collection

from core.db.outages import Unavailable
from rooms.housekeeping import tidy_up
from rooms.live.database import DatabaseThread

logger = logging.getLogger(__name__)

#: Soon enough for a laptop that only runs for a lesson, but after the rush of a restart.
FIRST_AFTER_SECONDS = 30
EVERY_SECONDS = 6 * 60 * 60


async def keep_house(desk: DatabaseThread, connected_ids: Collection[str]) -> None:
    await asyncio.sleep(FIRST_AFTER_SECONDS)
    while True:
        more = False
        try:
            more = await desk.run(tidy_up, connected_ids)
        except Unavailable:
            pass
        except Exception:
            logger.exception("Housekeeping failed.")
        await asyncio.sleep(1 if more else EVERY_SECONDS)
