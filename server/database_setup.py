"""The database as commands need it: its schema's version, migrating, and the setup lock."""

import signal
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from threading import current_thread, main_thread
from typing import TYPE_CHECKING

from django import db
from django.conf import settings
from django.core.management import call_command
from django.db import connection, models
from django.db.migrations.exceptions import MigrationSchemaMissing
from django.db.migrations.executor import MigrationExecutor

from core.data_folder import setup_lock
from core.db.outages import sqlstate
from core.files import sqlite_code
from core.setup_error import SetupError
from server.backups.folder import restoring_advice

if TYPE_CHECKING:
    import psycopg

#: Any number will do, so long as every version of Dicehop uses the same one.
ADVISORY_LOCK = int.from_bytes(b"dicehop")
LOCK_RETRY_SECONDS = 0.1
_INSUFFICIENT_PRIVILEGE = "42501"
#: The lock lasts as long as its transaction, which waits idle while other connections work.
_LIFT_TIME_LIMITS = """
    SELECT set_config(name, '0', true) FROM pg_settings
    WHERE name IN ('idle_in_transaction_session_timeout', 'transaction_timeout')
"""


@dataclass(frozen=True)
class Schema:
    applied: int
    #: This version has migrations that the database has not had.
    is_behind: bool
    #: The database has had migrations that this version does not know.
    is_ahead: bool


def read_schema() -> Schema:
    if _is_missing():
        return Schema(applied=0, is_behind=True, is_ahead=False)
    executor = MigrationExecutor(connection)
    loader = executor.loader
    squashed = {key for migration in loader.disk_migrations.values() for key in migration.replaces}
    return Schema(
        applied=len(loader.applied_migrations),
        is_behind=bool(executor.migration_plan(loader.graph.leaf_nodes())),
        is_ahead=bool(loader.applied_migrations.keys() - loader.disk_migrations.keys() - squashed),
    )


def has_table(model: type[models.Model]) -> bool:
    return not _is_missing() and model._meta.db_table in connection.introspection.table_names()


def _is_missing() -> bool:
    """Connecting to SQLite would make the file."""
    return connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists()


@contextmanager
def exclusive_database_setup() -> Iterator[None]:
    """Take the database's setup lock, and turn its failures into one line."""
    try:
        with database_setup_lock():
            yield
    except (db.DatabaseError, sqlite3.DatabaseError) as error:
        reason = reason_of(error)
        raise SetupError(f"the database in {database_place()} can't be used: {reason}") from None
    finally:
        db.connections.close_all()


def reason_of(error: BaseException) -> str:
    if isinstance(error, MigrationSchemaMissing):
        error = error.__context__ or error
    reason = str(error).strip().partition("\n")[0]
    if sqlstate(error) == _INSUFFICIENT_PRIVILEGE:
        return f"{reason}. Its user must own it: ALTER DATABASE name OWNER TO user"
    if sqlite_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return f"{reason}. {restoring_advice()}"
    if reason.startswith("invalid connection option"):
        return f"{reason}. Remove it from what follows the ? there."
    return reason


def database_place() -> str:
    """Say where the database is, without its address, which may hold a password."""
    return "DATABASE_URL" if db.connection.vendor == "postgresql" else str(settings.DATA_DIR)


def encoding_problem() -> str | None:
    """Say what is wrong with a database that cannot hold every name, if this is one."""
    if connection.vendor != "postgresql":
        return None
    connection.ensure_connection()
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding == "UTF8":
        return None
    return (
        f"the database in DATABASE_URL is in {encoding}, which can't hold every name. "
        "Make one with: CREATE DATABASE name ENCODING 'UTF8' TEMPLATE template0"
    )


def migrate() -> None:
    with _signals_deferred():
        call_command("migrate", interactive=False, verbosity=0)


@contextmanager
def _signals_deferred() -> Iterator[None]:
    """Django commits a migration, then records it. Stopped between the two, it cannot go on."""
    caught: list[int] = []
    numbers = (signal.SIGINT, signal.SIGTERM) if current_thread() is main_thread() else ()
    handlers = {n: signal.signal(n, lambda number, _: caught.append(number)) for n in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        if caught:
            signal.raise_signal(caught[0])


@contextmanager
def database_setup_lock() -> Iterator[None]:
    """Keep out other processes that migrate, back up or restore. It is freed if this one dies."""
    if connection.vendor != "postgresql":
        with setup_lock(settings.DATA_DIR):
            yield
        return
    with direct_connection() as direct:
        while not _try_to_lock(direct):
            direct.rollback()  # A waiter must not keep one of PgBouncer's few connections.
            time.sleep(LOCK_RETRY_SECONDS)
        yield


@contextmanager
def direct_connection() -> Iterator["psycopg.Connection"]:
    """Not from the pool, which would say that it timed out and hide PostgreSQL's own reason."""
    with connection.wrap_database_errors:
        direct = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
        with closing(direct):
            yield direct


def _try_to_lock(direct: "psycopg.Connection") -> bool:
    direct.execute(_LIFT_TIME_LIMITS)
    answer = direct.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
    return answer.fetchone() == (True,)
