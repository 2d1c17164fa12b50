"""Choosing, starting and ending races, which a stand-in may do as well as the host."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from core import clock
from core.refusals import Code, Refusal
from core.throttles import FRESH_DEALS, Requester
from games.actions.deals import create_fresh_deal, get_or_create_daily
from rooms.authority import lock_as_host
from rooms.bots import enter_bots
from rooms.changes import announce
from rooms.dealing import daily_play, next_deal
from rooms.entries import enter
from rooms.models import DealChoice, Room
from rooms.settling import fix_standings, still_running

COUNTDOWN = timedelta(seconds=3)
LONGEST_RACE_MINUTES = 120


@transaction.atomic
def choose_race(
    player_id: str,
    room_id: int,
    mode: str | None = None,
    deal: str | None = None,
    minutes: int | None = None,
    bots: list[int] | None = None,
) -> None:
    room = _lock_between_races(player_id, room_id)
    room.mode = mode or room.mode
    room.deal = deal or room.deal
    room.time_limit = timedelta(minutes=minutes) if minutes else room.time_limit
    room.bots = room.bots if bots is None else sorted(set(bots))
    announce(room)


@transaction.atomic
def start_race(player_id: str, room_id: int) -> None:
    room = _lock_between_races(player_id, room_id)
    FRESH_DEALS.spend(Requester(player_id))

    starts_at = timezone.now() + COUNTDOWN
    day = clock.day_of(starts_at)
    racers = list(room.seats.racers_present())
    racer_ids = [seat.player_id for seat in racers]
    choice = next_deal(room.deal, racer_ids, daily_play([room.pk], day)[room.pk])

    room.race_number += 1
    race = room.races.create(
        number=room.race_number,
        deal=get_or_create_daily(room.mode, day)
        if choice == DealChoice.DAILY
        else create_fresh_deal(room.mode),
        starts_at=starts_at,
        ends_at=starts_at + room.time_limit,
    )
    enter(race, racers)
    enter_bots(race, room.bots)
    announce(room)


@transaction.atomic
def extend_race(player_id: str, room_id: int, minutes: int) -> None:
    room = lock_as_host(player_id, room_id, or_stand_in=True)
    race = still_running(room)
    if race is None:
        raise Refusal(Code.RACE_NOT_RUNNING, _("No race is running."))
    latest = race.starts_at + timedelta(minutes=LONGEST_RACE_MINUTES)
    race.ends_at = min(latest, race.ends_at + timedelta(minutes=minutes))
    race.save(update_fields=["ends_at"])
    announce(room)


@transaction.atomic
def end_race(player_id: str, room_id: int) -> None:
    stop_any_race(lock_as_host(player_id, room_id, or_stand_in=True))


def stop_any_race(room: Room) -> None:
    if race := room.running_race():
        fix_standings(room, race)


def _lock_between_races(player_id: str, room_id: int) -> Room:
    room = lock_as_host(player_id, room_id, or_stand_in=True)
    if still_running(room):
        raise Refusal(Code.RACE_RUNNING, _("A race is already running."))
    return room
