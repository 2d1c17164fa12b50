"""Changes to a room that a host and a moderator can both make. Callers check the right to."""

from typing import Any

from django.db import transaction
from django.utils import timezone

from rooms.changes import announce, lock_room
from rooms.entries import strike_out
from rooms.models import Entry, Role
from rooms.racing import stop_any_race
from rooms.seating import replace_missing_host, unused_alias
from rooms.settling import still_running


@transaction.atomic
def edit_room(room_id: int, **changes: Any) -> None:
    room = lock_room(room_id)
    for field, value in changes.items():
        setattr(room, field, value)
    announce(room)


@transaction.atomic
def remove_member(room_id: int, player_id: str) -> None:
    """Put a player out, and keep them out until the host lets them back."""
    room = lock_room(room_id)
    if race := still_running(room):
        strike_out(race, player_id)
    for seat in room.seats.filter(player=player_id):
        seat.presences.all().delete()
        seat.role, seat.away_since = Role.REMOVED, timezone.now()
        seat.save()
    replace_missing_host(room)
    announce(room)
    still_running(room)


@transaction.atomic
def strike_alias(room_id: int, player_id: str, alias: str) -> None:
    """Remove a name that a player was given in a room, from its results and its list too."""
    room = lock_room(room_id)
    other = unused_alias(room) if room.is_class else ""
    room.seats.filter(player=player_id, alias=alias).update(alias=other)
    Entry.objects.filter(race__room=room, player=player_id, alias=alias).update(alias=other)
    room.pupils = [name for name in room.pupils if name != alias]
    announce(room)


@transaction.atomic
def close_room(room_id: int) -> None:
    """Delete a room with its races. Its players keep their games."""
    room = lock_room(room_id)
    stop_any_race(room)
    announce(room)
    room.delete()
