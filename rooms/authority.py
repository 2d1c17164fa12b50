"""Who may act on a room."""

from django.utils import timezone
from django.utils.translation import gettext as _

from core.ids import is_id
from core.refusals import Code, Refusal
from rooms.absence import Attendance
from rooms.changes import lock_room
from rooms.models import Room, Seat
from rooms.seating import seat_in


def lock_as_host(player_id: str, room_id: int, *, or_stand_in: bool = False) -> Room:
    room = lock_room(room_id)
    seat_in(room, player_id)
    if room.host_id == player_id:
        return room
    if or_stand_in and Attendance(room, timezone.now()).stand_in == player_id:
        return room
    raise Refusal(Code.ROOM_NOT_HOST, _("Only the host can do that."))


def seat_of_target(room: Room, target_id: str, *, even_removed: bool = False) -> Seat:
    seats = room.seats.all() if even_removed else room.seats.held()
    if seat := is_id(target_id) and seats.filter(player=target_id).first():
        return seat
    raise Refusal(Code.ROOM_NO_MEMBER, _("That player is not in this room."))
