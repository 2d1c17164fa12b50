"""What a host does: choose, start and end races, and remove people."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.ids import is_id
from accounts.refusal import Refusal
from games import clock
from games.deals import daily_deal, fresh_deal
from rooms.absence import Attendance
from rooms.changes import announce, lock_room
from rooms.dealing import daily_play, next_deal
from rooms.entries import enter, strike_out
from rooms.models import DealChoice, Role, Room
from rooms.seating import seat_in
from rooms.settling import fix_standings, still_running

COUNTDOWN = timedelta(seconds=3)


@transaction.atomic
def choose_race(player_id: str, room_id: int, mode: str | None, deal: str | None) -> None:
    room = _lock_as_host(player_id, room_id, or_stand_in=True)
    _require_no_race(room)
    room.mode = mode or room.mode
    room.deal = deal or room.deal
    announce(room)


@transaction.atomic
def start_race(player_id: str, room_id: int) -> None:
    room = _lock_as_host(player_id, room_id, or_stand_in=True)
    _require_no_race(room)

    starts_at = timezone.now() + COUNTDOWN
    day = clock.day_of(starts_at)
    racer_ids = list(room.seats.racers_present().values_list("player", flat=True))
    choice = next_deal(room.deal, racer_ids, daily_play([room.pk], day)[room.pk])

    room.race_number += 1
    race = room.races.create(
        number=room.race_number,
        deal=daily_deal(room.mode, day) if choice == DealChoice.DAILY else fresh_deal(room.mode),
        starts_at=starts_at,
        ends_at=starts_at + room.time_limit,
    )
    enter(race, racer_ids)
    announce(room)


@transaction.atomic
def end_race(player_id: str, room_id: int) -> None:
    room = _lock_as_host(player_id, room_id, or_stand_in=True)
    if race := still_running(room):
        fix_standings(room, race)


@transaction.atomic
def kick_player(player_id: str, room_id: int, target_id: str) -> None:
    room = _lock_as_host(player_id, room_id)
    if target_id == player_id:
        raise Refusal("room.kick_self", _("You can't remove yourself. Leave the room instead."))
    seat = room.seats.filter(player=target_id).first() if is_id(target_id) else None
    if seat is None:
        raise Refusal("room.no_member", _("That player is not in this room."))

    if race := still_running(room):
        strike_out(race, target_id)
    seat.presences.all().delete()
    seat.role, seat.away_since = Role.REMOVED, timezone.now()
    seat.save()
    announce(room)
    still_running(room)


def _lock_as_host(player_id: str, room_id: int, *, or_stand_in: bool = False) -> Room:
    room = lock_room(room_id)
    seat_in(room, player_id)
    if room.host_id == player_id:
        return room
    if or_stand_in and Attendance(room, timezone.now()).stand_in == player_id:
        return room
    raise Refusal("room.not_host", _("Only the host can do that."))


def _require_no_race(room: Room) -> None:
    if still_running(room):
        raise Refusal("race.running", _("A race is already running."))
