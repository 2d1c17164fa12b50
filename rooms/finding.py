"""Finding a room by what someone typed, without letting anyone try every code."""

from django.db.models import Q

from accounts.throttles import WRONG_CODES, Asker
from rooms.changes import room_not_found
from rooms.codes import parse_code
from rooms.models import Room, Seat


def find_room(typed: str, asker: Asker) -> Room:
    """Refuses with `room.not_found`, or with `rate.limited` after too many wrong codes."""
    if code := parse_code(typed):
        own = Seat.objects.held().filter(player=asker.who).values("room")
        if room := Room.objects.filter(Q(code=code) | Q(former_code=code), pk__in=own).first():
            return room
    # Checked for a right code too, or the refusal would tell a guesser which ones were wrong.
    WRONG_CODES.check(asker)
    if code and (room := Room.objects.filter(code=code).first()):
        return room
    WRONG_CODES.count(asker)
    raise room_not_found()
