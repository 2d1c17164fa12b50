"""Small files in the data folder, by which one process tells another. They never fail a task."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings


def write_note(name: str, text: str | None) -> None:
    """With no text, delete the note."""
    path = Path(settings.DATA_DIR, name)
    with suppress(OSError):
        if text:
            path.write_text(text, encoding="utf-8", errors="replace")
        else:
            path.unlink()


def read_note(name: str) -> str | None:
    with suppress(OSError):
        return Path(settings.DATA_DIR, name).read_text(encoding="utf-8", errors="replace")
    return None
