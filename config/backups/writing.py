"""Writing a backup of the database as it stands."""

from pathlib import Path

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections

from config.backups.copying import copy_pages, copy_rows
from config.backups.seal import seal
from config.backups.side_database import as_default, side_database
from core.files import replacing, writing_to


def write_backup(path: Path) -> None:
    """The caller holds the database's setup lock. PostgreSQL must be migrated to this version."""
    own = connections[DEFAULT_DB_ALIAS]
    with writing_to(path), replacing(path) as draft:
        if own.vendor == "sqlite":
            copy_pages(own, draft)
        else:
            with side_database(draft) as side:
                with as_default(side):
                    call_command("migrate", interactive=False, verbosity=0)
                copy_rows(own, side)
        seal(draft)
