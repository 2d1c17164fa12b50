"""The order of a race, and the moment when it is over."""

from collections.abc import Sequence
from datetime import datetime

from rooms.absence import Attendance
from rooms.models import Entry, Race


def over_at(race: Race, entries: Sequence[Entry], attendance: Attendance) -> datetime:
    """Return when the race was over, or when it will be if nobody does anything more."""
    endings = [entry.game.ended_at for entry in entries if entry.game.ended_at]
    if not endings:
        return race.ends_at

    def out_at(entry: Entry) -> datetime:
        ways_out = entry.game.ended_at, entry.left_at, attendance.absent_from(entry.player_id)
        return min(filter(None, ways_out), default=race.ends_at)

    return min(race.ends_at, max(min(endings), *map(out_at, entries)))
