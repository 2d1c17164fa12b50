"""How the default database stands against this version of Dicehop."""

from dataclasses import dataclass
from pathlib import Path

from django.db import connection, models
from django.db.migrations.executor import MigrationExecutor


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
