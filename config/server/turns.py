"""Processes that start together take turns at setting up. A turn ends if its process dies."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from django import db
from django.conf import settings

from core.data_folder import setup_lock

#: Any number will do, so long as every version of Dicehop uses the same one.
ADVISORY_LOCK = int.from_bytes(b"dicehop")


@contextmanager
def database_setup_lock() -> Iterator[None]:
    connection = db.connection
    if connection.vendor != "postgresql":
        with setup_lock(settings.DATA_DIR):
            yield
        return
    # Not from the pool, which would say that it timed out and hide the database's own reason.
    with connection.wrap_database_errors:
        direct = connection.Database.connect(**connection.get_connection_params())  # type: ignore[attr-defined]
        with closing(direct):
            direct.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            yield
