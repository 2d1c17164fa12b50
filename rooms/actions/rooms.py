"""Making, setting up and closing a room."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.word_filter import accept_name
from rooms.actions.days.choices import change_daily
from rooms.actions.racing.settlement import end_any_race
from rooms.actions.saving import save_and_announce, save_with_new_code
from rooms.actions.seats import lock_joining_player, take_seat
from rooms.locks import lock_room
from rooms.models import DealChoice, Presence, Room
from rooms.permissions import lock_as_host, lock_as_owner


@transaction.atomic
def create_room(
    player_id: str,
    mode: str,
    deal: str | None = None,
    watch: bool | None = None,
    presence: Presence | None = None,
    **fields: Any,
) -> Room:
    player = lock_joining_player(player_id)
    room = Room(host_id=player_id, mode=mode, daily=mode, deal=deal or DealChoice.AUTO, **fields)
    save_with_new_code(room)
    take_seat(room, player, watch, presence)
    return room


@transaction.atomic
def edit_room_as_host(
    player_id: str,
    room_id: int,
    name: str | None = None,
    locked: bool | None = None,
    reactions: bool | None = None,
    last_call: bool | None = None,
) -> None:
    lock_as_host(player_id, room_id)
    changes = {
        "name": name and name.strip() and accept_name(name),
        "locked": locked,
        "reactions": reactions,
        "last_call": last_call,
    }
    edit_room(room_id, **{key: value for key, value in changes.items() if value is not None})


@transaction.atomic
def set_daily_as_host(player_id: str, room_id: int, mode: str) -> None:
    """A class has no daily of its own, so there this does nothing."""
    room = lock_as_host(player_id, room_id)
    if room.kind.counts_dailies:
        change_daily(room, mode)
        save_and_announce(room)


@transaction.atomic
def change_code_as_host(player_id: str, room_id: int) -> None:
    room = lock_as_host(player_id, room_id)
    save_with_new_code(room)
    save_and_announce(room)


@transaction.atomic
def close_room_as_owner(player_id: str, room_id: int) -> None:
    close_room(lock_as_owner(player_id, room_id).pk)


@transaction.atomic
def edit_room(room_id: int, **changes: Any) -> None:
    room = lock_room(room_id)
    for field, value in changes.items():
        setattr(room, field, value)
    save_and_announce(room)


@transaction.atomic
def close_room(room_id: int) -> None:
    """Delete a room with its races. Its players keep their games."""
    room = lock_room(room_id)
    end_any_race(room)
    room.kind.close(room)
    save_and_announce(room)
    room.delete()


def mark_as_used(rooms: QuerySet[Room]) -> None:
    """Keep rooms from the cleanup. A family that only plays apart is still using its room."""
    now = timezone.now()
    unmarked_today = rooms.filter(used_at__lt=now - timedelta(days=1))
    for room_id in list(unmarked_today.values_list("pk", flat=True)):
        Room.objects.filter(pk=room_id).update(used_at=now)
