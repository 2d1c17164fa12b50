"""Carries events between processes through Redis. Nothing ever waits for it."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from redis import AuthenticationError, RedisError, ResponseError

from games.installation import key_fingerprint
from realtime.coalescer import Coalescer
from realtime.events import Event

logger = logging.getLogger(__name__)

BEAT_SECONDS = 2
#: A process hears its own heartbeat, so this much silence means that its subscription is dead.
SILENCE_SECONDS = 7
RETRY_SECONDS = 1
PUBLISH_PAUSE_SECONDS = 0.025
MAX_UNSENT = 10_000

_FAILURES = (RedisError, OSError, TimeoutError)
_REFUSALS = (AuthenticationError, ResponseError)


class Relay:
    """One subscription and one publisher, for all of a process's rooms."""

    def __init__(self, layer: Any, sender: str, deliver: Callable[[Event], None]) -> None:
        self._layer = layer
        self._sender = sender
        self._deliver = deliver
        # Redis channels ignore the database number, so installations tell theirs apart by key.
        self._group = f"events.{key_fingerprint()}"
        self._unsent: list[Event] = []
        self._down = False
        self._publisher = Coalescer(self._publish, lambda: PUBLISH_PAUSE_SECONDS)
        self._listener = asyncio.create_task(self._listen())
        self._heartbeat = asyncio.create_task(self._beat())

    def send(self, event: Event) -> None:
        if len(self._unsent) < MAX_UNSENT:
            self._unsent.append(event)
        self._publisher.poke()

    async def close(self) -> None:
        self._heartbeat.cancel()
        self._publisher.close()
        self._listener.cancel()
        await asyncio.wait([self._listener])
        await self._reset()

    async def _beat(self) -> None:
        """This is separate from the sweep, or a slow database would look like a silent Redis."""
        while True:
            self._publisher.poke()
            await asyncio.sleep(BEAT_SECONDS)

    async def _publish(self) -> None:
        batch, self._unsent = self._unsent, []
        message = {"type": "events", "from": self._sender, "events": msgspec.msgpack.encode(batch)}
        try:
            await self._layer.group_send(self._group, message)
        except _FAILURES as error:
            self._note_down(error)

    async def _listen(self) -> None:
        while True:
            try:
                channel = await self._layer.new_channel()
                await self._layer.group_add(self._group, channel)
                while True:
                    async with asyncio.timeout(SILENCE_SECONDS):
                        message = await self._layer.receive(channel)
                    self._receive(message)
            except _FAILURES as error:
                self._note_down(error)
                await self._reset()
                await asyncio.sleep(RETRY_SECONDS)

    def _receive(self, message: dict[str, Any]) -> None:
        if self._down:
            self._down = False
            logger.warning("Redis is answering again.")
        if message["from"] != self._sender:
            # During an upgrade, another version may write events in another shape.
            with suppress(msgspec.DecodeError):
                for event in msgspec.msgpack.decode(message["events"], type=list[Event]):
                    self._deliver(event)

    async def _reset(self) -> None:
        with suppress(*_FAILURES):
            await self._layer.flush()

    def _note_down(self, error: Exception) -> None:
        if not self._down:
            self._down = True
            logger.warning(
                "Redis (REDIS_URL) %s, so lanes from other processes will lag: %s",
                "refuses this server" if isinstance(error, _REFUSALS) else "is not answering",
                str(error) or "it has gone silent",
            )
