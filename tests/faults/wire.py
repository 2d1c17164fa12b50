"""A network between the racers and the server, whose connections can be cut at any byte."""

import asyncio
from contextlib import suppress


class Wire:
    def __init__(self, port, luck, tls=None):
        """With `tls`, a context, it reaches the server over TLS, though racers speak none."""
        #: The chance that each piece of traffic is where its connection is cut.
        self.fragility = 0
        self.cuts = 0
        self._target, self._luck, self._tls = port, luck, tls
        self._carriers = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        for carrier in self._carriers:
            carrier.cancel()
        await asyncio.gather(*self._carriers, return_exceptions=True)

    def _connect(self, reader, writer):
        carrier = asyncio.create_task(self._carry(reader, writer))
        self._carriers.add(carrier)
        carrier.add_done_callback(self._carriers.discard)

    async def _carry(self, near_reader, near_writer):
        ends = [near_writer]
        try:
            with suppress(OSError):
                far_reader, far_writer = await asyncio.open_connection(
                    "127.0.0.1", self._target, ssl=self._tls
                )
                ends.append(far_writer)
                await asyncio.gather(
                    self._pump(near_reader, far_writer, ends),
                    self._pump(far_reader, near_writer, ends),
                )
        finally:
            _abort(ends)

    async def _pump(self, reader, writer, ends):
        with suppress(OSError):
            while (data := await reader.read(65536)) and not writer.is_closing():
                if self._luck.random() < self.fragility:
                    self.cuts += 1
                    writer.write(data[: self._luck.randrange(len(data))])
                    break
                writer.write(data)
        _abort(ends)


def _abort(ends):
    for end in ends:
        end.transport.abort()
