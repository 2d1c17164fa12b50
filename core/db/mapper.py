"""Reads and writes a model's rows with SQL that is built once. `core.db.sql` says why."""

# ruff: noqa: S608 - only the models' own names are put into the SQL
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date, datetime
from operator import attrgetter
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection, models
from django.db.models.base import ModelState
from msgspec import json

from core.db.sql import EACH_ROW, MICROSECOND, run_for_each, select

M = TypeVar("M", bound=models.Model)

#: What turns a column, as each database hands it over, into its field's value.
_READERS: dict[str, dict[str, Callable[[Any], object]]] = {
    "postgresql": {"JSONField": json.decode},
    "sqlite": {
        "BinaryField": bytes.fromhex,
        "BooleanField": bool,
        "DateField": date.fromisoformat,
        "DateTimeField": lambda text: datetime.fromisoformat(f"{text}Z"),
        "DurationField": lambda microseconds: microseconds * MICROSECOND,
        "JSONField": json.decode,
    },
}


class Mapper(Generic[M]):
    """Some fields of a model, by default all, and the models that its foreign keys lead to.

    It does the work of `only`, `select_related` and `save`. It cannot save bytes, and sends no
    signals.
    """

    def __init__(self, model: type[M], only: Sequence[str] = (), **related: "Mapper[Any]") -> None:
        fields = model._meta.concrete_fields
        kinds = {
            field.attname: field.get_internal_type()
            for field in fields
            if not only or field.name in only or field.primary_key
        }
        self.name = model._meta.db_table
        self._model, self._related, self._kinds = model, related, kinds
        self._readers = {
            vendor: [(name, readers[kind]) for name, kind in kinds.items() if kind in readers]
            for vendor, readers in _READERS.items()
        }

        tables = [self, *related.values()]
        columns = {f'{t.name}."{name}"': kind for t in tables for name, kind in t._kinds.items()}
        joins = (f"JOIN {t.name} ON {t.name}.id = {self.name}.{k}_id" for k, t in related.items())
        self._source = f"FROM {self.name} {' '.join(joins)}"
        as_text = (f"hex({c})" if kind == "BinaryField" else c for c, kind in columns.items())
        self._columns = {"postgresql": ", ".join(columns), "sqlite": ", ".join(as_text)}

        self._written = {
            name: kind for name, kind in kinds.items() if name != "id" and kind != "BinaryField"
        }
        names = [f'"{name}"' for name in self._written]
        changes, marks = ", ".join(f"{name} = %s" for name in names), ", ".join(["%s"] * len(names))
        self._update = f"UPDATE {self.name} SET {changes} {EACH_ROW} WHERE {self.name}.id = %s"
        self._insert = f"INSERT INTO {self.name} ({', '.join(names)}) SELECT {marks} {EACH_ROW}"

    def where(self, condition: str, *values: object, lock: bool = False) -> list[M]:
        """Return the rows in the order of their ids."""
        vendor, source = connection.vendor, f"{self._source} WHERE {condition}"
        if lock and vendor == "postgresql":  # SQLite's transactions lock the whole database.
            source += f" ORDER BY {self.name}.id FOR NO KEY UPDATE OF {self.name}"
        rows = select(self._columns[vendor], source, *values)
        return sorted((self._read(iter(row), vendor) for row in rows), key=attrgetter("id"))

    def matching(self, *, lock: bool = False, **equal: object) -> list[M]:
        condition = " AND ".join(f'{self.name}."{column}" = %s' for column in equal)
        return self.where(condition, *equal.values(), lock=lock)

    def first(self, *, lock: bool = False, **equal: object) -> M | None:
        return next(iter(self.matching(lock=lock, **equal)), None)

    def insert(self, rows: Iterable[M]) -> None:
        """Insert the rows. Their new ids are not set on the instances."""
        run_for_each(self._insert, map(self._values, rows))

    def update(self, rows: Iterable[M]) -> None:
        run_for_each(self._update, ([*self._values(row), row.pk] for row in rows))

    def _read(self, row: Iterator[Any], vendor: str) -> M:
        """Make an instance from the next values of a row, as `Model.from_db` would."""
        values = dict(zip(self._kinds, row, strict=False))
        for name, read in self._readers[vendor]:
            if values[name] is not None:
                values[name] = read(values[name])
        instance = self._model.__new__(self._model)
        instance.__dict__, instance._state = values, (state := ModelState())
        state.adding, state.db = False, DEFAULT_DB_ALIAS
        state.fields_cache = {key: table._read(row, vendor) for key, table in self._related.items()}
        return instance

    def _values(self, instance: M) -> list[object]:
        values = ((getattr(instance, name), kind) for name, kind in self._written.items())
        return [
            json.encode(value).decode() if kind == "JSONField" and value is not None else value
            for value, kind in values
        ]
