"""Django's ASGI handler, with a few threads for each kind of work, so that none holds up another.

Django's own would start a thread for every request, however many come.
"""

import asyncio
from collections.abc import AsyncIterator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from io import BytesIO
from typing import IO, Any, cast

from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.db import Error, close_old_connections
from django.http import HttpResponseBase, StreamingHttpResponse
from django.urls import set_script_prefix

from core.db.outages import Unavailable, is_outage, note_outage
from core.http import API_PREFIX, is_slow_form
from server.asgi import Scope, Send, path_of

#: A page that takes longer than this no longer keeps the next one from beginning.
QUICK_PAGE_SECONDS = 0.05


class PageHandler(ASGIHandler):
    """A thread gives its connection back after each piece of work, whoever still waits for it."""

    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = {
            kind: ThreadPoolExecutor(count, kind) for kind, count in settings.PAGE_THREADS.items()
        }
        self._next_page = asyncio.Lock()

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """If the visitor leaves, a page that has not begun is dropped, and a download stops."""
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        with body:
            answering = asyncio.create_task(self._answer(scope, BytesIO(body.read()), send))
        leaving = asyncio.ensure_future(receive())
        try:
            await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
        finally:
            leaving.cancel()
            answering.cancel()
        if answering.done():
            answering.result()

    async def _answer(self, scope: Scope, body: IO[bytes], send: Send) -> None:
        response = await self._response_to(scope, body)
        if isinstance(response, StreamingHttpResponse):
            pieces = iter(() if scope["method"] == "HEAD" else response)
            response.streaming_content = self._in_turns(pieces)
        await self.send_response(response, send)

    async def _response_to(self, scope: Scope, body: IO[bytes]) -> HttpResponseBase:
        """Quick pages run one by one, which costs a third less than sharing the interpreter.

        The event loop begins each, so a loop that is busy with a crowd's files lets fewer new
        visitors in. They then enter in order, and not all together at the very end.
        """
        kind = _kind_of(scope)
        async with self._next_page if kind == "pages" else nullcontext():
            page = asyncio.wrap_future(self._threads[kind].submit(self._run_view, scope, body))
            await asyncio.wait([page], timeout=QUICK_PAGE_SECONDS)
        return await page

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


def _kind_of(scope: Scope) -> str:
    """What an open page needs from the API does not wait behind new pages."""
    path = path_of(scope)
    if path.startswith(API_PREFIX):
        return "api"
    return "slow forms" if scope["method"] == "POST" and is_slow_form(path) else "pages"


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    try:
        return next(pieces, None)
    except Error as error:
        if is_outage(error):
            note_outage(error)
            raise Unavailable from None
        raise
    finally:
        close_old_connections()
