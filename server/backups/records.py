"""Notes in the data folder of how backups went. Failing to write one never fails a backup."""

from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from django.conf import settings

from server.notes import read_note, write_note

_LAST_BY_COMMAND = "last_backup"
_DAILY_PROBLEM = "backup_problem"


class Made(NamedTuple):
    at: datetime
    path: Path


def note_backup(path: Path) -> None:
    write_note(_LAST_BY_COMMAND, str(path))


def last_backup(dailies: list[Path]) -> Made | None:
    """One that the command made counts even if it has gone: it belongs on another disk."""
    witnesses = {path: path for path in dailies}
    if noted := read_note(_LAST_BY_COMMAND):
        witnesses[settings.DATA_DIR / _LAST_BY_COMMAND] = Path(noted)
    made = [
        Made(datetime.fromtimestamp(witness.stat().st_mtime, UTC), path)
        for witness, path in witnesses.items()
    ]
    return max(made, default=None)


def note_daily_problem(problem: str | None) -> None:
    write_note(_DAILY_PROBLEM, problem)


def daily_problem() -> str | None:
    return read_note(_DAILY_PROBLEM)
