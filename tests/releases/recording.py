"""Records a small installation of this release. A recording is never changed afterwards.

    python -m tests.releases.recording

VERSION.sql is a backup as SQL text, and VERSION.json is what its players were shown.
"""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from games.registry import MODES
from tests.support.processes.scripted import Player
from tests.support.processes.servers import Dicehop

FOLDER = Path(__file__).parent
#: Sessions and rooms run out, so a recording is made, and opened, on this day.
DAY = datetime(2027, 6, 1, 12, tzinfo=UTC)
KEY = "the key of a recorded installation, which guards nothing at all"
PASSWORD = "three blind mice"
SIGN_UP = f"""
from accounts.actions import sign_up
from moderation import actions
sam, zoe = Player.objects.get(name="Sam"), Player.objects.get(name="Zoë 李")
for game in sam.games.filter(held=True):
    actions.restore_game(game)
actions.make_report(sam, zoe, None)
sign_up(Player.objects.create_guest("Ada"), "ada", {PASSWORD!r})
"""


async def play(url):
    async with Player(url, "Sam") as sam, Player(url, "Zoë 李") as zoe:
        games = {sam: [], zoe: []}
        for mode in MODES:
            games[sam].append(await sam.finish(await sam.start(mode, "daily", timed=True)))
            game = await zoe.move(await zoe.start(mode, "daily"))
            mistake = {"do": "pass"} if "dice" in game["state"] else {"do": "sum", "total": 999}
            games[zoe].append(await zoe.move(await zoe.move(game, mistake)))
        hinted = await zoe.start("bunny-1")
        await zoe.ask("game.hint", game=hinted["id"])
        games[zoe].append(await zoe.move(hinted, {"do": "quit"}))

        await zoe.join(await sam.create("cruncher-combo", deal="fresh"))
        await sam.ask("room.choose", bots=[1])
        await sam.ask("room.start")
        for player, game in zip(games, await asyncio.gather(sam.race(), zoe.race()), strict=True):
            games[player].append(game)
        await sam.until_phase("finished")
        return sam.room, games


def main():
    name = FOLDER / version("dicehop")
    with Dicehop.at(DAY, DICEHOP_SECRET_KEY=KEY) as server:
        room, games = asyncio.run(play(server.url))
        server.python(SIGN_UP)
        server.manage("backup", server.folder / "backup")
        with closing(sqlite3.connect(server.folder / "backup")) as backup:
            marks = ("application_id", "user_version")
            lines = [f"PRAGMA {m} = {backup.execute(f'PRAGMA {m}').fetchone()[0]};" for m in marks]
            lines += backup.iterdump()

    players = [
        {"id": player.id, "cookie": player.cookie, "games": [g | {"share": None} for g in own]}
        for player, own in games.items()
    ]
    with Path(f"{name}.sql").open("x", encoding="utf-8") as file:
        file.write("\n".join(lines) + "\n")
    with Path(f"{name}.json").open("x", encoding="utf-8") as file:
        json.dump({"room": room, "players": players}, file)
        file.write("\n")


if __name__ == "__main__":
    main()
