"""The database, Redis, and Dicehop's own server."""

import sqlite3
from contextlib import suppress

from django import db
from django.conf import settings
from django.db import connection

from core import clock
from core.files import sqlite_code
from core.setup_error import SetupError
from games.installation import key_fingerprint
from games.models import Installation
from server.backups.folder import restoring_advice
from server.backups.in_use import is_folder_in_use
from server.database_setup import (
    database_place,
    direct_connection,
    encoding_problem,
    read_schema,
    reason_of,
)
from server.doctor.findings import Finding, Topic, sentence
from server.health import redis_problem
from server.serve.settings_in_use import have_settings_changed

DATABASE, REDIS, SERVER = Topic("Database"), Topic("Redis"), Topic("Server")

#: By SQLite's result code. A damaged file's reason has its own.
_ADVICE = {
    sqlite3.SQLITE_BUSY: "Close any other program that has the database open.",
    sqlite3.SQLITE_CORRUPT: "",
    sqlite3.SQLITE_FULL: "Free some room on its disk.",
    sqlite3.SQLITE_NOTADB: "",
}


def check_database(*, in_depth: bool) -> Finding:
    """In depth, it also tries a write, and reads the whole of a SQLite file for damage."""
    name = f"{connection.display_name} in {database_place()}"
    try:
        if connection.vendor == "postgresql":
            with direct_connection():
                pass  # If it can't be opened, the error gives the reason.
        return (
            _check_version(name)
            or (_check_in_depth(name) if in_depth else None)
            or _compare_settings()
            or DATABASE.ok(f"{name} answers, and is up to date.")
        )
    except db.Error as error:
        if connection.vendor == "postgresql":
            advice = "Check that it is running, and that DATABASE_URL is right."
        else:
            advice = _ADVICE.get(sqlite_code(error), "Check that this user may write its files.")
        reason = reason_of(error).rstrip(".")
        return DATABASE.fail(f"{name} can't be used: {reason}. {advice}".strip())


def _check_version(name: str) -> Finding | None:
    schema = read_schema()
    if schema.is_ahead:
        return DATABASE.fail(f"A newer version of Dicehop has used {name}. Run that version.")
    if problem := encoding_problem():
        return DATABASE.fail(sentence(problem))
    if not schema.applied:
        return DATABASE.note(
            f"There is none yet in {database_place()}. `dicehop serve` makes it. If you expected "
            "one, set DICEHOP_DATA_DIR and DATABASE_URL as they are for the server."
        )
    if schema.is_behind:
        return DATABASE.note(f"{name} is from an older version. `dicehop serve` upgrades it.")
    return None


def _check_in_depth(name: str) -> Finding | None:
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            if cursor.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
                return DATABASE.fail(f"{name} is damaged. {restoring_advice()}.")
    Installation.objects.filter(pk=0).update(time_zone="")  # No row has that key.
    return None


def _compare_settings() -> Finding | None:
    installation = Installation.objects.first()
    if installation and installation.key_fingerprint != key_fingerprint():
        return DATABASE.fail(
            "It was last served with another secret key, and this one would log everyone out. "
            "If you had set DICEHOP_SECRET_KEY, set it as it was. If not, the file secret_key has "
            "been lost from the data folder: put it back, or restore a backup, which holds it."
        )
    if installation and not clock.is_own_zone(installation.time_zone):
        return DATABASE.note(
            f"Its days have turned in {installation.time_zone}, and would now turn in "
            f"{settings.TIME_ZONE}. To keep them as they were, set DICEHOP_TIME_ZONE."
        )
    return None


def check_redis() -> Finding:
    if not settings.REDIS_URL:
        return REDIS.ok("Not in use, which is fine for one process.")
    if problem := redis_problem(settings.REDIS_URL):
        return REDIS.fail(
            f"Set by REDIS_URL, but {problem}. Check that it is running, and that REDIS_URL is "
            "right. One process needs no Redis, so you could also unset it."
        )
    return REDIS.ok("It carries messages.")


def check_server() -> Finding:
    with suppress(SetupError):  # The data folder has a check of its own.
        if is_folder_in_use():
            return check_running_server()
    return SERVER.note("Dicehop is not running on this data folder, so nobody can play. Start it.")


def check_running_server() -> Finding:
    if have_settings_changed():
        return SERVER.note(
            "Dicehop is running, but its settings file has changed since it started. "
            "Stop and start it, and then check again."
        )
    return SERVER.ok("Dicehop is running.")
