"""What a room does by itself, other than settle a race: a last call, and a match's next race."""

from collections.abc import Sequence

from games.engine.rules import Status
from rooms.models import Entry, Match, Race, Room
from rooms.state.attendance import Attendance


def has_last_call(room: Room, *, in_match: bool) -> bool:
    return (in_match and room.kind.hurries_matches) if room.last_call is None else room.last_call


def is_last_call_due(
    room: Room, race: Race, entries: Sequence[Entry], attendance: Attendance
) -> bool:
    """Say whether half of the people racing have won, and nobody is left who is owed more time."""
    if race.last_call_at or not has_last_call(room, in_match=race.match_id is not None):
        return False
    racing = [entry for entry in entries if _is_racing(entry)]
    counted = [entry.game for entry in racing if not entry.earlier]
    winners = [game for game in counted if game.status == Status.WON]
    if not winners or 2 * len(winners) < len(counted):
        return False

    lowest_won = min(game.deal.spec.level for game in winners)
    playing = [e for e in racing if not (e.game.ended_at or attendance.is_absent(e.player_id))]
    if any(entry.game.deal.spec.level < lowest_won for entry in playing):
        return False
    return room.kind.without_clocks(room, attendance).isdisjoint(e.player_id for e in playing)


def _is_racing(entry: Entry) -> bool:
    game = entry.game
    return game.seq > 0 and game.status != Status.QUIT and not (game.void or entry.left_at)


def is_next_race_due(match: Match, attendance: Attendance) -> bool:
    """A match waits for a racer, so it does not run on in an empty room or through an outage."""
    is_time = match.next_at is not None and match.next_at <= attendance.now
    return is_time and not match.paused and any(seat.online for seat in attendance.racers)
