"""What every change to a room does: lock it first, and announce it last."""

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from core.refusals import Code, Refusal
from rooms.codes import new_code
from rooms.models import ROOMS, Room
from rooms.signals import room_changed


def room_not_found() -> Refusal:
    return Refusal(
        Code.ROOM_NOT_FOUND, _("There is no room with that code. Check it and try again.")
    )


def not_joined() -> Refusal:
    return Refusal(Code.ROOM_NOT_JOINED, _("You are not in a room. Join one first."))


def lock_rooms(rooms: QuerySet[Room]) -> list[Room]:
    """Lock rooms in id order. Rooms are locked before games, never after."""
    return list(rooms.select_for_update(of=["self"], no_key=True).order_by("pk"))


def lock_room(room_id: int) -> Room:
    if room := ROOMS.first(id=room_id, lock=True):
        return room
    raise not_joined()


def announce(room: Room) -> None:
    """Save a locked room as its next version, which its members hear of after the commit."""
    room.version += 1
    ROOMS.update([room])
    room_changed.send(Room, room_id=room.pk)


def give_new_code(room: Room) -> None:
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
