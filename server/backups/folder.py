"""The folder of the backups that Dicehop makes by itself: daily, and before it replaces data."""

from collections.abc import Iterable
from pathlib import Path

from django.conf import settings

from core.data_folder import BACKUPS_NAME

#: Of those from before an upgrade, and likewise from before a restore.
COPIES_KEPT = 3


def backups_folder() -> Path:
    return Path(settings.DATA_DIR) / BACKUPS_NAME


def daily_backups() -> list[Path]:
    """Oldest first. A copy that the host has renamed is theirs, and not among them."""
    return sorted(backups_folder().glob("daily-????-??-??.backup"))


def restoring_command(backup: Path) -> str:
    return f'`dicehop restore --overwrite "{backup}"`'


def restoring_advice() -> str:
    if dailies := daily_backups():
        command = restoring_command(dailies[-1])
        return f"With Dicehop stopped, run {command}, or name a later backup if you have one"
    return "With Dicehop stopped, run `dicehop restore FILE --overwrite` on your newest backup"


def prepare_backups_folder(kind: str) -> None:
    """Make it, and clear the drafts that a killed process left. The caller holds the setup lock."""
    backups_folder().mkdir(mode=0o700, exist_ok=True)
    for abandoned in backups_folder().glob(f".{kind}-*.partial*"):
        abandoned.unlink()


def keep_latest(count: int, backups: Iterable[Path], *, newest: Path) -> None:
    """Delete the rest. `newest` stays even if a wrong clock has given others later names."""
    for backup in sorted(set(backups) - {newest}, reverse=True)[count - 1 :]:
        backup.unlink()
