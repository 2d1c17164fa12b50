"""Who counts as away, who stands in for an absent host, and when a race has nobody left in it."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal

from games.models import Game
from rooms.models import Entry, Race, Role, Room, Seat
from rooms.state.labels import Labels
from rooms.state.sql import seats_of, up_since

GRACE = timedelta(minutes=1)
MAX_RACERS = 200

Availability = Literal["online", "reconnecting", "away", "left"]


class Attendance:
    """A room's members at one instant."""

    def __init__(self, room: Room, now: datetime, races_on_show: int = 1) -> None:
        self.now = now
        seats = seats_of(room, races_on_show)
        self.seats = [seat for seat in seats if seat.is_active]
        self.labels = Labels(room, seats)
        self.removed_ids = frozenset(s.player_id for s in seats if s.role == Role.REMOVED)
        self._room = room
        self._by_player = {seat.player_id: seat for seat in self.seats}

    def seat_of(self, player_id: str) -> Seat | None:
        return self._by_player.get(player_id)

    def absent_from(self, player_id: str) -> datetime | None:
        """Return when a member counts as away, if they do not come back first."""
        seat = self.seat_of(player_id)
        if seat is None or seat.away_since is None:
            return None
        if seat.player.is_banned(self.now):
            return seat.away_since
        return max(seat.away_since, self._up_since) + GRACE

    def is_absent(self, player_id: str) -> bool:
        instant = self.absent_from(player_id)
        return instant is not None and instant <= self.now

    def availability_of(self, player_id: str) -> Availability:
        seat = self.seat_of(player_id)
        if seat is None:
            return "left"
        if seat.online:
            return "online"
        return "away" if self.is_absent(player_id) else "reconnecting"

    @property
    def racers(self) -> list[Seat]:
        """Those whom a race would start with. A phone whose screen is off for a moment counts."""
        around = [s for s in self.seats if s.role == Role.RACER and not self.is_absent(s.player_id)]
        with_room = set(sorted(around, key=lambda seat: not seat.online)[:MAX_RACERS])
        return [seat for seat in around if seat in with_room]

    @property
    def stand_in(self) -> str | None:
        if not (self._room.kind.passes_hosting and self.is_absent(self._room.host_id)):
            return None
        return next(
            (seat.player_id for seat in self.seats if seat.online and not seat.is_screen), None
        )

    @cached_property
    def _up_since(self) -> datetime:
        """Time when no server was running does not count towards being away."""
        return up_since(self.now)


def race_clock(games: Iterable[Game], now: datetime) -> datetime:
    """Return the time in a race, which is never before a move, even if the clock was set back."""
    return max([now, *(game.moved_at for game in games if game.moved_at)])


def is_over(race: Race, entries: Sequence[Entry], attendance: Attendance) -> bool:
    now = race_clock((entry.game for entry in entries), attendance.now)
    return over_at(race, entries, attendance) <= now


def over_at(race: Race, entries: Sequence[Entry], attendance: Attendance) -> datetime:
    """Return when the race was over, or when it will be if nobody does anything more."""
    endings = [entry.game.ended_at for entry in entries if entry.game.ended_at]
    if not endings:
        return race.ends_at

    def out_at(entry: Entry) -> datetime:
        ways_out = entry.game.ended_at, entry.left_at, attendance.absent_from(entry.player_id)
        return min(filter(None, ways_out), default=race.ends_at)

    return min(race.ends_at, max(min(endings), *map(out_at, entries)))
