"""The one folder that Dicehop writes to."""

import secrets
import tempfile
from pathlib import Path

from core.files import FileLock, replacing
from core.setup_error import SetupError

KEY_NAME = "secret_key"
DATABASE_NAME = "dicehop.sqlite3"
SETUP_LOCK_NAME = "setup.lock"
RUNNING_LOCK_NAME = "running.lock"
SETUP_WAIT_SECONDS = 600


def prepare_folder(folder: Path) -> None:
    """Make the folder if it is missing, and prove that it can be written."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise unwritable(folder, error) from None


def secret_key_in(folder: Path) -> str:
    """Return the folder's secret key, making one the first time."""
    path = folder / KEY_NAME
    try:
        if not path.exists():
            _make_key(path)
    except OSError as error:
        raise unwritable(folder, error) from None
    try:
        key = path.read_text().strip()
    except OSError as error:
        raise SetupError(
            f"{path} can't be read ({error.strerror}). Make it a file that this user owns."
        ) from None
    except UnicodeError:
        key = ""
    if not key:
        raise SetupError(
            f"{path} holds no key. Put it back, or delete the file for a new one, "
            "which logs everyone out."
        )
    return key


def unwritable(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"the data folder {folder} can't be written ({error.strerror}). "
        "Set DICEHOP_DATA_DIR to a folder that can."
    )


def setup_lock(folder: Path) -> FileLock:
    """Make processes that start together set the folder up one at a time."""
    return FileLock(folder / SETUP_LOCK_NAME, wait_seconds=SETUP_WAIT_SECONDS)


def _make_key(path: Path) -> None:
    with setup_lock(path.parent):
        if not path.exists():
            with replacing(path) as draft:
                draft.write_text(secrets.token_urlsafe(48))
