"""A connection that is reset just behind its last words."""

import socket
import struct

import psutil

from tests.support.processes.scripted import Player


async def test_it_is_noticed_as_gone_and_the_rest_of_its_room_still_hears_the_news(server):
    async with Player(server.url) as sam, Player(server.url) as kim:
        await kim.join(await sam.create("bunny-1"))
        await sam.until(lambda: len(sam.room["rows"]) == 2)

        process = psutil.Process(server.pid)
        process.suspend()
        try:
            await kim.socket.send('{"op": "ping"}')
            raw = kim.socket.transport.get_extra_info("socket")
            raw.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            kim.socket.transport.abort()
            await kim.socket.wait_closed()
        finally:
            process.resume()

        await sam.until(lambda: not sam.row(kim)["online"], seconds=10)
    assert "Traceback" not in server.log
