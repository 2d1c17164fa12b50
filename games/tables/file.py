"""A solved table on disk: its values, then their checksum. Processes share it by mapping it."""

import mmap
import os
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from core.files import replacing

VALUE = np.dtype("<f4")
CHECKSUM_BYTES = 4

Table = NDArray[np.float32]


class _Mapped(NamedTuple):
    table: Table
    version: tuple[int, ...]


class TableFile:
    def __init__(self, path: Path, length: int) -> None:
        self.path = path
        self._length = length
        self._mapped: _Mapped | None = None

    @classmethod
    def of(cls, folder: Path, mode: str, length: int) -> Self:
        return cls(folder / f"{mode}.table", length)

    def table(self) -> Table | None:
        """Return the table at once, if `load` has found it whole and it is unchanged since.

        Reading the map of a file that has been cut short would kill the process.
        """
        with suppress(OSError):
            if (mapped := self._mapped) and mapped.version == _version(self.path.stat()):
                return mapped.table
        return None

    def load(self) -> bool:
        """Check and map the file, unless that has been done. Says whether it is whole."""
        if self.table() is None:
            self._mapped = None
            with suppress(OSError):
                self._mapped = self._map()
        return self._mapped is not None

    def write(self, table: Table) -> None:
        """Replace the file in one step. The caller keeps other writers out."""
        values = table.astype(VALUE, copy=False).data
        with replacing(self.path) as draft, draft.open("wb") as file:
            file.write(values)
            file.write(_checksum(values))

    def _map(self) -> _Mapped | None:
        with self.path.open("rb") as file:
            status = os.fstat(file.fileno())
            if status.st_size != self._length * VALUE.itemsize + CHECKSUM_BYTES:
                return None
            content = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        table = np.frombuffer(content, VALUE, self._length)
        is_whole = _checksum(table.data) == content[-CHECKSUM_BYTES:]
        return _Mapped(table, _version(status)) if is_whole else None


def _checksum(values: memoryview) -> bytes:
    return zlib.crc32(values).to_bytes(CHECKSUM_BYTES)


def _version(status: os.stat_result) -> tuple[int, ...]:
    return status.st_ino, status.st_size, status.st_mtime_ns
