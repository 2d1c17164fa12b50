"""The rounds that a server makes of its sockets: pinging the idle, and freeing the closed."""

import asyncio
import sys
from contextlib import AsyncExitStack

import pytest
from websockets.asyncio.client import ClientConnection
from websockets.frames import Opcode

from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop, wait_for

#: Together, more than are checked at once.
PLAYERS, TABS = 8, 15
TELLING_OF_FULL_COLLECTIONS = """
import gc, config.cli
def tell(phase, info):
    if phase == "stop" and info["generation"] == 2 and gc.get_freeze_count():
        print("Collected in full", flush=True)
gc.callbacks.append(tell)
config.cli.main()
"""


class Listener(ClientConnection):
    def __init__(self, *args, **kwargs):
        super().__init__(*args, **kwargs)
        self.pinged = asyncio.Event()

    def process_event(self, event):
        super().process_event(event)
        if getattr(event, "opcode", None) is Opcode.PING:
            self.pinged.set()


@pytest.mark.thorough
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


async def test_closed_sockets_are_freed_once_there_are_a_few_hundred():
    program = sys.executable, "-c", TELLING_OF_FULL_COLLECTIONS
    with Dicehop(program=program, DICEHOP_RATE_LIMITS="off") as server:
        async with Player(server.url) as sam:
            assert "Collected in full" not in server.log
            for _ in range(210):
                await sam.connect()
        wait_for(lambda: "Collected in full" in server.log, what="a full collection")
