"""Saving a locked room and its rows. What every join and finish writes is in plain SQL."""

from collections.abc import Iterable

from django.db import IntegrityError, transaction

from core.db.mapper import Mapper
from core.db.sql import run
from rooms.codes import new_code
from rooms.models import BotEntry, Entry, Presence, Room, Seat
from rooms.signals import room_changed

_ROOMS = Mapper(Room)
_SEATS = Mapper(Seat)
_ENTRY_RESULTS = Mapper(Entry, ["result", "place", "points"])
_BOT_RESULTS = Mapper(BotEntry, ["result", "place", "points"])
_MERITS = Mapper(Entry, ["merits"])
_ADD_PRESENCE = """
    INSERT INTO rooms_presence (id, seat_id, lease_id) VALUES (%s, %s, %s) ON CONFLICT DO NOTHING
"""


def save_and_announce(room: Room, *, only_presence: bool = False) -> None:
    """Save a locked room as its next version, which its members hear of after the commit."""
    room.version += 1
    if not only_presence:
        room.content_version = room.version
    _ROOMS.update([room])
    room_changed.send(Room, room_id=room.pk)


def save_with_new_code(room: Room) -> None:
    """Save the room under a code that no other has."""
    room.former_code = room.code
    while True:
        room.code = new_code()
        try:
            with transaction.atomic():
                room.save()
        except IntegrityError:
            if not Room.objects.filter(code=room.code).exists():
                raise
        else:
            return


def save_as_online(seat: Seat, presence: Presence) -> None:
    seat.away_since = None
    if seat.pk:
        _SEATS.update([seat])
    else:
        seat.save()
    run(_ADD_PRESENCE, presence.pk, seat.pk, presence.lease_id)


def save_results(entries: Iterable[Entry], bots: Iterable[BotEntry]) -> None:
    _ENTRY_RESULTS.update(entries)
    _BOT_RESULTS.update(bots)


def save_merits(entries: Iterable[Entry]) -> None:
    _MERITS.update(entries)
