"""When someone who dropped out counts as away, and who stands in for an absent host."""

from datetime import datetime, timedelta
from functools import cached_property
from typing import Literal

from core.db.mapper import Mapper
from rooms.models import SEATS, Lease, Role, Room, Seat

GRACE = timedelta(minutes=1)

Presence = Literal["online", "reconnecting", "away", "left"]

_LEASES = Mapper(Lease, ["started_at"])


class Attendance:
    """A room's members at one instant."""

    def __init__(self, room: Room, now: datetime) -> None:
        self.now = now
        seats = SEATS.matching(room_id=room.pk)
        self.seats = [seat for seat in seats if seat.role != Role.REMOVED]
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

    def presence_of(self, player_id: str) -> Presence:
        seat = self.seat_of(player_id)
        if seat is None:
            return "left"
        if seat.online:
            return "online"
        return "away" if self.is_absent(player_id) else "reconnecting"

    @property
    def stand_in(self) -> str | None:
        if self._room.is_class or not self.is_absent(self._room.host_id):
            return None
        return next(
            (seat.player_id for seat in self.seats if seat.online and not seat.is_screen), None
        )

    @cached_property
    def _up_since(self) -> datetime:
        """Nobody is to blame for the time when no server was there to connect to."""
        alive = _LEASES.where("expires_at > %s", self.now)
        return min((lease.started_at for lease in alive), default=self.now)
