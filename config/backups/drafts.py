"""Private files that appear whole or not at all."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from config.environment import SetupError

#: What SQLite adds to a database's name for the files that belong to it.
SQLITE_SUFFIXES = ("", "-journal", "-wal", "-shm")


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Lend an empty file beside `path`, for its owner alone. The caller holds the database's turn.

    Its name is always the same, so what a killed process left is cleared by the next attempt.
    """
    draft = path.with_name(f".{path.name}.partial")
    try:
        _discard(draft)
        draft.touch(mode=0o600, exist_ok=False)
        yield draft
    finally:
        _discard(draft)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Lend a draft, which takes the place of `path` if the block ends well."""
    with draft_of(path) as draft:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    with suppress(OSError):  # Windows can't open a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def writing_to(place: Path) -> Iterator[None]:
    """Turn the disk's failures into one line, whether Python, SQLite or Django meets them."""
    try:
        yield
    except OSError as error:
        raise SetupError(f"{place} can't be written ({error.strerror}).") from None
    except Exception as error:
        code = sqlite_code(error)
        if code == sqlite3.SQLITE_FULL:
            raise SetupError(f"{place} can't be written (the disk is full).") from None
        if code == sqlite3.SQLITE_IOERR:
            raise SetupError(f"{place} can't be written ({error}). Is the disk full?") from None
        raise


def sqlite_code(error: BaseException) -> int:
    """SQLite's primary result code, even if Django has wrapped the error. 0 for other errors."""
    return getattr(error.__cause__ or error, "sqlite_errorcode", 0) & 0xFF


def _discard(draft: Path) -> None:
    for suffix in SQLITE_SUFFIXES:
        with suppress(OSError):
            Path(f"{draft}{suffix}").unlink()
