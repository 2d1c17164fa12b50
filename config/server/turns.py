"""Processes that start together take turns at setting up. A turn ends if its process dies."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django import db
from django.conf import settings

from config.data_folder import TURN_LOCK_NAME
from config.environment import SetupError

#: Any number will do, so long as every version of Dicehop uses the same one.
ADVISORY_LOCK = int.from_bytes(b"dicehop")
PATIENCE_SECONDS = 600


@contextmanager
def folder_turn() -> Iterator[None]:
    """Lock the data folder. An empty SQLite file is a lock that works on every platform."""
    path = settings.DATA_DIR / TURN_LOCK_NAME
    try:
        lock = sqlite3.connect(path, timeout=PATIENCE_SECONDS)
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        raise SetupError(f"{path}, in DICEHOP_DATA_DIR, can't be locked: {error}.") from None
    with closing(lock):
        yield


@contextmanager
def database_turn() -> Iterator[None]:
    connection = db.connection
    if connection.vendor != "postgresql":
        with folder_turn():
            yield
        return
    # Not from the pool, which would say that it timed out and hide the database's own reason.
    with connection.wrap_database_errors:
        direct = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
        with closing(direct):
            direct.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            yield
