"""Locks between processes, and writes that leave a whole file or none. No Django is needed."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

from core.setup_error import SetupError

#: What SQLite adds to a database's name for the files that belong to it.
SQLITE_SUFFIXES = ("", "-journal", "-wal", "-shm")


class LockBusyError(SetupError):
    """Another process held the lock for longer than the caller would wait."""


class FileLock:
    """A lock that is taken when this is made, and freed on leaving it or when the process dies.

    It is a transaction on an empty SQLite file. That can be shared or exclusive on every platform,
    needs no hard links, which a memory stick lacks, and is how every release has locked.
    """

    def __init__(self, path: Path, *, wait_seconds: float, shared: bool = False) -> None:
        begin = "BEGIN; SELECT * FROM sqlite_master" if shared else "BEGIN EXCLUSIVE"
        try:
            with ExitStack() as unless_locked:
                self._file = sqlite3.connect(path, timeout=wait_seconds, check_same_thread=False)
                unless_locked.callback(self._file.close)
                self._file.executescript(begin)
                unless_locked.pop_all()
        except sqlite3.Error as error:
            kind = LockBusyError if sqlite_code(error) == sqlite3.SQLITE_BUSY else SetupError
            raise kind(f"{path}, in DICEHOP_DATA_DIR, can't be locked: {error}.") from None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._file.close()


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """Yield an empty, private file beside `path`, and delete it afterwards.

    Its name is always the same, so the next attempt clears what a killed process left. The caller
    must hold a lock that keeps other writers of `path` out.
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
    """Yield a draft, which replaces `path` in one step if the block raises nothing."""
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
