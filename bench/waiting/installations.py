"""Installations to measure on. The release makes them, so that both versions can open them.

Each is played for real once, over the socket. Years of play are then copies of those rows.
"""

# ruff: noqa: S608 - only this module's own values are put into the SQL
import asyncio
import random
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from bench.load import CRUNCHES
from bench.waiting.sites import PATIENCE_SECONDS, RELEASE, server_of
from tests.support.processes.scripted import Player

PASSWORD = "three blind mice"  # noqa: S105 - of throwaway accounts
RELEASE_MODES = [
    "cruncher-easy",
    "cruncher-hard",
    "cruncher-combo",
    "bunny-1",
    "bunny-2",
    "bunny-3",
]
MAX_RACERS = 200
BAD_PASS_SHARE = 0.05

_ACCOUNTS = f"""
hashed = Player.objects.create_superuser("admin", {PASSWORD!r}).password
Player.objects.filter(name="Regular").update(username="regular", password=hashed)
for number in range(%d):
    Player.objects.create(name="Parent", username=f"parent{{number}}", password=hashed)
Game.objects.update(held=False)
Flag.objects.all().delete()
"""
_ADD_UP = """
from stats.rebuilding import rebuild_player
rebuild_player(Player.objects.get(username="regular").pk)
"""


class Member(NamedTuple):
    id: str
    cookie: str


class Class(NamedTuple):
    code: str
    teacher: Member
    pupils: list[Member]


@dataclass(frozen=True)
class School:
    folder: Path
    #: The code of the regular's room.
    family: str
    #: Each has had one race, and so has the assembly, which is one class of all their pupils.
    classes: list[Class]
    assembly: Class


class Installations:
    def __init__(self, folder: Path, *, classes: int, class_size: int, parents: int) -> None:
        self._folder, self.classes, self.class_size = folder, classes, class_size
        self.parents = parents

    @cached_property
    def school(self) -> School:
        """It also has an administrator, parents, and a regular who has won today's dailies."""
        folder = self._folder / "school"
        with server_of(RELEASE, DICEHOP_DATA_DIR=folder) as server:
            family, (*classes, assembly) = asyncio.run(self._teach(server.url))
            server.python(_ACCOUNTS % self.parents)
        return School(folder, family, classes, assembly)

    def with_games(self, games: int) -> Path:
        """The regular has won every daily up to yesterday's, and has yet to play today's."""
        folder, days = self._folder / f"{games}-games", games // len(RELEASE_MODES)
        if not folder.exists():
            with self._copy_of_school(folder, days) as database:
                own = "player_id = (SELECT id FROM accounts_player WHERE username = 'regular')"
                _copy_games(database, own)
                database.execute(f"DELETE FROM games_move WHERE game_id IN ({_ORIGINALS})")
                database.execute(f"DELETE FROM games_game WHERE id IN ({_ORIGINALS})")
                long_ago, room = f"datetime('now', '-{days} day')", f"code = '{self.school.family}'"
                database.execute(f"UPDATE games_installation SET first_day = date({long_ago})")
                database.execute(f"UPDATE rooms_room SET made_at = {long_ago} WHERE {room}")
                database.execute(f"UPDATE rooms_seat SET taken_at = {long_ago} WHERE {own}")
            with closing(server_of(RELEASE, DICEHOP_DATA_DIR=folder)) as server:
                server.manage("shell", "-c", _ADD_UP, timeout=PATIENCE_SECONDS)
        return folder

    def with_races(self, races: int) -> Path:
        """The first class has had so many races."""
        folder, code = self._folder / f"{races}-races", self.school.classes[0].code
        if not folder.exists():
            with self._copy_of_school(folder, races - 1) as database:
                room = f"(SELECT id FROM rooms_room WHERE code = '{code}')"
                race = f"(SELECT id FROM rooms_race WHERE room_id = {room} AND number = 1)"
                _copy_games(
                    database, f"deal_id = (SELECT deal_id FROM rooms_race WHERE id = {race})"
                )
                _copy(
                    database,
                    "rooms_race",
                    f"id = {race}",
                    id=_new("id"),
                    deal_id=_new("deal_id"),
                    number="n + 1",
                )
                _copy(
                    database,
                    "rooms_entry",
                    f"race_id = {race}",
                    id="NULL",
                    race_id=_new("race_id"),
                    game_id=_new_game("game_id"),
                )
                database.execute(f"UPDATE rooms_room SET race_number = {races} WHERE id = {room}")
        return folder

    @contextmanager
    def _copy_of_school(self, folder: Path, copies: int) -> Iterator[sqlite3.Connection]:
        shutil.copytree(self.school.folder, folder, symlinks=True)
        with closing(sqlite3.connect(folder / "dicehop.sqlite3")) as database, database:
            database.execute("CREATE TEMPORARY TABLE copies (n)")
            database.executemany("INSERT INTO copies VALUES (?)", zip(range(1, copies + 1)))
            yield database

    async def _teach(self, url: str) -> tuple[str, list[Class]]:
        async with AsyncExitStack() as stack:

            async def arrive(count: int) -> list[Player]:
                return [await stack.enter_async_context(Player(url)) for _ in range(count)]

            regular = await stack.enter_async_context(Player(url, "Regular"))
            family = await regular.create("bunny-1")
            for mode in RELEASE_MODES:
                await regular.finish(await regular.start(mode, "daily", timed=True))
            groups = [await arrive(self.class_size) for _ in range(self.classes)]
            groups.append([pupil for group in groups for pupil in group])
            teachers = await arrive(len(groups))
            return family, [await _race(*lesson) for lesson in zip(teachers, groups, strict=True)]


