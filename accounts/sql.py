"""Statements in plain SQL, for the queries that every move, join and push makes.

The ORM takes ten times as long to build such a query as the database takes to answer it. Anything
less frequent uses the ORM.
"""

from collections.abc import Collection, Iterable, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections

MICROSECOND = timedelta(microseconds=1)


def marks(values: Collection[object]) -> str:
    """Write the placeholders of an `IN`."""
    return f"({', '.join(['%s'] * len(values)) or 'NULL'})"


def run(sql: str, *values: object) -> list[tuple[Any, ...]]:
    """Run one statement, and return its rows."""
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.execute(sql, _as_stored(values, connection.vendor))
        return cursor.fetchall() if cursor.description else []


def run_for_each(sql: str, rows: Iterable[Sequence[object]]) -> None:
    connection = connections[DEFAULT_DB_ALIAS]
    with connection.cursor() as cursor:
        cursor.executemany(sql, [_as_stored(row, connection.vendor) for row in rows])


def _as_stored(values: Sequence[object], vendor: str) -> list[Any]:
    """Django keeps an instant in SQLite as text in UTC, and a duration as microseconds."""
    stored = list(values)
    if vendor == "sqlite":
        for index, value in enumerate(stored):
            if type(value) is datetime:
                stored[index] = str(value.astimezone(UTC)).removesuffix("+00:00")
            elif type(value) is timedelta:
                stored[index] = value // MICROSECOND
    return stored
