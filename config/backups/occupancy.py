"""Whether an installation has anybody in it, and whether a server is running on it."""

import sqlite3
import time
from contextlib import closing
from datetime import datetime

from django.conf import settings

from accounts.models import Player
from config.backups.drafts import sqlite_code
from config.backups.schema import has_table
from config.environment import SetupError
from rooms.models import Lease
from rooms.presence import LEASE_LIFE

LOCK_NAME = "running.lock"

_held: list[sqlite3.Connection] = []


def is_empty() -> bool:
    """Whatever a first start does not make by itself, it takes a player to make."""
    return not (has_table(Player) and Player.objects.exists())


def hold_folder() -> None:
    """Show that the data folder is in use, until this process ends.

    A server takes no lease until it has started, and a damaged database can't show one.
    """
    try:
        lock = _open_lock(timeout=5)
        lock.executescript("BEGIN; SELECT * FROM sqlite_master")
    except sqlite3.Error as error:
        raise _unlockable(error) from None
    _held.append(lock)


def is_folder_held() -> bool:
    try:
        with closing(_open_lock(timeout=0)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if sqlite_code(error) == sqlite3.SQLITE_BUSY:
            return True
        raise _unlockable(error) from None
    return False


def is_lease_kept() -> bool:
    """Watch the leases until one is renewed or all lapse: a killed server leaves its own behind."""
    if not has_table(Lease):
        return False
    first = leases = _live_leases()
    deadline = time.monotonic() + LEASE_LIFE.total_seconds()
    while leases and leases <= first and time.monotonic() < deadline:
        time.sleep(0.1)
        leases = _live_leases()
    return not leases <= first


def _live_leases() -> set[tuple[str, datetime]]:
    return set(Lease.objects.alive().values_list("pk", "expires_at"))


def _open_lock(timeout: float) -> sqlite3.Connection:
    return sqlite3.connect(settings.DATA_DIR / LOCK_NAME, timeout=timeout, check_same_thread=False)


def _unlockable(error: sqlite3.Error) -> SetupError:
    path = settings.DATA_DIR / LOCK_NAME
    return SetupError(f"{path}, in DICEHOP_DATA_DIR, can't be locked: {error}.")
