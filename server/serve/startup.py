"""Getting the database ready. Every step is safe to repeat."""

import logging
import sqlite3

from django.conf import settings
from django.db import connection

from core import clock
from core.setup_error import SetupError
from games.installation import get_installation, key_fingerprint
from rooms.models import Lease
from server.backups.in_use import is_empty, mark_folder_in_use
from server.backups.upgrades import copy_before_upgrade
from server.database_setup import (
    database_place,
    encoding_problem,
    exclusive_database_setup,
    migrate,
    read_schema,
)
from server.serve.settings_in_use import note_settings_read

logger = logging.getLogger(__name__)

#: The first version with UPDATE … FROM. Django itself accepts older ones.
OLDEST_SQLITE = (3, 33)


def prepare_database(*, is_serving: bool = True) -> None:
    if connection.vendor == "sqlite" and sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and 3.33 or newer is needed. "
            "Install a newer Python, or set DATABASE_URL."
        )
    if is_serving:
        note_settings_read()
    with exclusive_database_setup():
        mark_folder_in_use()
        if read_schema().is_ahead:
            raise SetupError(
                f"the database in {database_place()} has been used by a newer version of Dicehop, "
                "or by another program. Run that version, or restore a backup made with this one."
            )
        if problem := encoding_problem():
            if is_empty():
                raise SetupError(problem)
            logger.warning("Back up, and restore into a new database: %s", problem)
        copy_before_upgrade()
        migrate()
        compare_installation(is_serving=is_serving)


def require_current_database() -> None:
    """Refuse a database that this version has not migrated. Only `serve` may upgrade one."""
    with exclusive_database_setup():
        schema = read_schema()
    if not schema.applied:
        raise SetupError(
            f"there is no installation in {database_place()}. "
            "Are DICEHOP_DATA_DIR and DATABASE_URL set as they are for the server?"
        )
    if schema.is_ahead:
        raise SetupError("a newer version of Dicehop has used this database. Run that version.")
    if schema.is_behind:
        raise SetupError("the database is from an older version. Start `dicehop serve` once first.")


def compare_installation(*, is_serving: bool) -> None:
    """Say so if this process is set up differently from the last one on this database."""
    installation = get_installation()
    if not clock.is_own_zone(installation.time_zone):
        logger.warning(
            "This database's days have turned in %s, but here DICEHOP_TIME_ZONE is %s. "
            "Every machine of a server needs the same one.",
            installation.time_zone,
            settings.TIME_ZONE,
        )
    if installation.key_fingerprint != key_fingerprint():
        logger.warning(
            "This database was used with another secret key, whose players are logged out here. "
            "Every machine of a server needs the same DICEHOP_SECRET_KEY."
        )
    # With no other process running, a server's new settings are taken to be deliberate.
    if is_serving and not Lease.objects.alive().exists():
        installation.time_zone, installation.key_fingerprint = settings.TIME_ZONE, key_fingerprint()
        installation.save()
