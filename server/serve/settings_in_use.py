"""Whether the settings file has been saved since the server read it."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from core.data_folder import SETTINGS_NAME
from server.notes import read_note, write_note

_NOTE = "settings_read"


def note_settings_read() -> None:
    write_note(_NOTE, _last_saved())


def have_settings_changed() -> bool:
    return read_note(_NOTE) not in (None, _last_saved())


def _last_saved() -> str:
    with suppress(OSError):
        return str(Path(settings.DATA_DIR, SETTINGS_NAME).stat().st_mtime_ns)
    return "never"
