"""Who may do what in a room.

An action whose name ends in `_as_host`, `_as_teacher` or `_as_member` takes the caller's id, and
checks that right here. Any other action checks no right to the room: its caller must. While the
host is away, a stand-in counts as the host for the actions in `rooms.actions.races` alone.
"""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.sessions import player_of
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
    room, _seat = lock_as_member(player_id, room_id)
    if room.host_id == player_id:
        return room
    if or_stand_in and Attendance(room, timezone.now()).stand_in == player_id:
        return room
    raise Refusal(Code.ROOM_NOT_HOST, _("Only the host can do that."))


def lock_as_teacher(player_id: str, room_id: int) -> Room:
    room = lock_as_host(player_id, room_id)
    if not room.is_class:
        raise Refusal(Code.ROOM_NOT_CLASS, _("That is only for class rooms."))
    return room


def is_member(player_id: str, deal: Deal) -> bool:
    """Say whether the player has a seat in a room that raced the deal."""
    return Seat.objects.active().filter(player=player_id, room__races__deal=deal).exists()


def require_page_access(request: HttpRequest, room: Room, *, as_host: bool) -> None:
    """Answer 403 to anyone but a member who is not banned, or with `as_host`, the host.

    A class is still its teacher's when she has no seat in it.
    """
    player = player_of(request)
    if player is None or player.is_banned(timezone.now()):
        raise PermissionDenied
    is_host = room.host_id == player.pk
    has_place = (is_host and room.is_class) or active_seat(room.pk, player.pk)
    if not has_place or (as_host and not is_host):
        raise PermissionDenied
