"""Making a backup for a host, or saying why it would not be the one that they want."""

from pathlib import Path

from django.conf import settings

from config.backups.occupancy import is_empty
from config.backups.schema import read_schema
from config.backups.writing import write_backup
from config.server.preparing import database_place, using_database
from core.data_folder import DATABASE_NAME, KEY_NAME, RUNNING_LOCK_NAME, SETUP_LOCK_NAME
from core.errors import SetupError
from core.files import SQLITE_SUFFIXES, writing_to
from games.installation import key_fingerprint
from games.models import Installation

_OWN_FILES = {
    KEY_NAME,
    RUNNING_LOCK_NAME,
    SETUP_LOCK_NAME,
    *(DATABASE_NAME + s for s in SQLITE_SUFFIXES),
}


def back_up(path: Path, *, overwrite: bool) -> list[str]:
    """Write a backup, or raise SetupError and leave `path` as it was. Returns any warnings."""
    with using_database():
        with writing_to(path):
            _check_destination(path, overwrite)
        _check_database()
        write_backup(path)
        if Installation.objects.exclude(key_fingerprint=key_fingerprint()).exists():
            return [
                "The server last ran with another secret key than the one in this backup, so "
                "restoring it would log everyone out. Back up with the server's own "
                "DICEHOP_SECRET_KEY and DICEHOP_DATA_DIR."
            ]
    return []


def _check_destination(path: Path, overwrite: bool) -> None:
    if path.is_dir():
        raise SetupError(f"{path} is a folder. Name a file, like {path / 'dicehop.backup'}.")
    if not path.parent.is_dir():
        raise SetupError(f"there is no folder {path.parent}. Make it first.")
    if path.name.lower() in _OWN_FILES and path.parent.samefile(settings.DATA_DIR):
        raise SetupError(f"{path} is one of the installation's own files. Name another.")
    if path.exists() and not path.is_file():
        raise SetupError(f"{path} is not an ordinary file. Name one.")
    if path.exists() and not overwrite:
        raise SetupError(f"{path} already exists. Name another file, or add --overwrite.")


def _check_database() -> None:
    if is_empty():
        raise SetupError(
            f"the installation in {database_place()} is empty. "
            "Are DICEHOP_DATA_DIR and DATABASE_URL set as they are for the server?"
        )
    schema = read_schema()
    if schema.is_ahead:
        raise SetupError("a newer version of Dicehop has used this database. Back up with that.")
    if schema.is_behind:
        raise SetupError(
            "the database has not been migrated to this version of Dicehop. "
            "Back up with the version that last ran, or start `dicehop serve` once."
        )
