"""Every release's data opens whole: as a database in place, and as a backup."""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import httpx
import pytest

from tests.faults.audit import DUMP
from tests.releases.recording import DAY, FOLDER, KEY, PASSWORD
from tests.support.processes.scripted import Player
from tests.support.processes.servers import HTTP, Dicehop

RELEASES = sorted(path.stem for path in FOLDER.glob("*.sql"))
#: Those that hold what people did, and not what a server works out or clears away.
KEPT = [
    "accounts_player", "games_deal", "games_game", "games_move", "moderation_report", "rooms_room",
    "rooms_seat", "rooms_race", "rooms_entry", "rooms_botentry",
]  # fmt: skip
COUNTS = f"""
from django.db import connection
with connection.cursor() as cursor:
    for table in {KEPT}:
        cursor.execute(f"SELECT COUNT(*) FROM {{table}}")
        print(cursor.fetchone()[0])
"""


def holds(now, then):
    """Later releases may add fields, and must keep the ones there were."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


@pytest.mark.parametrize(
    "way", [pytest.param("in place", marks=pytest.mark.quick), "restored into PostgreSQL"]
)
@pytest.mark.parametrize("release", RELEASES)
async def test_a_releases_data_is_migrated_and_found_whole(request, tmp_path, release, way):
    shown = json.loads((FOLDER / f"{release}.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "dicehop.sqlite3")) as stored:
        stored.executescript((FOLDER / f"{release}.sql").read_text(encoding="utf-8"))
        counts = [str(stored.execute(f"SELECT COUNT(*) FROM {t}").fetchone()[0]) for t in KEPT]
        if way == "in place":
            stored.executescript("DROP TABLE dicehop_backup; PRAGMA application_id = 0")

    if way == "in place":
        variables = {"DICEHOP_DATA_DIR": tmp_path, "DICEHOP_SECRET_KEY": KEY}
    else:
        variables = {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    with closing(Dicehop.at(DAY + timedelta(hours=1), **variables)) as server:
        if way != "in place":
            server.manage("restore", tmp_path / "dicehop.sqlite3")
        server.start()
        assert server.python(COUNTS).split() == counts
        assert json.loads(server.python(DUMP))["drifted"] == 0

        for then in shown["players"]:
            player = Player(server.url)
            player.cookie = then["cookie"]
            await player.connect()
            room = await player.join(shown["room"]["code"])
            results = [{**row, "online": True, "presence": "online"} for row in room["rows"]]
            assert holds(results, shown["room"]["rows"])
            for game in then["games"]:
                now = (await player.ask("game.get", game=game["id"]))["game"]
                assert holds(now | {"share": None}, game)
                assert (await player.finish(now))["status"] != "playing"
            await player.disconnect()

        async with httpx.AsyncClient(base_url=server.url, **HTTP) as ada:
            form = {"csrfmiddlewaretoken": (await ada.get("/")).cookies["csrftoken"]}
            await ada.post("/account/login", data=form | {"username": "ada", "password": PASSWORD})
            assert (await ada.get("/api/player")).json()["player"]["name"] == "Ada"
