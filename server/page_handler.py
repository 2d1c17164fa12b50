"""Django's ASGI handler, with a few threads for each kind of work, so that none holds up another.

Django's own would start a thread for every request, however many come.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any, cast

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import close_old_connections
from django.http import HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from core.http import is_slow_form
from server.asgi import Scope, Send


class PageHandler(ASGIHandler):
    """A thread gives its connection back after each piece of work, whoever still waits for it."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = {
            kind: ThreadPoolExecutor(count, kind) for kind, count in settings.PAGE_THREADS.items()
        }

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """If the visitor leaves, a page that has not begun is dropped, and a download stops."""
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        answering = asyncio.create_task(self._answer(scope, body, send))
        leaving = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
            answering.cancel()
        if answering.done():
            answering.result()

    async def _answer(self, scope: Scope, body: IO[bytes], send: Send) -> None:
        path = scope["path"].removeprefix(scope.get("root_path", ""))
        kind = "slow forms" if scope["method"] == "POST" and is_slow_form(path) else "pages"
        page = self._threads[kind].submit(self._run_view, scope, body)
        page.add_done_callback(lambda _page: body.close())
        response = await asyncio.wrap_future(page)
        if isinstance(response, StreamingHttpResponse):
            pieces = iter(() if scope["method"] == "HEAD" else response)
            response.streaming_content = self._in_turns(pieces)
        await self.send_response(response, send)

    def _run_view(self, scope: Scope, body: IO[bytes]) -> HttpResponseBase:
        set_script_prefix(get_script_prefix(scope))
        signals.request_started.send(type(self), scope=scope)
        try:
            request, refusal = self.create_request(scope, body)
            return self.get_response(request) if request else cast(HttpResponseBase, refusal)
        finally:
            signals.request_finished.send(type(self))

    async def _in_turns(self, pieces: Iterator[bytes]) -> AsyncIterator[bytes]:
        """Downloads take turns, a piece at a time, and hold no thread while a piece is sent."""
        thread = self._threads["downloads"]
        while (piece := await asyncio.wrap_future(thread.submit(_next_piece, pieces))) is not None:
            yield piece


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    try:
        return next(pieces, None)
    finally:
        close_old_connections()
