"""Statements in plain SQL, for a move, the sweep, a room's snapshot and a join.

The ORM takes ten times as long to build such a query as the database takes to answer it.
import-linter lists the modules that may use this one. The rest use the ORM.

Statements are written for PostgreSQL, with a list going to `= ANY(%s)`. For SQLite, many rows
travel as one JSON value. Python's sqlite3 hands the interpreter to another thread at every row and
column, and under load waits long to get it back.
"""

from collections.abc import Iterable, Sequence
from datetime import UTC, datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from msgspec import json

MICROSECOND = timedelta(microseconds=1)
#: Stands where a statement for `run_for_each` would have its FROM.
EACH_ROW = "/* each row */"


def is_sqlite() -> bool:
    return connections[DEFAULT_DB_ALIAS].vendor == "sqlite"


def run(sql: str, *values: object) -> list[tuple[Any, ...]]:
    """Run one statement, and return its few rows, if any."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "sqlite":
        sql = sql.replace("= ANY(%s)", "IN (SELECT value FROM json_each(%s))")
        values = tuple(_for_sqlite(values))
    with connection.cursor() as cursor:
        cursor.execute(sql, values)  # type: ignore[arg-type]
        return cursor.fetchall() if cursor.description else []


def select(columns: str, source: str, *values: object) -> list[Any]:
    """Return any number of rows. From SQLite, they are in no order, and hold text and numbers."""
    if not is_sqlite():
        return run(f"SELECT {columns} {source}", *values)
    [(packed,)] = run(f"SELECT json_group_array(json_array({columns})) {source}", *values)
    return json.decode(packed, type=list[list[Any]])


def run_for_each(sql: str, rows: Iterable[Sequence[object]]) -> None:
    """Run an INSERT … SELECT or an UPDATE that has `EACH_ROW` in it. No two rows may overlap."""
    if is_sqlite():
        run(_over_json(sql), [_for_sqlite(row) for row in rows])
    else:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.executemany(sql, list(rows))  # type: ignore[arg-type]


@cache
def _over_json(sql: str) -> str:
    cells = (f"json_extract(given.value, '$[{index}]')" for index in range(sql.count("%s")))
    return (sql % tuple(cells)).replace(EACH_ROW, "FROM json_each(%s) AS given")


def _for_sqlite(values: Sequence[object]) -> list[object]:
    """Django keeps an instant in SQLite as text in UTC, and a duration as microseconds."""
    stored = list(values)
    for index, value in enumerate(stored):
        if type(value) is datetime:
            stored[index] = _as_text(value)
        elif type(value) is timedelta:
            stored[index] = value // MICROSECOND
        elif type(value) is list:
            stored[index] = json.encode(value).decode()
    return stored


@lru_cache(maxsize=8)
def _as_text(instant: datetime) -> str:
    """Cached, since most instants in a batch are the same "now"."""
    return str(instant.astimezone(UTC)).removesuffix("+00:00")