async def _race(teacher: Player, pupils: list[Player]) -> Class:
    code = await teacher.create("cruncher-hard", **{"class": True})
    for number, pupil in enumerate(pupils):
        await pupil.join(code, watch=number >= MAX_RACERS)
    await teacher.ask("room.start")
    await asyncio.gather(*map(_play_like_a_pupil, pupils[:MAX_RACERS]))
    await teacher.until_phase("finished")
    for pupil in pupils:
        pupil.pushes.clear()
    host, *members = (Member(str(each.id), str(each.cookie)) for each in (teacher, *pupils))
    return Class(code, host, members)


async def _play_like_a_pupil(pupil: Player) -> None:
    game = await pupil.race_game()
    while game["status"] == "playing":
        game = await pupil.move(game, _choose(game["state"]))


def _choose(board: dict[str, Any]) -> dict[str, Any]:
    if not board["dice"]:
        return {"do": "roll"}
    moves = CRUNCHES["".join(map(str, sorted(board["dice"])))]
    legal = [numbers for numbers in moves if set(numbers) <= set(board["open"])]
    if not legal or random.random() < BAD_PASS_SHARE:  # noqa: S311
        return {"do": "pass"}
    return {"do": "crunch", "numbers": random.choice(legal[-2:])}  # noqa: S311


_ORIGINALS = "SELECT id FROM originals"


def _copy_games(database: sqlite3.Connection, which: str) -> None:
    """Copy games with their deals and moves, the nth copy n days earlier."""
    database.execute(
        f"CREATE TEMPORARY TABLE originals AS SELECT id, deal_id FROM games_game WHERE {which}"
    )
    instants = ("go_at", "began_at", "moved_at", "advanced_at", "ended_at")
    _copy(
        database,
        "games_deal",
        "id IN (SELECT deal_id FROM originals)",
        id=_new("id"),
        date=_earlier("date"),
        revealed_at=_earlier("revealed_at"),
    )
    _copy(
        database,
        "games_game",
        f"id IN ({_ORIGINALS})",
        id=_new_game("id"),
        deal_id=_new("deal_id"),
        **{name: _earlier(name) for name in instants},
    )
    _copy(
        database,
        "games_move",
        f"game_id IN ({_ORIGINALS})",
        id="NULL",
        game_id=_new_game("game_id"),
        at=_earlier("at"),
    )


def _copy(database: sqlite3.Connection, table: str, which: str, **changed: str) -> None:
    names = [name for _, name, *_ in database.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(changed.get(name, f'"{name}"') for name in names)
    originals = f"(SELECT * FROM {table} WHERE {which})"
    database.execute(f"INSERT INTO {table} SELECT {values} FROM copies CROSS JOIN {originals}")


def _new(column: str) -> str:
    return f"{column} + 1000 * n"


def _new_game(column: str) -> str:
    return f"substr({column}, 1, 8) || printf('%04d', n)"


def _earlier(column: str) -> str:
    return f"date(substr({column}, 1, 10), -n || ' day') || substr({column}, 11)"
