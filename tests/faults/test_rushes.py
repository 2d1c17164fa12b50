"""Many things at the same instant."""

import asyncio
import json
from contextlib import AsyncExitStack
from itertools import product
from string import ascii_lowercase

import httpx
import pytest

from tests.support.processes.scripted import Player, RefusedError
from tests.support.processes.servers import HTTP, Dicehop, cluster

PASSWORD = "correct horse battery staple"
STORED = """
import json
games = Game.objects.all()
print(json.dumps({game.pk: [move.body for move in game.moves.order_by("seq")] for game in games}))
"""


@pytest.mark.parametrize("database", ["SQLite", "PostgreSQL"])
async def test_of_moves_sent_to_two_processes_at_once_exactly_one_is_stored(request, database):
    url = (
        request.getfixturevalue("postgres").migrated_database() if database == "PostgreSQL" else ""
    )
    with cluster(2, DATABASE_URL=url, DICEHOP_RATE_LIMITS="off") as (one, other):
        async with Player(one.url) as here, Player(other.url) as there:
            there.cookie = here.cookie
            await there.connect()
            game = await here.move(await here.start("bunny-3"), {"do": "pick", "die": 2})
            accepted = [{"do": "pick", "die": 2}]

            for turn in range(60):
                is_same = turn % 2
                moves = [{"do": "sum", "total": 900}, {"do": "sum", "total": 901 - is_same}]
                sent = (here.move(game, moves[0]), there.move(game, moves[1]))
                answers = await asyncio.gather(*sent, return_exceptions=True)

                refused = [each.error for each in answers if isinstance(each, RefusedError)]
                assert refused == ([] if is_same else ["move.stale"])
                winner = isinstance(answers[0], RefusedError)
                game = answers[winner]
                accepted.append(moves[winner])

        assert game["state"]["slips"] == 60
        assert json.loads(one.python(STORED)) == {game["id"]: accepted}
        assert one.complaints == other.complaints == []


async def test_thirty_reconnect_and_move_at_once_on_sqlite_while_an_admin_saves_forms():
    async def come_back_and_play(player, code, game):
        for _ in range(4):
            await player.connect()
            await player.join(code)
            game = await player.move(await player.move(game))
        return game

    async def save_forms(admin, rush):
        for letters in product(ascii_lowercase, repeat=4):
            word = "zq" + "".join(letters)
            form = {"word": word, "csrfmiddlewaretoken": admin.cookies["csrftoken"]}
            answer = await admin.post("/admin/accounts/blockedword/add/", data=form)
            assert answer.headers["Location"] == "/admin/accounts/blockedword/"
            if rush.done():
                return

    with Dicehop(DJANGO_SUPERUSER_PASSWORD=PASSWORD) as server:
        server.manage("createsuperuser", "--noinput", "--username", "head")
        async with AsyncExitStack() as stack:
            admin = await stack.enter_async_context(httpx.AsyncClient(base_url=server.url, **HTTP))
            token = (await admin.get("/admin/login/")).cookies["csrftoken"]
            form = {"username": "head", "password": PASSWORD, "csrfmiddlewaretoken": token}
            await admin.post("/admin/login/", data=form)
            players = [await stack.enter_async_context(Player(server.url)) for _ in range(30)]
            code = await players[0].create("cruncher-hard", deal="fresh")
            await asyncio.gather(*(player.join(code) for player in players))
            await players[0].ask("room.start")
            games = await asyncio.gather(*(player.race_game() for player in players))

            rush = asyncio.gather(*map(come_back_and_play, players, [code] * 30, games))
            await save_forms(admin, rush)

        stored = json.loads(server.python(STORED))
        assert {game["id"]: len(stored[game["id"]]) for game in await rush} == dict.fromkeys(
            stored, 8
        )
        assert server.complaints == []
