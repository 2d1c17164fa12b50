"""A SQLite file that Django can use beside the installation's own database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.sqlite3.base import DatabaseWrapper

ALIAS = "side"


@contextmanager
def side_database(path: Path) -> Iterator[BaseDatabaseWrapper]:
    # A draft is thrown away after a crash, so it need not survive one.
    own = {"NAME": path, "OPTIONS": {"init_command": "PRAGMA synchronous=OFF"}}
    engine = {"ENGINE": "django.db.backends.sqlite3"}
    side = DatabaseWrapper(connections[DEFAULT_DB_ALIAS].settings_dict | engine | own, ALIAS)
    connections[ALIAS] = side
    try:
        yield side
    finally:
        side.close()
        del connections[ALIAS]


@contextmanager
def as_default(side: BaseDatabaseWrapper) -> Iterator[None]:
    """Send every query to `side`, even from migrations and receivers that name no database."""
    own = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = side
    ContentType.objects.clear_cache()
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS] = own
        ContentType.objects.clear_cache()
