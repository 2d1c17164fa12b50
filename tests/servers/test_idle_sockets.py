"""Pings are how a phone that has vanished is noticed, so none may be skipped in a crowd."""

import asyncio
from contextlib import AsyncExitStack

from websockets.asyncio.client import ClientConnection
from websockets.frames import Opcode

from tests.support.scripted import Player
from tests.support.servers import Dicehop

#: Together, more than are checked at once.
PLAYERS, TABS = 8, 15


class Listener(ClientConnection):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.pinged = asyncio.Event()

    def process_event(self, event):
        super().process_event(event)
        if getattr(event, "opcode", None) is Opcode.PING:
            self.pinged.set()


async def test_every_idle_socket_of_a_crowd_is_pinged():
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server:
        async with AsyncExitStack() as stack, asyncio.timeout(90):
            sockets = []
            for _ in range(PLAYERS):
                player = await stack.enter_async_context(Player(server.url))
                for _ in range(TABS):
                    tab = player.open_socket(create_connection=Listener)
                    sockets.append(await stack.enter_async_context(tab))
            await asyncio.wait([asyncio.create_task(s.pinged.wait()) for s in sockets], timeout=45)
            assert sum(socket.pinged.is_set() for socket in sockets) == PLAYERS * TABS
