"""The backup that a server on SQLite makes by itself each day, and the room that it may take."""

from datetime import date
from pathlib import Path

from django.conf import settings

from core import clock
from core.data_folder import DATABASE_NAME
from core.disk import free_bytes, size_in_words
from core.files import SQLITE_SUFFIXES, writing_to
from core.setup_error import SetupError
from server.backups.backup import write_backup
from server.backups.folder import backups_folder, daily_backups, keep_latest, prepare_backups_folder
from server.backups.in_use import is_empty
from server.backups.records import note_daily_problem
from server.database_setup import exclusive_database_setup

DAYS_KEPT = 7
#: What a backup must leave free, for play to go on and for the rest of the computer.
RESERVE_BYTES = 200_000_000


def is_due() -> bool:
    return not (_path_for(clock.today()).exists() or is_empty())


def back_up_today() -> None:
    """Raises SetupError, which is also noted for the doctor."""
    try:
        with exclusive_database_setup():
            if is_due():  # Another server on this folder may have just made it.
                _write(_path_for(clock.today()))
    except SetupError as error:
        note_daily_problem(str(error))
        raise
    note_daily_problem(None)


def _write(path: Path) -> None:
    with writing_to(path.parent):
        prepare_backups_folder("daily")
        _make_room()
        write_backup(path)
        keep_latest(DAYS_KEPT, daily_backups(), newest=path)


def _make_room() -> None:
    """Give up the oldest backups if that makes enough room, but never the newest."""
    parts = [settings.DATA_DIR / f"{DATABASE_NAME}{suffix}" for suffix in SQLITE_SUFFIXES]
    needed = RESERVE_BYTES + sum(part.stat().st_size for part in parts if part.exists())
    lacking = needed - free_bytes(backups_folder())
    spare = daily_backups()[:-1]
    if lacking > sum(backup.stat().st_size for backup in spare):
        raise SetupError(f"the disk is too full for a backup. Free {size_in_words(lacking)} on it.")
    for backup in spare:
        if lacking > 0:
            lacking -= backup.stat().st_size
            backup.unlink()


def _path_for(day: date) -> Path:
    return backups_folder() / f"daily-{day}.backup"
