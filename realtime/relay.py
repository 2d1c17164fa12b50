"""Carries events between processes through Redis. Nothing ever waits for it.

Each room and each player has a channel, and a process subscribes only to those that it serves.
"""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from django.conf import settings
from redis import AuthenticationError, RedisError, ResponseError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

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

#: A room's id, or a player's.
Topic = int | str


class Relay:
    def __init__(self, url: str, sender: str, deliver: Callable[[Event], None]) -> None:
        timeouts: dict[str, Any] = settings.REDIS_TIMEOUTS
        self._redis = Redis.from_url(url, **timeouts)
        self._sender = sender
        self._deliver = deliver
        # Redis channels ignore the database number, so installations tell theirs apart by key.
        self._prefix = f"dicehop.{key_fingerprint()[:16]}"
        self._own_channel = f"{self._prefix}.process.{sender}"
        self._down = False

        self._wanted: set[Topic] = set()
        self._subscribed: dict[str, Topic] = {}
        self._pubsub: PubSub | None = None
        #: Each item with its topic, and the field of an event that it belongs in.
        self._unsent: list[tuple[Topic, str, object]] = []
        #: Rooms in which nobody else listened when last asked, so that nothing need be sent.
        self._unshared: set[Topic] = set()
        self._heard_while_sending: set[Topic] = set()
        self._is_beat_due = False

        self._publisher = Coalescer(self._publish, lambda: PUBLISH_PAUSE_SECONDS)
        self._subscriber = Coalescer(self._subscribe, lambda: PUBLISH_PAUSE_SECONDS)
        self._listener = asyncio.create_task(self._listen())
        self._heartbeat = asyncio.create_task(self._beat())

    def follow(self, topic: Topic) -> None:
        self._wanted.add(topic)
        self._subscriber.poke()

    def unfollow(self, topic: Topic) -> None:
        self._wanted.discard(topic)
        self._unshared.discard(topic)
        self._subscriber.poke()

    def send(self, event: Event) -> None:
        for moved in event.moves:
            self._queue(moved.room, "moves", moved)
        for reaction in event.reactions:
            self._queue(reaction.room, "reactions", reaction)
        for room_id in event.rooms:
            self._queue(room_id, "rooms", room_id)
        for player_id in event.players:
            self._queue(player_id, "players", player_id)

    async def close(self) -> None:
        self._heartbeat.cancel()
        self._publisher.close()
        self._subscriber.close()
        self._listener.cancel()
        await asyncio.wait([self._listener])
        with suppress(*_FAILURES):
            await self._redis.aclose()

    def _queue(self, topic: Topic, field: str, item: object) -> None:
        if topic not in self._unshared and len(self._unsent) < MAX_UNSENT:
            self._unsent.append((topic, field, item))
            self._publisher.poke()

    def _channel(self, topic: Topic) -> str:
        return f"{self._prefix}.{'room' if isinstance(topic, int) else 'player'}.{topic}"

    async def _beat(self) -> None:
        """This is separate from the sweep, or a slow database would look like a silent Redis."""
        while True:
            self._is_beat_due = True
            self._unshared.clear()  # In case a newcomer's greeting was lost.
            self._publisher.poke()
            await asyncio.sleep(BEAT_SECONDS)

    async def _publish(self) -> None:
        batch: defaultdict[Topic, Event] = defaultdict(Event)
        for topic, field, item in self._unsent:
            getattr(batch[topic], field).append(item)
        self._unsent.clear()
        pipeline = self._redis.pipeline(transaction=False)
        for topic, event in batch.items():
            pipeline.publish(self._channel(topic), msgspec.msgpack.encode((self._sender, event)))
        if self._is_beat_due:
            self._is_beat_due = False
            pipeline.publish(self._own_channel, b"")
        self._heard_while_sending.clear()
        try:
            audiences = await pipeline.execute()
        except _FAILURES as error:
            self._note_down(error)
            return
        for topic, listeners in zip(batch, audiences, strict=False):
            is_ours = isinstance(topic, int) and self._channel(topic) in self._subscribed
            if is_ours and listeners == 1 and topic not in self._heard_while_sending:
                self._unshared.add(topic)

    async def _subscribe(self) -> None:
        if self._pubsub is None:
            return
        wanted = {self._channel(topic): topic for topic in self._wanted}
        before, self._subscribed = self._subscribed, wanted
        with suppress(*_FAILURES):  # The listener meets the same failure, and starts again.
            if gone := before.keys() - wanted.keys():
                await self._pubsub.unsubscribe(*gone)
            if new := wanted.keys() - before.keys():
                await self._pubsub.subscribe(*new)

    async def _listen(self) -> None:
        while True:
            try:
                async with self._redis.pubsub() as pubsub:
                    await pubsub.subscribe(self._own_channel)
                    self._pubsub = pubsub
                    self._subscriber.poke()
                    while message := await pubsub.get_message(timeout=SILENCE_SECONDS):
                        self._receive(message)
                raise TimeoutError
            except _FAILURES as error:
                self._pubsub, self._subscribed = None, {}
                self._note_down(error)
                await asyncio.sleep(RETRY_SECONDS)

    def _receive(self, message: dict[str, Any]) -> None:
        if self._down and message["type"] == "message":
            self._down = False
            logger.warning("Redis is answering again.")
        topic = self._subscribed.get(message["channel"].decode())
        if message["type"] == "subscribe" and isinstance(topic, int):
            self._hear(topic, Event(rooms=[topic]))  # For what happened before it listened.
            self._greet(topic)
        elif message["type"] == "message" and topic is not None:
            # During an upgrade, another version may write events in another shape.
            with suppress(msgspec.DecodeError):
                sender, event = msgspec.msgpack.decode(message["data"], type=tuple[str, Event])
                if sender != self._sender:
                    self._hear(topic, event)

    def _hear(self, topic: Topic, event: Event) -> None:
        self._heard_while_sending.add(topic)
        if topic in self._unshared:
            self._greet(topic)
        self._deliver(event)

    def _greet(self, room_id: Topic) -> None:
        """Have the room's other processes read it again, and know that it is shared."""
        self._unshared.discard(room_id)
        self._queue(room_id, "rooms", room_id)

    def _note_down(self, error: Exception) -> None:
        if not self._down:
            self._down = True
            logger.warning(
                "Redis (REDIS_URL) %s, so lanes from other processes will lag: %s",
                "refuses this server" if isinstance(error, _REFUSALS) else "is not answering",
                str(error) or "it has gone silent",
            )
