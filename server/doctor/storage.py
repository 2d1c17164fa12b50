"""The data folder, its disk and the backups."""

import os
from contextlib import suppress
from datetime import timedelta

from django.conf import settings
from django.db import DatabaseError, connection
from django.utils import timezone
from django.utils.timesince import timesince

from core.data_folder import prepare_folder
from core.disk import Place, free_bytes, place_of, size_in_words
from core.setup_error import SetupError
from server.backups.daily import RESERVE_BYTES
from server.backups.folder import daily_backups, restoring_advice
from server.backups.in_use import is_empty
from server.backups.records import daily_problem, last_backup
from server.doctor.findings import Finding, Topic, sentence

FOLDER, DISK, BACKUPS = Topic("Data folder"), Topic("Free disk"), Topic("Backups")

LEAST_FREE_BYTES = 50_000_000
OLD_BACKUP = timedelta(days=7)
_BY_HAND = "Make one with `dicehop backup FILE`."


def check_folder() -> Finding:
    folder = settings.DATA_DIR
    try:
        prepare_folder(folder)
    except SetupError as error:
        return FOLDER.fail(sentence(error))
    if danger := danger_to_database():
        return FOLDER.fail(danger)
    if place_of(folder) is Place.PASSING:
        return FOLDER.note(
            f"{folder} is {Place.PASSING.value}, so what it holds will be lost. "
            "Put it on a lasting disk or volume."
        )
    return FOLDER.ok(f"{folder} can be written.")


def danger_to_database() -> str | None:
    """SQLite relies on locks and shared memory that such places do not honour."""
    place = place_of(settings.DATA_DIR)
    if connection.vendor != "sqlite" or place not in (Place.NETWORK, Place.SYNCED):
        return None
    return (
        f"{settings.DATA_DIR} is {place.value}, where the database can be damaged. Stop Dicehop, "
        "move that folder to this computer's own disk, and set DICEHOP_DATA_DIR to its new place."
    )


def check_disk() -> Finding:
    free = free_bytes(settings.DATA_DIR)
    left = f"{size_in_words(free)} is left"
    advice = "Delete what you don't need from the data folder's disk, or make it larger."
    if free < LEAST_FREE_BYTES:
        return DISK.fail(f"Only {left}, and moves are refused once it is full. {advice}")
    if free < RESERVE_BYTES:
        return DISK.note(f"Only {left}. {advice}")
    return DISK.ok(f"{left}.")


def loss_of_players() -> str | None:
    """A daily backup is made only of players, so a database with none has lost them."""
    with suppress(DatabaseError):
        if connection.vendor == "sqlite" and daily_backups() and is_empty():
            return f"The database has no players, but its backups have. {restoring_advice()}."
    return None


def check_backups() -> Finding:
    if loss := loss_of_players():
        return BACKUPS.note(loss)
    last = last_backup(daily_backups())
    said = "None has been made yet."
    if last:
        ago = " ".join(timesince(last.at, depth=1).split())
        when = f"{timezone.localtime(last.at):%Y-%m-%d at %H:%M}"
        said = f"The last was made on {when}, {ago} ago: {last.path}."
        if not os.access(last.path, os.F_OK):
            said += " It is not there now, so make sure that you still have it."
    is_recent = last and timezone.now() - last.at < OLD_BACKUP
    if not settings.DAILY_BACKUPS:
        why = "are turned off" if connection.vendor == "sqlite" else "are for SQLite only"
        said += f" Daily ones {why}."
        return BACKUPS.ok(said) if is_recent else BACKUPS.note(f"{said} {_BY_HAND}")
    if problem := daily_problem():
        return BACKUPS.fail(
            f"When the daily one was last tried, {problem.rstrip('.')}. "
            f"It is tried again within an hour, and whenever Dicehop starts. {said}"
        )
    if is_recent:
        return BACKUPS.ok(said)
    return BACKUPS.note(f"{said} The server makes one each day that it runs, once it has a player.")
