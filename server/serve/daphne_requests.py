"""Daphne's HTTP request, with bounds on what a client can send and leave unread."""

import asyncio
from contextlib import suppress
from typing import Any

from daphne.http_protocol import WebRequest

from server.static_files import static_file

MAX_BODY_BYTES = 256 * 1024
IDLE_HTTP_SECONDS = 60


class ReaderPace:
    """Twisted's public `IPushProducer`, which is told when its connection's buffer is full."""

    def __init__(self) -> None:
        self._has_room = asyncio.Event()
        self._has_room.set()
        self.pauseProducing = self._has_room.clear
        self.resumeProducing = self.stopProducing = self._has_room.set

    async def catches_up(self) -> bool:
        with suppress(TimeoutError):
            # Not `wait_for`, which drops a cancellation that comes as the wait ends.
            async with asyncio.timeout(IDLE_HTTP_SECONDS):
                await self._has_room.wait()
        return self._has_room.is_set()


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted would take in a body of any size, and hold as much of an answer as it was given."""

    _received = 0
    _refused = False
    _reader: "ReaderPace | None" = None

    def process(self) -> Any:
        """Answer a static file here. By way of the application, a visit costs a fifth more."""
        file = static_file(self.method.decode("latin-1"), self.path.decode("latin-1"))
        if file is None:
            return super().process()
        headers, body = file.answer(self.getHeader("accept-encoding") or "")
        for name, value in [*headers, (b"content-length", b"%d" % len(body))]:
            self.setHeader(name, value)
        self.write(body)
        return self.finish()

    async def keep_pace_with_reader(self) -> None:
        """Wait until the client has taken most of what was written. Cut it off if it never does."""
        if self._reader is None and self.channel:
            self._reader = ReaderPace()
            self.registerProducer(self._reader, streaming=True)
        elif self._reader and not await self._reader.catches_up():
            self._cut_off()

    def finish(self) -> None:
        if self._reader:
            self.unregisterProducer()
        super().finish()

    def handle_exception(self, exception: Exception) -> None:
        """A download that fails must not look complete, or wait for ever."""
        if self.startedWriting:
            self._cut_off()
        else:
            super().handle_exception(exception)

    def _cut_off(self) -> None:
        if self.channel:
            self.channel.forceAbortClient()

    def gotLength(self, length: int | None) -> None:  # noqa: N802
        # Saying "empty" keeps the body in memory, not in a file outside the data folder.
        super().gotLength(0)
        self._refuse_over(length or 0)

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802
        self._received += len(data)
        self._refuse_over(self._received)
        if not self._refused:
            super().handleContentChunk(data)

    def requestReceived(self, *request_line: bytes) -> None:  # noqa: N802
        if not self._refused:
            super().requestReceived(*request_line)

    def _refuse_over(self, size: int) -> None:
        if size > MAX_BODY_BYTES and not self._refused:
            self._refused = True
            self.channel.transport.write(
                b"HTTP/1.1 413 Content Too Large\r\nConnection: close\r\n"
                b"Content-Type: text/plain\r\n\r\nThat request is too large.\n"
            )
            self.channel.loseConnection()
