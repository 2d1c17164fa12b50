"""Finding a room by what someone typed, without letting anyone try every code."""

from core.throttles import WRONG_CODES, Requester
from rooms.changes import room_not_found
from rooms.codes import parse_code
from rooms.models import ROOMS, Role, Room

_OWN_ROOM = """(code = %s OR former_code = %s) AND EXISTS (
    SELECT 1 FROM rooms_seat WHERE room_id = rooms_room.id AND player_id = %s AND role != %s)"""


def find_room(typed: str, requester: Requester) -> Room:
    """Refuses with `room.not_found`, or with `rate.limited` after too many wrong codes."""
    code = parse_code(typed)
    if code and (own := ROOMS.where(_OWN_ROOM, code, code, requester.who, Role.REMOVED.value)):
        return own[0]
    # Checked for a right code too, or the refusal would tell a guesser which ones were wrong.
    WRONG_CODES.check(requester)
    if code and (room := ROOMS.first(code=code)):
        return room
    WRONG_CODES.count(requester)
    raise room_not_found()
