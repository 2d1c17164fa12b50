"""What only the host may do: to the room itself, and to its members."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.words import accept_name
from core.refusals import Code, Refusal
from rooms import keeping
from rooms.authority import lock_as_host, seat_of_target
from rooms.changes import announce, give_new_code
from rooms.models import Entry, Role, Seat
from rooms.seating import unused_alias
from rooms.shapes import Member


@transaction.atomic
def set_up_room(
    player_id: str,
    room_id: int,
    name: str | None = None,
    locked: bool | None = None,
    reactions: bool | None = None,
) -> None:
    lock_as_host(player_id, room_id)
    changes = {
        "name": name and name.strip() and accept_name(name),
        "locked": locked,
        "reactions": reactions,
    }
    keeping.edit_room(
        room_id, **{key: value for key, value in changes.items() if value is not None}
    )


@transaction.atomic
def change_code(player_id: str, room_id: int) -> None:
    room = lock_as_host(player_id, room_id)
    give_new_code(room)
    announce(room)


@transaction.atomic
def close_room(player_id: str, room_id: int) -> None:
    keeping.close_room(lock_as_host(player_id, room_id).pk)


@transaction.atomic
def kick_player(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    if target_id == player_id:
        raise Refusal(Code.ROOM_KICK_SELF, _("You can't remove yourself. Leave the room instead."))
    keeping.remove_member(room_id, seat_of_target(room, target_id, even_removed=True).player_id)


@transaction.atomic
def readmit_player(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id, even_removed=True)
    if seat.role == Role.REMOVED:
        if room.is_class and room.seats.held().filter(alias=seat.alias).exists():
            set_alias(seat, unused_alias(room))  # Its owner has tapped the name meanwhile.
        seat.role = Role.RACER
        seat.save()
        announce(room)


@transaction.atomic
def rename_member(player_id: str, room_id: int, target_id: str, typed: str) -> None:
    """Give a member a name for this room alone. An empty one gives them their own back."""
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id)
    set_alias(seat, accept_name(typed) if typed.strip() or room.is_class else "")
    announce(room)


@transaction.atomic
def hand_over(player_id: str, room_id: int, target_id: str) -> None:
    room = lock_as_host(player_id, room_id)
    seat = seat_of_target(room, target_id)
    if seat.is_screen:
        raise Refusal(Code.ROOM_SCREEN, _("The big screen can't be the host."))
    if room.is_class and (seat.player.is_guest or seat.role != Role.WATCHER):
        message = _("A class can only go to a teacher: someone with an account, who is watching.")
        raise Refusal(Code.ROOM_PUPIL, message)
    if room.is_class:
        set_alias(seat, "")
    room.host_id = target_id
    announce(room)


def set_alias(seat: Seat, alias: str) -> None:
    """Rename a seat, with its results since it was taken. The caller holds the room's lock."""
    seat.alias = alias
    seat.save()
    entries = Entry.objects.filter(race__room=seat.room_id, player=seat.player_id)
    entries.exclude(race__settled_at__lt=seat.taken_at).update(alias=alias)


@transaction.atomic
def list_members(player_id: str, room_id: int) -> tuple[list[Member], list[str]]:
    """Give the host every seat, even those away or removed, and the whole list of pupils."""
    room = lock_as_host(player_id, room_id)
    seats = room.seats.select_related("player")
    return [Member(s.player_id, str(s), s.role, s.online) for s in seats], room.pupils
