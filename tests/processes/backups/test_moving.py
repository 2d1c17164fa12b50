"""An installation comes back whole, on either database."""

import asyncio
from contextlib import AsyncExitStack

import httpx
import pytest

from tests.processes.backups.installations import LAGGING_SEQUENCES, PASSWORD, contents, query
from tests.support.processes.scripted import Player
from tests.support.processes.servers import HTTP

GAMES_UNLIKE_THEIR_LOGS = """
SELECT id FROM games_game
WHERE seq != (SELECT count(*) FROM games_move WHERE game_id = games_game.id)
"""


def admin_status(server):
    with httpx.Client(base_url=server.url, **HTTP) as client:
        token = client.get("/admin/login/").cookies["csrftoken"]
        form = {"username": "head", "password": PASSWORD, "csrfmiddlewaretoken": token}
        client.post("/admin/login/", data=form)
        return client.get("/admin/admin/logentry/").status_code


async def test_moved_to_postgresql_and_back_every_table_is_equal_and_play_goes_on(
    played, backup, install, postgres, tmp_path
):
    there, back = install(DATABASE_URL=postgres.new_database()), install()

    there.manage("restore", backup)
    there.manage("backup", tmp_path / "second")
    back.manage("restore", tmp_path / "second")

    assert contents(played)["django_admin_log"]
    assert contents(played) == contents(there) == contents(back)
    assert query(there, LAGGING_SEQUENCES) == []
    [(day,)] = query(played, "SELECT date FROM games_deal WHERE mode = 'bunny-1'")
    for server in [there.launch(), back.launch()]:
        server.wait_until_ready()
        assert admin_status(server) == 200
        async with Player(server.url) as newcomer:
            daily = await newcomer.finish(await newcomer.start("bunny-1", "daily", date=day))
            assert (daily["seq"], daily["state"]) == (played.won["seq"], played.won["state"])

        zoe = Player(server.url)
        zoe.cookie = played.cookie
        async with AsyncExitStack() as stack:
            stack.push_async_callback(zoe.disconnect)
            await zoe.connect()
            won = (await zoe.ask("game.get", game=played.won["id"]))["game"]
            assert (won["status"], won["state"]) == ("won", played.won["state"])
            assert (await zoe.move(played.rolled))["seq"] == 2
            assert [row["name"] for row in (await zoe.join(played.code))["rows"]] == ["Zoë"]
        assert server.complaints == []
        assert not (server.data_dir / "backups").exists()


@pytest.mark.quick
async def test_a_backup_made_in_the_middle_of_a_race_is_of_one_instant_and_the_race_goes_on(
    install, tmp_path
):
    busy, restored = install(DICEHOP_RATE_LIMITS="off").start(), install()
    async with Player(busy.url) as sam, Player(busy.url) as kim:
        code = await sam.create("bunny-1", deal="fresh")
        await kim.join(code)
        await sam.ask("room.start")

        async def begin(player):
            return await player.move(await player.race_game())

        async def slip_until_backed_up(player, game):
            while not backing_up.done() and game["seq"] < 4000:
                game = await player.move(game, {"do": "sum", "total": 999})
            return game

        before = await asyncio.gather(begin(sam), begin(kim))
        backing_up = asyncio.create_task(asyncio.to_thread(busy.manage, "backup", tmp_path / "b"))
        after = await asyncio.gather(*map(slip_until_backed_up, (sam, kim), before))
        assert (await backing_up).stderr == ""
        restored.manage("restore", tmp_path / "b")

        assert query(restored, GAMES_UNLIKE_THEIR_LOGS) == []
        assert query(restored, "SELECT * FROM rooms_lease") == []
        assert query(restored, "SELECT * FROM rooms_presence") == []
        assert query(restored, "SELECT * FROM rooms_seat WHERE away_since IS NULL") == []
        restored.start()
        for player, first, last in zip((sam, kim), before, after, strict=True):
            player.url, player.room = restored.url, None
            await player.connect()
            await player.join(code)
            game = await player.race_game()
            assert first["seq"] < game["seq"] <= last["seq"]
            await player.finish(game)
        await kim.until_phase("finished")
    assert busy.complaints == restored.complaints == []
