"""A room that one process has to itself costs Redis nothing, until another process joins it."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from realtime.events import Event, Reaction
from realtime.relay import MAX_UNSENT, Relay
from tests.support.sockets import PATIENCE_SECONDS

ROOM = 7
CHEER = Event(reactions=[Reaction(ROOM, "sam", "cheer")])


@pytest.fixture
async def relay_of(redis_server, monkeypatch):
    monkeypatch.setattr("realtime.relay.BEAT_SECONDS", 3600)
    async with AsyncExitStack() as stack:

        def relay_of(name):
            heard = []
            relay = Relay(redis_server.url, name, heard.append)
            stack.push_async_callback(relay.close)
            return relay, heard

        yield relay_of


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_nothing_is_sent_for_an_unshared_room_and_a_newcomer_misses_nothing(relay_of):
    (first, _), (second, heard) = relay_of("first"), relay_of("second")
    first.follow(ROOM)
    await until(lambda: ROOM in first._unshared)
    first.send(CHEER)
    assert not first._unsent

    second.follow(ROOM)
    # Once by its own subscription, and once by the first, for whatever that kept back meanwhile.
    await until(lambda: heard.count(Event(rooms=[ROOM])) == 2)
    first.send(CHEER)
    await until(lambda: CHEER in heard)


async def test_a_process_that_does_not_serve_a_room_still_tells_those_that_do(relay_of):
    (serving, heard), (other, overheard) = relay_of("serving"), relay_of("other")
    serving.follow(ROOM)
    await until(lambda: heard)

    for count in (1, 2):
        other.send(CHEER)
        await until(lambda count=count: heard.count(CHEER) == count)

    assert overheard == []


async def test_one_busy_room_cannot_pile_up_more_than_the_limit(relay_of):
    relay, _ = relay_of("busy")
    for _ in range(MAX_UNSENT + 1):
        relay.send(CHEER)
    assert len(relay._unsent) == MAX_UNSENT
