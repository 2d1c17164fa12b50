"""Clients of the real ASGI application, in this process, that do as the protocol tells them."""

import asyncio
import itertools
import json
from contextlib import suppress

from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.db import connections

from config.asgi import application
from realtime.coalescer import Coalescer
from realtime.hub import get_hub, stop_hub
from tests.support.players import log_in, new_player
from tests.support.refusals import dump_tables
from tests.support.strategy import good_move

#: How long to wait for something that should happen. Only a failing test waits this long.
PATIENCE_SECONDS = 15
PROGRESS = ("seq", "status", "done", "count", "least", "elapsed_ms", "advanced_at", "extra_carrots")
PROGRESS += ("mistakes",)


async def in_database(job, *args, **kwargs):
    """Run a job that queries, away from the event loop and from the hub's own threads."""

    def run():
        try:
            return job(*args, **kwargs)
        finally:
            connections.close_all()

    return await asyncio.to_thread(run)


async def until(condition):
    deadline = asyncio.get_running_loop().time() + PATIENCE_SECONDS
    while not (result := condition()):
        assert asyncio.get_running_loop().time() < deadline, "It never happened."
        await asyncio.sleep(0.002)
    return result


async def until_stored(condition):
    """Wait for a condition that queries the database."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await in_database(condition):  # noqa: ASYNC110 - there is no event to wait on
            await asyncio.sleep(0.01)


async def until_quiet():
    """Wait until the hub has no push or other background job under way."""
    job = Coalescer._run.__qualname__
    await until(lambda: all(job not in repr(t.get_coro()) for t in asyncio.all_tasks()))


class Socket:
    """One browser tab. `room` is built from the reply to joining and from pushes alone."""

    def __init__(self, communicator, player=None, cookie=None):
        self.player = player
        self.cookie = cookie
        self.messages = []
        self.room = None
        self.close_code = None
        self._communicator = communicator
        self._ids = itertools.count(1)
        self._replies = asyncio.Queue()
        self._reader = asyncio.create_task(self._read())

    async def send(self, frame):
        """Send text or bytes as they are, and anything else as JSON."""
        if not isinstance(frame, str | bytes):
            frame = json.dumps(frame)
        kind = "bytes" if isinstance(frame, bytes) else "text"
        await self._communicator.send_input({"type": "websocket.receive", kind: frame})

    async def reply(self):
        return await asyncio.wait_for(self._replies.get(), PATIENCE_SECONDS)

    async def ask(self, op, **fields):
        request_id = next(self._ids)
        await self.send({"id": request_id, "op": op, **fields})
        reply = await self.reply()
        assert reply["id"] == request_id
        return reply

    async def ok(self, op, **fields):
        """Require success, and return the reply's game or room if it has one."""
        reply = await self.ask(op, **fields)
        assert reply["ok"] is True, reply
        return reply.get("game") or reply.get("room") or reply

    async def refused(self, error, op, **fields):
        """Require a refusal in words, which changes no table and leaves the socket open."""
        await until_quiet()
        before = await in_database(dump_tables)
        reply = await self.ask(op, **fields)
        assert (reply["ok"], reply.get("error")) == (False, error), reply
        assert reply["message"][0].isupper()
        assert reply["message"][-1] in ".!?"
        assert await in_database(dump_tables) == before
        await self.ok("ping")
        return reply

    async def move(self, game, *moves):
        for move in moves:
            game = await self.ok("move", game=game["id"], seq=game["seq"] + 1, move=move)
        return game

    async def win(self, game):
        while game["status"] == "playing":
            game = await self.move(game, good_move(game))
        return game

    async def race_game(self):
        await until(lambda: self.row(self).get("game"))
        return await self.ok("game.get", game=self.row(self)["game"])

    def row(self, other):
        """Return the row that this socket holds for another's player, or an empty one."""
        return next((row for row in self.room["rows"] if row["player"] == other.player), {})

    def pushes(self, kind):
        return [message for message in self.messages if message.get("push") == kind]

    async def sees(self, **fields):
        await until(lambda: fields.items() <= self.room.items())

    async def sees_row(self, other, **fields):
        await until(lambda: fields.items() <= self.row(other).items())

    async def agrees_with(self, read_room):
        """Wait until the room that this socket holds is the one that a query returns."""
        with suppress(TimeoutError):
            await until_stored(lambda: self.room == read_room())
        truth = await in_database(read_room)
        differences = {k: (self.room[k], v) for k, v in truth.items() if self.room[k] != v}
        assert not differences, differences

    @property
    def is_open(self):
        return not self._reader.done() and not self.close_code

    async def closed(self):
        return await until(lambda: self.close_code)

    async def close(self):
        if not self._reader.done():
            self._reader.cancel()
            await self._communicator.disconnect(timeout=PATIENCE_SECONDS)

    def cancel(self):
        """Stop the consumer as Daphne stops one that is slow to end."""
        self._reader.cancel()
        self._communicator.future.cancel()

    async def _read(self):
        while True:
            event = await self._communicator.output_queue.get()
            if event["type"] == "websocket.close":
                self.close_code = event["code"]
            else:
                self._take(json.loads(event["text"]))

    def _take(self, message):
        self.messages.append(message)
        match message:
            case {"push": "room", "room": room}:
                self._take_room(room)
            case {"push": "rows", "code": code, "race": race, "rows": rows}:
                if (code, race) == (self.room["code"], self.room["race"]):
                    self.room = self.room | {"rows": _with_progress(self.room["rows"], rows)}
            case {"id": _}:
                if "room" in message and message["room"]["code"] != (self.room or {}).get("code"):
                    self.room = message["room"]
                self._replies.put_nowait(message)

    def _take_room(self, room):
        if room["version"] >= self.room["version"]:
            held = self.room["rows"] if room["race"] == self.room["race"] else []
            self.room = room | {"rows": _with_progress(room["rows"], held, or_equal=False)}


