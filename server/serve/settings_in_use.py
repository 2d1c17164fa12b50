"""Whether the settings file has been saved since the server read it."""

from contextlib import suppress
from pathlib import Path

from django.conf import settings

from core.data_folder import SETTINGS_NAME

_NOTE = "settings_read"


def note_settings_read() -> None:
    with suppress(OSError):
        Path(settings.DATA_DIR, _NOTE).write_bytes(_last_saved())


def have_settings_changed() -> bool:
    with suppress(OSError):
        return Path(settings.DATA_DIR, _NOTE).read_bytes() != _last_saved()
    return False


def _last_saved() -> bytes:
    with suppress(OSError):
        return b"%d" % Path(settings.DATA_DIR, SETTINGS_NAME).stat().st_mtime_ns
    return b"never"
