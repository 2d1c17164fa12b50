"""Copying all that one database holds into another, in bounded memory."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from django import db
from django.apps import apps
from django.core.management.color import no_style
from django.db import models, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models.functions import Cast

from core.setup_error import SetupError

CHUNK_ROWS = 2000


def copy_pages(source: BaseDatabaseWrapper, target: Path) -> None:
    """SQLite to SQLite, in one transaction on each side. The source's writers are not held up."""
    source.ensure_connection()
    with closing(sqlite3.connect(target)) as file, source.wrap_database_errors:
        source.connection.backup(file, progress=_give_up_if_locked)


def _give_up_if_locked(status: int, remaining: int, total: int) -> None:
    """SQLite has already waited its timeout, and Python would try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise sqlite3.OperationalError("database is locked")


def copy_rows(source: BaseDatabaseWrapper, target: BaseDatabaseWrapper) -> None:
    """Between any two databases migrated to this version, in one transaction on each side.

    Content types and permissions are replaced too, so that every row keeps its primary key.
    """
    copied = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = [model._meta.db_table for model in copied]
    with (
        transaction.atomic(source.alias),
        target.constraint_checks_disabled(),
        transaction.atomic(target.alias),
        target.cursor() as cursor,
    ):
        if source.vendor == "postgresql":
            with source.cursor() as reader:
                reader.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        # Restarting the sequences here is also what lets a rollback undo their new values.
        for statement in target.ops.sql_flush(no_style(), tables, reset_sequences=True):
            cursor.execute(statement)
        for model in copied:
            _copy_table(model, source, target)
        target.check_constraints()
        for statement in target.ops.sequence_reset_sql(no_style(), copied):
            cursor.execute(statement)


def _copy_table(
    model: type[models.Model], source: BaseDatabaseWrapper, target: BaseDatabaseWrapper
) -> None:
    """Write in plain SQL: saving a model would restamp any `auto_now` field."""
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    quote = target.ops.quote_name
    columns = ", ".join(quote(str(field.column)) for field in fields)
    table = f"{quote(model._meta.db_table)} ({columns})"
    insert = f"INSERT INTO {table} VALUES ({', '.join(['%s'] * len(fields))})"  # noqa: S608
    try:
        with target.cursor() as cursor, target.wrap_database_errors:
            for chunk in _chunks(model, fields, source, target):
                if target.vendor == "postgresql":
                    with cursor.copy(f"COPY {table} FROM STDIN") as copy:
                        for row in chunk:
                            copy.write_row(row)
                else:
                    cursor.executemany(insert, chunk)
    except db.DataError as error:  # SQLite enforces neither lengths nor ranges.
        reason = str(error).partition("\n")[0]
        raise SetupError(f"a row of {model._meta.db_table} does not fit: {reason}.") from None


def _chunks(
    model: type[models.Model],
    fields: Sequence["models.Field[Any, Any]"],
    source: BaseDatabaseWrapper,
    target: BaseDatabaseWrapper,
) -> Iterator[list[list[Any]]]:
    """Read a table's rows as `target` stores them. No cursor stays open between two chunks."""
    # JSON travels as text, or its null could not be told from SQL's.
    selected = [Cast(f.attname, models.TextField()) if _is_json(f) else f.attname for f in fields]
    converters = [None if _is_json(field) else field.get_db_prep_save for field in fields]
    rest = stored = (
        model._base_manager.using(source.alias).order_by("pk").values_list(*selected, "pk")
    )
    while rows := list(rest[:CHUNK_ROWS]):
        yield [
            [
                convert(value, target) if convert else value
                for convert, value in zip(converters, row[:-1], strict=True)
            ]
            for row in rows
        ]
        rest = stored.filter(pk__gt=rows[-1][-1])


def _is_json(field: "models.Field[Any, Any]") -> bool:
    return isinstance(field, models.JSONField)
