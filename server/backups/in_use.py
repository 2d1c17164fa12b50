"""Whether an installation has anybody in it, and whether a server is running on it."""

import time
from datetime import datetime
from functools import cache

from django.conf import settings

from accounts.models import Player
from core.data_folder import RUNNING_LOCK_NAME
from core.files import FileLock, LockBusyError
from rooms.actions.presence import LEASE_LIFE
from rooms.models import Lease
from server.database_setup import has_table


def is_empty() -> bool:
    """With no player, an installation holds only what a first start would make again."""
    return not (has_table(Player) and Player.objects.exists())


@cache
def mark_folder_in_use() -> FileLock:
    """Take a shared lock, which the cache keeps until this process ends.

    Leases are not enough: a server has none until it has started, and a damaged database can't
    show one.
    """
    return FileLock(settings.DATA_DIR / RUNNING_LOCK_NAME, wait_seconds=5, shared=True)


def is_folder_in_use() -> bool:
    try:
        with FileLock(settings.DATA_DIR / RUNNING_LOCK_NAME, wait_seconds=0):
            return False
    except LockBusyError:
        return True


def is_any_lease_renewed() -> bool:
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