def _with_progress(rows, pushed, *, or_equal=True):
    latest = {row["game"]: row for row in pushed if row["game"]}

    def updated(row):
        other = latest.get(row["game"])
        if other and (other["seq"] > row["seq"] or (or_equal and other["seq"] == row["seq"])):
            return row | {field: other[field] for field in PROGRESS if field in other}
        return row

    return [updated(row) for row in rows]


class Live:
    """The application with its hub, and every socket that a test has opened to it."""

    def __init__(self, clock):
        self.clock = clock
        self._sockets = []

    async def open(
        self, cookie=None, player=None, *, host="testserver", origin=None, path="/ws/", accepts=None
    ):
        """Return a socket, or None if the handshake fails."""
        headers = {"host": host, "origin": origin, "accept-language": accepts}
        if cookie:
            headers["cookie"] = f"{settings.SESSION_COOKIE_NAME}={cookie}"
        encoded = [(key.encode(), value.encode()) for key, value in headers.items() if value]
        communicator = WebsocketCommunicator(application, path, encoded)
        accepted, _ = await communicator.connect(PATIENCE_SECONDS)
        if not accepted:
            await communicator.wait(PATIENCE_SECONDS)
            return None
        self._sockets.append(Socket(communicator, player, cookie))
        return self._sockets[-1]

    async def guest(self, name=None, language=""):
        player = await in_database(new_player, name, language)
        socket = await self.open(await in_database(log_in, player), player)
        await socket.ok("ping")
        return socket

    async def another_tab(self, socket):
        return await self.open(socket.cookie, socket.player)

    async def joiner(self, host, name=None, **fields):
        socket = await self.guest(name)
        await socket.ok("room.join", code=host.room["code"], **fields)
        return socket

    async def lobby(self, size=2, mode="cruncher-easy", deal="fresh", **fields):
        """Return the sockets of a new room, the host's first."""
        host = await self.guest()
        await host.ok("room.create", mode=mode, deal=deal, **fields)
        return [host] + [await self.joiner(host) for _ in range(size - 1)]

    async def go(self, host):
        """Start a race and sit out its countdown."""
        room = await host.ok("room.start")
        await self.wait(3)
        await host.sees(race=room["race"], phase="racing")
        await until_quiet()

    async def race(self, *args, **kwargs):
        sockets = await self.lobby(*args, **kwargs)
        await self.go(sockets[0])
        return sockets

    async def wait(self, seconds):
        """Move the clock on, and let the hub notice."""
        self.clock.advance(seconds)
        await get_hub().sweep()

    async def close(self):
        try:
            for socket in self._sockets:
                await socket.close()
        finally:
            await stop_hub()
