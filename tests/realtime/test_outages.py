import asyncio
import threading
from contextlib import contextmanager

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from games.actions.moves import make_moves
from games.models import Move
from realtime.hub import get_hub
from tests.support.playing import ROLL
from tests.support.refusals import dump_tables
from tests.support.sockets import PATIENCE_SECONDS, in_database, until_quiet

EASY = "cruncher-easy"


@pytest.fixture
def outage(monkeypatch):
    @contextmanager
    def every_query_failing():
        def fail(*args):
            raise OperationalError("The database has gone away.")

        with monkeypatch.context() as patch:
            patch.setattr(CursorWrapper, "_execute", fail)
            yield

    return every_query_failing


async def test_while_the_database_is_down_every_op_but_ping_is_unavailable(live, outage):
    [host] = await live.race(1)
    game = await host.race_game()
    move = {"game": game["id"], "seq": 1, "move": ROLL}
    before = await in_database(dump_tables)
    with outage():
        for op, fields in [
            ("move", move),
            ("game.get", {"game": game["id"]}),
            ("game.start", {"mode": EASY, "deal": "fresh"}),
            ("room.create", {"mode": EASY}),
            ("room.join", {"code": host.room["code"]}),
            ("room.end", {}),
            ("room.leave", {}),
        ]:
            assert (await host.ask(op, **fields))["error"] == "server.unavailable", op
        await host.ok("ping")
    assert await in_database(dump_tables) == before

    await host.ok("move", **move)
    await host.sees_row(host, seq=1)


async def test_a_new_socket_is_not_told_that_its_player_is_unknown(live, sam, outage):
    with outage():
        assert await (await live.another_tab(sam)).closed() == 4503


async def test_a_move_whose_commit_was_not_confirmed_is_safe_to_send_again(sam, monkeypatch):
    def commit_then_fail(requests):
        make_moves(requests)
        raise OperationalError("The connection was lost.")

    game = await sam.ok("game.start", mode=EASY, deal="fresh")
    with monkeypatch.context() as patch:
        patch.setattr("realtime.writer.make_moves", commit_then_fail)
        reply = await sam.ask("move", game=game["id"], seq=1, move=ROLL)
    assert reply["error"] == "server.unavailable"
    assert (await sam.move(game, ROLL))["seq"] == 1
    assert await in_database(Move.objects.count) == 1


async def test_someone_who_dropped_during_an_outage_goes_offline_after_it(live, outage):
    host, guest = await live.race()
    with outage():
        await guest.close()
        await until_quiet()
    await live.wait(2)
    await host.sees_row(guest, online=False)


async def test_a_slow_query_holds_up_neither_pings_nor_moves(sam):
    game = await sam.ok("game.start", mode=EASY, deal="fresh")
    release = threading.Event()
    slow = asyncio.create_task(get_hub().database.run(release.wait, PATIENCE_SECONDS))
    try:
        await sam.ok("ping")
        await sam.move(game, ROLL)
    finally:
        release.set()
    assert await slow is True
