"""Django's ASGI handler, held to a few pages at once that each give their connection back."""

import asyncio
from typing import Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core.handlers.asgi import ASGIHandler
from django.db import close_old_connections
from django.http import HttpRequest, HttpResponseBase


class PageHandler(ASGIHandler):
    """A page runs on one thread and to its end, where Django frees that thread's connection."""

    def __init__(self) -> None:
        super().__init__()
        self._slots = asyncio.Semaphore(settings.MAX_CONCURRENT_REQUESTS)
        self._running: set[asyncio.Task[None]] = set()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Daphne cancels this 10 seconds after a visitor leaves, while the thread may still wait.

        A page that has begun keeps its slot until it ends, so pages never outnumber the pool.
        """
        await self._slots.acquire()
        page = asyncio.create_task(super().__call__(scope, receive, send))
        self._running.add(page)
        page.add_done_callback(self._free_slot)
        await asyncio.shield(page)

    async def handle(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            await super().handle(scope, receive, send)
        except Exception:  # Django sends no `request_finished` after this.
            await sync_to_async(close_old_connections)()
            raise

    def load_middleware(self, is_async: bool = False) -> None:
        """An asynchronous chain draws error pages on shared threads, which keep connections."""
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

    def _free_slot(self, page: "asyncio.Task[None]") -> None:
        self._running.discard(page)
        self._slots.release()
