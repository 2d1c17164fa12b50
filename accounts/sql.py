"""A model's rows in plain SQL, for the queries that every move, join and push makes.

The ORM takes ten times as long to build such a query as the database takes to answer it. Anything
less frequent uses the ORM.
"""

# ruff: noqa: S608 - only the models' own names are put into the SQL
from collections.abc import Collection, Iterable, Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, Generic, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models.base import ModelState

M = TypeVar("M", bound=models.Model)

_MICROSECOND = timedelta(microseconds=1)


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
                stored[index] = value // _MICROSECOND
    return stored


class Table(Generic[M]):
    """Some fields of a model, by default all, and the models that its foreign keys lead to.

    It is `only` and `select_related`, worked out once. It sends no signals.
    """

    def __init__(self, model: type[M], only: Sequence[str] = (), **related: "Table[Any]") -> None:
        fields = [
            f for f in model._meta.concrete_fields if not only or f.name in only or f.primary_key
        ]

        def attributes(kind: type) -> list[str]:
            return [field.attname for field in fields if isinstance(field, kind)]

        self.name = model._meta.db_table
        self._model, self._related = model, related
        self._attributes = attributes(models.Field)
        self._instants = attributes(models.DateTimeField)
        self._durations = attributes(models.DurationField)
        self._documents = attributes(models.JSONField)
        self._columns = ", ".join(f'{self.name}."{name}"' for name in self._attributes)

        selected = ", ".join(table._columns for table in [self, *related.values()])
        joins = (f"JOIN {t.name} ON {t.name}.id = {self.name}.{k}_id" for k, t in related.items())
        self._select = f"SELECT {selected} FROM {self.name} {' '.join(joins)}"
        self._written = [name for name in self._attributes if name != "id"]
        assigned = ", ".join(f'"{name}" = %s' for name in self._written)
        self._update = f"UPDATE {self.name} SET {assigned} WHERE id = %s"
        named = ", ".join(f'"{name}"' for name in self._written)
        self._insert = f"INSERT INTO {self.name} ({named}) VALUES {marks(self._written)}"

    def where(self, condition: str, *values: object, lock: bool = False) -> list[M]:
        """Return the rows in the order of their ids, which is also the order of locking them."""
        sql = f"{self._select} WHERE {condition} ORDER BY {self.name}.id"
        if lock and connections[DEFAULT_DB_ALIAS].features.has_select_for_update:
            sql += f" FOR NO KEY UPDATE OF {self.name}"
        return [self._read(iter(row)) for row in run(sql, *values)]

    def matching(self, *, lock: bool = False, **equal: object) -> list[M]:
        condition = " AND ".join(f'{self.name}."{column}" = %s' for column in equal)
        return self.where(condition, *equal.values(), lock=lock)

    def first(self, *, lock: bool = False, **equal: object) -> M | None:
        return next(iter(self.matching(lock=lock, **equal)), None)

    def insert(self, rows: Iterable[M]) -> None:
        """The database gives them their ids, which the instances are not told."""
        run_for_each(self._insert, map(self._values, rows))

    def update(self, rows: Iterable[M]) -> None:
        run_for_each(self._update, ([*self._values(row), row.pk] for row in rows))

    def _read(self, row: Iterator[Any]) -> M:
        values = dict(zip(self._attributes, row, strict=False))
        for name in self._instants:
            if (instant := values[name]) is not None and instant.tzinfo is None:
                values[name] = instant.replace(tzinfo=UTC)
        for name in self._durations:
            if isinstance(values[name], int):
                values[name] *= _MICROSECOND
        for name in self._documents:
            if values[name] is not None:
                values[name] = msgspec.json.decode(values[name])

        instance = self._model.__new__(self._model)
        instance.__dict__, instance._state = values, (state := ModelState())
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {key: table._read(row) for key, table in self._related.items()}
        return instance

    def _values(self, instance: M) -> list[object]:
        values = {name: getattr(instance, name) for name in self._written}
        for name in self._documents:
            if values[name] is not None:
                values[name] = msgspec.json.encode(values[name]).decode()
        return list(values.values())
