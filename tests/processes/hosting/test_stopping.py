"""Stopping a server, kindly or not, and starting it again."""

import asyncio
import signal
import socket
import sqlite3
from contextlib import ExitStack, closing

import pytest

from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop, wait_for


@pytest.fixture(autouse=True)
def _ctrl_c_is_heard():
    """Tests run in the background ignore SIGINT, and the servers would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("by", [signal.SIGTERM, signal.SIGINT], ids=lambda by: by.name)
async def test_a_signal_stops_a_busy_server_cleanly_and_quietly(by, redis_server):
    with Dicehop(REDIS_URL=redis_server.url) as server:
        async with Player(server.url) as sam:
            await sam.create("bunny-1")
            await sam.ask("room.start")

            await asyncio.to_thread(server.stop, by)

        assert server.process.returncode == 0
        assert server.complaints == []


async def test_on_sigterm_it_stops_accepting_answers_the_move_in_hand_and_says_to_reconnect():
    with Dicehop() as server:
        async with Player(server.url) as sam, Player(server.url) as idle:
            game = await sam.start("bunny-1")
            with closing(sqlite3.connect(server.data_dir / "dicehop.sqlite3")) as brake:
                brake.execute("BEGIN EXCLUSIVE")
                moving = asyncio.create_task(sam.move(game))
                for _ in range(2):  # By the second answer, the server has read Sam's move.
                    await idle.ask("ping")
                server.process.terminate()
                await idle.socket.wait_closed()
                wait_for(lambda: not server.is_listening(), what="the port to close")
                assert not moving.done()

            assert (await moving)["seq"] == 1
            await sam.socket.wait_closed()
        assert (sam.socket.close_code, idle.socket.close_code) == (4012, 4012)
        assert server.process.wait(30) == 0
        assert server.python("print(Move.objects.count())") == "1"
        assert server.complaints == []


def test_ctrl_c_while_it_is_setting_up_prints_no_traceback_and_spoils_nothing():
    with closing(Dicehop()) as server:
        server.launch()
        wait_for((server.data_dir / "dicehop.sqlite3").exists, what="the database")

        server.stop(signal.SIGINT)

        assert server.process.returncode != -signal.SIGKILL
        assert server.complaints == []
        assert server.start().get("/").status_code == 200


async def test_a_race_goes_on_where_it_was_after_a_restart_and_after_a_crash():
    with Dicehop() as server:
        key = (server.data_dir / "secret_key").read_text()
        async with Player(server.url, "Sam") as sam, Player(server.url, "Kim") as kim:
            code = await sam.create("cruncher-easy")
            await kim.join(code)
            await sam.ask("room.start")
            games = {player: await player.race_game() for player in (sam, kim)}

            for interrupt in (server.stop, server.kill):
                games = {player: await player.move(game) for player, game in games.items()}
                interrupt()
                server.start()
                for player, before in games.items():
                    await player.connect()
                    room = await player.join(code)
                    after = await player.race_game()
                    assert (room["phase"], room["race"], room["host"]) == ("racing", 1, sam.id)
                    assert after | {"elapsed_ms": 0} == before | {"elapsed_ms": 0}
                    assert after["elapsed_ms"] > before["elapsed_ms"]

            for player, game in games.items():
                await player.finish(game)
            await kim.until_phase("finished")

        results = [(row["name"], row["status"], row["place"]) for row in kim.room["rows"]]
        assert results == [("Sam", "won", 1), ("Kim", "won", 2)]
        assert (server.data_dir / "secret_key").read_text() == key
        assert server.complaints == []


def test_a_server_that_has_stopped_leaves_all_its_data_in_the_one_file():
    with Dicehop() as server:
        for path in ("/", "/api/player", "/healthz"):
            server.get(path)
        server.stop()

        assert [path.name for path in server.data_dir.glob("dicehop.*")] == ["dicehop.sqlite3"]


def test_a_crowd_can_connect_while_the_server_is_too_busy_to_accept():
    with Dicehop() as server, ExitStack() as crowd:
        server.process.send_signal(signal.SIGSTOP)
        crowd.callback(server.process.send_signal, signal.SIGCONT)
        for _ in range(120):  # Twisted's own queue holds 50, and some systems allow only 128.
            visitor = crowd.enter_context(socket.create_connection((server.host, server.port), 5))
        assert visitor.getpeername() == (server.host, server.port)
