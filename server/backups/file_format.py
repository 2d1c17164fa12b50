"""What makes a copy of the database a backup: a marker, the secret key and a digest."""

import hashlib
import sqlite3
import struct
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils import timezone

from core.files import sqlite_code
from core.setup_error import SetupError

APPLICATION_ID = int.from_bytes(b"DHOP")
#: Of the seal alone. The version of the other tables is the list in `django_migrations`.
FORMAT = 1

_MAGIC = b"SQLite format 3\0"
#: The magic, `user_version` and `application_id`, where SQLite's file format puts them.
_HEADER = struct.Struct(">16s44xI4xI")


@dataclass(frozen=True)
class Seal:
    release: str
    made_at: datetime
    secret_key: str


def seal(path: Path) -> None:
    """Make a backup of the SQLite file at `path`, which nothing else has open."""
    with closing(sqlite3.connect(path, isolation_level=None)) as file:
        # In WAL mode it would grow two more files wherever it was opened.
        file.executescript(f"""
            PRAGMA locking_mode=EXCLUSIVE;
            PRAGMA journal_mode=DELETE;
            PRAGMA application_id={APPLICATION_ID};
            PRAGMA user_version={FORMAT};
            DROP TABLE IF EXISTS dicehop_backup;
            CREATE TABLE dicehop_backup (release TEXT, made_at TEXT, secret_key TEXT, digest TEXT);
        """)
        if not _is_sound(file):
            raise SetupError("the database is damaged: it fails SQLite's integrity check.")
        facts = (version("dicehop"), timezone.now().isoformat(), settings.SECRET_KEY)
        file.execute("INSERT INTO dicehop_backup VALUES (?, ?, ?, NULL)", facts)
        file.execute("UPDATE dicehop_backup SET digest = ?", [_digest(file)])


def check_marker(path: Path) -> None:
    """Refuse what is no backup. The bytes are read directly, since SQLite may write as it opens."""
    try:
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise SetupError(f"{path} is {kind}. Name the backup file itself.")
        with path.open("rb") as file:
            header = file.read(_HEADER.size)
    except OSError as error:
        raise SetupError(f"{path} can't be read ({error.strerror}).") from None
    magic, file_format, application = _HEADER.unpack(header.ljust(_HEADER.size, b"\0"))
    if (magic, application) != (_MAGIC, APPLICATION_ID):
        raise SetupError(f"{path} is not a file that `dicehop backup` made.")
    if file_format > FORMAT:
        raise SetupError(f"{path} was made by a newer version of Dicehop. Upgrade this one first.")


def unseal(copy: Path) -> Seal | None:
    """Turn a copy of a backup into a plain database. Returns None if it is damaged."""
    try:
        with closing(sqlite3.connect(copy, isolation_level=None)) as file:
            [(pages, size)] = file.execute("SELECT * FROM pragma_page_count, pragma_page_size")
            if copy.stat().st_size < pages * size or not _is_sound(file):
                return None
            [(release, made_at, key, digest)] = file.execute("SELECT * FROM dicehop_backup")
            if digest != _digest(file):
                return None
            file.executescript("""
                PRAGMA secure_delete=ON;
                DROP TABLE dicehop_backup;
                PRAGMA application_id=0;
                PRAGMA user_version=0;
            """)
    except (sqlite3.DatabaseError, ValueError) as error:
        if sqlite_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            raise
        return None
    return Seal(release, datetime.fromisoformat(made_at), key)


def _is_sound(file: sqlite3.Connection) -> bool:
    return file.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _digest(file: sqlite3.Connection) -> str:
    """Hash the schema and every row: the integrity check misses a changed byte inside a value."""
    schema = file.execute("SELECT type, name, sql FROM sqlite_master ORDER BY name").fetchall()
    encode = msgspec.msgpack.Encoder().encode
    digest = hashlib.sha256(encode(schema))
    for table in (name for kind, name, _ in schema if kind == "table"):
        columns = "release, made_at, secret_key" if table == "dicehop_backup" else "*"
        quoted = str(table).replace('"', '""')
        digest.update(encode(table))
        for row in file.execute(f'SELECT {columns} FROM "{quoted}" ORDER BY rowid'):  # noqa: S608
            digest.update(encode(row))
    return digest.hexdigest()
