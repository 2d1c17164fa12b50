"""A friends' room: its members last, and so does what they have won there."""

from datetime import datetime
from typing import Any

from django.utils import timezone

from accounts.word_filter import accept_name
from rooms.actions import stays
from rooms.actions.labels import set_alias
from rooms.kinds import Kind
from rooms.models import Entry, Role, Room, Seat
from rooms.state.attendance import Attendance
from rooms.state.sql import levels_in
from rooms.state.wire import Row


class Friends(Kind):
    counts_dailies = shows_places = passes_hosting = keeps_seats = True
    shows_levels = hurries_matches = True

    def vacate(self, room: Room, seat: Seat) -> None:
        stays.vacate(seat)

    def bar(self, room: Room, seat: Seat) -> None:
        stays.bar(seat)

    def readmit(self, room: Room, seat: Seat) -> None:
        seat.role, seat.taken_at = Role.RACER, timezone.now()
        set_alias(room, seat, seat.alias)

    def rename(self, room: Room, seat: Seat, typed: str, *, vouched: bool) -> None:
        """An empty name gives them their own back."""
        set_alias(room, seat, accept_name(typed, vouched=vouched) if typed.strip() else "")

    def remove_alias(self, room: Room, player_id: str, alias: str) -> None:
        for seat in room.seats.filter(player=player_id, alias=alias):
            set_alias(room, seat, "")
        Entry.objects.filter(race__room=room, player=player_id, alias=alias).update(alias="")

    def hand_over(self, room: Room, seat: Seat) -> None:
        room.host_id = seat.player_id

    def describe(
        self, room: Room, attendance: Attendance, rows: list[Row]
    ) -> tuple[dict[str, Any], datetime | None]:
        fields = {
            "renamed": [seat.player_id for seat in attendance.seats if seat.alias],
            "levels": {pk: own for pk, own in levels_in(room).items() if attendance.seat_of(pk)},
        }
        return fields, None
