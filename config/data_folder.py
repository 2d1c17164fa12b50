"""The one folder that Dicehop writes to."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from config.environment import SetupError

KEY_NAME = "secret_key"
DATABASE_NAME = "dicehop.sqlite3"
TURN_LOCK_NAME = "setup.lock"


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
            _write_once(path, secrets.token_urlsafe(48))
        key = path.read_text().strip()
    except OSError as error:
        raise unwritable(folder, error) from None
    except UnicodeError:
        key = ""
    if not key:
        raise SetupError(f"{path} holds no key. Put it back, or delete the file for a new one.")
    return key


def unwritable(folder: Path, error: OSError) -> SetupError:
    return SetupError(
        f"the data folder {folder} can't be written ({error.strerror}). "
        "Set DICEHOP_DATA_DIR to a folder that can."
    )


def _write_once(path: Path, text: str) -> None:
    """Write a private file whole. Of processes that start together, the first one's stays."""
    descriptor, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(descriptor, "w") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        with suppress(FileExistsError):
            try:
                path.hardlink_to(draft)
            except PermissionError:  # FAT, as on a memory stick, has no links.
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)
