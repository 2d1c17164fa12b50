"""One client cannot make a server hold more than a little for it."""

import asyncio
import json
import socket
import sqlite3
import sys
from contextlib import AsyncExitStack, closing, suppress
from itertools import repeat
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Frame, Opcode

from tests.support.processes.scripted import PATIENCE_SECONDS, Player, RefusedError
from tests.support.processes.servers import HTTP, Dicehop

KIB, MIB = 1024, 1024 * 1024
SLIP = {"do": "sum", "total": 999}
MEMORY_TO_SPARE = 256 * MIB


def cap(server):
    """Hold a server to a little more memory than it has now, and to two minutes of work."""
    if sys.platform == "linux":  # Only Linux sets another process's limits.
        import resource

        status = Path(f"/proc/{server.process.pid}/status").read_text()
        most = int(status.partition("VmData:")[2].split()[0]) * KIB + MEMORY_TO_SPARE
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (most, most))
        resource.prlimit(server.process.pid, resource.RLIMIT_CPU, (120, 120))


@pytest.fixture(scope="module")
def unlimited():
    with Dicehop(DICEHOP_RATE_LIMITS="off") as server:
        cap(server)
        yield server


async def start_racing(server):
    async with Player(server.url) as ann, Player(server.url) as bob:
        await bob.join(await ann.create("bunny-3", deal="fresh"))
        await ann.ask("room.start")
        await ann.move(await ann.race_game())
    return ann, bob


@pytest.fixture(scope="module")
def racers(unlimited):
    return [(racer.cookie, racer.id, racer.room) for racer in asyncio.run(start_racing(unlimited))]


async def rival_sees_a_move(mover, rival):
    """The move is a slip, so that the race lasts however many tests there are."""
    game = await mover.move(await mover.race_game(), SLIP)
    await rival.until(lambda: rival.row(mover)["seq"] == game["seq"])


@pytest.fixture
async def sam(unlimited, racers):
    """Sam misbehaves while a race goes on in another room, a move before and a move after."""
    logged = len(unlimited.log)
    async with Player(unlimited.url) as sam, AsyncExitStack() as stack:
        ann, bob = Player(unlimited.url), Player(unlimited.url)
        for racer, (cookie, player_id, room) in zip((ann, bob), racers, strict=True):
            racer.cookie, racer.id = cookie, player_id
            await racer.connect()
            stack.push_async_callback(racer.disconnect)
            await racer.join(room["code"])
        await rival_sees_a_move(ann, bob)
        yield sam
        await rival_sees_a_move(ann, bob)
        await sam.ask("ping")
    assert unlimited.log[logged:] == ""


def ping(number, size=0):
    return json.dumps({"id": number, "op": "ping"}).ljust(size)


async def everything_until_closed(connection):
    replies = []
    async with asyncio.timeout(PATIENCE_SECONDS):
        with suppress(ConnectionClosed):
            async for frame in connection:
                replies.append(json.loads(frame))
    return replies, connection.close_code


def test_a_huge_body_is_refused_on_its_length_before_any_of_it_is_sent(unlimited):
    with socket.create_connection(("127.0.0.1", unlimited.port), PATIENCE_SECONDS) as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 5000000000\r\n\r\n")
        with client.makefile("rb") as answer:
            assert answer.read().startswith(b"HTTP/1.1 413 ")


@pytest.mark.parametrize(
    "headers", [{"Content-Length": str(64 * MIB)}, {}], ids=["sized", "chunks"]
)
async def test_a_huge_body_is_refused_before_it_has_all_been_sent(unlimited, sam, headers):
    chunks = repeat(b" " * 64 * KIB, KIB)

    response = await asyncio.to_thread(
        httpx.post, f"{unlimited.url}/api/session", content=chunks, headers=headers, **HTTP
    )

    assert response.status_code == 413
    assert next(chunks, None) is not None


def test_a_large_form_sent_in_chunks_reaches_the_application(unlimited):
    with httpx.Client(base_url=unlimited.url, **HTTP) as client:
        token = client.get("/").cookies["csrftoken"]
        chunks = iter([b" " * 100 * KIB, b'{"name": "Sam"}'])
        response = client.post("/api/session", content=chunks, headers={"X-CSRFToken": token})

    assert response.json()["player"]["name"] == "Sam"


