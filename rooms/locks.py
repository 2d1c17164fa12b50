"""Locking rooms. A transaction locks its rooms before any game."""

from django.db.models import QuerySet

from rooms.models import Room
from rooms.state.lookups import not_joined
from rooms.state.sql import get_room


def lock_rooms(rooms: QuerySet[Room]) -> list[Room]:
    """Lock rooms in id order, so that two transactions never wait for each other."""
    return list(rooms.select_for_update(of=["self"], no_key=True).order_by("pk"))


def lock_room(room_id: int) -> Room:
    if room := get_room(room_id, lock=True):
        return room
    raise not_joined()
