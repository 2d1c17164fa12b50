"""Who may do what in a room.

An action whose name ends in `_as_owner`, `_as_host` or `_as_member` takes the caller's id, and
checks that right here. Any other action checks no right to the room: its caller must. The owner is
`Room.host`. A co-host counts as the host, and while the host is away so does a stand-in, for the
actions in `rooms.actions.racing.races` and `rooms.actions.racing.matches` alone.
"""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.devices.sessions import player_of
from core.refusals import Code, Refusal
from games.models import Deal
from rooms.locks import lock_room
from rooms.models import Room, Seat
from rooms.state.attendance import Attendance
from rooms.state.lookups import not_joined
from rooms.state.sql import active_seat


def require_member(player_id: str, room_id: int) -> Seat:
    if seat := active_seat(room_id, player_id):
        return seat
    raise not_joined()


def lock_as_member(player_id: str, room_id: int) -> tuple[Room, Seat]:
    return lock_room(room_id), require_member(player_id, room_id)


def lock_as_host(player_id: str, room_id: int, *, or_stand_in: bool = False) -> Room:
    room = lock_room(room_id)
    require_host(player_id, room, or_stand_in=or_stand_in)
    return room


def require_host(player_id: str, room: Room, *, or_stand_in: bool = False) -> None:
    if require_member(player_id, room.pk).hosts(room):
        return
    if not (or_stand_in and Attendance(room, timezone.now()).stand_in == player_id):
        raise Refusal(Code.ROOM_NOT_HOST, _("Only the host can do that."))


def lock_as_owner(player_id: str, room_id: int) -> Room:
    room = lock_as_host(player_id, room_id)
    require_owner(player_id, room)
    return room


def require_owner(player_id: str, room: Room) -> None:
    if room.host_id != player_id:
        raise _not_owner()


def require_power_over(host_id: str, room: Room, seat: Seat) -> None:
    if seat.hosts(room) and host_id not in (room.host_id, seat.player_id):
        raise _not_owner()


def is_host(player_id: str | None, room: Room) -> bool:
    seat = active_seat(room.pk, player_id) if player_id else None
    return seat is not None and seat.hosts(room)


def is_member(player_id: str, deal: Deal) -> bool:
    """Say whether the player has a seat in a room that raced the deal."""
    return Seat.objects.active().filter(player=player_id, room__races__deals=deal).exists()


def require_page_access(request: HttpRequest, room: Room, *, as_host: bool) -> Seat:
    """Answer 403 to anyone but a member who is not banned, or with `as_host`, a host."""
    player = player_of(request)
    if player is None or player.is_banned(timezone.now()):
        raise PermissionDenied
    seat = active_seat(room.pk, player.pk)
    if seat is None or (as_host and not seat.hosts(room)):
        raise PermissionDenied
    return seat


def _not_owner() -> Refusal:
    return Refusal(Code.ROOM_NOT_HOST, _("Only the room's owner can do that."))