async def test_a_message_of_exactly_4_kib_is_answered(sam):
    async with sam.open_socket() as connection:
        await connection.send(ping(1, 4 * KIB))

        assert json.loads(await connection.recv())["ok"] is True


@pytest.mark.parametrize(
    "message",
    [ping(1, 4 * KIB + 1), "é" * 3 * KIB, b"x" * 5 * KIB, ping(1, 5 * MIB), [" " * KIB] * 5],
    ids=["by a byte", "in bytes, not letters", "binary", "by megabytes", "in fragments"],
)
async def test_a_message_over_4_kib_closes_the_socket_with_4413(sam, message):
    async with sam.open_socket() as connection:
        with suppress(ConnectionClosed):
            await connection.send(message)

        assert await everything_until_closed(connection) == ([], 4413)


async def test_a_message_of_endless_empty_fragments_is_too_big_as_well(sam):
    async with sam.open_socket() as connection:
        with suppress(ConnectionClosed):
            await connection.send([""] * 10_000)

        assert await everything_until_closed(connection) == ([], 4413)


async def test_with_limits_off_thousands_of_requests_sent_at_once_are_answered_in_order(sam):
    game = await sam.start("bunny-1")
    slow = {"op": "game.get", "game": game["id"]}
    requests = [ping(n, 200) if n % 20 else json.dumps({"id": n} | slow) for n in range(5000)]

    async with sam.open_socket(max_queue=None) as connection, asyncio.timeout(PATIENCE_SECONDS):
        for request in requests:
            await connection.send(request)
        replies = [json.loads(await connection.recv()) for _ in requests]

    assert [(reply["id"], reply["ok"]) for reply in replies] == [(n, True) for n in range(5000)]


async def test_with_limits_on_the_same_flood_closes_the_socket_with_4429(server):
    async with Player(server.url) as sam, sam.open_socket(max_queue=None) as connection:
        with suppress(ConnectionClosed):
            for number in range(5000):
                await connection.send(ping(number))
        replies, code = await everything_until_closed(connection)

    assert code == 4429
    assert replies[-1]["error"] == "rate.limited"


@pytest.mark.parametrize(
    "frame",
    [Frame(Opcode.TEXT, ping("x" * 4000).encode()), Frame(Opcode.PING, b"x" * 125)],
    ids=["replies", "pongs"],
)
async def test_a_client_that_never_reads_is_cut_off(sam, frame):
    """Each frame is echoed, and 32 MiB of echoes are more than the system's buffers hold."""
    data = frame.serialize(mask=True)
    batch = data * (64 * KIB // len(data))
    connection = await sam.open_socket()
    connection.transport.pause_reading()

    sent = 0
    async with asyncio.timeout(PATIENCE_SECONDS):
        with suppress(OSError):
            while sent < 32 * MIB and not connection.transport.is_closing():
                connection.transport.write(batch)
                await connection.drain()
                sent += len(batch)
    connection.transport.abort()

    assert sent < 32 * MIB


@pytest.mark.parametrize("message", [b"{}", "[" * 4000], ids=["binary", "deeply nested"])
async def test_a_small_message_that_cannot_be_read_is_refused_in_words(sam, message):
    async with sam.open_socket() as connection:
        await connection.send(message)

        assert json.loads(await connection.recv())["error"] == "request.malformed"


async def test_a_players_twenty_first_socket_is_closed_with_4429(sam):
    async with AsyncExitStack() as stack:
        for number in range(19):
            connection = await stack.enter_async_context(sam.open_socket())
            await connection.send(ping(number))
            assert json.loads(await connection.recv())["ok"] is True

        async with sam.open_socket() as one_more:
            assert await everything_until_closed(one_more) == ([], 4429)


async def test_a_game_of_endless_slips_can_only_be_quit_after_5000_moves(unlimited, sam):
    game = await sam.move(await sam.start("bunny-1")) | {"seq": 4900}  # Skip most of the wait.
    with closing(sqlite3.connect(unlimited.data_dir / "dicehop.sqlite3")) as database, database:
        database.execute("UPDATE games_game SET seq = :seq WHERE id = :id", game)
    while game["seq"] < 5000:
        game = await sam.move(game, SLIP)

    with pytest.raises(RefusedError, match=r"game\.too_long"):
        await sam.move(game, SLIP)
    assert (await sam.move(game, {"do": "quit"}))["status"] == "quit"
